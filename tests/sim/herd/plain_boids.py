"""The integrator and steps a to e in plain numpy, for a calm flock of beans on a flat desk.

The kernels do the same, 8 or 16 beans at a time. Every array has a row for each bean, in order of
id. An *urge* is an acceleration, with 1 as the length of the whole budget.
"""

import numpy as np

DT, BODY_RADIUS = 1 / 60, 0.008
AMBLE, TROT, BOLT = 0.65, 0.9, 1.1


def length(v):
    return np.linalg.norm(v, axis=-1, keepdims=True)


def unit(v):
    return v / np.maximum(length(v), 1e-9)


def dot(a, b):
    return (a * b).sum(axis=-1, keepdims=True)


def limit(v, most):
    return unit(v) * np.minimum(length(v), most)


def sideways(v):
    return v[..., ::-1] * (-1, 1)


def turn_to(course, heading):
    """Only ever sideways, and as hard as can be for a course that lies behind."""
    off = dot(course, sideways(heading))
    return sideways(heading) * np.where(dot(course, heading) > 0, off, np.where(off < 0, -1, 1))


def integrate(position, velocity, acceleration, top_speed):
    position = position + velocity * DT + acceleration * DT**2 / 2
    velocity = limit(velocity + acceleration * DT, top_speed)
    return position, velocity, unit(velocity)


def look(position, heading, settings):
    """The offset to the centre of those in sight, and the closest one's row, or -1."""
    offset = position[None] - position[:, None]
    in_view = dot(unit(offset), heading[:, None]) >= np.cos(np.radians(settings.field_of_view / 2))
    sees = (in_view & (length(offset) < settings.vision))[..., 0] & ~np.eye(len(offset), dtype=bool)
    closest = np.full(len(position), -1)
    for row in range(len(position)):  # The choice is never mutual.
        distance = np.where(sees[row] & (closest != row), length(offset[row])[:, 0], np.inf)
        closest[row] = distance.argmin() if distance.min() < np.inf else -1
    return (offset * sees[..., None]).sum(axis=1) / sees.sum(axis=1, keepdims=True).clip(1), closest


def avoid(position, velocity, heading, top_speed, budget, desk, box):
    """Step a, for the desk's edge and one box of (middle, half size). Also the gap to the box."""
    zone = 0.06 + 1.1 * top_speed**2 / (2 * 0.45 * budget)
    inward = (zone - position).clip(0) - (zone - (desk - position)).clip(0)
    leaving = (-dot(heading, unit(inward))).clip(0, 1)
    swerve = turn_to(inward, heading) * 2 * leaving * length(inward)
    edge = limit((inward + swerve) * 0.45 / 0.06, 0.45)

    at, half = position - box[0], box[1]
    from_box = at - at.clip(-half, half)
    away, gap = unit(from_box), length(from_box) - BODY_RADIUS
    is_ahead = abs(dot(at, sideways(heading))) < dot(half, abs(sideways(heading))) + BODY_RADIUS
    danger = is_ahead * (1 - gap.clip(1e-9) / (0.25 * (-dot(velocity, away)).clip(1e-9))).clip(0, 1)
    along = sideways(away) * np.where(dot(heading, sideways(away)) < 0, -1, 1)
    return edge + away * (1 - gap / 0.022).clip(0, 1) ** 2 + (
        0.7 * along + 0.6 * away
    ) * danger, gap


def steer(position, velocity, heading, settings, desk, box, prey, predator):
    """Each step's acceleration, once the budget is spent on them."""
    top, matches = settings.velocity, settings.mode == "velocity_matching"
    budget = top * (9 + 5 * top)
    to_centre, closest = look(position, heading, settings)
    has_neighbour, to_neighbour = closest[:, None] >= 0, position[closest] - position
    room = 0.03 + 0.28 * 0.7 * settings.distance * np.sqrt(len(position))
    to_prey, from_predator = prey - position, position - predator
    panics = length(from_predator) < settings.predator_range
    eagerness = (dot(to_prey, heading) / room - 2.2).clip(0, 1)
    pace = np.where(panics, BOLT, AMBLE + (TROT - AMBLE) * eagerness)

    a, gap = avoid(position, velocity, heading, top, budget, desk, box)

    keenness = (2 * length(to_centre) / settings.vision).clip(0, 1)
    gather = (unit(to_centre) * AMBLE - velocity / top) * 0.16 * keenness
    bend = (1.1 + 2.2 * (0.8 * length(to_prey) / room - 0.7).clip(0, 1)) / room
    wheel = turn_to(unit(to_prey), heading) * ((pace * top) ** 2 * bend.clip(0, 1 / 0.03) / budget)
    b = (wheel * (gap / 0.03 - 1).clip(0, 1) + 0.35 * gather * matches) * ~panics

    intrusion = (1 - length(to_neighbour) / settings.distance).clip(0, 1)
    c = -unit(to_neighbour) * 0.85 * intrusion * has_neighbour

    d = (velocity[closest] - velocity) / top * 4.2 * (has_neighbour & ~panics) * matches

    depth = 1 - length(from_predator) / settings.predator_range
    e = (1.5 * unit(from_predator) - velocity / top) * (0.4 + 1.5 * depth).clip(0, 1) * panics

    cruise = heading * 2.5 * (pace - length(velocity) / top) * (1 + 3 * dot(a, heading)).clip(0, 1)

    # The most urgent are paid first, and the last three share what is left.
    spent, left = {}, 1.0
    for urges in ({"a": a}, {"e": e}, {"c": c}, {"d": d, "b": b, "cruise": cruise}):
        size = length(sum(urges.values()))
        share, left = (left / size.clip(1e-9)).clip(0, 1), (left - size).clip(0)
        spent |= {step: urge * share * budget for step, urge in urges.items()}
    return spent
