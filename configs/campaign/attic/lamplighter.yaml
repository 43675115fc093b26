# With no sugar, a lit lamp is the lure: carry its moths to the cold lamp, and one light becomes two.
title: Lamplighter
song: lamplight
desk: {width: 1.8, depth: 1, place: attic, air: 0.6}
boids: {body: moth, velocity: 0.4, distance: 0.05, match_weight: 0.2,
        wander_weight: 0.7, max_number: 300, rate: 100, prey_range: 0.5, avoid_weight: 0.5,
        mug: {x: 0.4722, y: 0.9, angle: 180}}
objects:
  - {kind: lamp, id: 1, x: 0.4722, y: 0.58, energy: 1, colour: "#ffb020"}
  # The toys on the left have a cold lamp, and those on the right have none.
  - {kind: lamp, id: 2, x: 0.2, y: 0.38, colour: "#ff4f7a", locked: true}
  - {kind: flower, id: 1, x: 0.0778, y: 0.2, angle: -25, locked: true}
  - {kind: books, id: 1, x: 0.3056, y: 0.14, angle: 8, locked: true}
  - {kind: notes, id: 1, x: 0.3056, y: 0.14, upon: books-1, locked: true}
  - {kind: trunk, id: 1, x: 0.9, y: 0.42, angle: 70, locked: true}
  - {kind: penguin, id: 1, x: 0.9, y: 0.42, angle: 25, upon: trunk-1, locked: true}
  - {kind: dog, id: 1, x: 0.8333, y: 0.9, angle: 30, locked: true}
  - {kind: monitor, id: 1, x: 0.66, y: 0.26, angle: -3, locked: true}
  - {kind: candle, id: 1, x: 0.9556, y: 0.09, size: 0.2, locked: true}
  - {kind: candle, id: 2, x: 0.9056, y: 0.08, size: 0.12, locked: true}
  - {kind: pencil, id: 1, x: 0.1389, y: 0.92, angle: -14, locked: true}
challenge:
  order: 3
  brief: With no sugar, keep three toys in tune at once. You may carry the lit lamp.
  hint: >-
    Moths warm any lamp that they brush. Stand yours right beside the cold one until its wax rises.
    Then carry yours to the penguin and the dog, well clear of the screen.
  seconds: 45
  goals:
    - {goal: in_tune, text: "Keep flower, notes and penguin in tune for 2 s",
       objects: [flower-1, notes-1, penguin-1], seconds: 2}
    - {goal: in_tune, text: The dog in tune with them, objects: [flower-1, notes-1,
       penguin-1, dog-1], bonus: true}
  limits:
    - {limit: asleep, text: Let the old screen sleep, objects: [monitor-1]}
    - {limit: time, text: Win within 32 s, seconds: 32, bonus: true}
  solution:
    - {at: 2, move: lamp-1, to: [0.2444, 0.5], speed: 0.2}
    - {at: 9, move: lamp-1, via: [[0.4, 0.75], [0.7, 0.78]], to: [0.7889, 0.62], speed: 0.4}
