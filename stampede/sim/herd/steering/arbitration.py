"""Spending each boid's budget of acceleration on its urges, the most urgent first."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    Floats,
    Vectors,
    bits,
    counting_from,
    everywhere,
    is_3d,
    load,
    load_vectors,
    maximum,
    minimum,
    store,
    vectors,
    where,
)
from stampede.sim.herd.steering import steps
from stampede.sim.herd.steering.inputs import Boid, Inputs
from stampede.sim.herd.steering.senses import sense
from stampede.sim.herd.tables import (
    ACCELERATION,
    AZ,
    CHOICE,
    FRIGHT,
    HELD,
    INTEREST,
    PROGRESS,
    RESTING,
    FloatTable,
    Table,
)
from stampede.sim.herd.vectors import TINY, all_axes, dot, length
from stampede.sim.scene.steering import AS_SHOWN, STEPS, SteeringStep

Urges = Callable[[Boid, Inputs], tuple[Vectors, ...]]

HELD_TERM = "held"
"""What a boid between its strides spends, in place of every step but the first."""
NO_LEDGER = np.zeros((0, LANES), np.float32)

_PRIORITY = tuple(step.priority for step in STEPS)
_ONLY_FLYERS = tuple(step.only_flyers for step in STEPS)
_LAST_OF_ITS_PRIORITY = tuple(each not in _PRIORITY[n + 1 :] for n, each in enumerate(_PRIORITY))
# The ledger has a row for each priority's share, then three for each step's urge and for HELD_TERM.
_URGES = _PRIORITY[-1] + 1


def _urges_of(table: Sequence[SteeringStep]) -> Urges:
    """One function that calls each step, since a kernel cannot loop over functions."""
    index, step = len(table) - 1, getattr(steps, table[-1].function)
    if not index:
        return inline(lambda boid, inputs: (step(boid, inputs, inputs.weights[0]),))
    earlier = _urges_of(table[:-1])
    return inline(
        lambda boid, inputs: earlier(boid, inputs) + (step(boid, inputs, inputs.weights[index]),)  # noqa: RUF005
    )


_every_urge = _urges_of(STEPS)


@kernel
def steer(
    start: int,
    stop: int,
    state: Table,
    body: Table,
    scratch: Table,
    inputs: Inputs,
    boxes: FloatTable,
    ledger: NDArray[np.float32],
) -> None:
    """Work out the next acceleration. Given a ledger, write its parts there instead.

    `body` is `state` in the space that the herd steers in.
    """
    for slot in range(start, stop, LANES):
        real = counting_from(slot) < stop
        choice = where(real, load(scratch.ints, CHOICE, slot), RESTING)
        boid = sense(state, body, scratch, inputs, boxes, slot, real, choice)
        urges = _every_urge(boid, inputs)

        whole = everywhere(1.0)
        if is_3d(state) and not is_3d(body):  # A walker in the air cannot steer.
            whole = where(load(state.z, AZ, slot) < 0.0, 0.0, whole)
        first_share, after_first = _afford(urges[0], whole)
        # Adding to minus zero changes nothing, not even a sign.
        nothing = all_axes(-0.0, boid.heading)
        left, later, group = after_first, nothing, nothing
        for index in range(1, len(urges)):
            if is_3d(body) or not _ONLY_FLYERS[index]:
                group += urges[index]
            if _LAST_OF_ITS_PRIORITY[index]:
                share, left = _afford(group, left)
                later, group = later + group * share, nothing
                if len(ledger):
                    store(ledger, _PRIORITY[index], 0, where(choice == RESTING, 0.0, share))

        # Between its strides, a boid spends what step a leaves on what it last decided.
        resting, spent = choice == RESTING, later
        if bits(resting):
            held = load_vectors(body, HELD, slot)
            later = where(resting, held, later)
            spent = where(resting, held * _afford(held, after_first)[0], later)

        if len(ledger):
            store(ledger, 0, 0, first_share)
            for index in range(len(urges)):
                _enter(ledger, index, urges[index])
            _enter(ledger, len(urges), where(resting, spent, 0.0))
        else:
            store(state.floats, FRIGHT, slot, boid.fright)
            store(state.floats, INTEREST, slot, boid.interest)
            store(state.floats, PROGRESS, slot, boid.progress)
            store(body, HELD, slot, later)
            acceleration = (urges[0] * first_share + spent) * inputs.budget
            store(body, ACCELERATION, slot, acceleration)


@inline
def _enter(ledger: NDArray[np.float32], index: int, urge: Vectors) -> None:
    store(ledger, _URGES + 3 * index, 0, vectors(urge.x, urge.y))
    store(ledger, _URGES + 3 * index + 2, 0, urge.z)


@inline
def _afford(urge: Vectors, left: Floats) -> tuple[Floats, Floats]:
    """The share of an urge that what is left of the budget pays for, and what is left then."""
    if not bits((dot(urge, urge) > 0.0) | (left < TINY)):  # Roots and divisions are dear.
        return everywhere(1.0), left
    size = length(urge)
    return minimum(left / maximum(size, TINY), 1.0), maximum(left - size, 0.0)


def new_ledger() -> NDArray[np.float32]:
    return np.zeros((_URGES + 3 * len(STEPS) + 3, LANES), np.float32)


def terms_in(
    column: NDArray[np.float32], budget: float, flies: bool
) -> dict[str, NDArray[np.float32]]:
    """One boid's column of a ledger, as accelerations by label."""
    *urges, held = column[_URGES:].reshape(-1, 3)[:, : 2 + flies]
    terms = {step: urge * column[step.priority] for step, urge in zip(STEPS, urges, strict=True)}
    shown = {step.label: terms[step] for step in AS_SHOWN if flies or not step.only_flyers}
    shown[HELD_TERM] = held
    return {label: term * np.float32(budget) + np.float32(0) for label, term in shown.items()}
