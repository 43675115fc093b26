# One stomp must fill two pens. A flock at a cube is all on one side, and a loop spreads it round.
title: Inside Job
song: second_cup
desk: {width: 1.9, depth: 1.1, place: study, edges: wall, sugar: 1.6}
boids: {max_number: 130, rate: 70, velocity: 0.38, prey_range: 0.45, flee_weight: 0.05,
        predator_range: 0.27,
        mug: {x: 0.0579, y: 0.8, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.1895, y: 0.7091}
  - {kind: predator, id: 1, x: 0.3579, y: 0.3091, angle: 90, locked: true}
  - {kind: scale, id: 1, x: 0.1474, y: 0.3091, size: 0.28, needs: 7, locked: true}
  - {kind: pencil, id: 1, x: 0.0684, y: 0.3091, angle: 90, size: 0.276, locked: true}
  - {kind: pencil, id: 2, x: 0.2263, y: 0.3091, angle: 90, size: 0.276, locked: true}
  - {kind: pencil, id: 3, x: 0.1474, y: 0.1727, size: 0.31, locked: true}
  - {kind: pencil, id: 4, x: 0.1474, y: 0.4455, size: 0.31, locked: true}
  - {kind: scale, id: 2, x: 0.5684, y: 0.3091, size: 0.28, needs: 7, locked: true}
  - {kind: pencil, id: 5, x: 0.4895, y: 0.3091, angle: 90, size: 0.276, locked: true}
  - {kind: pencil, id: 6, x: 0.6474, y: 0.3091, angle: 90, size: 0.276, locked: true}
  - {kind: pencil, id: 7, x: 0.5684, y: 0.1727, size: 0.31, locked: true}
  - {kind: pencil, id: 8, x: 0.5684, y: 0.4455, size: 0.31, locked: true}
  - {kind: wall, id: 1, x: 0.8053, y: 0.3273, angle: 90, size: 0.718, locked: true}
  - {kind: door, id: 1, x: 0.9074, y: 0.6364, size: 0.346, powered_by: scale-1, locked: true}
  - {kind: door, id: 2, x: 0.9074, y: 0.4273, size: 0.346, powered_by: scale-2, locked: true}
  - {kind: flower, id: 1, x: 0.9368, y: 0.1455, locked: true}
  - {kind: penguin, id: 1, x: 0.7316, y: 0.0727, locked: true}
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Each door is open while 7 beans are on its scale. Click the eraser, once, to throw the beans
    near it a short way outwards. You have a cube and a little trail.
  hint: >-
    One stomp must fill both pens. Draw a loop round the eraser, just inside the pencils, and click
    when the herd has spread all along it. Then rub it out.
  seconds: 40
  taps: 1
  goals:
    - {goal: gather, place: flower-1, number: 45, within: 0.22, text: Bring 45 beans to the flower}
    - {goal: in_tune, objects: [penguin-1], bonus: true, text: Get the penguin in tune}
  limits:
    - {limit: time, seconds: 33, bonus: true, text: Win within 33 s}
  solution:
    - {speed: 1, draw: [[0.3579, 0.5], [0.4358, 0.4436], [0.4684, 0.3091], [0.4358, 0.1745],
       [0.3579, 0.1182], [0.28, 0.1745], [0.2474, 0.3091], [0.28, 0.4436], [0.3579, 0.5]]}
    - {at: 2, move: prey-1, via: [[0.3474, 0.6364]], to: [0.3579, 0.5091], speed: 0.22}
    - {at: 10.5, tap: predator-1}
    - {at: 11.7, rub_out: [0.3579, 0.3091, 0.3]}
    - {move: prey-1, via: [[0.3895, 0.6], [0.7316, 0.6182]], to: [0.7316, 0.1364], speed: 0.22}
    - {at: 20.5, move: prey-1, via: [[0.7368, 0.7636], [0.9053, 0.7818]], to: [0.9263, 0.2], speed: 0.22}
