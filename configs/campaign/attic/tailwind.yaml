# The catapult falls short until a fan blows behind it, and the moths must start the music that runs the fan.
title: Tailwind
song: lamplight
desk: {width: 2.5, depth: 1.3, place: attic, air: 0.5}
boids: {max_number: 200, rate: 260, velocity: 0.7, prey_range: 0.34, distance: 0.022, seek_weight: 1.6,
        match_weight: 0.6, mug: {x: 0.045, y: 0.88, angle: -90}}
herds:
  - {name: moths, body: moth, velocity: 0.68, distance: 0.05, seek_weight: 2, match_weight: 0.2,
     wander_weight: 0.4, max_number: 220, rate: 300, mug: {x: 0.045, y: 0.11, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.14, y: 0.88, herd: beans}
  - {kind: prey, id: 2, x: 0.14, y: 0.14, herd: moths}
  # The notes run the fan, and the lamp keeps the moths, so the dog must come first. The cat hears
  # only him. The moths' cube has no range, so a quick hand cannot shake them off.
  - {kind: trunk, id: 1, x: 0.6, y: 0.1, angle: 4, size: 0.2, locked: true}
  - {kind: lamp, id: 1, x: 0.6, y: 0.1, upon: trunk-1, colour: "#ff7a3c", locked: true}
  - {kind: trunk, id: 2, x: 0.48, y: 0.12, angle: -5, size: 0.13, locked: true}
  - {kind: notes, id: 1, x: 0.48, y: 0.12, size: 0.2, upon: trunk-2, likes: moths, energy: 0.3,
     appetite: 0.1, locked: true}
  - {kind: cat, id: 1, x: 0.39, y: 0.5, angle: 10, reach: 0.38, size: 0.22, hearing: 0.35,
     locked: true}
  - {kind: books, id: 1, x: 0.26, y: 0.44, angle: 80, locked: true}
  - {kind: dog, id: 1, x: 0.26, y: 0.44, angle: -20, upon: books-1, likes: moths,
     energy: 0.3, appetite: 6, locked: true}
  - {kind: fan, id: 1, x: 0.59, y: 0.48, angle: -30, size: 0.22, reach: 1.5,
     powered_by: notes-1}
  - {kind: catapult, id: 1, x: 0.412, y: 0.74, angle: -90, size: 0.22, reach: 0.48, locked: true}
  # The far side. They land by the flower, who tunes while the rest come over.
  - {kind: wall, id: 1, x: 0.66, y: 0.25, angle: 90, size: 0.648, locked: true}
  - {kind: wall, id: 2, x: 0.66, y: 0.75, angle: 90, size: 0.648, locked: true}
  - {kind: flower, id: 1, x: 0.79, y: 0.77, angle: 15, size: 0.22, likes: beans,
     appetite: 0.1, locked: true}
  - {kind: prey, id: 3, x: 0.75, y: 0.76, herd: beans}
  - {kind: wall, id: 3, x: 0.765, y: 0.42, size: 0.44, locked: true}
  - {kind: penguin, id: 1, x: 0.76, y: 0.16, angle: 20, likes: beans, locked: true}
  - {kind: candle, id: 1, x: 0.965, y: 0.06, size: 0.2, locked: true}
  - {kind: candle, id: 2, x: 0.925, y: 0.05, size: 0.12, locked: true}
challenge:
  order: 6
  brief: >-
    Catapult the beans over the wall. Moths tune the toys, and the lamp traps moths. The notes run
    the fan. The dog lulls the cat, but he soon tires.
  hint: >-
    The catapult needs the fan behind it, facing the same way. Place it while the dog tunes, and
    take the moths on to the notes. Have the beans over the wall before he tires.
  seconds: 60
  goals:
    - {goal: in_tune, text: Flower in tune, objects: [flower-1]}
    - {goal: gather, text: Bring 60 beans to the penguin, place: penguin-1, number: 60,
       within: 0.17}
  limits:
    - {limit: swats, text: Not one swat, most: 0, bonus: true}
    - {limit: time, text: Win within 13 s, seconds: 13, bonus: true}
  solution:
    - {at: 0.2, move: prey-2, to: [0.26, 0.44], speed: 0.9}
    - {move: fan-1, via: [[0.52, 0.9], [0.34, 0.9]], to: [0.284, 0.74], speed: 0.8, turn: fan-1,
       angle: -90}
    - {at: 2.9, move: prey-2, to: [0.48, 0.12], speed: 0.9}
    - {move: prey-1, via: [[0.32, 0.88]], to: [0.412, 0.74], speed: 0.42}
    - {at: 8.4, move: prey-3, via: [[0.91, 0.6], [0.92, 0.28]], to: [0.76, 0.16], speed: 0.42}
