# Beans can push only the smallest domino, and only the biggest can reach the penguin.
title: Knock-on
song: tin_parade
desk: {width: 1.7, depth: 0.95, place: playroom}
boids: {max_number: 90, prey_range: 0.3, mug: {x: 0.0647, y: 0.1474, angle: 0}}
objects:
  - {kind: prey, id: 1, x: 0.0882, y: 0.4}
  # Each is a little taller than the last.
  - {kind: domino, id: 1, x: 0.2941, y: 0.8211, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 2, x: 0.3228, y: 0.8211, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 3, x: 0.3514, y: 0.8211, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 4, x: 0.3802, y: 0.8211, angle: -90, size: 0.091, locked: true}
  - {kind: domino, id: 5, x: 0.4091, y: 0.8211, angle: -90, size: 0.092, locked: true}
  - {kind: domino, id: 6, x: 0.4383, y: 0.8215, angle: -89, size: 0.093, locked: true}
  - {kind: domino, id: 7, x: 0.468, y: 0.8222, angle: -89, size: 0.095, locked: true}
  - {kind: domino, id: 8, x: 0.4983, y: 0.8234, angle: -89, size: 0.097, locked: true}
  - {kind: domino, id: 9, x: 0.5294, y: 0.825, angle: -88, size: 0.101, locked: true}
  - {kind: domino, id: 10, x: 0.5615, y: 0.8271, angle: -88, size: 0.105, locked: true}
  - {kind: domino, id: 11, x: 0.5949, y: 0.8296, angle: -87, size: 0.11, locked: true}
  - {kind: domino, id: 12, x: 0.63, y: 0.8324, angle: -89, size: 0.116, locked: true}
  - {kind: domino, id: 13, x: 0.6672, y: 0.8316, angle: -93, size: 0.123, locked: true}
  - {kind: domino, id: 14, x: 0.7066, y: 0.823, angle: -101, size: 0.133, locked: true}
  - {kind: domino, id: 15, x: 0.7476, y: 0.8011, angle: -113, size: 0.145, locked: true}
  - {kind: domino, id: 16, x: 0.7867, y: 0.7555, angle: -134, size: 0.16, locked: true}
  - {kind: domino, id: 17, x: 0.8187, y: 0.6827, angle: -151, size: 0.18, locked: true}
  - {kind: domino, id: 18, x: 0.8351, y: 0.5831, angle: -176, size: 0.206, locked: true}
  - {kind: domino, id: 19, x: 0.8353, y: 0.4632, angle: -180, size: 0.24, locked: true}
  - {kind: brick, id: 1, x: 0.8353, y: 0.2316, size: 0.24, locked: true}
  - {kind: penguin, id: 1, x: 0.8353, y: 0.2316, upon: brick-1, locked: true}
  - {kind: flower, id: 1, x: 0.4235, y: 0.3158, angle: -10, locked: true}
  - {kind: drum, id: 1, x: 0.6941, y: 0.0947, locked: true}
  - {kind: brick, id: 2, x: 0.5765, y: 0.0632, angle: 3, size: 0.14, locked: true}
challenge:
  order: 1
  brief: Bring the penguin into tune, up on his brick.
  hint: >-
    A good knock wakes a toy. Lead the herd through the smallest domino, and feed the flower while
    the rest are falling.
  seconds: 60
  goals:
    - {goal: in_tune, text: Penguin in tune, objects: [penguin-1]}
    - {goal: in_tune, text: Flower and penguin in tune at once, objects: [flower-1,
       penguin-1], bonus: true}
  limits:
    - {limit: time, text: Win within 18 s, seconds: 18, bonus: true}
  solution:
    - {at: 1.5, move: prey-1, via: [[0.13, 0.8]], to: [0.37, 0.8211], speed: 0.2}
    - {at: 7, move: prey-1, to: [0.4235, 0.3158], speed: 0.2}
