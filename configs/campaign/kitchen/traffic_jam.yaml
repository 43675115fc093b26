# Beans bunch up in coffee, so a spill on a scale makes a thin stream heavy.
title: Traffic Jam
song: sugarloaf
desk: {width: 2.2, depth: 1.2, place: kitchen, sugar: 0}
boids: {look: dark, max_number: 50, rate: 60, velocity: 0.52, prey_range: 0.3, mug: {x: 0.045, y: 0.9, angle: -150}}
herds:
  - name: light
    look: light
    max_number: 130
    rate: 20
    velocity: 0.4
    distance: 0.06
    wander_weight: 2
    seek_weight: 1.3
    match_weight: 0.3
    mug: {x: 0.5, y: 0.442, angle: 0}
objects:
  - {kind: scale, id: 1, x: 0.3909, y: 0.85, size: 0.22, needs: 24, locked: true}
  - {kind: scale, id: 2, x: 0.6091, y: 0.85, size: 0.22, needs: 24, locked: true}
  - {kind: wall, id: 1, x: 0.3061, y: 0.35, size: 0.425, locked: true}
  - {kind: wall, id: 2, x: 0.5, y: 0.35, size: 0.425, locked: true}
  - {kind: wall, id: 3, x: 0.6939, y: 0.35, size: 0.425, locked: true}
  - {kind: wall, id: 4, x: 0.2273, y: 0.5212, angle: 90, size: 0.381, locked: true}
  - {kind: wall, id: 5, x: 0.2273, y: 0.8404, angle: 90, size: 0.381, locked: true}
  - {kind: wall, id: 6, x: 0.7727, y: 0.5212, angle: 90, size: 0.381, locked: true}
  - {kind: wall, id: 7, x: 0.7727, y: 0.8404, angle: 90, size: 0.381, locked: true}
  - {kind: door, id: 1, x: 0.1309, y: 0.35, size: 0.34, powered_by: scale-1, locked: true}
  - {kind: jar, id: 1, x: 0.0264, y: 0.35, size: 0.162, locked: true}
  - {kind: door, id: 2, x: 0.8691, y: 0.35, size: 0.34, powered_by: scale-2, locked: true}
  - {kind: jar, id: 2, x: 0.9736, y: 0.35, size: 0.162, locked: true}
  - {kind: coffee, id: 1, x: 0.72, y: 0.1667, size: 0.36}
  - {kind: prey, id: 1, x: 0.1227, y: 0.625, herd: beans}
  - {kind: dog, id: 1, x: 0.665, y: 0.525, angle: 30, size: 0.12, locked: true}
  - {kind: penguin, id: 1, x: 0.8864, y: 0.8167, likes: beans, locked: true}
trails:
  - herd: light
    points: [[0.364, 0.583], [0.318, 0.642], [0.318, 0.8], [0.364, 0.858], [0.636, 0.858],
             [0.682, 0.8], [0.682, 0.642], [0.636, 0.583], [0.364, 0.583]]
challenge:
  order: 4
  brief: >-
    Only the light beans can reach the scales, and they run too thinly to press one. You can drag
    the cube, and the coffee spill, which slows beans.
  hint: Slowed beans bunch up, and the spill works even from under a scale. Creep on with the jam, and take it to the dog as soon as the herd is through the second door.
  seconds: 70
  goals:
    - {goal: gather, place: penguin-1, number: 35, within: 0.22, text: Lead 35 dark beans to the penguin}
    - {goal: gather, place: dog-1, herd: light, number: 70, within: 0.2, bonus: true, text: Crowd 70 light beans at the dog}
  limits:
    - {limit: time, seconds: 15, bonus: true, text: Win within 15 s}
  solution:
    - {move: coffee-1, to: [0.4, 0.86], speed: 1}
    - {move: prey-1, to: [0.12, 0.44], speed: 0.34}
    - {at: 4.3, move: prey-1, via: [[0.132, 0.217], [0.227, 0.183]], to: [0.4, 0.167], speed: 0.45}
    - {move: coffee-1, to: [0.62, 0.85], speed: 0.46}
    - {move: prey-1, via: [[0.855, 0.183]], to: [0.875, 0.54], speed: 0.45}
    - {move: coffee-1, to: [0.66, 0.6], speed: 0.45}
    - {at: 13, move: prey-1, to: [0.886, 0.8], speed: 0.45}
