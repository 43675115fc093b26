# A tall domino spans a gap, a broad one shares its fall between two rows, and a ball carries it farthest.
title: Missing Links
song: tin_parade
desk: {width: 2, depth: 1.1, place: playroom}
boids: {max_number: 100, rate: 80, velocity: 0.42, mode: avoid_distance, mug: {x: 0.045, y: 0.9091, angle: -90}}
objects:
  - {kind: ramp, id: 1, x: 0.075, y: 0.3818, angle: -90, size: 0.26, rise: 0.09,
     width: 0.13, locked: true}
  - {kind: ball, id: 1, x: 0.035, y: 0.3818, size: 0.08, locked: true}
  # A gap, a fork with no handle, and a gap in one prong.
  - {kind: domino, id: 1, x: 0.21, y: 0.3818, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 2, x: 0.2458, y: 0.3818, angle: -90, size: 0.112, locked: true}
  - {kind: domino, id: 3, x: 0.282, y: 0.3818, angle: -90, size: 0.12, locked: true}
  - {kind: domino, id: 4, x: 0.32, y: 0.3818, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 5, x: 0.47, y: 0.3818, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 6, x: 0.51, y: 0.3818, angle: -90, size: 0.155, locked: true}
  - {kind: domino, id: 7, x: 0.553, y: 0.3818, angle: -90, size: 0.18, locked: true}
  - {kind: domino, id: 8, x: 0.6900, y: 0.3273, angle: -105, size: 0.09, locked: true}
  - {kind: domino, id: 9, x: 0.7151, y: 0.3093, angle: -118, size: 0.095, locked: true}
  - {kind: domino, id: 10, x: 0.7400, y: 0.2842, angle: -120, size: 0.105, locked: true}
  - {kind: domino, id: 11, x: 0.7679, y: 0.2573, angle: -116, size: 0.118, locked: true}
  - {kind: domino, id: 12, x: 0.8002, y: 0.2311, angle: -112, size: 0.133, locked: true}
  - {kind: domino, id: 13, x: 0.8372, y: 0.2039, angle: -112, size: 0.15, locked: true}
  - {kind: domino, id: 14, x: 0.6900, y: 0.4364, angle: -75, size: 0.09, locked: true}
  - {kind: domino, id: 15, x: 0.7149, y: 0.4551, angle: -60, size: 0.092, locked: true}
  - {kind: domino, id: 16, x: 0.7378, y: 0.4832, angle: -52, size: 0.098, locked: true}
  - {kind: domino, id: 17, x: 0.7607, y: 0.5169, angle: -50, size: 0.106, locked: true}
  - {kind: domino, id: 18, x: 0.7850, y: 0.5540, angle: -50, size: 0.117, locked: true}
  - {kind: domino, id: 19, x: 0.8119, y: 0.5950, angle: -50, size: 0.13, locked: true}
  - {kind: dog, id: 1, x: 0.89, y: 0.15, angle: 50, music: 0.11, locked: true}
  - {kind: notes, id: 1, x: 0.61, y: 0.88, size: 0.16, energy: 0.34, music: 0.88, locked: true}
  # The spare parts.
  - {kind: coaster, id: 1, x: 0.18, y: 0.09, locked: true}
  - {kind: coaster, id: 2, x: 0.28, y: 0.09, locked: true}
  - {kind: coaster, id: 3, x: 0.38, y: 0.09, locked: true}
  - {kind: ball, id: spare, x: 0.38, y: 0.09, size: 0.1}
  - {kind: domino, id: left, x: 0.18, y: 0.09, angle: -90, size: 0.2}
  - {kind: domino, id: right, x: 0.28, y: 0.09, angle: -90, size: 0.26}
  # The dog's drumming works the catapult.
  - {kind: wall, id: 1, x: 0.0775, y: 0.6182, size: 0.308, locked: true}
  - {kind: wall, id: 2, x: 0.2325, y: 0.6182, size: 0.308, locked: true}
  - {kind: wall, id: 3, x: 0.315, y: 0.8045, angle: 90, size: 0.428, locked: true}
  - {kind: catapult, id: 1, x: 0.26, y: 0.8, angle: -90, size: 0.18, reach: 0.5,
     powered_by: dog-1, locked: true}
  - {kind: prey, id: 1, x: 0.09, y: 0.7273}
  - {kind: flower, id: 1, x: 0.56, y: 0.6818, angle: 10, size: 0.15, energy: 0.34, music: 0.88, locked: true}
  - {kind: prey, id: 2, x: 0.535, y: 0.7, locked: true}
  # Too far from the prong for any domino.
  - {kind: domino, id: last, x: 0.945, y: 0.81, angle: -50, size: 0.12, locked: true}
challenge:
  order: 2
  brief: >-
    Place the spares and the cube, then start. A knock wakes the dog, who works the catapult. Beans
    that land make for the nearest sugar.
  hint: >-
    A tall domino spans a gap, or hits both prongs, and the ball rolls on. Beans press towards sugar
    even through a wall, so the cube is free to share them out where they land.
  seconds: 7
  arrange: true
  goals:
    - {goal: topple, text: Topple both prongs of the fork, number: 2, objects: [domino-11, domino-18]}
    - {goal: run, text: Keep the catapult at work, objects: [catapult-1], seconds: 3}
    - {goal: topple, text: Topple the lone domino, objects: [domino-last], bonus: true}
    - {goal: in_tune, text: Tune flower and notes before you win, objects: [flower-1, notes-1], bonus: true}
  solution:
    - {move: domino-left, to: [0.385, 0.382]}
    - {move: domino-right, to: [0.612, 0.382]}
    - {move: ball-spare, to: [0.852, 0.667]}
    - {move: prey-1, to: [0.575, 0.89]}
