# A trail that ends where it began feeds every toy on it, and leaves the hand free for other work.
title: Round Trip
song: second_cup
desk: {width: 2, depth: 1.2, place: study, sugar: 3.8}
boids: {name: light, look: light, max_number: 240, rate: 200, velocity: 0.8, mode: avoid_distance, cruise_weight: 0.3,
        mug: {x: 0.06, y: 0.33, angle: -90}}
herds:
  - {name: dark, look: dark, max_number: 60, rate: 60, velocity: 0.5, mode: avoid_distance, prey_range: 0.3, mug: {x: 0.05, y: 0.86, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.22, y: 0.33, herd: light, locked: true}
  # Beans that run off the end of an open trail stay at this cube.
  - {kind: prey, id: 3, x: 0.73, y: 0.52, herd: light, locked: true}
  - {kind: books, id: 1, x: 0.55, y: 0.34, angle: 8, size: 0.2, locked: true}
  - {kind: flower, id: 1, x: 0.39, y: 0.14, size: 0.22, appetite: 13, locked: true}
  - {kind: penguin, id: 1, x: 0.65, y: 0.14, size: 0.18, appetite: 4, locked: true}
  - {kind: dog, id: 1, x: 0.85, y: 0.38, angle: 30, size: 0.18, appetite: 4, locked: true}
  # The dark beans' lane.
  - {kind: wall, id: 1, x: 0.125, y: 0.7, size: 0.498, locked: true}
  - {kind: wall, id: 2, x: 0.375, y: 0.7, size: 0.498, locked: true}
  - {kind: wall, id: 3, x: 0.625, y: 0.7, size: 0.498, locked: true}
  - {kind: wall, id: 4, x: 0.875, y: 0.7, size: 0.498, locked: true}
  - {kind: prey, id: 2, x: 0.18, y: 0.86, herd: dark}
  - {kind: pencil, id: 1, x: 0.38, y: 0.925, angle: 90, size: 0.17, locked: true}
  - {kind: pencil, id: 2, x: 0.63, y: 0.785, angle: 90, size: 0.17, locked: true}
  - {kind: notes, id: 1, x: 0.91, y: 0.87, size: 0.15, locked: true}
challenge:
  order: 3
  brief: >-
    Choose Draw, and lay a trail that brushes the three toys, who tire without beans. The fixed
    cubes only hold strays. Then choose Move and lead the dark beans.
  hint: End where you began, and the beans keep going round without you. The shortest loop brushes each toy on the side that faces the books.
  seconds: 60
  goals:
    - {goal: in_tune, objects: [flower-1, penguin-1, dog-1], text: "Get flower, penguin and dog in tune at once"}
    - {goal: gather, place: notes-1, herd: dark, number: 25, within: 0.17, text: Lead 25 dark beans to the notes}
  limits:
    - {limit: sugar, metres: 2.3, bonus: true, text: Never have over 2.3 m of trail down}
    - {limit: time, seconds: 10.4, bonus: true, text: Win within 10.4 s}
  solution:
    - {draw: [[0.33, 0.32], [0.39, 0.17], [0.65, 0.17], [0.83, 0.36], [0.77, 0.46], [0.45, 0.47], [0.33, 0.32]], speed: 0.8}
    - {at: 3.4, move: prey-2, via: [[0.38, 0.77], [0.63, 0.93]], to: [0.89, 0.87], speed: 0.26}
