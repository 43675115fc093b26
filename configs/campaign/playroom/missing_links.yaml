# A tall domino spans a gap, a broad one shares its fall between two rows, and a ball carries it farthest.
title: Missing Links
song: tin_parade
desk: {width: 2, depth: 1.1, place: playroom}
boids: {max_number: 100, rate: 60, velocity: 0.36, mode: avoid_distance, mug: {x: 0.045, y: 0.9091, angle: -90}}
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
  - {kind: domino, id: 6, x: 0.51, y: 0.3818, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 7, x: 0.55, y: 0.3818, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 8, x: 0.68, y: 0.3345, angle: -94, size: 0.13, locked: true}
  - {kind: domino, id: 9, x: 0.7184, y: 0.3295, angle: -97, size: 0.13, locked: true}
  - {kind: domino, id: 10, x: 0.7559, y: 0.3141, angle: -108, size: 0.132, locked: true}
  - {kind: domino, id: 11, x: 0.7922, y: 0.2887, angle: -114, size: 0.135, locked: true}
  - {kind: domino, id: 12, x: 0.8272, y: 0.2543, angle: -123, size: 0.141, locked: true}
  - {kind: domino, id: 13, x: 0.86, y: 0.2091, angle: -128, size: 0.15, locked: true}
  - {kind: domino, id: 14, x: 0.68, y: 0.4291, angle: -85, size: 0.13, locked: true}
  - {kind: domino, id: 15, x: 0.7146, y: 0.4347, angle: -82, size: 0.13, locked: true}
  - {kind: domino, id: 16, x: 0.7481, y: 0.4511, angle: -68, size: 0.13, locked: true}
  - {kind: domino, id: 17, x: 0.7771, y: 0.485, angle: -45, size: 0.13, locked: true}
  - {kind: domino, id: 18, x: 0.7958, y: 0.5379, angle: -22, size: 0.13, locked: true}
  - {kind: domino, id: 19, x: 0.8, y: 0.6, size: 0.13, locked: true}
  - {kind: dog, id: 1, x: 0.92, y: 0.1273, angle: 50, music: 0.11, locked: true}
  - {kind: notes, id: 1, x: 0.56, y: 0.9273, energy: 0.3, locked: true}
  # The spare parts.
  - {kind: coaster, id: 1, x: 0.18, y: 0.1364, locked: true}
  - {kind: coaster, id: 2, x: 0.28, y: 0.1364, locked: true}
  - {kind: coaster, id: 3, x: 0.38, y: 0.1364, locked: true}
  - {kind: ball, id: spare, x: 0.38, y: 0.1364, size: 0.1}
  - {kind: domino, id: left, x: 0.18, y: 0.1364, angle: -90, size: 0.2}
  - {kind: domino, id: right, x: 0.28, y: 0.1364, angle: -90, size: 0.2}
  # The dog's drumming works the catapult.
  - {kind: wall, id: 1, x: 0.0775, y: 0.6182, size: 0.308, locked: true}
  - {kind: wall, id: 2, x: 0.2325, y: 0.6182, size: 0.308, locked: true}
  - {kind: wall, id: 3, x: 0.315, y: 0.8045, angle: 90, size: 0.428, locked: true}
  - {kind: catapult, id: 1, x: 0.26, y: 0.8, angle: -90, size: 0.18, reach: 0.5,
     powered_by: dog-1, locked: true}
  - {kind: prey, id: 1, x: 0.09, y: 0.7273}
  - {kind: flower, id: 1, x: 0.56, y: 0.6818, angle: 10, size: 0.15, energy: 0.3, locked: true}
  - {kind: prey, id: 2, x: 0.535, y: 0.7, locked: true}
  # Too far from the prong for any domino.
  - {kind: domino, id: last, x: 0.8, y: 0.9091, size: 0.12, locked: true}
challenge:
  order: 2
  brief: Place the spares and the cube, then start. A knock wakes the dog, who works the catapult.
  hint: >-
    A tall domino spans a gap, or hits both prongs, and the ball rolls on. Beans press towards sugar
    even through a wall, so the cube is free to share them out where they land.
  seconds: 11
  arrange: true
  goals:
    - {goal: topple, text: Topple both prongs of the fork, number: 11,
       objects: [domino-8, domino-9, domino-10, domino-11, domino-12,
       domino-14, domino-15, domino-16, domino-17, domino-18, domino-19]}
    - {goal: in_tune, text: Get the dog in tune, objects: [dog-1]}
    - {goal: topple, text: Topple the lone domino at the front, objects: [domino-last], bonus: true}
    - {goal: in_tune, text: Tune flower and notes before the dog, objects: [flower-1, notes-1], bonus: true}
  solution:
    - {move: domino-left, to: [0.385, 0.382]}
    - {move: domino-right, to: [0.605, 0.382]}
    - {move: ball-spare, to: [0.8, 0.691]}
    - {move: prey-1, to: [0.535, 0.909]}
