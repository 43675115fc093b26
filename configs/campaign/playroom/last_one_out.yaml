# The ball holds the door, so most of the herd must be in before the rest knock it off its scale.
title: Last One Out
song: tin_parade
desk: {width: 2, depth: 1.1, place: playroom}
boids: {max_number: 150, prey_range: 0.3, distance: 0.028, mug: {x: 0.05, y: 0.2727, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.17, y: 0.2727}
  - {kind: prey, id: 2, x: 0.86, y: 0.7727}
  - {kind: domino, id: 1, x: 0.25, y: 0.8182, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 2, x: 0.2775, y: 0.8182, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 3, x: 0.305, y: 0.8182, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 4, x: 0.3325, y: 0.8182, angle: -90, size: 0.095, locked: true}
  - {kind: domino, id: 5, x: 0.36, y: 0.8182, angle: -90, size: 0.1, locked: true}
  - {kind: domino, id: 6, x: 0.3875, y: 0.8182, angle: -90, size: 0.105, locked: true}
  - {kind: domino, id: 7, x: 0.415, y: 0.8182, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 8, x: 0.4425, y: 0.8182, angle: -90, size: 0.12, locked: true}
  - {kind: scale, id: 1, x: 0.48, y: 0.8182, size: 0.15, needs: 520, locked: true}
  - {kind: ball, id: 1, x: 0.5, y: 0.8182, size: 0.14, locked: true}
  - {kind: coaster, id: 1, x: 0.635, y: 0.8182, size: 0.26, locked: true}
  - {kind: wall, id: 1, x: 0.71, y: 0.0909, angle: 90, size: 0.198, locked: true}
  - {kind: door, id: 1, x: 0.71, y: 0.3182, angle: 90, size: 0.298, powered_by: scale-1,
     locked: true}
  - {kind: wall, id: 2, x: 0.71, y: 0.7273, angle: 90, size: 0.598, locked: true}
  - {kind: dog, id: 1, x: 0.87, y: 0.3182, angle: 30, locked: true}
challenge:
  order: 7
  stars_to_open: 10
  brief: The ball's weight holds the door. Roll it onto the coaster, then have the herd at the dog.
  hint: >-
    The door shuts for good once the ball has gone. Split the herd between the cubes: send most of
    it in first, and keep a few back for the dominoes.
  seconds: 50
  goals:
    - {goal: reach, text: Roll the ball onto the coaster, object: ball-1, place: coaster-1}
    - {goal: gather, text: Then have 60 beans at the dog, place: dog-1, number: 60, within: 0.22,
       then: true}
    - {goal: in_tune, text: Dog in tune, objects: [dog-1]}
    - {goal: gather, text: Have 100 beans at the dog, place: dog-1, number: 100, within: 0.22,
       bonus: true}
  limits:
    - {limit: time, text: Win within 22 s, seconds: 22, bonus: true}
  solution:
    - {move: prey-2, to: [0.07, 0.7727], speed: 0.9}
    - {at: 3, move: prey-1, to: [0.31, 0.2909], speed: 0.25}
    - {at: 4.2, move: prey-2, to: [0.07, 0.3818], speed: 1}
    - {at: 4.7, move: prey-1, to: [0.87, 0.3182], speed: 0.2}
    - {at: 11, move: prey-2, via: [[0.11, 0.8]], to: [0.31, 0.8182], speed: 0.2}
