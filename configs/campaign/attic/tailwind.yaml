# The catapult falls short until a fan blows behind it, and the moths must start the music that runs the fan.
title: Tailwind
song: lamplight
desk: {width: 2.2, depth: 1.2, place: attic, air: 0.7}
boids: {max_number: 200, rate: 200, velocity: 0.7, prey_range: 0.42,
        mug: {x: 0.05, y: 0.8583, angle: -90}}
herds:
  - {name: moths, body: moth, velocity: 0.75, distance: 0.05, match_weight: 0.2,
     wander_weight: 0.7, max_number: 220, rate: 240, prey_range: 0.45, mug: {x: 0.05,
     y: 0.1167, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.15, y: 0.85, herd: beans}
  - {kind: prey, id: 2, x: 0.13, y: 0.15, herd: moths}
  # The notes run the fan, and the lamp keeps them playing. The cat hears only the dog.
  - {kind: trunk, id: 1, x: 0.6364, y: 0.1417, angle: 4, locked: true}
  - {kind: lamp, id: 1, x: 0.6364, y: 0.1417, upon: trunk-1, colour: "#ff7a3c", locked: true}
  - {kind: trunk, id: 2, x: 0.5, y: 0.14, angle: -5, size: 0.2, locked: true}
  - {kind: notes, id: 1, x: 0.5, y: 0.14, size: 0.17, upon: trunk-2, energy: 0.34, music: 0.1,
     locked: true}
  - {kind: cat, id: 1, x: 0.42, y: 0.45, angle: 10, reach: 0.37, size: 0.22, hearing: 0.35,
     locked: true}
  - {kind: books, id: 1, x: 0.27, y: 0.38, angle: 80, locked: true}
  - {kind: dog, id: 1, x: 0.27, y: 0.38, angle: -20, upon: books-1, likes: moths,
     energy: 0.3, music: 0.6, appetite: 6, locked: true}
  - {kind: fan, id: 1, x: 0.0909, y: 0.4583, angle: -150, size: 0.22, reach: 1.5,
     powered_by: notes-1}
  - {kind: catapult, id: 1, x: 0.4455, y: 0.7, angle: -90, size: 0.22, reach: 0.48, locked: true}
  # The far side.
  - {kind: wall, id: 1, x: 0.7273, y: 0.25, angle: 90, size: 0.598, locked: true}
  - {kind: wall, id: 2, x: 0.7273, y: 0.75, angle: 90, size: 0.598, locked: true}
  - {kind: penguin, id: 1, x: 0.8909, y: 0.6833, angle: 20, likes: beans, energy: 0.34,
     music: 0.85, locked: true}
  - {kind: prey, id: 3, x: 0.8909, y: 0.6833, herd: beans}
  - {kind: flower, id: 1, x: 0.9091, y: 0.36, angle: 15, size: 0.25, likes: beans, energy: 0.34,
     music: 0.85, locked: true}
  - {kind: candle, id: 1, x: 0.7955, y: 0.075, size: 0.2, locked: true}
  - {kind: candle, id: 2, x: 0.8364, y: 0.0667, size: 0.12, locked: true}
challenge:
  order: 6
  brief: >-
    Catapult the beans over the wall, and tune three toys. The notes run the fan. The cat sleeps
    while the dog is in tune, but he needs moths, and soon tires.
  hint: >-
    The catapult needs the fan behind it, facing the same way. Leave each toy as soon as it wakes,
    and have the beans on their way before the fan starts, while the dog still plays.
  seconds: 60
  goals:
    - {goal: gather, text: Bring 70 beans to the penguin, place: penguin-1, number: 70,
       within: 0.22}
    - {goal: in_tune, text: "Notes, penguin and flower in tune at once",
       objects: [notes-1, penguin-1, flower-1]}
  limits:
    - {limit: swats, text: Not one swat, most: 0, bonus: true}
    - {limit: time, text: Win within 10 s, seconds: 10, bonus: true}
  solution:
    - {at: 0.3, move: prey-2, to: [0.27, 0.38], speed: 0.6}
    - {move: fan-1, to: [0.3, 0.7], speed: 0.8, turn: fan-1, angle: -90}
    - {at: 2.2, move: prey-2, to: [0.5, 0.14], speed: 0.6}
    - {move: prey-1, via: [[0.3182, 0.85]], to: [0.4455, 0.7], speed: 0.55}
    - {at: 6.6, move: prey-3, to: [0.9091, 0.36], speed: 0.6}
