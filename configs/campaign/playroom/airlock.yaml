# Whoever fells the dominoes is shut out, so that must be the last few, who find the cube eaten.
title: Airlock
song: tin_parade
desk: {width: 2.2, depth: 1.1, place: playroom, sugar: 1.4, edges: wall}
boids: {max_number: 90, rate: 10, velocity: 0.46, distance: 0.022, mug: {x: 0.0455, y: 0.6, angle: -90}}
objects:
  - {kind: wall, id: 1, x: 0.4773, y: 0.1636, angle: 90, size: 0.358, locked: true}
  - {kind: wall, id: 2, x: 0.4773, y: 0.4855, angle: 90, size: 0.346, locked: true}
  - {kind: door, id: 1, x: 0.425, y: 0.8209, angle: -57, size: 0.43, powered_by: scale-1, locked: true}
  - {kind: domino, id: 1, x: 0.1205, y: 0.2, angle: -90, size: 0.06, locked: true}
  - {kind: domino, id: 2, x: 0.1364, y: 0.2, angle: -90, size: 0.08, locked: true}
  - {kind: domino, id: 3, x: 0.1568, y: 0.2, angle: -90, size: 0.092, locked: true}
  - {kind: domino, id: 4, x: 0.1805, y: 0.2, angle: -90, size: 0.108, locked: true}
  - {kind: domino, id: 5, x: 0.2095, y: 0.2, angle: -90, size: 0.13, locked: true}
  - {kind: domino, id: 6, x: 0.2459, y: 0.2, angle: -90, size: 0.155, locked: true}
  - {kind: domino, id: 7, x: 0.2909, y: 0.2, angle: -90, size: 0.2, locked: true}
  - {kind: scale, id: 1, x: 0.2709, y: 0.2318, size: 0.1, needs: 800, locked: true}
  - {kind: scale, id: 2, x: 0.3523, y: 0.2, size: 0.165, needs: 800, locked: true}
  - {kind: wall, id: 3, x: 0.7273, y: 0.1182, angle: 90, size: 0.258, locked: true}
  - {kind: door, id: 2, x: 0.7273, y: 0.4182, angle: 90, size: 0.398, powered_by: scale-2, locked: true}
  - {kind: wall, id: 4, x: 0.7273, y: 0.8, angle: 90, size: 0.438, locked: true}
  - {kind: flower, id: 1, x: 0.9182, y: 0.4, locked: true}
  - {kind: prey, id: home, x: 0.8864, y: 0.4182, locked: true}
  - {kind: prey, id: 1, x: 0.1364, y: 0.8909, meal: 3}
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    After Start, each door is open while the big domino is on its scale. Beans pour for 9 s, take a
    trail or seek the nearest cube, and eat the loose one in 3 s.
  hint: >-
    Whoever fells the dominoes is shut out. Draw the herd in with the cube, and lay your trail where
    only the last beans will meet it, once the cube is gone.
  seconds: 21
  arrange: true
  goals:
    - {goal: gather, place: flower-1, number: 42, within: 0.26, text: Bring 42 of the 90 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Get her in tune}
    - {goal: gather, place: flower-1, number: 55, within: 0.26, bonus: true, text: Bring 55 beans to the flower}
  limits:
    - {limit: sugar, metres: 0.7, bonus: true, text: Use no more than 0.7 m of sugar}
  solution:
    - {move: prey-1, to: [0.5909, 0.9091]}
    - {draw: [[0.25, 0.4909], [0.1364, 0.4], [0.0727, 0.2909], [0.0773, 0.2091], [0.1182, 0.2]]}
