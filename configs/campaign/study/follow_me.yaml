# Beans notice the cube only from near by, so walk it, and they walk with you.
title: Follow Me
song: second_cup
desk: {width: 1.6, depth: 0.9, place: study}
boids: {max_number: 110, rate: 80, velocity: 0.4, prey_range: 0.32, mug: {x: 0.0813, y: 0.1778, angle: -55}}
objects:
  - {kind: prey, id: 1, x: 0.225, y: 0.3333}
  - {kind: books, id: 1, x: 0.5, y: 0.1389, angle: 90, size: 0.24, locked: true}
  - {kind: books, id: 2, x: 0.4938, y: 0.3889, angle: 90, size: 0.2, locked: true}
  - {kind: wall, id: 1, x: 0.45, y: 0.5156, size: 0.32, locked: true}
  - {kind: pencil, id: 1, x: 0.1, y: 0.8889, angle: 25, locked: true}
  - {kind: stapler, id: 1, x: 0.0625, y: 0.6889, angle: 70, locked: true}
  - {kind: coaster, id: 1, x: 0.7125, y: 0.2667, size: 0.3, locked: true}
  - {kind: flower, id: 1, x: 0.7125, y: 0.2667, locked: true}
  - {kind: dog, id: 1, x: 0.8937, y: 0.8222, angle: 40, locked: true}
challenge:
  order: 1
  brief: Drag the cube, and beans in its ring follow. A toy that they bump wakes and plays in tune.
  hint: Once a toy is well awake, it tunes up by itself. Give the dog a second or two, and move on.
  seconds: 45
  goals:
    - {goal: gather, place: flower-1, number: 70, within: 0.22, text: Lead 70 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Hold the cube by her until she is in tune}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Tune the dog before you win}
  limits:
    - {limit: time, seconds: 12, bonus: true, text: Win within 12 s}
  solution:
    - {at: 0.5, move: prey-1, via: [[0.28, 0.66], [0.562, 0.72]], to: [0.9, 0.82], speed: 0.36}
    - {at: 6.3, move: prey-1, to: [0.712, 0.25], speed: 0.45}
