# One bridge crosses two gaps, if it is taken up behind the herd and laid ahead.
title: Island Hopping
song: sugarloaf
desk: {width: 2, depth: 1.05, place: kitchen}
boids: {max_number: 60, rate: 40, prey_range: 0.3, velocity: 0.28, mug: {x: 0.42, y: 0.886, angle: 95}}
objects:
  - {kind: prey, id: 1, x: 0.26, y: 0.8667}
  - {kind: ramp, id: 1, x: 0.15, y: 0.5819, size: 0.32, rise: 0.15, width: 0.34, locked: true}
  - {kind: tin, id: 1, x: 0.15, y: 0.2571, size: 0.36, locked: true}
  - {kind: tin, id: 2, x: 0.495, y: 0.2571, size: 0.36, locked: true}
  - {kind: tin, id: 3, x: 0.84, y: 0.2571, size: 0.36, locked: true}
  - {kind: wall, id: 1, x: 0.15, y: 0.0952, size: 0.35, upon: tin-1, locked: true}
  - {kind: wall, id: 2, x: 0.495, y: 0.0952, size: 0.35, upon: tin-2, locked: true}
  - {kind: wall, id: 3, x: 0.84, y: 0.0952, size: 0.35, upon: tin-3, locked: true}
  - {kind: notes, id: 1, x: 0.495, y: 0.1429, upon: tin-2, size: 0.11, locked: true}
  - {kind: penguin, id: 1, x: 0.88, y: 0.1905, upon: tin-3, size: 0.13, locked: true}
  - {kind: bridge, id: 1, x: 0.725, y: 0.781, angle: 90, size: 0.324, rise: 0.15, width: 0.24}
  - {kind: coffee, id: 1, x: 0.36, y: 0.5524, size: 0.24, locked: true}
  - {kind: coffee, id: 2, x: 0.65, y: 0.5238, size: 0.26, locked: true}
  - {kind: jar, id: 1, x: 0.93, y: 0.5905, locked: true}
  - {kind: jar, id: 2, x: 0.95, y: 0.7238, size: 0.1, locked: true}
challenge:
  order: 2
  brief: Get the beans up to the penguin, on the farthest tin.
  hint: One bridge will do. Let the herd wait on the middle tin, and carry it round to the second gap.
  seconds: 100
  goals:
    - {goal: gather, place: tin-3, number: 30, within: 0.24, level: true, text: Bring 30 beans up to the penguin}
    - {goal: in_tune, objects: [penguin-1], text: Get him in tune}
    - {goal: in_tune, objects: [notes-1, penguin-1], bonus: true, text: Have the notes in tune with him}
  limits:
    - {limit: time, seconds: 41, bonus: true, text: Win within 41 s}
  solution:
    - {at: 0.5, move: bridge-1, via: [[0.323, 0.667]], to: [0.323, 0.276], speed: 0.8}
    - {move: prey-1, to: [0.15, 0.857], speed: 0.2}
    - {at: 5.5, move: prey-1, via: [[0.15, 0.286], [0.47, 0.286]], to: [0.495, 0.19], speed: 0.12}
    - {at: 19, move: bridge-1, via: [[0.323, 0.619], [0.667, 0.619]], to: [0.667, 0.276], speed: 0.8}
    - {at: 22, move: prey-1, via: [[0.525, 0.286], [0.81, 0.286]], to: [0.86, 0.225], speed: 0.12}
