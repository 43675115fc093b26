# An eraser that only one roast fears, left in a doorway, sorts a mixed herd.
title: The Sieve
song: second_cup
desk: {width: 1.8, depth: 1, place: study}
boids: {look: light, max_number: 90, rate: 90, velocity: 0.4, prey_range: 0.3, mug: {x: 0.0556, y: 0.56, angle: -90}}
herds:
  - name: dark
    look: dark
    max_number: 70
    rate: 70
    velocity: 0.4
    prey_range: 0.3
    predator_range: 0.26
    mug: {x: 0.0556, y: 0.56, angle: -90}
objects:
  - {kind: prey, id: 1, x: 0.2222, y: 0.56}
  - {kind: prey, id: 2, x: 0.3111, y: 0.92}
  - {kind: wall, id: 1, x: 0.5833, y: 0.165, angle: 90, size: 0.328, locked: true}
  - {kind: wall, id: 2, x: 0.5833, y: 0.835, angle: 90, size: 0.328, locked: true}
  - {kind: coaster, id: 1, x: 0.8556, y: 0.26, size: 0.28, locked: true}
  - {kind: flower, id: 1, x: 0.8556, y: 0.26, likes: beans, locked: true}
  - {kind: penguin, id: 1, x: 0.15, y: 0.2, likes: dark, locked: true}
  - {kind: dog, id: 1, x: 0.7222, y: 0.82, angle: 40, likes: dark, locked: true}
  - {kind: books, id: 1, x: 0.46, y: 0.1, angle: -6, locked: true}
  - {kind: pencil, id: 1, x: 0.1222, y: 0.94, angle: 4, locked: true}
  - {kind: predator, id: 1, x: 0.9333, y: 0.9, herd: dark}
challenge:
  order: 6
  brief: Only dark beans fear the eraser. You may drag it, and both cubes. The dog heeds only dark beans.
  hint: Lead everyone at the eraser, and only light beans pass. Leave some with the penguin on the way out, and nobody has to walk back.
  seconds: 60
  goals:
    - {goal: gather, place: flower-1, number: 45, within: 0.22, seconds: 0.5, text: Bring 45 light beans to the flower}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Tune the dog before you win}
    - {goal: gather, place: penguin-1, herd: dark, number: 20, within: 0.18, seconds: 0.5,
       then: true, text: Then have 20 dark ones at the penguin}
  limits:
    - limit: keep_out
      place: flower-1
      herd: dark
      most: 15
      within: 0.19
      text: At most 15 dark beans in the flower's red ring
    - {limit: time, seconds: 12, bonus: true, text: Win within 12 s}
  solution:
    - {move: predator-1, to: [0.83, 0.41], speed: 1}
    - {move: prey-2, to: [0.2, 0.5], speed: 0.88}
    - {move: prey-1, to: [0.29, 0.58], speed: 0.4}
    - {move: prey-2, to: [0.16, 0.22], speed: 0.45}
    - {move: prey-1, via: [[0.606, 0.53]], to: [0.722, 0.8], speed: 0.33}
    - {at: 7.6, move: prey-1, to: [0.856, 0.27], speed: 0.3}
