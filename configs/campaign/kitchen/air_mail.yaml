# No trail crosses the tins or the fences, so the catapult must be aimed at each yard in turn.
title: Air Mail
song: sugarloaf
desk: {width: 2, depth: 1.1, place: kitchen, sugar: 4.5}
# The mug never runs dry, so one yard cannot use up the other's beans.
boids: {max_number: 4400, rate: 110, velocity: 0.76, prey_range: 0.22, mode: avoid_distance,
        avoid_weight: 0.2, mug: {x: 0.055, y: 0.45, angle: -90}}
objects:
  - {kind: catapult, id: 1, x: 0.11, y: 0.14, angle: -90, reach: 0.56, size: 0.22}
  - {kind: catapult, id: 2, x: 0.64, y: 0.87, angle: 90, reach: 0.56, size: 0.22, locked: true}
  - {kind: coaster, id: 1, x: 0.645, y: 0.17, size: 0.2, locked: true}
  - {kind: coaster, id: 2, x: 0.645, y: 0.56, size: 0.2, locked: true}
  # Beans stay where they land, until a trail takes them on.
  - {kind: prey, id: 2, x: 0.645, y: 0.17, locked: true}
  - {kind: prey, id: 3, x: 0.645, y: 0.56, locked: true}
  - {kind: tin, id: 1, x: 0.5, y: 0.1, size: 0.218, locked: true}
  - {kind: tin, id: 2, x: 0.5, y: 0.3, size: 0.218, locked: true}
  - {kind: tin, id: 3, x: 0.5, y: 0.5, size: 0.218, locked: true}
  - {kind: tin, id: 4, x: 0.5, y: 0.7, size: 0.218, locked: true}
  - {kind: tin, id: 5, x: 0.5, y: 0.9, size: 0.218, locked: true}
  - {kind: wall, id: 1, x: 0.667, y: 0.39, size: 0.442, locked: true}
  - {kind: wall, id: 2, x: 0.889, y: 0.39, size: 0.442, locked: true}
  - {kind: wall, id: 3, x: 0.111, y: 0.72, size: 0.442, locked: true}
  - {kind: wall, id: 4, x: 0.333, y: 0.72, size: 0.442, locked: true}
  - {kind: flower, id: 1, x: 0.21, y: 0.55, size: 0.28, locked: true}
  - {kind: dog, id: 1, x: 0.24, y: 0.88, angle: -60, locked: true}
  - {kind: penguin, id: 1, x: 0.88, y: 0.72, size: 0.22, locked: true}
  - {kind: notes, id: 1, x: 0.49, y: 0.7, size: 0.17, upon: tin-4, locked: true}
  # On the near side of the tin, it would draw the stream off its trail.
  - {kind: prey, id: 1, x: 0.54, y: 0.7, upon: tin-4, meal: 2, locked: true}
  - {kind: jelly, id: 1, x: 0.9, y: 0.18, size: 0.15, anchors: base, locked: true}
challenge:
  order: 5
  brief: >-
    Catapults throw beans over the tins, and you may drag and turn the back one. Draw trails to it,
    and on from the fixed cubes, which hold the beans that land.
  hint: >-
    Run one trail beside the tins, and slide the catapult along it. Serve the penguin first, and
    send his beans on by the other catapult to the dog. Only a short, slanting throw reaches the
    notes.
  seconds: 40
  goals:
    - {goal: in_tune, objects: [flower-1], text: Get the flower in tune}
    - {goal: in_tune, objects: [penguin-1], text: Get the penguin in tune}
    - {goal: in_tune, objects: [jelly-1], text: Get the jelly in tune}
    - {goal: in_tune, objects: [dog-1, notes-1], bonus: true, text: Have dog and notes in tune at once}
  limits:
    - {limit: time, seconds: 12.5, bonus: true, text: Win within 12.5 s}
  solution:
    - {draw: [[0.1, 0.45], [0.21, 0.52], [0.365, 0.55], [0.365, 0.3]], speed: 1}
    - {move: catapult-1, to: [0.365, 0.54], speed: 1}
    - {draw: [[0.645, 0.56], [0.85, 0.68], [0.82, 0.85], [0.63, 0.87]], speed: 1}
    - {draw: [[0.37, 0.87], [0.24, 0.88]], speed: 1}
    - {at: 4.2, move: catapult-1, to: [0.355, 0.34], speed: 1, turn: catapult-1, angle: -36}
    - {at: 5.6, draw: [[0.645, 0.25], [0.9, 0.18]], speed: 1}
    - {at: 6.7, move: catapult-1, to: [0.365, 0.29], speed: 1, turn: catapult-1, angle: -90}
