# The last note lies in the only gateway, so cross above it and come back beneath.
title: Over and Under
song: full_tilt
desk: {width: 1.9, depth: 1.1, place: stage, edges: wall}
boids: {max_number: 36, rate: 30, velocity: 0.4, distance: 0.022}
objects:
  - {kind: prey, x: 0.1263, y: 0.3818}
  - {kind: chime, x: 0.2895, y: 0.2182, id: 1, note: 0, size: 0.17, locked: true}
  - {kind: chime, x: 0.8526, y: 0.2182, id: 2, note: 2, size: 0.17, locked: true}
  - {kind: chime, x: 0.7474, y: 0.6545, id: 3, note: 4, size: 0.17, angle: 90, locked: true}
  - {kind: chime, x: 0.47, y: 0.25, id: 4, note: 6, size: 0.26, locked: true}
  - {kind: wall, x: 0.5, y: 0.05227, size: 0.115, angle: 90, locked: true}
  - {kind: wall, x: 0.5, y: 0.5182, size: 0.26, angle: 90, locked: true}
  - {kind: wall, x: 0.5, y: 0.9295, size: 0.155, angle: 90, locked: true}
  - {kind: bridge, x: 0.502, y: 0.2523, size: 0.32, rise: 0.15, width: 0.04, locked: true}
  - {kind: ramp, x: 0.3595, y: 0.7473, angle: 90, size: 0.36, rise: 0.06, width: 0.24, locked: true}
  - {kind: riser, x: 0.4974, y: 0.7473, angle: 90, size: 0.24, locked: true}
  - {kind: penguin, x: 0.08, y: 0.66, id: 1, locked: true}
  - {kind: speaker, x: 0.9474, y: 0.9091, angle: 40, locked: true}
challenge:
  order: 3
  brief: >-
    Play the four chimes in order. One struck too early starts the tune afresh, and the last lies
    in the gateway, under the arch.
  hint: >-
    Go out by the ramp, and keep the gateway for the way home. Do not wait for the penguin: once he
    is well awake, he tunes himself.
  seconds: 60
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3, chime-4], text: 'Play 1, 2, 3, 4'}
    - {goal: in_tune, objects: [penguin-1], bonus: true, text: Tune the penguin before the last note}
  limits:
    - {limit: time, seconds: 20, bonus: true, text: Finish within 20 s}
  solution:
    - {at: 0.7, move: prey-1, via: [[0.3, 0.23]], to: [0.08, 0.66], speed: 0.35}
    - {at: 5.5, move: prey-1, via: [[0.174, 0.745], [0.632, 0.764], [0.66, 0.45], [0.87, 0.2],
        [0.747, 0.691], [0.64, 0.45], [0.605, 0.25]], to: [0.395, 0.25], speed: 0.33}
