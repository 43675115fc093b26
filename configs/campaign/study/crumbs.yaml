# Beans eat a cube and go on to the next that they can see, so a row of cubes is a route.
title: Crumbs
song: second_cup
desk: {width: 1.8, depth: 1, place: study}
boids: {max_number: 80, rate: 50, velocity: 0.34, prey_range: 0.42, mug: {x: 0.067, y: 0.2, angle: -60}}
objects:
  - {kind: prey, id: 1, x: 0.0778, y: 0.92, meal: 3}
  - {kind: prey, id: 2, x: 0.1278, y: 0.92, meal: 3}
  - {kind: prey, id: 3, x: 0.1778, y: 0.92, meal: 3}
  - {kind: prey, id: 4, x: 0.2278, y: 0.92, meal: 3}
  - {kind: prey, id: 5, x: 0.2778, y: 0.92, meal: 3}
  - {kind: prey, id: 6, x: 0.1833, y: 0.3, meal: 1.5, locked: true}
  - {kind: wall, id: 1, x: 0.3444, y: 0.26, angle: 90, size: 0.518, locked: true}
  - {kind: wall, id: 2, x: 0.6778, y: 0.74, angle: 90, size: 0.518, locked: true}
  - {kind: flower, id: 1, x: 0.8444, y: 0.72, locked: true}
  - {kind: prey, id: 7, x: 0.815, y: 0.78, locked: true}
  - {kind: notes, id: 1, x: 0.61, y: 0.91, locked: true}
  - {kind: prey, id: 8, x: 0.638, y: 0.965, locked: true}
  - {kind: penguin, id: 1, x: 0.5111, y: 0.42, locked: true}
  - {kind: dog, id: 1, x: 0.16, y: 0.66, angle: -30, locked: true}
challenge:
  order: 4
  brief: Lay out five cubes, then press Start. Get the beans to the penguin, then the flower.
  hint: Beans eat a cube and look for the next. Put each inside the ring of the last, clear of walls.
  seconds: 35
  arrange: true
  goals:
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Get the dog in tune too}
    - {goal: in_tune, objects: [penguin-1], text: Get the penguin in tune on the way}
    - {goal: gather, place: flower-1, number: 50, within: 0.22, then: true, text: Bring 50 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Get her in tune}
    - {goal: gather, place: flower-1, number: 62, within: 0.22, bonus: true, text: Bring her 62 of the 80}
  limits:
    - {limit: keep_out, place: notes-1, most: 40, within: 0.15, text: At most 40 beans at the notes}
  solution:
    - {move: prey-1, to: [0.18, 0.66], speed: 0.5}
    - {move: prey-2, to: [0.35, 0.64], speed: 0.5}
    - {move: prey-3, to: [0.511, 0.44], speed: 0.5}
    - {move: prey-4, to: [0.67, 0.28], speed: 0.5}
    - {move: prey-5, to: [0.822, 0.43], speed: 0.5}
