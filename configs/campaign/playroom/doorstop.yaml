# The herd is too light for the scale, so it must get behind the ball and roll that on.
title: Doorstop
song: tin_parade
desk: {width: 1.9, depth: 1.05, place: playroom, sugar: 2.5}
boids: {max_number: 100, prey_range: 0.3, mug: {x: 0.0579, y: 0.8762, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.1789, y: 0.819}
  # Beans pass under the ruler at each end of the alley, and the ball does not.
  - {kind: wall, id: 1, x: 0.2526, y: 0.1905, size: 0.318, locked: true}
  - {kind: wall, id: 2, x: 0.4211, y: 0.1905, size: 0.318, locked: true}
  - {kind: wall, id: 3, x: 0.2526, y: 0.381, size: 0.318, locked: true}
  - {kind: wall, id: 4, x: 0.4211, y: 0.381, size: 0.318, locked: true}
  - {kind: bridge, id: 1, x: 0.1553, y: 0.2857, size: 0.26, rise: 0.05, width: 0.04, locked: true}
  - {kind: bridge, id: 2, x: 0.5184, y: 0.2857, size: 0.26, rise: 0.05, width: 0.04, locked: true}
  - {kind: scale, id: 1, x: 0.2158, y: 0.2857, size: 0.18, needs: 200, locked: true}
  - {kind: ball, id: 1, x: 0.4105, y: 0.2857, size: 0.12, locked: true}
  # The band is behind the door.
  - {kind: wall, id: 5, x: 0.7105, y: 0.2762, angle: 90, size: 0.578, locked: true}
  - {kind: door, id: 1, x: 0.7105, y: 0.6952, angle: 90, size: 0.295, powered_by: scale-1,
     locked: true}
  - {kind: wall, id: 6, x: 0.7105, y: 0.919, angle: 90, size: 0.168, locked: true}
  - {kind: dog, id: 1, x: 0.8737, y: 0.7429, angle: 30, locked: true}
  - {kind: notes, id: 1, x: 0.8842, y: 0.2667, angle: 10, locked: true}
  - {kind: drum, id: 1, x: 0.6526, y: 0.0714, locked: true}
  - {kind: brick, id: 1, x: 0.7632, y: 0.0476, angle: 0, size: 0.15, locked: true}
challenge:
  order: 3
  brief: Get the herd through the door. Its scale needs 200 beans' weight, and you have 100.
  hint: >-
    The ball is heavy enough, and beans push it the way that they run. Bring them into the far end
    of the alley. A trail through it will keep them from pushing the ball back.
  seconds: 55
  goals:
    - {goal: run, text: Press the scale, objects: [scale-1]}
    - {goal: gather, text: Bring 50 beans to the dog, place: dog-1, number: 50, within: 0.2}
    - {goal: in_tune, text: Dog and notes in tune at once, objects: [dog-1, notes-1]}
  limits:
    - {limit: sugar, text: Use no more than 1.2 m of sugar, metres: 1.2, bonus: true}
    - {limit: time, text: Win within 44 s, seconds: 44, bonus: true}
  solution:
    - {draw: [[0.61, 0.4], [0.59, 0.31], [0.55, 0.2857], [0.13, 0.2857], [0.1, 0.34]]}
    - {at: 2, move: prey-1, via: [[0.5, 0.64]], to: [0.6, 0.4], speed: 0.2}
    - {at: 8.5, move: prey-1, via: [[0.55, 0.2857]], to: [0.11, 0.2857], speed: 0.2}
    - {at: 13, move: prey-1, to: [0.11, 0.55], speed: 0.2}
    - {at: 17, move: prey-1, via: [[0.3, 0.7], [0.7895, 0.6952]], to: [0.8737, 0.7429],
       speed: 0.18}
    - {at: 29, move: prey-1, to: [0.8842, 0.2667], speed: 0.2}
