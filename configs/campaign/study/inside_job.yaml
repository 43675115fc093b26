# The dark beans flow round the eraser. They only ever chase the nearest light bean, so a few that
# go back with the cube keep them all busy. Cubes have no range, so nobody is left behind by chance.
title: Inside Job
song: second_cup
desk: {width: 1.9, depth: 1.1, place: study, edges: wall, sugar: 0}
boids: {look: light, mode: target, max_number: 60, rate: 90, velocity: 0.55,
        mug: {x: 0.3, y: 0.84, angle: -90}}
herds:
  - {name: dark, look: dark, chases: beans, mode: avoid_distance, distance: 0.05, max_number: 70,
     rate: 18, velocity: 0.18, predator_range: 0.1, mug: {x: 0.06, y: 0.3, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.44, y: 0.8, herd: beans}
  - {kind: flower, id: 1, x: 0.88, y: 0.46, likes: beans, energy: 0.3, appetite: 2.5, locked: true}
  - {kind: prey, id: 2, x: 0.84, y: 0.45, herd: beans, locked: true}
  - {kind: predator, id: 1, x: 0.56, y: 0.2, herd: dark}
  - {kind: pencil, id: 1, x: 0.1, y: 0.9, angle: 15, locked: true}
  - {kind: books, id: 1, x: 0.33, y: 0.085, angle: -4, locked: true}
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Lead the light beans to the flower, who tires if left. They run to the nearer cube, however far.
    The slow dark beans chase them, but fear the eraser.
  hint: >-
    The dark beans flow round the eraser, but each chases only the nearest light bean. Take a few
    back with the cube, and keep those well away from her.
  seconds: 19
  taps: 1
  goals:
    - {goal: in_tune, objects: [flower-1], seconds: 6, text: Keep the flower in tune for 6 s}
    - {goal: gather, place: flower-1, number: 45, within: 0.2, seconds: 6, bonus: true,
       text: Keep 45 beans with her for 6 s}
  limits:
    - {limit: keep_out, place: flower-1, herd: dark, most: 3, within: 0.34,
       text: Let at most 3 dark beans near her}
    - {limit: time, seconds: 13, bonus: true, text: Win within 13 s}
  solution:
    - {at: 0.5, move: prey-1, to: [0.83, 0.5], speed: 0.5}
    - {at: 5, move: prey-1, to: [0.5, 0.65], speed: 0.5}
