# A door that the beans hold open shuts on the last of them. So the ball must hold it, from a place
# on the loop where the herd will knock it off, and the queue can open the other door for itself.
title: Second Lap
song: full_tilt
desk: {width: 2.2, depth: 1.15, place: stage, sugar: 0, edges: wall}
boids: {max_number: 28, rate: 34, velocity: 0.58, distance: 0.02, prey_range: 0.45,
        avoid_weight: 0.4, mug: {x: 0.0455, y: 0.487, angle: -90}}
objects:
  - {kind: chime, id: 1, x: 0.1636, y: 0.487, note: 0, size: 0.2, locked: true}
  - {kind: chime, id: 2, x: 0.4545, y: 0.1391, note: 2, size: 0.2, locked: true}
  - {kind: chime, id: 3, x: 0.6636, y: 0.8348, note: 4, size: 0.24, locked: true}
  - {kind: chime, id: 4, x: 0.9182, y: 0.8348, note: 7, size: 0.24, locked: true}
  - {kind: door, id: 1, x: 0.5, y: 0.5217, angle: 45, size: 0.36, powered_by: scale-1,
     locked: true}
  - {kind: door, id: 2, x: 0.85, y: 0.8391, angle: 90, size: 0.366, powered_by: scale-2,
     locked: true}
  - {kind: wall, id: 1, x: 0.8636, y: 0.6652, size: 0.598, locked: true}
  - {kind: prey, id: 1, x: 0.9636, y: 0.8348, locked: true}
  - {kind: dog, id: 1, x: 0.8273, y: 0.2261, angle: 10, size: 0.2, locked: true}
  - {kind: scale, id: 1, x: 0.1636, y: 0.2087, size: 0.22, needs: 8}
  - {kind: scale, id: 2, x: 0.3545, y: 0.8348, size: 0.3, needs: 11}
  - {kind: ball, id: 1, x: 0.2045, y: 0.8348, size: 0.06}
trails:
  - points: [[0.1, 0.487], [0.4182, 0.487]]
  - points: [[0.4182, 0.487], [0.6818, 0.487], [0.7273, 0.4522], [0.7455, 0.3652],
             [0.7455, 0.2609], [0.7273, 0.1739], [0.6818, 0.1391], [0.4182, 0.1391],
             [0.3727, 0.1739], [0.3545, 0.2609], [0.3545, 0.3652], [0.3727, 0.4522],
             [0.4182, 0.487]]
  - points: [[0.5545, 0.6957], [0.5909, 0.8], [0.6364, 0.8348], [0.9364, 0.8348]]
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Play the chimes in order. One struck too early loses. Beans or the ball can press a
    scale. While the slanting door is shut, it turns beans aside.
  hint: >-
    The slanting door must stay open until the last bean is through. Let the ball hold it, somewhere
    that the herd will knock it off.
  seconds: 11
  arrange: true
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3, chime-4], strict: true,
       text: 'Play 1, 2, 3, 4'}
  limits:
    - {limit: asleep, objects: [dog-1], bonus: true, text: Let the dog sleep}
    - {limit: time, seconds: 9.2, bonus: true, text: Finish within 9.2 s}
  solution:
    - {move: scale-1, to: [0.6, 0.1391]}
    - {move: ball-1, to: [0.6, 0.1391]}
    - {move: scale-2, to: [0.6455, 0.8348]}
