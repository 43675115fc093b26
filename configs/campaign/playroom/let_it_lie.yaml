# No block stops the row. The catapult must throw a domino out of it, from where it throws the herd.
title: Let It Lie
song: tin_parade
desk: {width: 2, depth: 1.1, place: playroom, sugar: 1.5, edges: wall}
boids: {max_number: 60, rate: 40, velocity: 0.38, distance: 0.025, prey_range: 0.55,
        mug: {x: 0.275, y: 0.8636, angle: -90}}
objects:
  - {kind: ramp, id: 1, x: 0.1, y: 0.5636, angle: -90, size: 0.36, rise: 0.12, width: 0.15, locked: true}
  - {kind: ball, id: 1, x: 0.04, y: 0.5636, size: 0.1, locked: true}
  - {kind: domino, id: 1, x: 0.25, y: 0.5636, angle: -90, size: 0.12, locked: true}
  - {kind: domino, id: 2, x: 0.29, y: 0.5636, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 3, x: 0.3375, y: 0.5636, angle: -90, size: 0.16, locked: true}
  - {kind: domino, id: 4, x: 0.3925, y: 0.5636, angle: -90, size: 0.18, locked: true}
  - {kind: domino, id: 5, x: 0.455, y: 0.5636, angle: -90, size: 0.18, locked: true}
  - {kind: domino, id: 6, x: 0.5175, y: 0.5636, angle: -90, size: 0.18, locked: true}
  - {kind: domino, id: 7, x: 0.58, y: 0.5636, angle: -90, size: 0.18, locked: true}
  - {kind: domino, id: 8, x: 0.6425, y: 0.5636, angle: -90, size: 0.18, locked: true}
  - {kind: domino, id: 9, x: 0.705, y: 0.5636, angle: -90, size: 0.18, locked: true}
  - {kind: domino, id: 10, x: 0.7675, y: 0.5636, angle: -90, size: 0.18, locked: true}
  - {kind: dog, id: 1, x: 0.83, y: 0.5636, angle: 0, locked: true}
  - {kind: wall, id: 1, x: 0.125, y: 0.3818, size: 0.498, locked: true}
  - {kind: wall, id: 2, x: 0.375, y: 0.3818, size: 0.498, locked: true}
  - {kind: wall, id: 3, x: 0.625, y: 0.3818, size: 0.498, locked: true}
  - {kind: wall, id: 4, x: 0.875, y: 0.3818, size: 0.498, locked: true}
  - {kind: flower, id: 1, x: 0.525, y: 0.0909, locked: true}
  - {kind: prey, id: 1, x: 0.525, y: 0.1455, locked: true}
  - {kind: catapult, id: 1, x: 0.11, y: 0.8364, angle: 180, size: 0.23, reach: 0.5}
  - {kind: block, id: 1, x: 0.875, y: 0.8636, size: 0.036}
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    The ball will start the dominoes, and a knock wakes the dog. Get the herd over the wall, and let
    him sleep. You may draw a trail.
  hint: >-
    The block is too small to stop them. A catapult throws whatever stands on it, so slide it under
    a domino, and bring the herd there too.
  seconds: 13
  arrange: true
  goals:
    - {goal: topple, number: 4, text: Topple any 4 of the 10 dominoes, objects: [domino-1, domino-2,
       domino-3, domino-4, domino-5, domino-6, domino-7, domino-8, domino-9, domino-10]}
    - {goal: gather, place: flower-1, number: 45, within: 0.24, text: Bring 45 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Get her in tune}
    - {goal: topple, number: 6, bonus: true, text: Topple 6 of the dominoes, objects: [domino-1,
       domino-2, domino-3, domino-4, domino-5, domino-6, domino-7, domino-8, domino-9, domino-10]}
  limits:
    - {limit: asleep, objects: [dog-1], text: The dog must not wake}
    - {limit: time, seconds: 8, bonus: true, text: Win within 8 s}
  solution:
    - {move: catapult-1, to: [0.58, 0.5636]}
    - {draw: [[0.34, 0.8636], [0.54, 0.8364], [0.58, 0.7273], [0.58, 0.5455]]}
