# Chime 3 must be skipped on the first lap and struck on the second, so the catapult must work once.
title: Skip a Beat
song: full_tilt
desk: {width: 1.8, depth: 1.1, place: stage, sugar: 0, edges: wall}
boids: {max_number: 16, rate: 40, velocity: 0.46, distance: 0.02, mug: {x: 0.056, y: 0.182, angle: -90}}
objects:
  - {kind: chime, x: 0.267, y: 0.182, id: 1, note: 0, size: 0.22, locked: true}
  - {kind: chime, x: 0.556, y: 0.182, id: 3, note: 4, size: 0.3, locked: true}
  - {kind: chime, x: 0.861, y: 0.327, id: 2, note: 2, size: 0.22, angle: 90, locked: true}
  - {kind: catapult, x: 0.278, y: 0.891, id: 1, size: 0.24, angle: -90, reach: 0.5, powered_by: scale-1}
  - {kind: scale, x: 0.461, y: 0.9, id: 1, size: 0.16, needs: 22}
  - {kind: flower, x: 0.6, y: 0.909, id: 1, energy: 0.33, music: 0.1}
  - {kind: ball, x: 0.706, y: 0.909, id: 1}
  - {kind: coaster, x: 0.878, y: 0.8, id: 1, size: 0.42, locked: true}
  - {kind: speaker, x: 0.956, y: 0.073, id: 1, angle: 30, locked: true}
trails:
  - points: [[0.167, 0.182], [0.789, 0.182], [0.861, 0.273], [0.861, 0.582], [0.789, 0.673], [0.222, 0.673],
        [0.144, 0.564], [0.133, 0.273], [0.167, 0.182]]
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    The 16 beans meet the chimes in the wrong order. Make them play 1, 2, 3. The catapult works
    while the scale bears 22 beans' weight.
  hint: >-
    They must leap chime 3 once, and only once. Weigh the scale down with something that they will
    knock off it afterwards.
  seconds: 18
  arrange: true
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3], text: 'Play 1, 2, 3'}
    - {goal: in_tune, objects: [flower-1], bonus: true, text: Tune the flower before the last note}
    - {goal: reach, object: ball-1, place: coaster-1, bonus: true, text: Roll the ball over the coaster}
  solution:
    - {move: catapult-1, to: [0.406, 0.182]}
    - {move: scale-1, to: [0.861, 0.518]}
    - {move: ball-1, to: [0.861, 0.545]}
    - {move: flower-1, to: [0.783, 0.255]}
