# Two roasts open the way for each other: a pedal, a door, dominoes and a sleeping cat.
title: Dress Rehearsal
song: full_tilt
desk: {width: 2.2, depth: 1.3, place: stage, sugar: 0}
boids: {max_number: 40, rate: 60, look: light, velocity: 0.44, prey_range: 0.3, distance: 0.024}
herds:
  - {name: dark, look: dark, max_number: 90, rate: 90, velocity: 0.44, prey_range: 0.3,
     distance: 0.024, mug: {x: 0.05, y: 0.92, angle: -90}}
objects:
  - {kind: prey, x: 0.164, y: 0.277, id: light, herd: beans}
  - {kind: prey, x: 0.17, y: 0.89, id: dark, herd: dark}
  - {kind: wall, x: 0.0833, y: 0.554, size: 0.365, locked: true}
  - {kind: wall, x: 0.2500, y: 0.554, size: 0.365, locked: true}
  - {kind: wall, x: 0.4167, y: 0.554, size: 0.365, locked: true}
  - {kind: wall, x: 0.5833, y: 0.554, size: 0.365, locked: true}
  - {kind: wall, x: 0.7500, y: 0.554, size: 0.365, locked: true}
  - {kind: wall, x: 0.9167, y: 0.554, size: 0.365, locked: true}
  - {kind: wall, x: 0.345, y: 0.07, size: 0.18, angle: 90, locked: true}
  - {kind: wall, x: 0.345, y: 0.474, size: 0.186, angle: 90, locked: true}
  - {kind: wall, x: 0.427, y: 0.609, size: 0.12, angle: 90, locked: true}
  - {kind: wall, x: 0.427, y: 0.959, size: 0.104, angle: 90, locked: true}
  - {kind: scale, x: 0.309, y: 0.785, id: 1, size: 0.28, needs: 40, locked: true}
  - {kind: door, x: 0.345, y: 0.271, id: 1, angle: 90, size: 0.335, powered_by: scale-1, locked: true}
  - {kind: scale, x: 0.482, y: 0.269, id: 2, size: 0.26, needs: 18, locked: true}
  - {kind: door, x: 0.427, y: 0.787, id: 2, angle: 90, size: 0.335, powered_by: scale-2, locked: true}
  - {kind: domino, x: 0.545, y: 0.785, angle: 90, size: 0.11, locked: true}
  - {kind: domino, x: 0.573, y: 0.785, angle: 90, size: 0.11, locked: true}
  - {kind: domino, x: 0.6, y: 0.785, angle: 90, size: 0.11, locked: true}
  - {kind: domino, x: 0.627, y: 0.785, angle: 90, size: 0.11, locked: true}
  - {kind: domino, x: 0.655, y: 0.785, angle: 90, size: 0.11, locked: true}
  - {kind: domino, x: 0.682, y: 0.785, angle: 90, size: 0.11, locked: true}
  - {kind: domino, x: 0.709, y: 0.785, angle: 90, size: 0.11, locked: true}
  - {kind: dog, x: 0.773, y: 0.785, id: 1, angle: 90, energy: 0.3, music: 0.85, locked: true}
  - {kind: cat, x: 0.818, y: 0.269, id: 1, reach: 0.35, locked: true}
  - {kind: chime, x: 0.714, y: 0.385, id: 1, note: 0, size: 0.18, angle: 45, locked: true}
  - {kind: chime, x: 0.818, y: 0.462, id: 2, note: 2, size: 0.18, locked: true}
  - {kind: chime, x: 0.923, y: 0.385, id: 3, note: 4, size: 0.18, angle: -45, locked: true}
  - {kind: penguin, x: 0.11, y: 0.67, id: 1, size: 0.17, appetite: 10, energy: 0.3, music: 0.85,
     locked: true}
challenge:
  order: 5
  brief: >-
    Topple the dominoes and play the chimes. The cat sleeps while the dog is in tune. The penguin
    tires within seconds of being left.
  hint: >-
    Each roast's scale opens the other's door. Keep the light beans on theirs until the dark ones
    are back through it, on their way from the dog to the penguin.
  seconds: 60
  goals:
    - {goal: topple, number: 5, text: Topple 5 dominoes}
    - {goal: melody, objects: [chime-1, chime-2, chime-3], text: 'Play 1, 2, 3'}
    - {goal: in_tune, objects: [dog-1, penguin-1], bonus: true,
       text: Dog and penguin in tune at once}
  limits:
    - {limit: swats, most: 0, text: Never let the cat swat}
    - {limit: time, seconds: 19, bonus: true, text: Finish within 19 s}
  solution:
    - {at: 0.5, move: prey-dark, to: [0.309, 0.785], speed: 0.4}
    - {at: 1.8, move: prey-light, to: [0.482, 0.269], speed: 0.36}
    - {at: 4.2, move: prey-dark, to: [0.764, 0.785], speed: 0.34}
    - {at: 8.4, move: prey-dark, via: [[0.3, 0.785]], to: [0.11, 0.67], speed: 0.36}
    - {at: 12.5, move: prey-light, via: [[0.682, 0.346], [0.764, 0.454], [0.873, 0.454]],
       to: [0.945, 0.338], speed: 0.32}
