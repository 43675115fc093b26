# There is too little sugar to reach the band, so bring the band to the sugar, each to its roast.
title: Seating Plan
song: full_tilt
desk: {width: 2.2, depth: 1.2, place: stage, sugar: 2.9}
boids: {look: light, max_number: 340, rate: 190, velocity: 0.8, distance: 0.045,
     avoid_weight: 0, mug: {x: 0.06, y: 0.45, angle: -90}}
herds:
  - {name: dark, look: dark, max_number: 280, rate: 130, velocity: 0.8, distance: 0.03,
     avoid_weight: 0.1, mug: {x: 0.94, y: 0.6, angle: 90}}
# The streams are broad and hardly swerve, so a seat need only be near a trail.
objects:
  - {kind: prey, x: 0.15, y: 0.45, herd: beans, locked: true}
  - {kind: prey, x: 0.85, y: 0.6, herd: dark, locked: true}
  - {kind: flower, x: 0.1136, y: 0.85, id: 1, likes: dark, size: 0.24, energy: 0.345, music: 0.3}
  - {kind: penguin, x: 0.9091, y: 0.1667, id: 1, likes: beans, size: 0.19, energy: 0.345, music: 0.3}
  - {kind: notes, x: 0.43, y: 0.875, id: 1, likes: beans, size: 0.19, energy: 0.345, music: 0.3}
  - {kind: monitor, x: 0.295, y: 0.15, id: 1, likes: beans, energy: 0.33, locked: true}
  - {kind: dog, x: 0.7, y: 0.82, id: 1, likes: dark, energy: 0.33, locked: true}
  - {kind: chime, x: 0.55, y: 0.48, id: 1, note: 4, size: 0.2, locked: true}
  # Each stands on one roast's straight way home from the chime.
  - {kind: lamp, x: 0.67, y: 0.49, id: 1, energy: 0.28, locked: true}
  - {kind: lamp, x: 0.39, y: 0.47, id: 2, energy: 0.28, colour: "#ffb020", locked: true}
  - {kind: speaker, x: 0.7273, y: 0.08333, id: 1, locked: true}
challenge:
  order: 4
  brief: >-
    Draw each roast a trail, and seat the three loose players. A player wakes only if its own roast
    runs into it. From a trail's end, beans run to their cube.
  hint: >-
    Seat the loose ones on the trails. Beans find a trail that starts a little way off, which
    saves sugar. Hook it back from the chime, so that their way home misses the lamp.
  seconds: 5
  arrange: true
  goals:
    - goal: in_tune
      objects: [flower-1, penguin-1, dog-1, notes-1, monitor-1]
      text: Four toys and the screen in tune at once
    - {goal: melody, objects: [chime-1], text: Ring the chime}
  limits:
    - {limit: asleep, objects: [lamp-1, lamp-2], bonus: true, text: Let both lamps sleep}
    - {limit: sugar, metres: 1.3, bonus: true, text: Use at most 1.3 m of sugar}
  solution:
    - draw: [[0.21, 0.39], [0.29, 0.21]]
    - draw: [[0.79, 0.7], [0.7, 0.79], [0.55, 0.56], [0.53, 0.79]]
    - {move: flower-1, to: [0.78, 0.69]}
    - {move: notes-1, to: [0.255, 0.29]}
    - {move: penguin-1, to: [0.21, 0.39]}
