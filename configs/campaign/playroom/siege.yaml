# The dominoes free the ball and arm the catapult, which throws first the ball and then the herd.
# The ball fells about half of the blocks, so the star needs the herd thrown onto the castle too.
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
  - {kind: ramp, id: 1, x: 0.3864, y: 0.1133, size: 0.26, rise: 0.07, width: 0.14, locked: true}
  - {kind: ball, id: 1, x: 0.3864, y: 0.1675, size: 0.12, locked: true}
  - {kind: door, id: 1, x: 0.3864, y: 0.2342, size: 0.16, powered_by: scale-1, locked: true}
  - {kind: wall, id: 1, x: 0.3864, y: 0.415, size: 0.258, locked: true}
  - {kind: catapult, id: 1, x: 0.1818, y: 0.5833, angle: -75, size: 0.2, reach: 1.11,
     powered_by: scale-1}
  - {kind: wall, id: 2, x: 0.6136, y: 0.25, angle: 90, size: 0.598, locked: true}
  - {kind: wall, id: 3, x: 0.6136, y: 0.75, angle: 90, size: 0.598, locked: true}
  # The castle.
  - {kind: brick, id: 1, x: 0.7727, y: 0.33, angle: 0, size: 0.42, locked: true}
  - {kind: block, id: 1, x: 0.7318, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 2, x: 0.7318, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 3, x: 0.7318, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 4, x: 0.7318, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 5, x: 0.7318, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 6, x: 0.7318, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 7, x: 0.7727, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 8, x: 0.7727, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 9, x: 0.7727, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 10, x: 0.7727, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 11, x: 0.7727, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 12, x: 0.8136, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 13, x: 0.8136, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 14, x: 0.8136, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 15, x: 0.8136, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 16, x: 0.8136, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 17, x: 0.8136, y: 0.275, size: 0.04, locked: true}
  - {kind: block, id: 18, x: 0.7318, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 19, x: 0.7318, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 20, x: 0.7318, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 21, x: 0.7318, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 22, x: 0.7318, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 23, x: 0.7727, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 24, x: 0.7727, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 25, x: 0.7727, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 26, x: 0.8136, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 27, x: 0.8136, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 28, x: 0.8136, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 29, x: 0.8136, y: 0.385, size: 0.04, locked: true}
  - {kind: block, id: 30, x: 0.8136, y: 0.385, size: 0.04, locked: true}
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
    Put the catapult where the ball will stop, and aim at the towers. Then bring it to the herd.
    The ball leaves towers standing, but beans that land by a cube on the castle can push them over.
  seconds: 60
  taps: 1
  goals:
    - {goal: run, text: Press the scale, objects: [scale-1]}
    - {goal: reach, text: Throw the ball at the castle, object: ball-1, place: brick-1}
    - {goal: gather, text: Bring 50 beans to the dog, place: dog-1, number: 50, within: 0.2}
    - {goal: gather, text: Bring 40 to the penguin, place: penguin-1, number: 40, within: 0.22}
    # The star hangs over the fourth tower listed, which is at the far corner.
    - {goal: topple, text: Knock down 22 of the 30 blocks, number: 22, bonus: true,
       objects: [block-1, block-2, block-3, block-4, block-5, block-6, block-7, block-8,
                 block-9, block-10, block-11, block-18, block-19, block-20, block-21, block-22,
                 block-12, block-13, block-14, block-15, block-16, block-17, block-23, block-24,
                 block-25, block-26, block-27, block-28, block-29, block-30]}
  limits:
    - {limit: time, text: Win within 18.5 s, seconds: 18.5, bonus: true}
  solution:
    - {turn: catapult-1, angle: -88}
    - {move: catapult-1, to: [0.3864, 0.335]}
    - {at: 1, move: prey-1, via: [[0.26, 0.6], [0.32, 0.76]], to: [0.4, 0.89], speed: 0.36}
    - {at: 5.2, move: prey-1, to: [0.31, 0.58], speed: 0.32}
    - {move: prey-2, to: [0.77, 0.33], speed: 1, upon: brick-1}
    - {at: 7.5, move: catapult-1, to: [0.31, 0.58], turn: catapult-1, angle: -106}
    - {at: 9.4, move: prey-2, via: [[0.72, 0.385], [0.82, 0.385], [0.72, 0.275], [0.82, 0.275]],
       to: [0.93, 0.25], speed: 0.27}
    - {move: prey-2, via: [[0.93, 0.2]], to: [0.9, 0.8], speed: 0.33}
