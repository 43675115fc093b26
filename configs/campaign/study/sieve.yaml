# An eraser that only one roast fears, left in a doorway, sorts a mixed herd.
title: The Sieve
song: second_cup
desk: {width: 1.8, depth: 1, place: study}
boids: {look: light, max_number: 90, rate: 65, velocity: 0.36, prey_range: 0.3, mug: {x: 0.0556, y: 0.5, angle: -90}}
herds:
  - name: dark
    look: dark
    max_number: 70
    rate: 50
    velocity: 0.36
    prey_range: 0.3
    predator_range: 0.26
    mug: {x: 0.0556, y: 0.5, angle: -90}
objects:
  - {kind: prey, id: 1, x: 0.2222, y: 0.5}
  - {kind: prey, id: 2, x: 0.3111, y: 0.92}
  - {kind: wall, id: 1, x: 0.5833, y: 0.165, angle: 90, size: 0.328, locked: true}
  - {kind: wall, id: 2, x: 0.5833, y: 0.835, angle: 90, size: 0.328, locked: true}
  - {kind: coaster, id: 1, x: 0.8556, y: 0.26, size: 0.28, locked: true}
  - {kind: flower, id: 1, x: 0.8556, y: 0.26, likes: beans, locked: true}
  - {kind: penguin, id: 1, x: 0.3667, y: 0.24, likes: dark, appetite: 4, locked: true}
  - {kind: dog, id: 1, x: 0.7222, y: 0.82, angle: 40, likes: dark, appetite: 6, locked: true}
  - {kind: books, id: 1, x: 0.0889, y: 0.12, angle: -6, locked: true}
  - {kind: pencil, id: 1, x: 0.1222, y: 0.94, angle: 4, locked: true}
  - {kind: predator, id: 1, x: 0.9333, y: 0.9, herd: dark}
challenge:
  order: 6
  brief: Only dark beans fear the eraser. The penguin and the dog heed only dark beans, and tire as soon as they are left.
  hint: Lead everyone at the eraser, and only light beans pass. Leave some with the penguin on the way out, and nobody has to walk back.
  seconds: 60
  goals:
    - {goal: gather, place: flower-1, number: 40, within: 0.22, text: Bring 40 light beans to the flower}
    - {goal: in_tune, objects: [flower-1, penguin-1], text: Get flower and penguin in tune at once}
    - {goal: in_tune, objects: [dog-1, flower-1, penguin-1], bonus: true, text: Get all three in tune at once}
  limits:
    - limit: keep_out
      place: flower-1
      herd: dark
      most: 20
      within: 0.19
      text: At most 20 dark beans in her red ring
    - {limit: time, seconds: 16, bonus: true, text: Win within 16 s}
  solution:
    - {move: predator-1, to: [0.83, 0.41], speed: 1}
    - {move: prey-2, to: [0.25, 0.42], speed: 0.88}
    - {move: prey-1, to: [0.33, 0.56], speed: 0.4}
    - {move: prey-2, to: [0.41, 0.26], speed: 0.45}
    - {move: prey-1, via: [[0.606, 0.53]], to: [0.722, 0.8], speed: 0.33}
    - {at: 8, move: prey-1, to: [0.856, 0.27], speed: 0.28}
    - {at: 15, move: prey-2, via: [[0.5, 0.5], [0.64, 0.5]], to: [0.83, 0.3], speed: 0.2}
