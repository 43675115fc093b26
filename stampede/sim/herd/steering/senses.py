"""What a boid knows before it steers: its neighbour, prey, predator and trail, and its mood."""

import math

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    Floats,
    Ints,
    Mask,
    Vectors,
    bits,
    counting_from,
    everywhere,
    first_lane,
    gather,
    gather_vectors,
    highest,
    is_3d,
    like,
    load,
    load_vectors,
    lowest,
    maximum,
    minimum,
    one_vector,
    store,
    vectors,
    vectors_like,
    where,
)
from stampede.sim.herd import tables
from stampede.sim.herd.obstacles import bounds_of
from stampede.sim.herd.steering.avoidance import sense_obstacles
from stampede.sim.herd.steering.inputs import (
    AHEAD,
    INVERSE_RADIUS,
    LEAPS,
    PLACE,
    SHARE,
    STRETCH,
    Boid,
    Inputs,
    nearest_target,
    of_target,
    place_of_target,
)
from stampede.sim.herd.steering.steps import AMBLE, BOLT, TROT
from stampede.sim.herd.tables import FloatTable, Table
from stampede.sim.herd.vectors import TINY, all_axes, dot, length, ramp, short_way, unit
from stampede.sim.units import DT


@inline
def sense(
    state: Table,
    body: Table,
    scratch: Table,
    inputs: Inputs,
    boxes: FloatTable,
    slot: int,
    real: Mask,
    choice: Ints,
) -> Boid:
    """`body` is `state` in the space that the herd steers in. `choice` is the closest's slot."""
    position = load_vectors(state, tables.POSITION, slot)
    position = where(real, position, one_vector(state, tables.POSITION, slot))
    velocity = load_vectors(body, tables.VELOCITY, slot)
    heading = load_vectors(body, tables.HEADING, slot)

    neighbour, has_neighbour = maximum(choice, 0), choice >= 0
    nothing, model = everywhere(0.0), neighbour
    sees_any = load(state.floats, tables.CROWD, slot) > 0.0
    to_neighbour = gather_vectors(state, tables.POSITION, neighbour) - position
    if inputs.wraps:
        to_neighbour = short_way(to_neighbour, inputs.desk_width, inputs.desk_depth)

    ring, to_prey, notices_prey = _nearest_within(inputs.rings, position, inputs.prey_range)
    _, to_predator, is_threatened = _nearest_within(
        inputs.predators, position, inputs.predator_range
    )
    progress = load(scratch.floats, tables.LAST_PROGRESS, slot) if inputs.has_route else nothing
    along_trail, leaps, progress = _sense_trail(inputs, position, heading, progress)
    is_on_trail = dot(along_trail, along_trail) > 0.0
    swerve, in_the_open = sense_obstacles(inputs, boxes, position, velocity, heading, leaps)

    fright = their_fright = panic = interest = nothing
    pace = everywhere(TROT)
    if not is_3d(body):
        fright = load(scratch.floats, tables.LAST_FRIGHT, slot)
        if inputs.contagion and _may_see_fright(inputs, scratch, position):
            model, their_fright = _keenest(scratch, tables.LAST_FRIGHT, slot, choice)
        fright = _fright(inputs, fright, their_fright, to_neighbour, is_threatened)
        panic = ramp(fright * (1 / PANIC))
        has_word = inputs.rings.size and inputs.prey_range < math.inf and not inputs.has_route
        if inputs.contagion and has_word:
            interest = where(sees_any, _interest(inputs, scratch, slot, choice, to_neighbour), 0.0)
            interest = where(notices_prey, 1.0, interest)
            notices_prey = interest > 0.0

    if is_3d(body):
        their_velocity = like(load_vectors(scratch, tables.MEAN_VELOCITY, slot), heading)
    else:
        their_velocity = gather_vectors(body, tables.VELOCITY, model)

    if inputs.home.size:
        is_spent = load(state.floats, tables.SPENT, slot) > 0.0
        notices_prey &= ~is_spent
        if inputs.has_route or inputs.is_called:
            is_on_trail &= ~notices_prey
        is_astray = ~(is_on_trail | notices_prey) & (in_the_open > 0.5)
        is_astray &= is_astray if inputs.has_route else is_spent
        if bits(is_astray):
            way_home = unit(like(nearest_target(inputs.home, position)[1] - position, heading))
            along_trail = where(is_astray, way_home, along_trail)
            is_on_trail |= is_astray

    if not is_3d(body):
        eagerness = where(notices_prey, _eagerness(inputs, ring, to_prey, heading), 0.0)
        if not inputs.quarry.size:
            pace = AMBLE + (TROT - AMBLE) * where(is_on_trail, 1.0, eagerness)
        pace += (BOLT - pace) * panic

    return Boid(
        load(state.ints, tables.ID, slot),
        position,
        velocity,
        heading,
        like(load_vectors(scratch, tables.CENTRE, slot), heading),
        sees_any,
        has_neighbour,
        to_neighbour,
        their_velocity,
        their_fright,
        ring,
        to_prey,
        interest,
        notices_prey,
        -to_predator,
        is_threatened,
        fright,
        panic,
        pace,
        along_trail,
        is_on_trail,
        progress,
        swerve,
        in_the_open,
    )


