# The last note lies in the only gateway, so cross above it and come back beneath.
title: Over and Under
song: full_tilt
desk: {width: 1.9, depth: 1.2, place: stage, edges: wall}
boids: {max_number: 40, rate: 60, velocity: 0.54, distance: 0.022, mug: {x: 0.94, y: 0.9, angle: 90}}
objects:
  - {kind: prey, x: 0.82, y: 0.86}
  - {kind: chime, x: 0.45, y: 0.84, id: 1, note: 0, size: 0.22, locked: true}
  - {kind: chime, x: 0.32, y: 0.16, id: 2, note: 2, size: 0.22, locked: true}
  - {kind: chime, x: 0.5, y: 0.2, id: 3, note: 4, size: 0.22, locked: true}
  - {kind: chime, x: 0.68, y: 0.455, id: 4, note: 6, size: 0.26, angle: 90, locked: true}
  - {kind: wall, x: 0.0368, y: 0.45, size: 0.138, locked: true}
  - {kind: wall, x: 0.2995, y: 0.45, size: 0.374, locked: true}
  - {kind: wall, x: 0.4968, y: 0.45, size: 0.374, locked: true}
  - {kind: wall, x: 0.8824, y: 0.45, size: 0.446, locked: true}
  - {kind: bridge, x: 0.68, y: 0.45, size: 0.32, angle: 90, rise: 0.15, width: 0.04, locked: true}
  - {kind: ramp, x: 0.137, y: 0.6667, size: 0.36, rise: 0.06, width: 0.24, locked: true}
  - {kind: riser, x: 0.137, y: 0.45, size: 0.24, locked: true}
  # No bean can reach the flower, so the lamp must feed her. If it is warmed where it stands,
  # the penguin tires before she tunes, so it must be taken to the herd and back.
  - {kind: penguin, x: 0.6, y: 0.78, id: 1, energy: 0.3, appetite: 6, locked: true}
  - {kind: trunk, x: 0.06, y: 0.09, id: 1, size: 0.17, locked: true}
  - {kind: flower, x: 0.06, y: 0.09, id: 1, upon: trunk-1, energy: 0.34, music: 0.8, locked: true}
  - {kind: lamp, x: 0.17, y: 0.07, id: 1, size: 0.3, energy: 0.3, colour: "#ff7a3c"}
  - {kind: speaker, x: 0.955, y: 0.08, angle: 30, locked: true}
challenge:
  order: 3
  brief: >-
    Play the four chimes in order. One out of turn restarts the tune, and the last lies under the
    arch. The penguin soon tires. A warm lamp can feed the flower.
  hint: >-
    Go out by the ramp, and come home under the arch. No bean can reach the flower, so fetch
    the lamp to the beans, and carry it back to her warm. She tunes while you see to the penguin.
  seconds: 60
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3, chime-4], text: 'Play 1, 2, 3, 4'}
    - {goal: in_tune, objects: [flower-1, penguin-1], bonus: true,
       text: Flower and penguin in tune at once}
  limits:
    - {limit: time, seconds: 17, bonus: true, text: Finish within 17 s}
  solution:
    - {at: 0.3, move: lamp-1, to: [0.73, 0.82], speed: 1}
    - {move: prey-1, to: [0.73, 0.85], speed: 0.8}
    - {at: 3.2, move: prey-1, to: [0.6, 0.81], speed: 0.8}
    - {move: lamp-1, to: [0.17, 0.07], speed: 1}
    - {at: 6.3, move: prey-1, via: [[0.45, 0.88], [0.3, 0.95], [0.08, 0.95], [0.12, 0.6]],
       to: [0.17, 0.24], speed: 0.37}
    - {move: prey-1, via: [[0.32, 0.16], [0.58, 0.18], [0.68, 0.28]], to: [0.68, 0.62], speed: 0.5}
