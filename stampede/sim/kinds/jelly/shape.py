"""A jelly's state, and its shape, which is derived from the mesh, shared, and never saved."""

import dataclasses
import functools
import math
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated
from weakref import WeakKeyDictionary

import numpy as np

from stampede.blobs.jelly.cage import Cage, rig
from stampede.blobs.jelly.remesh import coarsen, extent, sides, simple
from stampede.blobs.jelly.skin import Skin
from stampede.blobs.mesh import Flags, Floats, Indices, Mesh, squared_distances
from stampede.errors import StampedeError
from stampede.sim.desk.thing import Assets, Thing, ThingView
from stampede.sim.saved import Saved
from stampede.sim.scene.scene import ObjectSpec

_NEAR, _FAR = 1e3, 2e4

PIECES = 16
DIRECTIONS = 16
"""In which the reach of each piece of its outline is kept."""
TICKS_BETWEEN_IMPACTS = 12
MESH_SIZE = 0.16
"""The longest side of a jelly that has a mesh but no size."""

_MAX_SHELL_VERTICES = 2000
_SHELL_CELLS = 24
_ANCHORED_SHARE = 0.1
"""How much of its width or height a named side holds still."""
_SIDES = {"left": (0, 1), "right": (0, -1), "base": (2, 1), "top": (2, -1)}

_FLUTES = 10
_SEGMENTS = 6 * _FLUTES

# The pudding's rings, from the middle of its base to that of its top: radius, height, fluting.
_PROFILE = np.array(
    [
        (0.100, 0.000, 0.00),
        (0.200, 0.000, 0.00),
        (0.295, 0.000, 0.02),
        (0.390, 0.000, 0.08),
        (0.482, 0.000, 0.14),
        (0.500, 0.030, 0.14),
        (0.492, 0.115, 0.15),
        (0.476, 0.205, 0.16),
        (0.458, 0.290, 0.17),
        (0.436, 0.345, 0.17),
        (0.400, 0.382, 0.15),
        (0.364, 0.398, 0.14),
        (0.346, 0.425, 0.16),
        (0.334, 0.505, 0.18),
        (0.318, 0.590, 0.20),
        (0.298, 0.648, 0.21),
        (0.262, 0.690, 0.21),
        (0.212, 0.708, 0.19),
        (0.156, 0.698, 0.14),
        (0.108, 0.670, 0.06),
        (0.058, 0.650, 0.00),
    ]
)


@dataclass(frozen=True)
class JellyState:
    """All that changes about a jelly."""

    points: Annotated[Floats, Saved("points", -_NEAR, _NEAR)]
    """Of its cage's nodes."""
    velocities: Annotated[Floats, Saved("velocities")]
    facing: Annotated[Floats, Saved("facing", -2, 2)]
    """The cosine and sine of the way that it has come to face."""
    tone: Annotated[Floats, Saved("tone", 0, 1)]
    """How much of their stiffness its edges have: less after it has been folded."""
    home: Annotated[Floats, Saved("home", -_FAR, _FAR)]
    """The nodes as they were put down, which an anchored jelly swings back to."""
    outline: Annotated[Floats, Saved("outline")]
    """What the herd meets."""
    plump: Annotated[Flags, Saved("plump")]
    """Whether the herd steers round one box."""
    shunned: Annotated[Flags, Saved("shunned")]
    """If not, round which of its pieces."""
    shove: Annotated[Floats, Saved("shove")]
    """The force of the herds on each node, for the next tick."""
    hand: Annotated[Floats, Saved("hand", -_FAR, _FAR)]
    """Where the player's hand is."""
    hold: Annotated[Floats, Saved("hold", 0, 1)]
    """How the hand holds each node."""
    reach: Annotated[Floats, Saved("reach", -_FAR, _FAR)]
    """Each node from the hand."""
    calm: Annotated[Indices, Saved("calm", 0, 1e6)]
    """For how many ticks it has been still."""
    company: Annotated[Floats, Saved("company")]
    """A sum of what was pressing on it."""
    last_impact: Annotated[Indices, Saved("last_impact")]
    """The tick of its last impact."""

    def has_cage(self, home: Floats) -> bool:
        """Whether those nodes are its own at rest, wherever they were put."""
        if home.shape != self.home.shape:
            return False
        theirs, own = (squared_distances(nodes, nodes) for nodes in (home, self.home))
        return np.allclose(theirs, own, atol=1e-10)


