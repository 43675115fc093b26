# Beans notice the cube only from near by, so walk it, and they walk with you.
title: Follow Me
song: second_cup
desk: {width: 1.6, depth: 0.9, place: study}
boids: {max_number: 100, rate: 50, prey_range: 0.3, mug: {x: 0.081, y: 0.178, angle: -55}}
objects:
  - {kind: prey, id: 1, x: 0.225, y: 0.3333}
  - {kind: books, id: 1, x: 0.525, y: 0.1389, angle: 90, size: 0.24, locked: true}
  - {kind: books, id: 2, x: 0.5187, y: 0.3889, angle: 90, size: 0.2, locked: true}
  - {kind: wall, id: 1, x: 0.47, y: 0.515, size: 0.34, locked: true}
  - {kind: pencil, id: 1, x: 0.0875, y: 0.9111, angle: 25, locked: true}
  - {kind: stapler, id: 1, x: 0.9187, y: 0.9111, angle: -30, locked: true}
  - {kind: coaster, id: 1, x: 0.8, y: 0.3, size: 0.3, locked: true}
  - {kind: flower, id: 1, x: 0.8, y: 0.3, locked: true}
  - {kind: dog, id: 1, x: 0.2062, y: 0.6889, angle: -20, locked: true}
challenge:
  order: 1
  brief: Drag the sugar cube to lead the beans to the flower. They see it only inside its ring.
  hint: Go round the books at the pace of the beans. A toy stays in tune for a while after they leave.
  seconds: 60
  goals:
    - {goal: gather, place: flower-1, number: 70, within: 0.22, text: Lead 70 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Keep them there until she is in tune}
    - {goal: in_tune, objects: [dog-1, flower-1], bonus: true, text: Have the dog in tune with her}
  limits:
    - {limit: time, seconds: 22, bonus: true, text: Win within 22 s}
  solution:
    - {at: 2, move: prey-1, to: [0.212, 0.667], speed: 0.18}
    - {at: 7, move: prey-1, via: [[0.36, 0.76], [0.56, 0.76], [0.72, 0.64]], to: [0.8, 0.333], speed: 0.17}
