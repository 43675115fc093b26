# The first cat must sleep and the second must not, so the lamp that lulls both is left to the last.
title: Two Cats
song: lamplight
desk: {width: 2.4, depth: 1.15, place: attic, air: 0.7}
# The herd hugs its cube, or it would wheel out from under the paw.
boids: {max_number: 160, prey_range: 0.4, distance: 0.018, seek_weight: 2, match_weight: 0.3,
        mug: {x: 0.0417, y: 0.8522, angle: -90}}
herds:
  - {name: moths, body: moth, velocity: 0.4, distance: 0.05, match_weight: 0.2,
     wander_weight: 0.7, max_number: 70, rate: 30, prey_range: 0.45,
     mug: {x: 0.425, y: 0.0783, angle: 0}}
objects:
  - {kind: prey, id: 1, x: 0.1, y: 0.8348, herd: beans}
  - {kind: prey, id: 2, x: 0.4167, y: 0.2609, herd: moths}
  - {kind: prey, id: 3, x: 0.8542, y: 0.5739, herd: beans}
  # The only gap in the first wall is under one paw.
  - {kind: wall, id: 1, x: 0.375, y: 0.2609, angle: 90, size: 0.598, locked: true}
  - {kind: wall, id: 2, x: 0.375, y: 0.8783, angle: 90, size: 0.278, locked: true}
  - {kind: cat, id: 1, x: 0.3125, y: 0.4, angle: -10, reach: 0.45, size: 0.22, locked: true}
  # The only way over the second is by the other.
  - {kind: wall, id: 3, x: 0.7167, y: 0.125, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 4, x: 0.7167, y: 0.375, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 5, x: 0.7167, y: 0.625, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 6, x: 0.7167, y: 0.875, angle: 90, size: 0.285, locked: true}
  - {kind: cat, id: 2, x: 0.6458, y: 0.3652, angle: -8, reach: 0.41, size: 0.24, locked: true}
  - {kind: trunk, id: 1, x: 0.175, y: 0.1391, angle: -6, locked: true}
  - {kind: notes, id: 1, x: 0.175, y: 0.1391, upon: trunk-1, likes: moths, locked: true}
  - {kind: lamp, id: 1, x: 0.6, y: 0.087, colour: "#ff7a3c", likes: moths, locked: true}
  - {kind: penguin, id: 1, x: 0.9042, y: 0.5739, angle: 20, likes: beans, locked: true}
challenge:
  order: 7
  stars_to_open: 10
  brief: Get the beans to the penguin, and have notes, lamp and penguin in tune at once.
  hint: >-
    One cat is in your way, and the other is your way over. A warm lamp lulls them both for good, so
    feed the notes first and the lamp last.
  seconds: 60
  goals:
    - {goal: gather, text: Bring 50 beans to the penguin, place: penguin-1, number: 50, within: 0.2}
    - {goal: in_tune, text: "Notes, lamp and penguin in tune at once",
       objects: [notes-1, lamp-1, penguin-1]}
  limits:
    - {limit: swats, text: They tire after 8 swats, most: 8}
    - {limit: swats, text: No more than 5 swats, most: 5, bonus: true}
    - {limit: time, text: Win within 40 s, seconds: 40, bonus: true}
  solution:
    - {at: 1.5, move: prey-2, to: [0.175, 0.1391], speed: 0.28}
    - {at: 4, move: prey-3, to: [0.83, 0.56], speed: 0.8}
    - {at: 7, move: prey-1, via: [[0.2917, 0.6609], [0.4375, 0.6609], [0.52, 0.84], [0.6, 0.86]],
       to: [0.667, 0.84], speed: 0.22}
    - {at: 16, move: prey-1, to: [0.672, 0.58], speed: 0.18}
    - {at: 24, move: prey-2, to: [0.6, 0.087], speed: 0.28}
    - {at: 29, move: prey-3, to: [0.9042, 0.5739], speed: 0.28}
