# The cat ignores moths, so send them ahead to play the lullaby that lets the beans by.
title: Cat Nap
song: lamplight
desk: {width: 2, depth: 1.1, place: attic, air: 0.7}
boids: {max_number: 120, rate: 100, velocity: 0.5, prey_range: 0.45, distance: 0.024,
        mug: {x: 0.06, y: 0.8182, angle: -90}}
herds:
  - {name: moths, body: moth, velocity: 0.6, distance: 0.05, match_weight: 0.2,
     wander_weight: 0.7, max_number: 140, rate: 140, prey_range: 0.45, mug: {x: 0.07,
     y: 0.1455, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.14, y: 0.8, herd: beans}
  - {kind: prey, id: 2, x: 0.21, y: 0.2364, herd: moths}
  # The only gap in the wall is under the paw.
  - {kind: wall, id: 1, x: 0.55, y: 0.125, angle: 90, size: 0.273, locked: true}
  - {kind: wall, id: 2, x: 0.55, y: 0.375, angle: 90, size: 0.273, locked: true}
  - {kind: wall, id: 3, x: 0.55, y: 0.8864, angle: 90, size: 0.248, locked: true}
  - {kind: cat, id: 1, x: 0.48, y: 0.4364, angle: -10, reach: 0.46, size: 0.24, locked: true}
  - {kind: trunk, id: 1, x: 0.65, y: 0.1818, angle: -8, locked: true}
  - {kind: notes, id: 1, x: 0.65, y: 0.1818, upon: trunk-1, likes: moths, appetite: 5,
     energy: 0.3, locked: true}
  - {kind: penguin, id: 1, x: 0.88, y: 0.7455, angle: 20, likes: beans, energy: 0.34, locked: true}
  - {kind: trunk, id: 2, x: 0.92, y: 0.1818, angle: 80, locked: true}
  - {kind: flower, id: 1, x: 0.92, y: 0.1818, angle: 15, upon: trunk-2, likes: moths,
     appetite: 6, energy: 0.25, locked: true}
  - {kind: candle, id: 1, x: 0.33, y: 0.0545, locked: true}
  - {kind: candle, id: 2, x: 0.375, y: 0.0636, size: 0.12, locked: true}
  - {kind: books, id: 1, x: 0.475, y: 0.0727, angle: 2, locked: true}
challenge:
  order: 2
  brief: >-
    Bring the beans to the penguin without one swat. The cat ignores moths, and sleeps while the
    notes are in tune. Notes and flower soon tire without moths.
  hint: >-
    Lead the moths to the notes, and bring the beans to the edge of the red ring meanwhile. Once the
    beans are past the cat, the moths are free for the flower.
  seconds: 60
  goals:
    - {goal: gather, text: Bring 80 beans to the penguin, place: penguin-1, number: 80,
       within: 0.22}
    - {goal: in_tune, text: Penguin in tune, objects: [penguin-1]}
    - {goal: in_tune, text: "Notes, flower and penguin in tune at once",
       objects: [notes-1, flower-1, penguin-1], bonus: true}
  limits:
    - {limit: swats, text: Not one swat, most: 0}
    - {limit: time, text: Win within 14 s, seconds: 14, bonus: true}
  solution:
    - {at: 0.5, move: prey-2, to: [0.65, 0.1818], speed: 0.5}
    - {move: prey-1, to: [0.22, 0.84], speed: 0.3}
    - {at: 5.2, move: prey-1, via: [[0.4, 0.6545]], to: [0.72, 0.6364], speed: 0.45}
    - {move: prey-2, to: [0.92, 0.1818], speed: 0.8}
    - {at: 9, move: prey-1, to: [0.88, 0.7455], speed: 0.4}
