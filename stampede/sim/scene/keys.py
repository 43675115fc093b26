"""How a key of a scene is declared, once, for validation, the panel and the schema."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from stampede.errors import StampedeError, suggestion

Fraction = Annotated[float, Field(ge=0, le=1)]
KeyPath = tuple[str | int, ...]
"""The keys and indices that lead to a value, such as ("objects", 2, "x")."""


class Declaration(BaseModel):
    """Part of a scene. It is immutable, and refuses unknown keys, NaN and infinity."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=False,
        defer_build=True,
    )

    @classmethod
    def written(cls) -> type["Declaration"]:
        """The keys that a file or a call writes it with."""
        return cls

    @classmethod
    def held(cls, written: Any) -> dict[str, Any]:
        """Its fields, from an instance of `written()`."""
        return dict(written)

    @classmethod
    def checked(cls, values: Mapping[str, Any]) -> Self:
        """Validate it, and word its first mistake for the user."""
        keys = cls.written().model_fields
        for key in values:
            if key not in keys:
                raise StampedeError(f"unknown key '{key}'{suggestion(key, keys)}")
        plain = {key: v.item() if isinstance(v, np.generic) else v for key, v in values.items()}
        try:
            return cls.model_validate(plain)
        except ValidationError as error:
            # Of the forms that a key may take, the one that fits furthest was meant.
            errors = error.errors()
            forms = (it for it in errors if it["loc"][:1] == errors[0]["loc"][:1])
            first = max(forms, key=lambda it: len(it["loc"]))
            outer, *inner = first["loc"]
            name = f"{outer}.{inner[-1]}" if inner[1:] and isinstance(inner[-1], str) else outer
            if first["type"] == "missing":
                raise StampedeError(f"{name} is missing") from None
            cause = first["msg"].replace("Input should", "should")
            raise StampedeError(f"{name} {cause}, not {first['input']!r:.80}") from None

    def revised(self, **changes: Any) -> Self:
        """A checked copy."""
        return self.checked(dict(self) | changes)


def setting(default: Any, title: str, help: str, unit: str = "", **limits: Any) -> Any:
    """Declare a setting: its label, a line of help, its unit, and `ge` and `le` for its range."""
    extra: dict[str, Any] = {"unit": unit} if unit else {}
    return Field(default, title=title, description=help, json_schema_extra=extra, **limits)
