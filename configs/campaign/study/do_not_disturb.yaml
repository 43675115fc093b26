# Beans forget other cubes on a trail or when called. Only the call lasts past two dogs.
title: Do Not Disturb
song: second_cup
desk: {width: 2.2, depth: 0.8, place: study, edges: wall, sugar: 0.7}
boids: {max_number: 60, rate: 40, velocity: 0.38, distance: 0.03, prey_range: 0.28, mug: {x: 0.05, y: 0.25, angle: -90}}
objects:
  # Each dog lies a little off his sugar, so that a few strays do not wake him.
  - {kind: prey, id: 1, x: 0.1909, y: 0.275}
  - {kind: wall, id: 1, x: 0.1364, y: 0.5, size: 0.598, locked: true}
  - {kind: wall, id: 2, x: 0.4091, y: 0.5, size: 0.598, locked: true}
  - {kind: wall, id: 3, x: 0.6818, y: 0.5, size: 0.598, locked: true}
  - {kind: dog, id: 1, x: 0.4773, y: 0.135, angle: 90, size: 0.12, locked: true}
  - {kind: prey, id: 2, x: 0.4773, y: 0.2437, locked: true}
  - {kind: dog, id: 2, x: 0.5909, y: 0.878, angle: 90, size: 0.12, locked: true}
  - {kind: prey, id: 3, x: 0.6273, y: 0.7687, locked: true}
  - {kind: dog, id: 3, x: 0.4818, y: 0.878, angle: -90, size: 0.12, locked: true}
  - {kind: prey, id: 4, x: 0.5182, y: 0.7687, locked: true}
  - {kind: pencil, id: 1, x: 0.3773, y: 0.1375, angle: 45, size: 0.28, locked: true}
  - {kind: penguin, id: 1, x: 0.9227, y: 0.1875, locked: true}
  - {kind: flower, id: 1, x: 0.1364, y: 0.775, locked: true}
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    Pass three dogs, whose sugar draws a crowd that wakes them. You have a little trail, and rubbing
    it out gives the sugar back. Click your cube, once, to call.
  hint: On a trail or under a call, beans forget other cubes. Save the call for the longer stretch.
  seconds: 60
  taps: 1
  goals:
    - {goal: gather, place: flower-1, number: 50, within: 0.22, text: Bring 50 of the 60 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Get her in tune}
    - {goal: in_tune, objects: [penguin-1, flower-1], bonus: true, text: Have the penguin in tune with her}
  limits:
    - {limit: asleep, objects: [dog-1, dog-2, dog-3], text: No dog may wake}
    - {limit: time, seconds: 35, bonus: true, text: Win within 35 s}
  solution:
    - {at: 1, draw: [[0.327, 0.35], [0.395, 0.387], [0.632, 0.387]], speed: 1}
    - {at: 2.5, move: prey-1, to: [0.318, 0.35], speed: 0.2}
    - {at: 6, move: prey-1, via: [[0.386, 0.375]], to: [0.682, 0.338], speed: 0.5}
    - {at: 10, move: prey-1, to: [0.918, 0.212], speed: 0.2}
    - {at: 15, move: prey-1, via: [[0.909, 0.65]], to: [0.791, 0.65], speed: 0.17}
    - {at: 19.5, tap: prey-1}
    - {move: prey-1, via: [[0.545, 0.587]], to: [0.25, 0.6], speed: 0.8}
    - {at: 24, move: prey-1, to: [0.141, 0.762], speed: 0.2}
