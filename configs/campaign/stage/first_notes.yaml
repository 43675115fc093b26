# A trail over chimes is a tune, and the short way plays it in the wrong order.
title: First Notes
song: full_tilt
desk: {width: 1.6, depth: 0.9, place: stage, sugar: 3.6}
boids: {max_number: 100, rate: 200, velocity: 0.85, distance: 0.026, avoid_weight: 0.5}
objects:
  - {kind: prey, x: 0.15, y: 0.533, locked: true}
  - {kind: chime, x: 0.33, y: 0.467, id: 1, note: 0, size: 0.17, locked: true}
  - {kind: chime, x: 0.78, y: 0.467, id: 2, note: 2, size: 0.17, locked: true}
  - {kind: chime, x: 0.52, y: 0.467, id: 3, note: 4, size: 0.17, locked: true}
  - {kind: flower, x: 0.43, y: 0.8, id: 1, size: 0.24, energy: 0.345, music: 0.82,
     locked: true}
  - {kind: speaker, x: 0.938, y: 0.111, id: 1, angle: 30, locked: true}
  - {kind: speaker, x: 0.938, y: 0.889, id: 2, angle: 60, locked: true}
challenge:
  order: 1
  brief: >-
    Draw a trail that plays the chimes in order and runs into the flower's pot. A chime out of turn
    restarts the tune.
  hint: >-
    Pass the flower before chime 2, so that she tunes while they run. At the trail's end they head
    back to their cube, so chime 3 needs no sugar at all.
  seconds: 40
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3], text: 'Play 1, 2, 3'}
    - {goal: in_tune, objects: [flower-1], text: Bring the flower into tune}
  limits:
    - {limit: sugar, metres: 1.15, bonus: true, text: Use at most 1.15 m of sugar}
    - {limit: time, seconds: 5, bonus: true, text: Finish within 5 s}
  solution:
    - at: 0.5
      speed: 0.8
      draw: [[0.22, 0.52], [0.33, 0.5], [0.43, 0.73], [0.62, 0.72], [0.78, 0.52]]
