# Two cubes drawn apart divide the herd, so that it can be in two places at once.
# Half a herd is too few for the dog, so the star needs a visit to him before the parting.
title: Fair Shares
song: second_cup
desk: {width: 2, depth: 1, place: study}
# A swarm parts evenly, where a flock would often all go one way.
boids: {max_number: 140, rate: 220, velocity: 0.5, mode: avoid_distance, prey_range: 0.32, mug: {x: 0.5, y: 0.09, angle: 0}}
objects:
  - {kind: prey, id: 1, x: 0.475, y: 0.45}
  - {kind: prey, id: 2, x: 0.525, y: 0.45}
  - {kind: wall, id: 1, x: 0.27, y: 0.3, angle: 90, size: 0.598, locked: true}
  - {kind: wall, id: 2, x: 0.73, y: 0.7, angle: 90, size: 0.598, locked: true}
  - {kind: coaster, id: 1, x: 0.13, y: 0.3, size: 0.28, locked: true}
  - {kind: flower, id: 1, x: 0.13, y: 0.3, appetite: 8, locked: true}
  - {kind: coaster, id: 2, x: 0.87, y: 0.72, size: 0.28, locked: true}
  - {kind: penguin, id: 1, x: 0.87, y: 0.72, appetite: 8, locked: true}
  - {kind: dog, id: 1, x: 0.6, y: 0.85, angle: 30, appetite: 0.5, locked: true}
  - {kind: books, id: 1, x: 0.94, y: 0.09, size: 0.18, locked: true}
  - {kind: pencil, id: 1, x: 0.33, y: 0.14, angle: 70, locked: true}
challenge:
  order: 2
  brief: Beans follow the nearer cube. The flower and the penguin tire as soon as they are left.
  hint: Draw the cubes apart, and each half stays with its cube. The dog wants the whole herd, so take both cubes to him first.
  seconds: 36
  goals:
    - {goal: gather, place: flower-1, number: 30, within: 0.2, text: Give the flower 30 beans}
    - {goal: gather, place: penguin-1, number: 30, within: 0.2, text: Give the penguin 30}
    - {goal: in_tune, objects: [flower-1, penguin-1], text: Get both in tune at once}
    - {goal: gather, place: dog-1, number: 115, within: 0.2, bonus: true, text: Crowd 115 beans round the dog}
  limits:
    - {limit: time, seconds: 15.5, bonus: true, text: Win within 15.5 s}
  solution:
    - {at: 0.9, move: prey-1, to: [0.56, 0.8], speed: 0.6}
    - {move: prey-2, to: [0.64, 0.8], speed: 0.6}
    - {at: 3.3, move: prey-1, to: [0.475, 0.58], speed: 0.6}
    - {move: prey-2, to: [0.55, 0.58], speed: 0.6}
    - {at: 4.8, move: prey-1, to: [0.43, 0.62], speed: 0.6}
    - {move: prey-2, to: [0.6, 0.52], speed: 0.6}
    - {move: prey-1, via: [[0.3, 0.76], [0.17, 0.72]], to: [0.13, 0.3], speed: 0.42}
    - {move: prey-2, via: [[0.66, 0.3], [0.81, 0.24]], to: [0.87, 0.72], speed: 0.42}
