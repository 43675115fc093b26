# There is too little sugar to reach the band, so bring the band to the sugar, each to its roast.
title: Seating Plan
song: full_tilt
desk: {width: 2.2, depth: 1.2, place: stage, sugar: 2.9}
boids: {look: light, max_number: 120, rate: 200, velocity: 0.62, distance: 0.022,
     avoid_weight: 0.4, mug: {x: 0.06, y: 0.3, angle: -90}}
herds:
  - {name: dark, look: dark, max_number: 120, rate: 200, velocity: 0.62, distance: 0.022,
     avoid_weight: 0.4, mug: {x: 0.94, y: 0.7, angle: 90}}
objects:
  - {kind: prey, x: 0.15, y: 0.3, herd: beans, locked: true}
  - {kind: prey, x: 0.85, y: 0.7, herd: dark, locked: true}
  - {kind: flower, x: 0.1136, y: 0.85, id: 1, likes: dark, energy: 0.25, music: 0.3}
  - {kind: penguin, x: 0.9091, y: 0.1667, id: 1, likes: beans, energy: 0.25, music: 0.3}
  - {kind: notes, x: 0.43, y: 0.875, id: 1, likes: beans, energy: 0.25, music: 0.3}
  - {kind: monitor, x: 0.36, y: 0.1333, id: 1, likes: beans, energy: 0.25, music: 0.3, locked: true}
  - {kind: dog, x: 0.68, y: 0.8, id: 1, likes: dark, energy: 0.25, music: 0.3, locked: true}
  - {kind: chime, x: 0.655, y: 0.36, id: 1, note: 4, size: 0.2, locked: true}
  # It stands on the straight way home from the chime.
  - {kind: lamp, x: 0.7636, y: 0.5, id: 1, energy: 0.34, locked: true}
  - {kind: speaker, x: 0.7273, y: 0.08333, id: 1, locked: true}
challenge:
  order: 4
  brief: >-
    Draw each roast a trail, and seat the three loose players where beans will brush them. Each
    likes only its own roast.
  hint: >-
    From each cube, draw to its bolted player, and seat the others along the way. At the end of a
    trail, beans run straight back to their cube, so hook it clear of the lamp.
  seconds: 8
  arrange: true
  goals:
    - goal: in_tune
      objects: [flower-1, penguin-1, dog-1, notes-1, monitor-1]
      text: Four toys and the screen in tune at once
    - {goal: melody, objects: [chime-1], text: Ring the chime}
  limits:
    - {limit: asleep, objects: [lamp-1], bonus: true, text: Let the lamp sleep}
    - {limit: sugar, metres: 1.6, bonus: true, text: Use at most 1.6 m of sugar}
  solution:
    - draw: [[0.16, 0.29], [0.25, 0.21], [0.33, 0.17]]
    - draw: [[0.84, 0.71], [0.7, 0.77], [0.665, 0.62], [0.655, 0.38], [0.6, 0.42], [0.59, 0.62]]
    - {move: flower-1, to: [0.79, 0.79]}
    - {move: notes-1, to: [0.27, 0.25]}
    - {move: penguin-1, to: [0.195, 0.2]}
