"""Marking an attribute as state: its name in a save, and the values that it can have.

    energy: Annotated[float, Saved("energy", 0, 1)]

That name belongs to the save format and the digest, and stays when the attribute is renamed.
"""

import functools
import typing
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

LARGEST = 1e12


class Saved(NamedTuple):
    name: str
    least: float = -LARGEST
    most: float = LARGEST


def read_state(owner: Any) -> dict[str, Any]:
    """Its state by the saved names. Arrays are not copied."""
    return {
        saved.name: getattr(owner, attribute) for attribute, saved, _ in _fields(owner.__class__)
    }


def saved_names(owner: type) -> list[str]:
    return [saved.name for _, saved, _ in _fields(owner)]


def write_state(owner: Any, values: Mapping[str, Any]) -> None:
    """Put back what `read_state` gave. Arrays keep their shapes, and are filled in place."""
    for attribute, saved, _ in _fields(owner.__class__):
        now, value = getattr(owner, attribute), values[saved.name]
        if isinstance(now, np.ndarray):
            now[...] = value
        else:
            setattr(owner, attribute, type(now)(value) if isinstance(now, tuple | list) else value)


def check_state(fresh: Any, values: Mapping[str, Any]) -> None:
    """Raise ValueError unless `values` could be the state of an owner like this one."""
    for attribute, saved, declared in _fields(fresh.__class__):
        _check(getattr(fresh, attribute), values[saved.name], saved, declared)


def _check(fresh: Any, value: Any, saved: Saved, declared: Any) -> None:
    if isinstance(fresh, np.ndarray):
        if (value.shape, value.dtype) != (fresh.shape, fresh.dtype):
            raise ValueError(f"{saved.name} has the wrong shape or type")
        if not ((value >= saved.least) & (value <= saved.most)).all():
            raise ValueError(f"{saved.name} holds a number that is out of range")
    elif isinstance(fresh, tuple | list):
        for each in zip(fresh, value, strict=True):
            _check(*each, saved, declared)
    elif fresh is None or isinstance(fresh, str):
        words = [word for option in typing.get_args(declared) for word in typing.get_args(option)]
        if not (value in (fresh, *words) or (declared is str and isinstance(value, str))):
            raise ValueError(f"{saved.name} cannot be {value!r:.40}")
    elif not isinstance(value, int if isinstance(fresh, int) else int | float):
        raise ValueError(f"{saved.name} cannot be {value!r:.40}")
    elif not saved.least <= value <= saved.most:
        raise ValueError(f"{saved.name} is out of range: {value!r:.40}")


@functools.cache
def _fields(owner: Any) -> list[tuple[str, Saved, Any]]:
    """Each attribute that is state, its mark and its type."""
    hints = typing.get_type_hints(owner, include_extras=True)
    return [
        (attribute, mark, hint.__origin__)
        for attribute, hint in hints.items()
        for mark in getattr(hint, "__metadata__", ())
        if isinstance(mark, Saved)
    ]
