# One bridge crosses two gaps, if it is taken up behind the herd and laid ahead.
title: Island Hopping
song: sugarloaf
desk: {width: 2, depth: 1.1, place: kitchen}
boids: {max_number: 90, rate: 120, prey_range: 0.3, velocity: 0.42, mug: {x: 0.045, y: 0.9091, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.15, y: 0.8636}
  - {kind: ramp, id: 1, x: 0.15, y: 0.6009, size: 0.32, rise: 0.15, width: 0.34, locked: true}
  - {kind: tin, id: 1, x: 0.15, y: 0.2909, size: 0.36, locked: true}
  - {kind: tin, id: 2, x: 0.495, y: 0.2909, size: 0.36, locked: true}
  - {kind: tin, id: 3, x: 0.84, y: 0.2909, size: 0.36, locked: true}
  - {kind: wall, id: 1, x: 0.15, y: 0.1364, size: 0.35, upon: tin-1, locked: true}
  - {kind: wall, id: 2, x: 0.495, y: 0.1364, size: 0.35, upon: tin-2, locked: true}
  - {kind: wall, id: 3, x: 0.84, y: 0.1364, size: 0.35, upon: tin-3, locked: true}
  - {kind: notes, id: 1, x: 0.83, y: 0.72, size: 0.17, appetite: 0.3, locked: true}
  - {kind: penguin, id: 1, x: 0.88, y: 0.2273, upon: tin-3, size: 0.16, appetite: 0.3, locked: true}
  - {kind: bridge, id: 1, x: 0.58, y: 0.8, angle: 90, size: 0.324, rise: 0.15, width: 0.24}
  - {kind: coffee, id: 1, x: 0.36, y: 0.8545, size: 0.3, locked: true}
  - {kind: coffee, id: 2, x: 0.32, y: 0.6182, size: 0.24, locked: true}
  - {kind: jar, id: 1, x: 0.96, y: 0.6, locked: true}
  - {kind: jar, id: 2, x: 0.965, y: 0.7273, size: 0.1, locked: true}
challenge:
  order: 2
  brief: Get the beans up to the penguin, on the farthest tin. You have one bridge.
  hint: Let the herd wait on the middle tin while you move the bridge. Once the penguin is awake he tunes himself, so jump down to the notes.
  seconds: 70
  goals:
    - {goal: gather, place: tin-3, number: 25, within: 0.24, level: true, text: Bring 25 beans up to the penguin}
    - {goal: in_tune, objects: [penguin-1], text: Get him in tune}
    - {goal: in_tune, objects: [notes-1], bonus: true, text: Tune the notes before you win}
  limits:
    - {limit: time, seconds: 21, bonus: true, text: Win within 21 s}
  solution:
    - {move: bridge-1, via: [[0.323, 0.636]], to: [0.323, 0.309], speed: 1}
    - {move: prey-1, via: [[0.15, 0.318]], to: [0.495, 0.3], speed: 0.27}
    - {at: 7, move: bridge-1, via: [[0.323, 0.591], [0.667, 0.591]], to: [0.667, 0.309], speed: 1}
    - {move: prey-1, via: [[0.525, 0.309], [0.81, 0.309]], to: [0.865, 0.255], speed: 0.29}
    - {at: 12.1, move: prey-1, to: [0.83, 0.72], speed: 0.35}