@dataclass(frozen=True, eq=False)
class JellyShape:
    """Upright in the desk's axes, with the middle of its base at the origin, and 1 long."""

    cage: Cage
    surface: Mesh
    skin: Skin
    shell: Skin
    """The surface that collides: all of it, or a thinning of a dense one."""
    ribs: Indices
    """(r, 3): the shell's edges, and which piece of the plan each is in."""

    @cached_property
    def anchored(self) -> bool:
        return not self.cage.movable.all()

    @cached_property
    def shunned(self) -> Flags:
        """The pieces that the herd steers round. It runs at those of a gate that will give way."""
        if not self.anchored:
            return np.ones(PIECES, bool)
        fixed = ~self.cage.movable[self.shell.nodes[self.ribs[:, 0], 0]]
        return np.isin(np.arange(PIECES), self.ribs[fixed, 2])

    @cached_property
    def hub(self) -> Floats:
        """Each node's share in the point that it turns about: its hinge, or else its centre."""
        counted = ~self.cage.movable if self.anchored else self.cage.movable
        return np.asarray(counted / counted.sum())

    @cached_property
    def spokes(self) -> Floats:
        return np.asarray(self.cage.rest - (self.hub[:, None] * self.cage.rest).sum(axis=0))

    @cached_property
    def foot(self) -> float:
        """The height of its lowest node at rest."""
        return float(self.cage.rest[:, 2].min())

    @cached_property
    def centre_height(self) -> float:
        return float(self.cage.rest[:, 2].mean())

    @cached_property
    def grip(self) -> Floats:
        """Each node's share of the friction with the desk. The mean is 1."""
        height = self.cage.rest[:, 2] - self.foot
        grip = (1 - np.minimum(height / (0.3 * height.max() or 1.0), 1)) ** 2
        return np.asarray(grip / grip.mean())

    def put_down(self, scale: float, x: float, y: float, angle: float) -> JellyState:
        """At rest, with its outline still to be traced."""
        cos, sin = math.cos(angle), math.sin(angle)
        points = self.cage.rest * scale
        turn(points, cos, sin)
        points += (x, y, 0.0)
        return JellyState(
            points=points,
            velocities=np.zeros_like(points),
            facing=np.array([cos, sin]),
            tone=np.ones(1),
            home=points.copy(),
            outline=np.zeros((PIECES + 1, DIRECTIONS)),
            plump=np.zeros(1, bool),
            shunned=self.shunned.copy(),
            shove=np.zeros_like(points),
            hand=np.zeros(3),
            hold=np.zeros(len(points)),
            reach=np.zeros_like(points),
            calm=np.zeros(1, np.int64),
            company=np.zeros(1),
            last_impact=np.full(1, -TICKS_BETWEEN_IMPACTS, np.int64),
        )


_SHAPES: WeakKeyDictionary[Mesh, dict[object, JellyShape]] = WeakKeyDictionary()


def shape_of(spec: ObjectSpec, assets: Assets) -> JellyShape:
    name = spec.own.get("mesh")
    return shape_for(assets.meshes[name] if name else mould(), spec)


def shape_for(mesh: Mesh, spec: ObjectSpec) -> JellyShape:
    z_up = _is_z_up(spec)
    made = _SHAPES.setdefault(mesh, {})
    if (key := (z_up, spec.own.get("anchors"))) not in made:
        upright = _stand(mesh, z_up)
        made[key] = _build(upright, _anchors(upright, spec))
    return made[key]


def ground_covered(spec: ObjectSpec, mesh: Mesh) -> tuple[float, float]:
    """The width and depth of a jelly made from a mesh, without the work of making it."""
    upright = _stand(mesh, _is_z_up(spec))
    width, depth, _ = np.ptp(upright.vertices[np.unique(upright.faces)], axis=0).tolist()
    return width * (spec.size or MESH_SIZE), depth * (spec.size or MESH_SIZE)


def _is_z_up(spec: ObjectSpec) -> bool:
    return str(spec.own.get("mesh")).lower().endswith(".stl")


def scale_of(thing: Thing[JellyState] | ThingView[JellyState]) -> float:
    """Its longest side at rest."""
    if thing.spec.size is not None:
        return thing.spec.size
    return max(thing.kind.box) if thing.keys.mesh is None and thing.kind.box else MESH_SIZE


def turn(vectors: Floats, cos: float, sin: float) -> None:
    """About the vertical, in place."""
    x, y = vectors[:, 0], vectors[:, 1]
    x[:], y[:] = cos * x - sin * y, sin * x + cos * y


def _turning(cos: float, sin: float, scale: float) -> Floats:
    """The matrix that scales a shape and turns it about the vertical."""
    cos, sin = cos * scale, sin * scale
    return np.array([(cos, -sin, 0.0), (sin, cos, 0.0), (0.0, 0.0, scale)])


