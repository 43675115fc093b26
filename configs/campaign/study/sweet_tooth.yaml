# Beans run from the eraser, so it can drive them from one glued cube to the next, or part them.
title: Sweet Tooth
song: second_cup
desk: {width: 1.8, depth: 0.86, place: study, edges: wall}
boids: {max_number: 100, rate: 70, velocity: 0.36, prey_range: 0.28, predator_range: 0.28, mug: {x: 0.2556, y: 0.093, angle: -30}}
objects:
  - {kind: wall, id: 1, x: 0.2722, y: 0.5, size: 0.58, locked: true}
  - {kind: wall, id: 2, x: 0.5972, y: 0.5, size: 0.58, locked: true}
  - {kind: coaster, id: 1, x: 0.3333, y: 0.2791, locked: true}
  - {kind: prey, id: 1, x: 0.3333, y: 0.2791, locked: true}
  - {kind: flower, id: 1, x: 0.62, y: 0.25, locked: true}
  - {kind: prey, id: 2, x: 0.58, y: 0.2698, locked: true}
  - {kind: coaster, id: 2, x: 0.85, y: 0.6198, locked: true}
  - {kind: prey, id: 3, x: 0.85, y: 0.6198, locked: true}
  - {kind: penguin, id: 1, x: 0.47, y: 0.76, locked: true}
  - {kind: prey, id: 4, x: 0.515, y: 0.77, locked: true}
  - {kind: dog, id: 1, x: 0.12, y: 0.76, appetite: 5, locked: true}
  - {kind: prey, id: 5, x: 0.16, y: 0.77, locked: true}
  - {kind: wall, id: 3, x: 0.915, y: 0.1779, angle: 45, size: 0.41, locked: true}
  - {kind: books, id: 1, x: 0.9678, y: 0.0547, size: 0.11, locked: true}
  - {kind: pencil, id: 1, x: 0.9533, y: 0.9047, angle: -45, size: 0.21, locked: true}
  - {kind: predator, id: 1, x: 0.0389, y: 0.1163}
challenge:
  order: 5
  brief: The cubes are glued down. Drag the eraser, which frightens beans, to drive the herd. The dog tires as soon as he is left.
  hint: Keep it behind the last of them. Put by the mug as they pour out, it sends them both ways at once. Leave a few with the dog.
  seconds: 40
  goals:
    - {goal: gather, place: penguin-1, number: 40, within: 0.22, text: Drive 40 beans to the penguin}
    - {goal: in_tune, objects: [flower-1, penguin-1], text: Get flower and penguin in tune at once}
    - {goal: in_tune, objects: [dog-1, flower-1, penguin-1], bonus: true, text: Get all three in tune at once}
  limits:
    - {limit: time, seconds: 12, bonus: true, text: Win within 12 s}
  solution:
    - {move: predator-1, via: [[0.178, 0.291]], to: [0.31, 0.16], speed: 1}
    - {at: 1.8, move: predator-1, to: [0.21, 0.09], speed: 0.2}
    - {at: 2.2, move: predator-1, via: [[0.067, 0.151]], to: [0.1, 0.33], speed: 0.49}
    - {at: 7.4, move: predator-1, via: [[0.03, 0.65], [0.13, 0.97]], to: [0.28, 0.74], speed: 0.26}
    - {at: 13, move: predator-1, via: [[0.056, 0.581], [0.111, 0.256]], to: [0.361, 0.256], speed: 0.35}
    - {move: predator-1, via: [[0.528, 0.395], [0.639, 0.395], [0.778, 0.198], [0.922, 0.465], [0.889, 0.756]], to: [0.722, 0.756], speed: 0.19}
