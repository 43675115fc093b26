# The whole row takes too long. The spares must lead from the trail into its last stretch, so that
# the herd starts that itself.
title: Wake-up Call
song: tin_parade
desk: {width: 2.25, depth: 1.15, place: playroom, sugar: 0, edges: wall}
boids: {max_number: 50, rate: 80, velocity: 0.46, distance: 0.022, mug: {x: 0.1422, y: 0.8087,
        angle: -135}}
objects:
  - {kind: ramp, id: 1, x: 0.92, y: 0.1043, angle: 90, size: 0.26, rise: 0.09, width: 0.13,
     locked: true}
  - {kind: ball, id: 1, x: 0.9556, y: 0.1043, size: 0.08, locked: true}
  - {kind: domino, id: 1, x: 0.8133, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 2, x: 0.7822, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 3, x: 0.7511, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 4, x: 0.72, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 5, x: 0.6889, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 6, x: 0.6578, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 7, x: 0.6267, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 8, x: 0.5956, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 9, x: 0.5644, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 10, x: 0.5333, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 11, x: 0.5022, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 12, x: 0.4711, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 13, x: 0.44, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 14, x: 0.4089, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 15, x: 0.3778, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 16, x: 0.3467, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 17, x: 0.3156, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 18, x: 0.2844, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 19, x: 0.2533, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 20, x: 0.2222, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 21, x: 0.1911, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 22, x: 0.16, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 23, x: 0.1289, y: 0.1043, angle: 90, size: 0.11, locked: true}
  - {kind: domino, id: 24, x: 0.1, y: 0.1156, angle: 68, size: 0.11, locked: true}
  - {kind: domino, id: 25, x: 0.0755, y: 0.1476, angle: 45, size: 0.11, locked: true}
  - {kind: domino, id: 26, x: 0.0591, y: 0.1956, angle: 22, size: 0.11, locked: true}
  - {kind: domino, id: 27, x: 0.0533, y: 0.2522, angle: 0, size: 0.11, locked: true}
  - {kind: domino, id: 28, x: 0.0591, y: 0.3087, angle: -22, size: 0.11, locked: true}
  - {kind: domino, id: 29, x: 0.0755, y: 0.3567, angle: -45, size: 0.11, locked: true}
  - {kind: domino, id: 30, x: 0.1, y: 0.3887, angle: -68, size: 0.11, locked: true}
  - {kind: domino, id: 31, x: 0.1289, y: 0.4, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 32, x: 0.16, y: 0.4, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 33, x: 0.1911, y: 0.4, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 34, x: 0.2222, y: 0.4, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 35, x: 0.2533, y: 0.4, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 36, x: 0.2844, y: 0.4, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 37, x: 0.4178, y: 0.4, angle: -90, size: 0.17, locked: true}
  - {kind: domino, id: 38, x: 0.4667, y: 0.4, angle: -90, size: 0.17, locked: true}
  - {kind: domino, id: 39, x: 0.5156, y: 0.4, angle: -90, size: 0.17, locked: true}
  - {kind: domino, id: 40, x: 0.5644, y: 0.4, angle: -90, size: 0.17, locked: true}
  - {kind: domino, id: 41, x: 0.6133, y: 0.4, angle: -90, size: 0.17, locked: true}
  - {kind: domino, id: 42, x: 0.6622, y: 0.4, angle: -90, size: 0.17, locked: true}
  - {kind: domino, id: 43, x: 0.7111, y: 0.4, angle: -90, size: 0.17, locked: true}
  - {kind: dog, id: 1, x: 0.7778, y: 0.4, music: 0.11, locked: true}
  - {kind: domino, id: short, x: 0.24, y: 0.8957, angle: -90, size: 0.13}
  - {kind: domino, id: tall, x: 0.3022, y: 0.8957, angle: -90, size: 0.16}
  - {kind: coffee, id: 1, x: 0.4, y: 0.8783, size: 0.2}
  - {kind: wall, id: 1, x: 0.72, y: 0.7696, angle: 90, size: 0.528, locked: true}
  - {kind: wall, id: 2, x: 0.785, y: 0.5217, size: 0.321, locked: true}
  - {kind: wall, id: 3, x: 0.9283, y: 0.5217, size: 0.321, locked: true}
  - {kind: catapult, id: 1, x: 0.5911, y: 0.6609, angle: -90, size: 0.28, reach: 0.56,
     powered_by: dog-1, locked: true}
  - {kind: flower, id: 1, x: 0.9467, y: 0.6957, energy: 0.3, music: 0.1, locked: true}
  - {kind: prey, id: 1, x: 0.9111, y: 0.713, locked: true}
  - {kind: penguin, id: 1, x: 0.5067, y: 0.87, energy: 0.15, locked: true}
  - {kind: prey, id: 2, x: 0.5467, y: 0.8826, locked: true}
  - {kind: notes, id: 1, x: 0.8, y: 0.9217, energy: 0.33, music: 0.73}
trails:
  - points: [[0.1822, 0.7304], [0.2756, 0.5478], [0.32, 0.5087], [0.3822, 0.5087], [0.4356, 0.5565],
             [0.5111, 0.6522], [0.64, 0.6609], [0.6667, 0.7217], [0.6622, 0.8087], [0.6311, 0.8696]]
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    The ball starts the dominoes, a knock wakes the dog, and he works the catapult. Get the herd
    over the wall, and let the penguin sleep. The spill slows beans.
  hint: >-
    The whole row takes too long, but the herd can start its last stretch. Lead the two spares into
    that from the trail, and slow the beans afterwards.
  seconds: 11
  arrange: true
  goals:
    - {goal: gather, place: flower-1, number: 36, within: 0.25, text: Bring 36 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Get her in tune}
    - {goal: in_tune, objects: [notes-1], bonus: true, text: Tune the notes before you win}
    - {goal: gather, place: flower-1, number: 47, within: 0.25, bonus: true, text: Bring 47 of the
       50 to the flower}
  limits:
    - {limit: asleep, objects: [penguin-1], text: The penguin must not wake}
  solution:
    - {move: domino-short, to: [0.3444, 0.4913], turn: domino-short, angle: -110}
    - {move: domino-tall, to: [0.38, 0.4522], turn: domino-tall, angle: -105}
    - {move: coffee-1, to: [0.5111, 0.6348]}
    - {move: notes-1, to: [0.8978, 0.7652]}
