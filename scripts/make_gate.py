"""Write configs/desks/gate.wrl: a picket gate as a VRML Blob, anchored by its post.

The post, the pickets and the rails are loose parts. Hidden vertices where they cross, and the
Blob's `edges`, hold them together.
"""

from pathlib import Path

import numpy as np

PICKETS = [(3.9, 7.4), (7.4, 8.4), (10.9, 9.0), (14.4, 9.0), (17.9, 8.4), (21.4, 7.4)]
"""How far along each stands, and its height, in centimetres."""
RAILS = [1.9, 5.2]
POST = [(0, 1.9), (1.9, 1.75), (5.2, 1.65), (8.4, 1.6), (9.0, 0.95), (9.9, 1.6), (11.0, 1.35)]
JOINT = 2.1
"""A hidden vertex is joined to all others this near."""


def tube(rings, sides, start, end):
    """Closed and facing out. A ring is a centre and two radii, anticlockwise seen from `end`."""
    turns = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    points = [c + np.outer(np.cos(turns), u) + np.outer(np.sin(turns), v) for c, u, v in rings]
    here = np.arange(len(rings) * sides).reshape(-1, sides)
    beside = np.roll(here, -1, axis=1)
    faces = np.stack([here[:-1], beside[:-1], beside[1:], here[1:]], -1).reshape(-1, 4).tolist()
    faces += [[here.size, b, a] for a, b in zip(here[0], beside[0], strict=True)]
    faces += [[here.size + 1, a, b] for a, b in zip(here[-1], beside[-1], strict=True)]
    return np.vstack([*points, start, end]), faces


def upright(x, profile, top, sides, slimness):
    rings = [((x, y, 0), (0, 0, r * slimness), (r, 0, 0)) for y, r in profile]
    return tube(rings, sides, (x, 0, 0), (x, top, 0))


def picket(x, height):
    profile = [(0, 1.3), (RAILS[0], 1.4), (RAILS[1], 1.4), (height - 1.1, 1.3)]
    return upright(x, profile, height, 6, 0.9)


def rail(y):
    rings = [((x, y, 0), (0, 1.05, 0), (0, 0, 0.9)) for x, _ in PICKETS]
    return tube(
        [((1.0, y, 0), *rings[0][1:]), *rings], 4, (0.6, y, 0), (PICKETS[-1][0] + 0.5, y, 0)
    )


def field(name, rows, per_line):
    lines = (", ".join(rows[start : start + per_line]) for start in range(0, len(rows), per_line))
    return f"{name} [\n      " + ",\n      ".join(lines) + "\n    ]"


def main():
    parts = [upright(0, POST, 11.7, 8, 1.0), *(picket(*p) for p in PICKETS), *map(rail, RAILS)]
    points, faces = np.empty((0, 3)), []
    for part_points, part_faces in parts:
        faces += [[index + len(points) for index in face] for face in part_faces]
        points = np.vstack([points, part_points])
    first_hidden = len(points)
    points = np.vstack([points, [(x, y, 0) for x, _ in PICKETS for y in RAILS]])
    apart = np.linalg.norm(points[first_hidden:, None] - points, axis=2)
    edges = [(first_hidden + a, b) for a, b in np.argwhere((apart > 0) & (apart < JOINT))]
    movable = [index for index in range(len(parts[0][0]), len(points)) if points[index, 0] > 1.0]

    rounded = points.round(2) + 0.0
    text = f"""#VRML V2.0 utf8
# A wobbly gate, written by scripts/make_gate.py. The vertices of its post are not in nodeIndex.

Shape {{
  geometry Blob {{
    coord Coordinate {{ {field("point", [f"{x:g} {y:g} {z:g}" for x, y, z in rounded], 5)} }}
    {field("coordIndex", [" ".join(map(str, [*face, -1])) for face in faces], 4)}
    {field("nodeIndex", [str(index) for index in movable], 18)}
    {field("edges", [f"{a} {b}" for a, b in edges], 10)}
  }}
}}
"""
    (Path(__file__).parent.parent / "configs/desks/gate.wrl").write_text(text)


if __name__ == "__main__":
    main()
