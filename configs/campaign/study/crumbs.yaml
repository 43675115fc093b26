# Beans eat a cube and go on to the nearest that they can see, so a row of cubes is a route.
title: Crumbs
song: second_cup
desk: {width: 1.9, depth: 1, place: study}
boids: {max_number: 120, rate: 240, velocity: 0.78, prey_range: 0.4, mug: {x: 0.0526, y: 0.5, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.0526, y: 0.88, meal: 0.45}
  - {kind: prey, id: 2, x: 0.0789, y: 0.88, meal: 0.45}
  - {kind: prey, id: 3, x: 0.0526, y: 0.94, meal: 0.45}
  - {kind: prey, id: 4, x: 0.0789, y: 0.94, meal: 0.45}
  - {kind: prey, id: 6, x: 0.1895, y: 0.48, meal: 0.45, locked: true}
  - {kind: wall, id: 1, x: 0.4211, y: 0.15, angle: 90, size: 0.298, locked: true}
  - {kind: wall, id: 2, x: 0.6842, y: 0.2, angle: 90, size: 0.398, locked: true}
  - {kind: flower, id: 1, x: 0.88, y: 0.3, energy: 0.34, music: 0.66, locked: true}
  - {kind: prey, id: 7, x: 0.8474, y: 0.36, size: 0.06, meal: 4, locked: true}
  # This one holds up any beans that stray from the route.
  - {kind: prey, id: 5, x: 0.5474, y: 0.07, size: 0.06, meal: 4, locked: true}
  - {kind: penguin, id: 1, x: 0.4526, y: 0.68, energy: 0.34, music: 0.66, locked: true}
  - {kind: dog, id: 1, x: 0.2316, y: 0.16, angle: -30, energy: 0.34, music: 0.66, locked: true}
challenge:
  order: 4
  brief: >-
    Lay out four cubes, then press Start. Beans eat one up, then run to the nearest in range. A big
    cube takes them longer.
  hint: >-
    A cube on the dog is a dead end, and strays end at the big cube. Put one short of him, with the
    next in range. The herd can run into the penguin between two.
  seconds: 6
  arrange: true
  goals:
    - {goal: gather, place: flower-1, number: 40, within: 0.22, text: Bring 40 beans to the flower}
    - {goal: in_tune, objects: [penguin-1, flower-1], text: Get penguin and flower in tune at once}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Tune the dog before you win}
    - {goal: gather, place: flower-1, number: 115, within: 0.22, bonus: true, text: Bring 115 of the 120 to the flower}
  solution:
    - {move: prey-1, to: [0.237, 0.311]}
    - {move: prey-2, to: [0.421, 0.582]}
    - {move: prey-3, to: [0.554, 0.714]}
    - {move: prey-4, to: [0.684, 0.564]}
