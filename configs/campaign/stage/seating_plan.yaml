# There is too little sugar to reach the band, so bring the band to the sugar, each to its roast.
title: Seating Plan
song: full_tilt
desk: {width: 2.2, depth: 1.2, place: stage, sugar: 2.9}
boids: {look: light, max_number: 120, rate: 200, velocity: 0.7, distance: 0.022,
     avoid_weight: 0.4, mug: {x: 0.06, y: 0.45, angle: -90}}
herds:
  - {name: dark, look: dark, max_number: 120, rate: 200, velocity: 0.7, distance: 0.022,
     avoid_weight: 0.4, mug: {x: 0.94, y: 0.6, angle: 90}}
objects:
  - {kind: prey, x: 0.15, y: 0.45, herd: beans, locked: true}
  - {kind: prey, x: 0.85, y: 0.6, herd: dark, locked: true}
  - {kind: flower, x: 0.1136, y: 0.85, id: 1, likes: dark, energy: 0.33, music: 0.3}
  - {kind: penguin, x: 0.9091, y: 0.1667, id: 1, likes: beans, energy: 0.33, music: 0.3}
  - {kind: notes, x: 0.43, y: 0.875, id: 1, likes: beans, energy: 0.33, music: 0.3}
  - {kind: monitor, x: 0.33, y: 0.16, id: 1, likes: beans, energy: 0.33, music: 0.3, locked: true}
  - {kind: dog, x: 0.7, y: 0.82, id: 1, likes: dark, energy: 0.33, music: 0.3, locked: true}
  - {kind: chime, x: 0.55, y: 0.48, id: 1, note: 4, size: 0.2, locked: true}
  # Each stands on one roast's straight way home from the chime.
  - {kind: lamp, x: 0.67, y: 0.49, id: 1, energy: 0.3, locked: true}
  - {kind: lamp, x: 0.43, y: 0.49, id: 2, energy: 0.3, colour: "#ffb020", locked: true}
  - {kind: speaker, x: 0.7273, y: 0.08333, id: 1, locked: true}
challenge:
  order: 4
  brief: >-
    Draw each roast a trail, and seat the three loose players among their own roast. From the end
    of a trail, beans run back to their cube.
  hint: >-
    Seat the loose ones near their cubes. Beans find a trail that starts a little way off, which
    saves sugar. Hook it back from the chime, so that their way home misses the lamp.
  seconds: 7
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
    - draw: [[0.23, 0.35], [0.3, 0.22]]
    - draw: [[0.79, 0.7], [0.7, 0.79], [0.55, 0.55], [0.53, 0.79]]
    - {move: flower-1, to: [0.78, 0.69]}
    - {move: notes-1, to: [0.22, 0.34]}
    - {move: penguin-1, to: [0.16, 0.37]}
