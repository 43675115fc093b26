# The last note lies in the only gateway, so cross above it and come back beneath.
title: Over and Under
song: full_tilt
desk: {width: 1.9, depth: 1.1, place: stage, sugar: 3.6, edges: wall}
boids: {max_number: 36, rate: 30, velocity: 0.4, distance: 0.022}
objects:
  - {kind: prey, x: 0.1263, y: 0.3818}
  - {kind: chime, x: 0.2895, y: 0.2182, id: 1, note: 0, size: 0.17, locked: true}
  - {kind: chime, x: 0.8526, y: 0.2182, id: 2, note: 2, size: 0.17, locked: true}
  - {kind: chime, x: 0.7474, y: 0.6545, id: 3, note: 4, size: 0.17, angle: 90, locked: true}
  - {kind: chime, x: 0.5, y: 0.2182, id: 4, note: 6, size: 0.24, locked: true}
  - {kind: wall, x: 0.5, y: 0.05227, size: 0.115, angle: 90, locked: true}
  - {kind: wall, x: 0.5, y: 0.4841, size: 0.335, angle: 90, locked: true}
  - {kind: wall, x: 0.5, y: 0.9295, size: 0.155, angle: 90, locked: true}
  - {kind: ramp, x: 0.3595, y: 0.7473, angle: 90, size: 0.36, rise: 0.06, width: 0.24, locked: true}
  - {kind: riser, x: 0.4974, y: 0.7473, angle: 90, size: 0.24, locked: true}
  - {kind: penguin, x: 0.9263, y: 0.8364, id: 1, locked: true}
  - {kind: speaker, x: 0.05263, y: 0.9091, angle: -40, locked: true}
challenge:
  order: 3
  brief: Play the four chimes in order. The last one lies in the gateway.
  hint: Go out by the ramp and leap off the far side. Keep the gateway for the way home.
  seconds: 90
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3, chime-4], text: 'Play 1, 2, 3, 4'}
    - {goal: in_tune, objects: [penguin-1], bonus: true, text: Tune the penguin on the way}
  limits:
    - {limit: time, seconds: 38, bonus: true, text: Finish within 38 s}
  solution:
    - {at: 2, move: prey-1, via: [[0.289, 0.245], [0.174, 0.545], [0.174, 0.745],
        [0.632, 0.764], [0.763, 0.891]], to: [0.926, 0.818], speed: 0.22}
    - {at: 20, move: prey-1, via: [[0.926, 0.273], [0.816, 0.218], [0.747, 0.409], [0.747, 0.691], [0.632, 0.455],
        [0.605, 0.218]], to: [0.395, 0.218], speed: 0.22}