@inline
def _nearest_within(
    targets: FloatTable, position: Vectors, reach: float
) -> tuple[Ints, Vectors, Mask]:
    """The nearest target's column, the offset to it, and whether it is within reach."""
    if not targets.size:
        return everywhere(0), all_axes(0.0, position), everywhere(0) > 0
    column, spot = nearest_target(targets, position)
    offset = spot - position
    return column, offset, dot(offset, offset) < reach * reach


@kernel
def note_moods(count: int, state: Table, scratch: Table, moods: int) -> None:
    """Before any boid steers. `moods` has a bit for each row of a mood that is in use."""
    for row in range(tables.FRIGHT, tables.PROGRESS + 1):
        for slot in range(0, count if moods >> row & 1 else 0, LANES):
            level = load(state.floats, row, slot)
            store(scratch.floats, row - tables.FRIGHT + tables.LAST_FRIGHT, slot, level)
    low, high = vectors(math.inf, math.inf), vectors(-math.inf, -math.inf)
    for slot in range(0, count if moods >> tables.FRIGHT & 1 else 0, LANES):
        is_frightened = (load(state.floats, tables.FRIGHT, slot) > 0.0) & (
            counting_from(slot) < count
        )
        if bits(is_frightened):
            place = like(load_vectors(state, tables.POSITION, slot), low)
            low = where(is_frightened, minimum(low, place), low)
            high = where(is_frightened, maximum(high, place), high)
    for side, bound in enumerate((lowest(low.x), lowest(low.y), highest(high.x), highest(high.y))):
        scratch.floats[tables.FRIGHTENED, side] = bound


@inline
def _may_see_fright(inputs: Inputs, scratch: Table, position: Vectors) -> bool:
    """Fright is rare, and asking each neighbour is dear."""
    bounds, reach = (
        scratch.floats[tables.FRIGHTENED],
        math.inf if inputs.wraps else 2 * inputs.vision,
    )
    across = (position.x > bounds[0] - reach) & (position.x < bounds[2] + reach)
    return bool(bits(across & (position.y > bounds[1] - reach) & (position.y < bounds[3] + reach)))


@inline
def _keenest(scratch: Table, mood: int, slot: int, choice: Ints) -> tuple[Ints, Floats]:
    """Its closest, unless one of its three nearest has more of a mood than either; and how much."""
    model, mine = maximum(choice, 0), load(scratch.floats, mood, slot)
    theirs = where(choice >= 0, gather(scratch.floats, mood, model), 0.0)
    for rank in range(3):
        other = where(choice >= 0, load(scratch.ints, tables.RANKED + rank, slot), tables.NOBODY)
        level = gather(scratch.floats, mood, maximum(other, 0))
        catches_the_eye = (other >= 0) & (level > maximum(theirs, mine))
        model, theirs = where(catches_the_eye, other, model), where(catches_the_eye, level, theirs)
    return model, theirs


FORGETTING_SECONDS = 1.8
WORD_OF_MOUTH = 3.0
"""How far beyond its range word of a prey would pass if none forgot, in those ranges."""


