# The dominoes free the ball and arm the catapult, which throws first the ball and then the herd.
title: Siege
song: tin_parade
desk: {width: 2.2, depth: 1.2, place: playroom}
boids: {max_number: 130, rate: 130, velocity: 0.5, prey_range: 0.3,
        mug: {x: 0.05, y: 0.1, angle: 0}}
objects:
  - {kind: prey, id: 1, x: 0.0636, y: 0.3}
  # Only the biggest domino is heavy enough for the scale.
  - {kind: domino, id: 1, x: 0.1636, y: 0.875, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 2, x: 0.187, y: 0.875, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 3, x: 0.2104, y: 0.875, angle: -90, size: 0.091, locked: true}
  - {kind: domino, id: 4, x: 0.2341, y: 0.875, angle: -90, size: 0.093, locked: true}
  - {kind: domino, id: 5, x: 0.2583, y: 0.875, angle: -90, size: 0.097, locked: true}
  - {kind: domino, id: 6, x: 0.2833, y: 0.875, angle: -90, size: 0.103, locked: true}
  - {kind: domino, id: 7, x: 0.3097, y: 0.875, angle: -90, size: 0.111, locked: true}
  - {kind: domino, id: 8, x: 0.3381, y: 0.875, angle: -90, size: 0.123, locked: true}
  - {kind: domino, id: 9, x: 0.3693, y: 0.875, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 10, x: 0.4045, y: 0.875, angle: -90, size: 0.164, locked: true}
  - {kind: domino, id: 11, x: 0.4455, y: 0.875, angle: -90, size: 0.2, locked: true}
  - {kind: scale, id: 1, x: 0.5182, y: 0.875, size: 0.24, needs: 400, locked: true}
  # The ball waits behind a door, and comes to rest in the corner.
  - {kind: ramp, id: 1, x: 0.3864, y: 0.1333, size: 0.26, rise: 0.07, width: 0.14, locked: true}
  - {kind: ball, id: 1, x: 0.3864, y: 0.1875, size: 0.12, locked: true}
  - {kind: door, id: 1, x: 0.3864, y: 0.2542, size: 0.16, powered_by: scale-1, locked: true}
  - {kind: wall, id: 1, x: 0.3864, y: 0.4, size: 0.258, locked: true}
  - {kind: catapult, id: 1, x: 0.1818, y: 0.5833, angle: -75, size: 0.2, reach: 1.11,
     powered_by: scale-1}
  - {kind: wall, id: 2, x: 0.6136, y: 0.25, angle: 90, size: 0.598, locked: true}
  - {kind: wall, id: 3, x: 0.6136, y: 0.75, angle: 90, size: 0.598, locked: true}
  # The castle.
  - {kind: brick, id: 1, x: 0.7727, y: 0.315, angle: 0, size: 0.42, locked: true}
  - {kind: block, id: 1, x: 0.7318, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 2, x: 0.7318, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 3, x: 0.7318, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 4, x: 0.7318, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 5, x: 0.7318, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 6, x: 0.7318, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 7, x: 0.7727, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 8, x: 0.7727, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 9, x: 0.7727, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 10, x: 0.7727, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 11, x: 0.7727, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 12, x: 0.8136, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 13, x: 0.8136, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 14, x: 0.8136, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 15, x: 0.8136, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 16, x: 0.8136, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 17, x: 0.8136, y: 0.2775, size: 0.04, locked: true}
  - {kind: block, id: 18, x: 0.7318, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 19, x: 0.7318, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 20, x: 0.7318, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 21, x: 0.7318, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 22, x: 0.7318, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 23, x: 0.7727, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 24, x: 0.7727, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 25, x: 0.7727, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 26, x: 0.8136, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 27, x: 0.8136, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 28, x: 0.8136, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 29, x: 0.8136, y: 0.3525, size: 0.04, locked: true}
  - {kind: block, id: 30, x: 0.8136, y: 0.3525, size: 0.04, locked: true}
  - {kind: penguin, id: 1, x: 0.935, y: 0.17, angle: 20, size: 0.17, locked: true}
  - {kind: dog, id: 1, x: 0.9, y: 0.85, angle: 40, locked: true}
  - {kind: prey, id: 2, x: 0.7045, y: 0.7917}
  - {kind: drum, id: 1, x: 0.53, y: 0.08, locked: true}
  - {kind: brick, id: 2, x: 0.68, y: 0.0417, angle: 0, size: 0.16, locked: true}
challenge:
  order: 6
  brief: >-
    Throw the ball and then the herd over the wall. The scale frees the ball and works the catapult,
    which you may move and turn. The scale needs a big domino.
  hint: >-
    Put the catapult where the ball will stop, and aim at the towers. A crowd can tip the dominoes
    from the middle of the row. Then bring the catapult to the herd, and aim at the dog.
  seconds: 60
  taps: 1
  goals:
    - {goal: run, text: Press the scale, objects: [scale-1]}
    - {goal: reach, text: Throw the ball at the castle, object: ball-1, place: brick-1}
    - {goal: gather, text: Bring 50 beans to the dog, place: dog-1, number: 50, within: 0.2}
    - {goal: gather, text: Bring 40 to the penguin, place: penguin-1, number: 40, within: 0.22}
  limits:
    - {limit: standing, text: Leave the 6 smallest dominoes standing,
       objects: [domino-1, domino-2, domino-3, domino-4, domino-5, domino-6], bonus: true}
    - {limit: time, text: Win within 14.5 s, seconds: 14.5, bonus: true}
  solution:
    - {turn: catapult-1, angle: -90}
    - {move: catapult-1, to: [0.3864, 0.325]}
    - {at: 1, move: prey-1, via: [[0.26, 0.6], [0.32, 0.76]], to: [0.4, 0.89], speed: 0.36}
    - {at: 5.8, move: prey-1, to: [0.42, 0.62], speed: 0.28}
    - {move: prey-2, to: [0.9, 0.78], speed: 0.8}
    - {at: 7.8, move: catapult-1, to: [0.42, 0.62], turn: catapult-1, angle: -80}
    - {at: 10.5, move: prey-2, via: [[0.94, 0.55]], to: [0.935, 0.22], speed: 0.36}
