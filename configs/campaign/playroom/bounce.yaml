# Beans bounce on jelly: put a second one where they come down, and they clear the wall.
title: Trampolines
song: tin_parade
desk: {width: 2.2, depth: 1.15, place: playroom, sugar: 0}
boids: {max_number: 240, rate: 300, prey_range: 0.35, velocity: 0.67,
        mug: {x: 0.05, y: 0.8261, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.15, y: 0.8087}
  - {kind: catapult, id: 1, x: 0.1, y: 0.3652, angle: -90, size: 0.14, reach: 0.9, locked: true}
  - {kind: jelly, id: 1, x: 0.4727, y: 0.3652, size: 0.18, anchors: base,
     colour: "#ff5a4f", locked: true}
  - {kind: jelly, id: 2, x: 0.36, y: 0.8261, size: 0.19, colour: "#58d06a"}
  - {kind: wall, id: 1, x: 0.7091, y: 0.25, angle: 90, size: 0.573, locked: true}
  - {kind: wall, id: 2, x: 0.7091, y: 0.75, angle: 90, size: 0.573, locked: true}
  - {kind: dog, id: 1, x: 0.8727, y: 0.3652, angle: 40, locked: true}
  - {kind: prey, id: 2, x: 0.81, y: 0.42}
  - {kind: flower, id: 1, x: 0.795, y: 0.87, angle: 20, size: 0.17, locked: true}
  - {kind: wall, id: 3, x: 0.787, y: 0.64, size: 0.3, locked: true}
  - {kind: penguin, id: 1, x: 0.54, y: 0.14, locked: true}
  - {kind: drum, id: 1, x: 0.045, y: 0.087, locked: true}
  - {kind: brick, id: 1, x: 0.8864, y: 0.0478, angle: 0, locked: true}
# Those that fall short run back for another throw, and brush the penguin on their way.
trails:
  - points: [[0.675, 0.62], [0.675, 0.25], [0.62, 0.15], [0.2, 0.15], [0.11, 0.23], [0.1, 0.35]]
challenge:
  order: 5
  brief: >-
    Lead the herd onto the catapult, and bounce it over the wall. Beans bounce on jelly, and you may
    drag the green one and both cubes.
  hint: >-
    Pull the green jelly to where they come down after the red one. Those that fall short run back
    past the penguin, so start the herd first, and let a few throws miss.
  seconds: 60
  goals:
    - {goal: gather, text: Bring 60 beans to the dog, place: dog-1, number: 60, within: 0.22}
    - {goal: gather, text: Lead 60 on to the flower, place: flower-1, number: 60, within: 0.17}
    - {goal: in_tune, text: Tune the penguin before you win, objects: [penguin-1], bonus: true}
  limits:
    - {limit: time, text: Win within 10.5 s, seconds: 10.5, bonus: true}
  solution:
    - {at: 0.2, move: prey-1, to: [0.1, 0.3652], speed: 0.7}
    - {move: prey-2, to: [0.87, 0.38]}
    - {at: 3.1, move: jelly-2, via: [[0.6182, 0.6957]], to: [0.6182, 0.3652], speed: 0.8}
    - {at: 6.65, move: prey-2, via: [[0.93, 0.6], [0.91, 0.8]], to: [0.81, 0.87], speed: 0.3}