def drape(skin: Skin, thing: Thing[JellyState] | ThingView[JellyState], points: Floats) -> Floats:
    """One of its shape's skins, laid over nodes at `points`."""
    scale = scale_of(thing)
    cos, sin = thing.state.facing.tolist()
    as_put = _turning(math.cos(thing.angle), math.sin(thing.angle), scale)
    return skin.drape(points, _turning(cos, sin, scale), as_put)


def _stand(mesh: Mesh, z_up: bool) -> Mesh:
    """The desk's axes are left-handed, so this is a mirror, and the faces are rewound to suit."""
    x, y, z = mesh.vertices.astype(np.float64).T
    points = np.column_stack((x, -y, z) if z_up else (x, z, y))
    shown = points[np.unique(mesh.faces)]
    foot = (shown.min(axis=0) + shown.max(axis=0)) / 2
    foot[2] = shown[:, 2].min()
    vertices = (points - foot) / extent(shown)
    return dataclasses.replace(mesh, vertices=vertices, faces=mesh.faces[:, ::-1])


def _anchors(mesh: Mesh, spec: ObjectSpec) -> Flags | None:
    count = len(mesh.vertices)
    if (anchors := spec.own.get("anchors")) is None:
        return None
    if anchors == "none":
        return np.zeros(count, bool)
    if isinstance(anchors, str):
        axis, sign = _SIDES[anchors]
        along = sign * mesh.vertices[:, axis]
        shown = along[mesh.faces]
        return np.asarray(along <= shown.min() + _ANCHORED_SHARE * np.ptp(shown))
    if (last := max(anchors, default=0)) >= count:
        raise StampedeError(
            f"{spec.name} is anchored at vertex {last}, but its mesh's run from 0 to {count - 1}"
        )
    return np.isin(np.arange(count), anchors)


def _build(mesh: Mesh, anchors: Flags | None) -> JellyShape:
    cage, surface, skin = rig(mesh, anchors)
    kept, faces = np.arange(len(surface.vertices)), np.asarray(surface.faces, np.int64)
    if len(kept) > _MAX_SHELL_VERTICES:
        kept, faces = coarsen(surface, _SHELL_CELLS)
    ribs = _ribs(np.asarray(surface.vertices[kept], np.float64), faces)
    return JellyShape(cage, surface, skin, skin.part(kept), ribs)


def _ribs(points: Floats, faces: Indices) -> Indices:
    """Halve the plan again and again. Small pieces are nearly convex, whatever the whole is."""
    middles = np.rint(points[faces, :2].sum(axis=1) * 4093)
    pieces = [np.arange(len(faces))]
    while len(pieces) < PIECES:
        members = pieces.pop(0)
        if len(members):
            along = middles[members, np.ptp(middles[members], axis=0).argmax()]
            first = 2 * along <= along.min() + along.max()
            pieces += [members[first], members[~first]]
        else:
            pieces += [members, members]
    edges = [simple(sides(faces[members])) for members in pieces]
    return np.concatenate([np.insert(part, 2, piece, axis=1) for piece, part in enumerate(edges)])


@functools.cache
def mould() -> Mesh:
    """The default jelly: a fluted pudding in two tiers, with a dimple. Y is up, as in files."""
    angles = np.arange(_SEGMENTS) * (2 * np.pi / _SEGMENTS)
    groove = 1 - np.abs(np.cos(angles * _FLUTES / 2)) ** 0.85
    radius, height, depth = _PROFILE.T[:, :, None]
    radius = radius * (1 - depth * groove)
    x, z = radius * np.sin(angles), radius * np.cos(angles)
    rings = np.stack(np.broadcast_arrays(x, height, z), -1)
    vertices = np.concatenate([rings.reshape(-1, 3), [(0, 0, 0), (0, 0.645, 0)]])

    here = np.arange(len(vertices) - 2).reshape(-1, _SEGMENTS)
    beside = np.roll(here, -1, axis=1)
    base, top = np.full((2, _SEGMENTS), [[len(vertices) - 2], [len(vertices) - 1]])
    strips = [
        (here[:-1], beside[:-1], beside[1:]),
        (here[:-1], beside[1:], here[1:]),
        (base, beside[0], here[0]),
        (top, here[-1], beside[-1]),
    ]
    faces = np.concatenate([np.stack(strip, -1).reshape(-1, 3) for strip in strips])
    # Rounded, because the last bits of a sine differ between machines.
    return Mesh(np.rint(vertices * 2**14) / 2**14, faces)
