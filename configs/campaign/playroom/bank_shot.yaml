# One wall turns the ball away from the tower, and another turns it back to the skittles.
title: Bank Shot
song: tin_parade
desk: {width: 1.9, depth: 1.05, place: playroom}
boids: {max_number: 50, distance: 0.025, mug: {x: 0.04, y: 0.92, angle: -90}}
objects:
  # The herd watches from a pen, so a miss is known as soon as the ball stops.
  - {kind: wall, id: 4, x: 0.1311, y: 0.66, size: 0.498, locked: true}
  - {kind: wall, id: 5, x: 0.268, y: 0.824, angle: 90, size: 0.368, locked: true}
  - {kind: notes, id: 1, x: 0.1737, y: 0.819, angle: -10, energy: 0.6, music: 0.5, locked: true}
  - {kind: prey, id: 1, x: 0.1737, y: 0.819, locked: true}
  - {kind: ramp, id: 1, x: 0.1211, y: 0.2095, angle: -90, size: 0.42, rise: 0.31,
     width: 0.16, locked: true}
  - {kind: ball, id: 1, x: 0.0368, y: 0.2095, size: 0.12, locked: true}
  # Two towers.
  - {kind: block, id: 1, x: 0.54, y: 0.2095, size: 0.06, locked: true}
  - {kind: block, id: 2, x: 0.54, y: 0.2095, size: 0.06, locked: true}
  - {kind: block, id: 3, x: 0.54, y: 0.2095, size: 0.06, locked: true}
  - {kind: block, id: 4, x: 0.54, y: 0.2095, size: 0.06, locked: true}
  - {kind: block, id: 5, x: 0.35, y: 0.56, size: 0.06, locked: true}
  - {kind: block, id: 6, x: 0.35, y: 0.56, size: 0.06, locked: true}
  - {kind: block, id: 7, x: 0.35, y: 0.56, size: 0.06, locked: true}
  - {kind: block, id: 8, x: 0.35, y: 0.56, size: 0.06, locked: true}
  # The alley. One wall can turn the ball past its mouth, but not into it.
  - {kind: wall, id: 3, x: 0.61, y: 0.2, angle: 90, size: 0.418, locked: true}
  - {kind: wall, id: 1, x: 0.7605, y: 0.3619, size: 0.288, locked: true}
  - {kind: wall, id: 2, x: 0.9132, y: 0.3619, size: 0.288, locked: true}
  - {kind: domino, id: 1, x: 0.7474, y: 0.5429, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 2, x: 0.7868, y: 0.5095, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 3, x: 0.7868, y: 0.5762, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 4, x: 0.8263, y: 0.4762, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 5, x: 0.8263, y: 0.5429, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 6, x: 0.8263, y: 0.6095, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 7, x: 0.8658, y: 0.4429, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 8, x: 0.8658, y: 0.5095, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 9, x: 0.8658, y: 0.5762, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 10, x: 0.8658, y: 0.6429, angle: -90, size: 0.11, locked: true}
  - {kind: dog, id: 1, x: 0.8526, y: 0.1333, size: 0.19, locked: true}
  - {kind: drum, id: 1, x: 0.9526, y: 0.0952, locked: true}
  # The bumpers.
  - {kind: wall, id: slant, x: 0.5263, y: 0.8571}
  - {kind: wall, id: straight, x: 0.8158, y: 0.9048}
challenge:
  order: 4
  brief: Bowl the skittles over. Place and turn the two loose walls, then start.
  hint: >-
    The ball runs along any wall that it meets. Turn one a little, to send it between the towers,
    and catch it with the other, left straight and level with the first skittle.
  seconds: 10
  arrange: true
  goals:
    - {goal: topple, text: Knock down 6 skittles, objects: [domino-1, domino-2, domino-3,
       domino-4, domino-5, domino-6, domino-7, domino-8, domino-9, domino-10], number: 6,
       seconds: 2}
    - {goal: topple, text: Knock down 9 skittles, objects: [domino-1, domino-2,
       domino-3, domino-4, domino-5, domino-6, domino-7, domino-8, domino-9, domino-10],
       number: 9, bonus: true}
  limits:
    - {limit: standing, text: Leave both towers standing, objects: [block-1, block-2,
       block-3, block-4, block-5, block-6, block-7, block-8], bonus: true}
  solution:
    - {turn: wall-slant, angle: 30}
    - {move: wall-slant, to: [0.335, 0.19]}
    - {move: wall-straight, to: [0.62, 0.62]}
