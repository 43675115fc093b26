# Beans run from the eraser, so it can drive them from one glued cube to the next.
title: Sweet Tooth
song: second_cup
desk: {width: 1.8, depth: 0.86, place: study, edges: wall}
boids: {max_number: 100, rate: 50, prey_range: 0.28, predator_range: 0.28, mug: {x: 0.19, y: 0.1, angle: -70}}
objects:
  - {kind: wall, id: 1, x: 0.19, y: 0.5, size: 0.682, locked: true}
  - {kind: wall, id: 2, x: 0.57, y: 0.5, size: 0.682, locked: true}
  - {kind: coaster, id: 1, x: 0.29, y: 0.24, locked: true}
  - {kind: prey, id: 1, x: 0.29, y: 0.24, locked: true}
  - {kind: flower, id: 1, x: 0.58, y: 0.19, locked: true}
  - {kind: prey, id: 2, x: 0.58, y: 0.27, locked: true}
  - {kind: coaster, id: 2, x: 0.85, y: 0.62, locked: true}
  - {kind: prey, id: 3, x: 0.85, y: 0.62, locked: true}
  - {kind: penguin, id: 1, x: 0.5, y: 0.72, locked: true}
  - {kind: prey, id: 4, x: 0.5, y: 0.8, locked: true}
  - {kind: dog, id: 1, x: 0.12, y: 0.72, angle: -90, locked: true}
  - {kind: prey, id: 5, x: 0.12, y: 0.8, locked: true}
  - {kind: wall, id: 3, x: 0.915, y: 0.178, angle: 45, size: 0.41, locked: true}
  - {kind: books, id: 1, x: 0.968, y: 0.055, size: 0.11, locked: true}
  - {kind: pencil, id: 1, x: 0.955, y: 0.905, angle: -45, size: 0.21, locked: true}
  - {kind: predator, id: 1, x: 0.035, y: 0.32}
challenge:
  order: 5
  brief: The cubes are glued down, and only the eraser moves. Get the herd to the penguin.
  hint: Beans bolt from the eraser. Keep it behind the last of them, and sweep slowly along the lane.
  seconds: 90
  goals:
    - {goal: gather, place: penguin-1, number: 60, within: 0.22, text: Drive 60 beans to the penguin}
    - {goal: in_tune, objects: [flower-1, penguin-1], text: Get both toys in tune at once}
  limits:
    - {limit: asleep, objects: [dog-1], bonus: true, text: Let the dog sleep}
    - {limit: time, seconds: 28, bonus: true, text: Win within 28 s}
  solution:
    - {at: 3, move: predator-1, via: [[0.12, 0.26]], to: [0.32, 0.25], speed: 0.13}
    - {at: 10.5, move: predator-1, via: [[0.49, 0.27], [0.53, 0.4], [0.64, 0.4], [0.7, 0.24]], to: [0.78, 0.2], speed: 0.15}
    - {move: predator-1, via: [[0.88, 0.35], [0.92, 0.6], [0.88, 0.76]], to: [0.77, 0.76], speed: 0.14}
