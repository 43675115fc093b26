# An eraser that only one roast fears, left in a doorway, sorts a mixed herd.
title: The Sieve
song: second_cup
desk: {width: 1.8, depth: 1, place: study}
boids: {look: light, max_number: 70, rate: 35, prey_range: 0.3, mug: {x: 0.056, y: 0.5, angle: -90}}
herds:
  - name: dark
    look: dark
    max_number: 70
    rate: 35
    prey_range: 0.3
    predator_range: 0.26
    mug: {x: 0.056, y: 0.5, angle: -90}
objects:
  - {kind: prey, id: 1, x: 0.2222, y: 0.5}
  - {kind: prey, id: 2, x: 0.4222, y: 0.92}
  - {kind: wall, id: 1, x: 0.5833, y: 0.165, angle: 90, size: 0.328, locked: true}
  - {kind: wall, id: 2, x: 0.5833, y: 0.835, angle: 90, size: 0.328, locked: true}
  - {kind: coaster, id: 1, x: 0.8444, y: 0.36, size: 0.28, locked: true}
  - {kind: flower, id: 1, x: 0.8444, y: 0.36, likes: beans, locked: true}
  - {kind: penguin, id: 1, x: 0.3333, y: 0.22, likes: dark, locked: true}
  - {kind: books, id: 1, x: 0.9222, y: 0.9, angle: -6, locked: true}
  - {kind: pencil, id: 1, x: 0.1778, y: 0.94, angle: 4, locked: true}
  - {kind: predator, id: 1, x: 0.7222, y: 0.88, herd: dark}
challenge:
  order: 6
  brief: The flower wants light beans, the penguin dark. Only the dark ones fear the eraser.
  hint: Leave the eraser in the doorway and lead everyone at it. Fetch those who stay with the other cube.
  seconds: 100
  goals:
    - {goal: gather, place: flower-1, number: 45, within: 0.22, text: Bring 45 light beans to the flower}
    - {goal: in_tune, objects: [flower-1, penguin-1], text: Get both toys in tune at once}
    - goal: gather
      place: penguin-1
      number: 60
      within: 0.22
      herd: dark
      bonus: true
      text: Bring 60 dark beans to the penguin
  limits:
    - limit: keep_out
      place: flower-1
      herd: dark
      most: 10
      within: 0.22
      text: No more than 10 dark beans at the flower
    - {limit: time, seconds: 27, bonus: true, text: Win within 27 s}
  solution:
    - {at: 0.5, move: predator-1, to: [0.633, 0.5], speed: 0.8}
    - {at: 3, move: prey-1, via: [[0.528, 0.5], [0.722, 0.5]], to: [0.844, 0.38], speed: 0.14}
    - {move: prey-2, to: [0.36, 0.7], speed: 0.6}
    - {at: 15, move: prey-2, to: [0.333, 0.24], speed: 0.13}
