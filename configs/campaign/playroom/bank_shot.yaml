# One wall turns the ball away from the tower, and another turns it back to the dominoes.
title: Bank Shot
song: tin_parade
desk: {width: 1.9, depth: 1.05, place: playroom}
boids: {max_number: 50, distance: 0.025, mug: {x: 0.04, y: 0.08, angle: -90}}
objects:
  # The herd watches from a pen, so a miss is known as soon as the ball stops.
  - {kind: wall, id: 4, x: 0.1311, y: 0.34, size: 0.498, locked: true}
  - {kind: wall, id: 5, x: 0.268, y: 0.176, angle: 90, size: 0.368, locked: true}
  - {kind: notes, id: 1, x: 0.1737, y: 0.181, angle: -10, energy: 0.6, music: 0.5, locked: true}
  - {kind: prey, id: 1, x: 0.1737, y: 0.181, locked: true}
  - {kind: ramp, id: 1, x: 0.1211, y: 0.7905, angle: -90, size: 0.45, rise: 0.335,
     width: 0.16, locked: true}
  - {kind: ball, id: 1, x: 0.0368, y: 0.7905, size: 0.12, locked: true}
  # Two towers.
  - {kind: block, id: 1, x: 0.54, y: 0.7905, size: 0.06, locked: true}
  - {kind: block, id: 2, x: 0.54, y: 0.7905, size: 0.06, locked: true}
  - {kind: block, id: 3, x: 0.54, y: 0.7905, size: 0.06, locked: true}
  - {kind: block, id: 4, x: 0.54, y: 0.7905, size: 0.06, locked: true}
  - {kind: block, id: 5, x: 0.33, y: 0.43, size: 0.06, locked: true}
  - {kind: block, id: 6, x: 0.33, y: 0.43, size: 0.06, locked: true}
  - {kind: block, id: 7, x: 0.33, y: 0.43, size: 0.06, locked: true}
  - {kind: block, id: 8, x: 0.33, y: 0.43, size: 0.06, locked: true}
  # The alley. One wall can turn the ball past its mouth, but not into it.
  - {kind: wall, id: 3, x: 0.61, y: 0.8, angle: 90, size: 0.418, locked: true}
  - {kind: wall, id: 1, x: 0.7605, y: 0.6381, size: 0.288, locked: true}
  - {kind: wall, id: 2, x: 0.9132, y: 0.6381, size: 0.288, locked: true}
  - {kind: domino, id: 1, x: 0.7474, y: 0.4571, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 2, x: 0.7868, y: 0.4905, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 3, x: 0.7868, y: 0.4238, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 4, x: 0.8263, y: 0.5238, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 5, x: 0.8263, y: 0.4571, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 6, x: 0.8263, y: 0.3905, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 7, x: 0.8658, y: 0.5571, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 8, x: 0.8658, y: 0.4905, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 9, x: 0.8658, y: 0.4238, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 10, x: 0.8658, y: 0.3571, angle: -90, size: 0.11, locked: true}
  - {kind: dog, id: 1, x: 0.8526, y: 0.8667, size: 0.19, locked: true}
  - {kind: drum, id: 1, x: 0.9526, y: 0.9048, locked: true}
  - {kind: coaster, id: 1, x: 0.575, y: 0.36, size: 0.1, locked: true}
  - {kind: domino, id: lone, x: 0.575, y: 0.36, angle: -120, size: 0.09, locked: true}
  # The bumpers.
  - {kind: wall, id: slant, x: 0.51, y: 0.06, size: 0.48}
  - {kind: wall, id: straight, x: 0.8158, y: 0.0952, size: 0.48}
challenge:
  order: 4
  brief: >-
    Place and turn the two loose walls, then start. The ball does not bounce. It runs along a wall,
    and a sharp turn slows it. The beans only watch.
  hint: >-
    Turn one wall by 30 degrees to send the ball between the towers, and catch it with the other.
    For the lone domino, turn the ball sooner, and set the second wall farther back.
  seconds: 5
  arrange: true
  goals:
    - {goal: topple, text: Knock down 6 dominoes, objects: [domino-1, domino-2, domino-3,
       domino-4, domino-5, domino-6, domino-7, domino-8, domino-9, domino-10], number: 6,
       seconds: 0.5}
    - {goal: topple, text: Knock down all 10, objects: [domino-1, domino-2,
       domino-3, domino-4, domino-5, domino-6, domino-7, domino-8, domino-9, domino-10],
       number: 10, bonus: true}
    - {goal: topple, text: Knock down the lone domino too, objects: [domino-lone], bonus: true}
  solution:
    - {turn: wall-slant, angle: -30}
    - {move: wall-slant, to: [0.32, 0.78]}
    - {move: wall-straight, to: [0.63, 0.34]}
