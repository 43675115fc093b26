# The fourth note lies between the first and the second, and the fifth between the first and the
# third. So it takes three parties, two of which answer the call from opposite ends.
title: Call and Answer
song: full_tilt
desk: {width: 2.7, depth: 0.8, place: stage, sugar: 0, edges: wall}
boids: {max_number: 70, rate: 70, velocity: 0.48, distance: 0.03, mode: avoid_distance,
        mug: {x: 0.04, y: 0.15, angle: -45}}
objects:
  - {kind: prey, id: home, x: 0.0741, y: 0.5, locked: true}
  - {kind: prey, id: 1, x: 0.0741, y: 0.65}
  - {kind: prey, id: far, x: 0.9481, y: 0.5, locked: true}
  - {kind: chime, id: 1, x: 0.463, y: 0.5, note: 0, size: 0.396, locked: true}
  - {kind: chime, id: 2, x: 0.1852, y: 0.5, note: 2, size: 0.396, locked: true}
  - {kind: chime, id: 3, x: 0.7333, y: 0.5, note: 4, size: 0.396, locked: true}
  - {kind: chime, id: 4, x: 0.3593, y: 0.5, note: 6, size: 0.396, locked: true}
  - {kind: chime, id: 5, x: 0.5667, y: 0.5, note: 7, size: 0.396, locked: true}
  - {kind: coffee, id: 1, x: 0.2741, y: 0.5, size: 0.36, locked: true}
  - {kind: coffee, id: 2, x: 0.65, y: 0.5, size: 0.4, locked: true}
  - {kind: penguin, id: 1, x: 0.9556, y: 0.125, angle: 40, locked: true}
  - {kind: riser, id: 1, x: 0.2037, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, id: 2, x: 0.3148, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, id: 3, x: 0.4259, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, id: 4, x: 0.537, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, id: 5, x: 0.6481, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, id: 6, x: 0.7593, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, id: 7, x: 0.2037, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, id: 8, x: 0.3148, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, id: 9, x: 0.4259, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, id: 10, x: 0.537, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, id: 11, x: 0.6481, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, id: 12, x: 0.7593, y: 0.875, size: 0.296, angle: 180, locked: true}
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    Play the chimes in order. One struck too early restarts the tune, but repeats are safe. Beans
    seek the nearest cube. Click one, once, to call them all.
  hint: >-
    Leave some beans at each end, and take a few to chime 1. Call from there, and the two ends will
    answer in turn.
  seconds: 48
  taps: 1
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3, chime-4, chime-5], text: 'Play 1, 2, 3, 4, 5'}
    - {goal: in_tune, objects: [penguin-1], bonus: true, text: Tune the penguin before the last note}
  limits:
    - {limit: time, seconds: 38, bonus: true, text: Finish within 38 s}
  solution:
    - {at: 2.5, move: prey-1, via: [[0.0963, 0.5]], to: [0.1556, 0.5], speed: 0.15}
    - {move: prey-1, via: [[0.8519, 0.5]], to: [0.9407, 0.175], speed: 0.22}
    - {at: 18, move: prey-1, via: [[0.9259, 0.475]], to: [0.8667, 0.5], speed: 0.15}
    - {move: prey-1, to: [0.463, 0.5], speed: 0.22}
    - {at: 29, tap: prey-1}
