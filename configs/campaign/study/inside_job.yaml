# A stomp throws a few beans over the pencils, and a loop keeps them on the scale for the rest.
title: Inside Job
song: second_cup
desk: {width: 1.8, depth: 1, place: study, edges: wall, sugar: 0.7}
boids:
  max_number: 100
  rate: 50
  prey_range: 0.32
  flee_weight: 0.2
  mug: {x: 0.0611, y: 0.62, angle: -90}
objects:
  - {kind: prey, id: 1, x: 0.2111, y: 0.66}
  - {kind: predator, id: 1, x: 0.3111, y: 0.22, angle: 90, locked: true}
  - {kind: pencil, id: 1, x: 0.4167, y: 0.11, angle: 90, size: 0.218, locked: true}
  - {kind: pencil, id: 2, x: 0.4167, y: 0.33, angle: 90, size: 0.218, locked: true}
  - {kind: wall, id: 1, x: 0.4167, y: 0.54, angle: 90, size: 0.198, locked: true}
  - {kind: door, id: 1, x: 0.4167, y: 0.82, angle: 90, size: 0.358, powered_by: scale-1, locked: true}
  - {kind: scale, id: 1, x: 0.6667, y: 0.22, size: 0.26, needs: 10, locked: true}
  - {kind: coaster, id: 1, x: 0.8611, y: 0.72, size: 0.26, locked: true}
  - {kind: flower, id: 1, x: 0.8611, y: 0.72, locked: true}
  - {kind: penguin, id: 1, x: 0.0778, y: 0.16, locked: true}
challenge:
  order: 8
  stars_to_open: 14
  brief: Break the herd out of its pen. You have one cube, a little trail, and two clicks.
  hint: Crowd the pencils, and click the eraser. A small loop keeps those who fly on the scale.
  seconds: 100
  taps: 2
  goals:
    - {goal: gather, place: flower-1, number: 80, within: 0.22, text: Bring 80 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Get her in tune}
    - {goal: in_tune, objects: [penguin-1, flower-1], bonus: true, text: Have the penguin in tune with her}
  limits:
    - {limit: time, seconds: 43, bonus: true, text: Win within 43 s}
  solution:
    - {draw: [[0.617, 0.22], [0.633, 0.15], [0.667, 0.13], [0.7, 0.15], [0.717, 0.22], [0.7, 0.29], [0.667, 0.31], [0.633, 0.29], [0.617, 0.22]]}
    - {at: 2.5, move: prey-1, via: [[0.344, 0.45]], to: [0.411, 0.22], speed: 0.16}
    - {at: 8, tap: predator-1}
    - {at: 9.5, move: prey-1, to: [0.639, 0.22], speed: 0.16}
    - {at: 13, move: prey-1, to: [0.194, 0.4], speed: 1}
    - {at: 15, move: prey-1, to: [0.083, 0.17], speed: 0.15}
    - {at: 21, move: prey-1, via: [[0.194, 0.7], [0.333, 0.82], [0.556, 0.82]], to: [0.856, 0.72], speed: 0.17}
    - {tap: prey-1}
