# With no sugar, a lit lamp is the lure: carry its moths to the cold lamp, and one light becomes two.
title: Lamplighter
song: lamplight
desk: {width: 1.8, depth: 1, place: attic, air: 0.6}
boids: {body: moth, velocity: 0.4, distance: 0.05, match_weight: 0.2,
        wander_weight: 0.7, max_number: 300, rate: 200, prey_range: 0.5, avoid_weight: 0.5,
        mug: {x: 0.4, y: 0.9, angle: 180}}
objects:
  - {kind: lamp, id: 1, x: 0.4, y: 0.58, energy: 1, colour: "#ffb020"}
  # The flower and the notes have a cold lamp, and the other two have none.
  - {kind: lamp, id: 2, x: 0.2, y: 0.38, colour: "#ff4f7a", locked: true}
  - {kind: flower, id: 1, x: 0.0778, y: 0.2, angle: -25, energy: 0.25, locked: true}
  - {kind: books, id: 1, x: 0.3056, y: 0.14, angle: 8, locked: true}
  - {kind: notes, id: 1, x: 0.3056, y: 0.14, upon: books-1, energy: 0.2, locked: true}
  - {kind: trunk, id: 1, x: 0.76, y: 0.1, angle: 4, locked: true}
  - {kind: penguin, id: 1, x: 0.9, y: 0.36, angle: 25, size: 0.2, energy: 0.3, locked: true}
  - {kind: trunk, id: 2, x: 0.1, y: 0.86, angle: 70, size: 0.18, locked: true}
  - {kind: dog, id: 1, x: 0.1, y: 0.86, angle: -20, upon: trunk-2, appetite: 2.8, energy: 0.3,
    
     locked: true}
  - {kind: monitor, id: 1, x: 0.68, y: 0.38, angle: -3, locked: true}
  - {kind: candle, id: 1, x: 0.9556, y: 0.09, size: 0.2, locked: true}
  - {kind: candle, id: 2, x: 0.9056, y: 0.08, size: 0.12, locked: true}
  - {kind: pencil, id: 1, x: 0.85, y: 0.92, angle: -14, locked: true}
challenge:
  order: 3
  brief: >-
    Have three toys in tune at once. Moths follow the lit lamp, which you may carry. They wake
    what they brush, and so, slowly, does a warm lamp's glow.
  hint: >-
    Stand your lamp beside the cold one until its wax rises, and go wide of the screen. That lamp
    keeps most of your moths, so for the stars visit it last, just after the dog.
  seconds: 45
  goals:
    - {goal: in_tune, text: "Flower, notes and penguin in tune at once",
       objects: [flower-1, notes-1, penguin-1]}
    - {goal: in_tune, text: "The dog too, though he soon tires", bonus: true,
       objects: [flower-1, notes-1, penguin-1, dog-1]}
    - {goal: gather, text: Bring 180 moths to the penguin, place: penguin-1, number: 180,
       within: 0.3, bonus: true}
  limits:
    - {limit: asleep, text: Let the old screen sleep, objects: [monitor-1]}
  solution:
    - {at: 0.3, move: lamp-1, via: [[0.6, 0.8], [0.88, 0.75]], to: [0.94, 0.54], speed: 0.36}
    - {at: 6.8, move: lamp-1, via: [[0.88, 0.75], [0.6, 0.8], [0.4, 0.73]], to: [0.2, 0.8], speed: 0.38}
    - {at: 14.2, move: lamp-1, to: [0.2, 0.22], speed: 0.38}
