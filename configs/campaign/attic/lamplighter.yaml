# With no sugar, a lit lamp is the lure: carry its moths to the cold lamp, and one light becomes two.
title: Lamplighter
song: lamplight
desk: {width: 2.1, depth: 1.15, place: attic, air: 0.6}
boids: {body: moth, velocity: 0.6, distance: 0.05, match_weight: 0.2,
        wander_weight: 0.7, max_number: 600, rate: 700, prey_range: 0.8, avoid_weight: 0,
        mug: {x: 0.39, y: 0.93, angle: 180}}
objects:
  - {kind: lamp, id: 1, x: 0.39, y: 0.66, energy: 1, colour: "#ffb020"}
  # The flower and the notes have a cold lamp, and the other two have none.
  - {kind: lamp, id: 2, x: 0.18, y: 0.35, colour: "#ff4f7a", locked: true}
  - {kind: flower, id: 1, x: 0.09, y: 0.22, angle: -25, locked: true}
  - {kind: books, id: 1, x: 0.285, y: 0.15, angle: 8, locked: true}
  - {kind: notes, id: 1, x: 0.285, y: 0.15, upon: books-1, locked: true}
  - {kind: trunk, id: 1, x: 0.6, y: 0.08, angle: 4, locked: true}
  # The way past the screen ends behind him, where the lamp hides nothing.
  - {kind: penguin, id: 1, x: 0.91, y: 0.6, angle: 25, size: 0.25, energy: 0.3, locked: true}
  - {kind: trunk, id: 2, x: 0.1, y: 0.86, angle: 70, size: 0.18, locked: true}
  - {kind: dog, id: 1, x: 0.1, y: 0.86, angle: -20, upon: trunk-2, appetite: 2.8, energy: 0.3,
     locked: true}
  - {kind: monitor, id: 1, x: 0.67, y: 0.8, angle: -3, locked: true}
  - {kind: candle, id: 1, x: 0.9556, y: 0.09, size: 0.2, locked: true}
  - {kind: candle, id: 2, x: 0.9056, y: 0.08, size: 0.12, locked: true}
  - {kind: pencil, id: 1, x: 0.89, y: 0.92, angle: -14, locked: true}
challenge:
  order: 3
  brief: >-
    Carry the lit lamp, and its moths follow. They wake what they brush, and so, slowly, does its
    glow. Once the pink lamp is lit, it keeps most of the moths.
  hint: >-
    Stand your lamp beside the pink one until its wax rises, and go round behind the screen. A crowd
    tunes a toy fastest, so visit the penguin first, then the dog, and the pink lamp last.
  seconds: 45
  goals:
    - {goal: in_tune, text: "Flower, notes and penguin in tune at once",
       objects: [flower-1, notes-1, penguin-1]}
    - {goal: in_tune, text: "The dog too, though he soon tires", bonus: true,
       objects: [flower-1, notes-1, penguin-1, dog-1]}
    - {goal: gather, text: Bring 400 moths to the penguin, place: penguin-1, number: 400,
       within: 0.3, bonus: true}
  limits:
    - {limit: asleep, text: Let the old screen sleep, objects: [monitor-1]}
  solution:
    - {at: 0.3, move: lamp-1, via: [[0.5, 0.35], [0.75, 0.3]], to: [0.89, 0.42], speed: 0.45}
    - {at: 5.6, move: lamp-1, via: [[0.75, 0.3], [0.5, 0.35], [0.35, 0.68]], to: [0.2, 0.8], speed: 0.45}
    - {at: 11.8, move: lamp-1, to: [0.2, 0.22], speed: 0.45}
