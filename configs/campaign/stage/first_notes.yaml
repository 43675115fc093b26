# A trail over chimes is a tune, and the short way plays it in the wrong order.
title: First Notes
song: full_tilt
desk: {width: 1.6, depth: 0.9, place: stage, sugar: 3.6}
boids: {max_number: 80, rate: 40, velocity: 0.36, distance: 0.026}
objects:
  - {kind: prey, x: 0.15, y: 0.533, locked: true}
  - {kind: chime, x: 0.35, y: 0.467, id: 1, note: 0, size: 0.17, locked: true}
  - {kind: chime, x: 0.75, y: 0.467, id: 2, note: 2, size: 0.17, locked: true}
  - {kind: chime, x: 0.575, y: 0.467, id: 3, note: 4, size: 0.17, locked: true}
  - {kind: flower, x: 0.437, y: 0.844, id: 1, locked: true}
  - {kind: speaker, x: 0.938, y: 0.111, id: 1, angle: 30, locked: true}
  - {kind: speaker, x: 0.938, y: 0.889, id: 2, angle: 60, locked: true}
challenge:
  order: 1
  brief: Draw a trail that plays the chimes in order, and wakes the flower.
  hint: Chime 3 must not sound before chime 2. Draw round behind it, and come back over it.
  seconds: 60
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3], text: 'Play 1, 2, 3'}
    - {goal: in_tune, objects: [flower-1], text: Bring the flower into tune}
  limits:
    - {limit: sugar, metres: 2, bonus: true, text: Use at most 2 m of sugar}
    - {limit: time, seconds: 21, bonus: true, text: Finish within 21 s}
  solution:
    - at: 1
      draw: [[0.187, 0.522], [0.375, 0.433], [0.512, 0.244], [0.688, 0.244], [0.762, 0.389], [0.731, 0.5],
        [0.575, 0.533], [0.475, 0.778], [0.387, 0.811]]
