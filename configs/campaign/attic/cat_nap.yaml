# The cat ignores moths, so send them ahead to play the lullaby that lets the beans by.
# The notes tire before the moths can tune the flower, so the star needs the flower first.
title: Cat Nap
song: lamplight
desk: {width: 2.2, depth: 1.2, place: attic, air: 0.45}
boids: {max_number: 120, rate: 160, velocity: 0.56, prey_range: 0.3, distance: 0.022, seek_weight: 1.6,
        match_weight: 0.6, mug: {x: 0.06, y: 0.86, angle: -90}}
herds:
  - {name: moths, body: moth, velocity: 0.85, distance: 0.05, seek_weight: 2, match_weight: 0.2,
     wander_weight: 0.4, avoid_weight: 0.2, max_number: 220, rate: 400, prey_range: 0.55,
     mug: {x: 0.06, y: 0.13, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.16, y: 0.86, herd: beans}
  - {kind: prey, id: 2, x: 0.17, y: 0.16, herd: moths}
  # The way round this wall is the job to do while the notes tune.
  - {kind: wall, id: 4, x: 0.25, y: 0.85, angle: 90, size: 0.358, locked: true}
  # The only gap in the long wall is under the paw.
  - {kind: wall, id: 1, x: 0.58, y: 0.125, angle: 90, size: 0.298, locked: true}
  - {kind: wall, id: 2, x: 0.58, y: 0.375, angle: 90, size: 0.298, locked: true}
  - {kind: wall, id: 3, x: 0.58, y: 0.9, angle: 90, size: 0.238, locked: true}
  - {kind: cat, id: 1, x: 0.645, y: 0.43, angle: 15, reach: 0.52, hearing: 0.63, size: 0.24,
     locked: true}
  - {kind: trunk, id: 1, x: 0.4, y: 0.14, angle: -8, locked: true}
  - {kind: notes, id: 1, x: 0.4, y: 0.14, upon: trunk-1, size: 0.22, likes: moths, appetite: 13,
     energy: 0.3, locked: true}
  - {kind: wall, id: 5, x: 0.79, y: 0.85, angle: 90, size: 0.358, locked: true}
  - {kind: penguin, id: 1, x: 0.92, y: 0.85, angle: 20, likes: beans, locked: true}
  - {kind: trunk, id: 2, x: 0.94, y: 0.19, angle: 80, locked: true}
  - {kind: flower, id: 1, x: 0.94, y: 0.19, angle: 15, size: 0.16, upon: trunk-2, likes: moths,
     locked: true}
  - {kind: candle, id: 1, x: 0.04, y: 0.46, locked: true}
  - {kind: candle, id: 2, x: 0.035, y: 0.55, size: 0.12, locked: true}
  - {kind: books, id: 1, x: 0.42, y: 0.93, angle: 2, locked: true}
challenge:
  order: 2
  brief: >-
    Bring the beans to the penguin without one swat. The cat ignores moths, and sleeps while the
    notes are in tune. The notes soon tire without moths.
  hint: >-
    Lead the moths to the notes, and set off with the beans while they tune. The flower keeps
    her tune far longer than they do, so for the star, visit her first.
  seconds: 60
  goals:
    - {goal: gather, text: Bring 70 beans to the penguin, place: penguin-1, number: 70,
       within: 0.17}
    - {goal: in_tune, text: Notes and flower in tune at once, objects: [notes-1, flower-1],
       bonus: true}
  limits:
    - {limit: swats, text: Not one swat, most: 0}
    - {limit: time, text: Win within 16 s, seconds: 16, bonus: true}
  solution:
    - {at: 0.3, move: prey-2, to: [0.94, 0.19], speed: 0.6}
    - {move: prey-1, via: [[0.19, 0.58]], to: [0.27, 0.58], speed: 0.25}
    - {at: 5.7, move: prey-2, to: [0.4, 0.14], speed: 0.6}
    - {at: 9.4, move: prey-1, via: [[0.42, 0.72], [0.62, 0.68], [0.76, 0.6], [0.88, 0.6]],
       to: [0.92, 0.85], speed: 0.4}
