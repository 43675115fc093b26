# One stomp throws a few beans over the pencils, and a loop keeps them on the scale for the rest.
title: Inside Job
song: second_cup
desk: {width: 1.8, depth: 1, place: study, edges: wall, sugar: 0.7}
boids: {max_number: 100, rate: 60, velocity: 0.38, prey_range: 0.32, flee_weight: 0.2,
        mug: {x: 0.0611, y: 0.62, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.2111, y: 0.66}
  - {kind: predator, id: 1, x: 0.3111, y: 0.22, angle: 90, locked: true}
  - {kind: pencil, id: 1, x: 0.4167, y: 0.11, angle: 90, size: 0.218, locked: true}
  - {kind: pencil, id: 2, x: 0.4167, y: 0.33, angle: 90, size: 0.218, locked: true}
  - {kind: wall, id: 1, x: 0.4167, y: 0.54, angle: 90, size: 0.198, locked: true}
  - {kind: door, id: 1, x: 0.4167, y: 0.82, angle: 90, size: 0.358, powered_by: scale-1, locked: true}
  - {kind: scale, id: 1, x: 0.6667, y: 0.22, size: 0.26, needs: 10, locked: true}
  - {kind: flower, id: 1, x: 0.8611, y: 0.72, locked: true}
  - {kind: penguin, id: 1, x: 0.0778, y: 0.16, locked: true}
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Break the herd out, with one cube and a little trail. The door is open while 10 beans are on its
    scale. Click the eraser, once, to throw those near it outwards.
  hint: >-
    Draw a small loop on the scale first. Put the cube just over the pencils, so that the herd is
    between them and the eraser, and click. Lead those who fly to the loop.
  seconds: 32
  taps: 1
  goals:
    - {goal: gather, place: flower-1, number: 60, within: 0.24, text: Bring 60 beans to the flower}
    - {goal: in_tune, objects: [penguin-1], bonus: true, text: Get the penguin in tune}
  limits:
    - {limit: time, seconds: 27, bonus: true, text: Win within 27 s}
  solution:
    - {speed: 1, draw: [[0.6167, 0.22], [0.6333, 0.15], [0.6667, 0.13], [0.7, 0.15], [0.7167, 0.22],
       [0.7, 0.29], [0.6667, 0.31], [0.6333, 0.29], [0.6167, 0.22]]}
    - {at: 1.8, move: prey-1, via: [[0.3444, 0.45]], to: [0.4111, 0.22], speed: 0.22}
    - {at: 6, tap: predator-1}
    - {at: 7.2, move: prey-1, to: [0.6389, 0.22], speed: 0.24}
    - {at: 9.6, move: prey-1, to: [0.1944, 0.4], speed: 1}
    - {at: 11.5, move: prey-1, to: [0.0833, 0.17], speed: 0.22}
    - {at: 15, move: prey-1, via: [[0.1944, 0.7], [0.3333, 0.82], [0.5556, 0.82]], to: [0.8556, 0.72],
       speed: 0.22}