@inline
def _interest(
    inputs: Inputs, scratch: Table, slot: int, choice: Ints, to_neighbour: Vectors
) -> Floats:
    """Out of the prey's range it soon forgets, unless its neighbours keep it in mind.

    One that sees nobody forgets at once.
    """
    left = load(scratch.floats, tables.LAST_INTEREST, slot)
    theirs = _keenest(scratch, tables.LAST_INTEREST, slot, choice)[1]
    lost = length(to_neighbour) * (1 / max(WORD_OF_MOUTH * inputs.prey_range, TINY))
    return maximum(maximum(left, (theirs - lost) * inputs.contagion) - DT / FORGETTING_SECONDS, 0.0)


CALMING_SECONDS = 1.1
PANIC = 0.35
"""The fright from which a boid bolts, and heeds nothing else."""
SPREAD = 3.0
"""How far fright would pass from boid to boid if none calmed down, in predator ranges."""


@inline
def _fright(
    inputs: Inputs, before: Floats, theirs: Floats, to_neighbour: Vectors, is_threatened: Mask
) -> Floats:
    """It comes from a predator in range, or with the velocity that step d copies, and fades."""
    fright = maximum(before - DT / CALMING_SECONDS, 0.0)
    if bits(theirs > fright):
        lost = length(to_neighbour) * (1 / (SPREAD * max(inputs.predator_range, 0.05)))
        fright = maximum((theirs - lost) * inputs.contagion, fright)
    return where(is_threatened, maximum(fright, inputs.alarm), fright)


@inline
def _eagerness(inputs: Inputs, ring: Ints, to_prey: Vectors, heading: Vectors) -> Floats:
    """It trots to a prey that is well beyond its flock or that calls, and round a ring."""
    if inputs.is_called or not (inputs.is_direct and inputs.rings.size):
        return everywhere(1.0)
    ahead = dot(like(to_prey, heading), heading)
    return ramp(ahead * of_target(inputs.rings, INVERSE_RADIUS, ring) - 2.2)


@inline
def _sense_trail(
    inputs: Inputs, position: Vectors, heading: Vectors, progress: Floats
) -> tuple[Vectors, Mask, Floats]:
    """The course along the nearest trail in reach, or 0; whether a ledge is near; and progress."""
    trails, reach = inputs.trails, inputs.trail_reach
    least, leaps, share = everywhere(math.inf), everywhere(0.0), everywhere(0.0)
    offset, ahead = all_axes(0.0, position), all_axes(0.0, heading)
    if not trails.size:
        return ahead, leaps > 0.0, share
    left, back, right, front = bounds_of(position, 1.01 * reach)
    for first in range(0, trails.shape[1], LANES):
        x, y = load(trails, PLACE, first), load(trails, PLACE + 1, first)
        near = bits((x > left) & (x < right) & (y > back) & (y < front))
        while near:
            sample = first + first_lane(near)
            near &= near - 1
            to_sample = place_of_target(trails, sample, position) - position
            way = vectors_like(trails[AHEAD, sample], trails[AHEAD + 1, sample], 0.0, heading)
            squared = dot(to_sample, to_sample)
            # At a crossing it keeps to the branch that runs its own way. An end suits any heading.
            suits = where(dot(way, way) > 0.0, dot(way, heading), 1.0)
            cost = squared - suits * (0.1 * reach * reach)
            if trails[SHARE, sample]:  # A route may run back beside itself. It keeps its place.
                jump = abs(progress - trails[SHARE, sample])
                is_elsewhere = minimum(jump, 1.0 - jump) > trails[STRETCH, sample]
                cost += where(is_elsewhere & (progress > 0.0), 2 * reach * reach, 0.0)
            better = (cost < least) & (squared < reach * reach)
            if not is_3d(heading):
                better &= abs(to_sample.z) < 0.01 + reach * inputs.steepest
            least, leaps = where(better, cost, least), where(better, trails[LEAPS, sample], leaps)
            share = where(better, trails[SHARE, sample], share)
            offset, ahead = where(better, to_sample, offset), where(better, way, ahead)
    course = unit(ahead + like(offset, ahead) * (1.2 / reach))
    return where(dot(ahead, ahead) > 0.0, course, 0.0), leaps > 0.0, share
