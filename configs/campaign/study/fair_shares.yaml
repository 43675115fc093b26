# Two cubes drawn apart divide the herd, so that it can be in two places at once.
title: Fair Shares
song: second_cup
desk: {width: 2, depth: 1, place: study}
# A swarm parts evenly, where a flock would often all go one way.
boids: {max_number: 120, rate: 50, mode: avoid_distance, prey_range: 0.3, mug: {x: 0.5, y: 0.09, angle: 0}}
objects:
  - {kind: prey, id: 1, x: 0.475, y: 0.48}
  - {kind: prey, id: 2, x: 0.525, y: 0.48}
  - {kind: wall, id: 1, x: 0.27, y: 0.335, angle: 90, size: 0.668, locked: true}
  - {kind: wall, id: 2, x: 0.73, y: 0.665, angle: 90, size: 0.668, locked: true}
  - {kind: coaster, id: 1, x: 0.13, y: 0.23, size: 0.28, locked: true}
  - {kind: flower, id: 1, x: 0.13, y: 0.23, locked: true}
  - {kind: coaster, id: 2, x: 0.87, y: 0.76, size: 0.28, locked: true}
  - {kind: penguin, id: 1, x: 0.87, y: 0.76, locked: true}
  - {kind: books, id: 1, x: 0.62, y: 0.92, size: 0.2, locked: true}
  - {kind: pencil, id: 1, x: 0.33, y: 0.14, angle: 70, locked: true}
challenge:
  order: 2
  brief: Get both toys in tune at once. They are shy, and neither will bear the whole herd.
  hint: Each bean follows the nearer cube. Draw the cubes apart with the herd between them.
  seconds: 54
  goals:
    - {goal: in_tune, objects: [flower-1, penguin-1], text: Get both toys in tune at once}
    - {goal: gather, place: flower-1, number: 40, within: 0.2, text: Give the flower 40 beans}
    - {goal: gather, place: penguin-1, number: 40, within: 0.2, text: Give the penguin 40}
    - {goal: gather, place: penguin-1, number: 54, within: 0.2, bonus: true, text: Give the penguin 54 of the 120}
  limits:
    - {limit: keep_out, place: flower-1, most: 85, within: 0.2, text: At most 85 at the flower}
    - {limit: keep_out, place: penguin-1, most: 85, within: 0.2, text: At most 85 at the penguin}
    - {limit: time, seconds: 28, bonus: true, text: Win within 28 s}
  solution:
    - {at: 4, move: prey-1, to: [0.42, 0.52], speed: 0.4}
    - {move: prey-2, to: [0.575, 0.45], speed: 0.4}
    - {at: 5.5, move: prey-1, via: [[0.35, 0.82], [0.19, 0.83], [0.13, 0.6]], to: [0.13, 0.26], speed: 0.17}
    - {move: prey-2, via: [[0.65, 0.18], [0.81, 0.17], [0.87, 0.4]], to: [0.87, 0.74], speed: 0.17}
