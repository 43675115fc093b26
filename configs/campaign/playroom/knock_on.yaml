# Beans can push only the smallest domino, and only the biggest can reach the penguin.
# The dog lies on the way to the flower but tires at once, so his star needs him left to the last.
title: Knock-on
song: tin_parade
desk: {width: 1.7, depth: 0.95, place: playroom}
boids: {max_number: 100, rate: 70, velocity: 0.36, prey_range: 0.3, mug: {x: 0.0588, y: 0.8632, angle: 200}}
objects:
  - {kind: prey, id: 1, x: 0.1, y: 0.5895}
  # Each is a little taller than the last.
  - {kind: domino, id: 1, x: 0.2941, y: 0.1788, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 2, x: 0.3228, y: 0.1788, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 3, x: 0.3514, y: 0.1788, angle: -90, size: 0.09, locked: true}
  - {kind: domino, id: 4, x: 0.3802, y: 0.1788, angle: -90, size: 0.091, locked: true}
  - {kind: domino, id: 5, x: 0.4091, y: 0.1788, angle: -90, size: 0.092, locked: true}
  - {kind: domino, id: 6, x: 0.4383, y: 0.1785, angle: -91, size: 0.093, locked: true}
  - {kind: domino, id: 7, x: 0.468, y: 0.1778, angle: -91, size: 0.095, locked: true}
  - {kind: domino, id: 8, x: 0.4983, y: 0.1766, angle: -91, size: 0.097, locked: true}
  - {kind: domino, id: 9, x: 0.5294, y: 0.1751, angle: -92, size: 0.101, locked: true}
  - {kind: domino, id: 10, x: 0.5615, y: 0.1729, angle: -92, size: 0.105, locked: true}
  - {kind: domino, id: 11, x: 0.5949, y: 0.1704, angle: -93, size: 0.11, locked: true}
  - {kind: domino, id: 12, x: 0.63, y: 0.1676, angle: -91, size: 0.116, locked: true}
  - {kind: domino, id: 13, x: 0.6672, y: 0.1684, angle: -87, size: 0.123, locked: true}
  - {kind: domino, id: 14, x: 0.7066, y: 0.1769, angle: -79, size: 0.133, locked: true}
  - {kind: domino, id: 15, x: 0.7476, y: 0.1988, angle: -67, size: 0.145, locked: true}
  - {kind: domino, id: 16, x: 0.7867, y: 0.2445, angle: -46, size: 0.16, locked: true}
  - {kind: domino, id: 17, x: 0.8187, y: 0.3173, angle: -29, size: 0.18, locked: true}
  - {kind: domino, id: 18, x: 0.8351, y: 0.4168, angle: -4, size: 0.206, locked: true}
  - {kind: domino, id: 19, x: 0.8353, y: 0.5368, angle: 0, size: 0.24, locked: true}
  - {kind: riser, id: 1, x: 0.8353, y: 0.7684, size: 0.26, locked: true}
  - {kind: brick, id: 1, x: 0.13, y: 0.045, size: 0.12, locked: true}
  - {kind: penguin, id: 1, x: 0.8353, y: 0.7684, upon: riser-1, locked: true}
  - {kind: flower, id: 1, x: 0.5, y: 0.78, angle: -10, appetite: 2.4, locked: true}
  - {kind: drum, id: 1, x: 0.9412, y: 0.0947, locked: true}
  - {kind: brick, id: 2, x: 0.9529, y: 0.2737, angle: 3, size: 0.12, locked: true}
  - {kind: dog, id: 1, x: 0.34, y: 0.62, angle: -30, appetite: 12, locked: true}
challenge:
  order: 1
  brief: >-
    A good knock wakes a toy, and beans can tip the smallest domino. Toys tire when the beans leave,
    some sooner than others.
  hint: >-
    The penguin takes longest, so start the dominoes first. The flower dances on alone but the dog
    does not, so get her going and finish at him.
  seconds: 30
  goals:
    - {goal: topple, objects: [domino-19], text: Knock the tallest domino into the penguin}
    - {goal: in_tune, objects: [flower-1, penguin-1], text: Get flower and penguin in tune at once}
    - {goal: in_tune, objects: [dog-1, flower-1, penguin-1], bonus: true,
       text: "Dog, flower and penguin in tune at once"}
  limits:
    - {limit: time, seconds: 13.5, bonus: true, text: Win within 13.5 s}
  solution:
    - {at: 0.2, move: prey-1, via: [[0.141, 0.2]], to: [0.365, 0.179], speed: 0.36}
    - {at: 3.2, move: prey-1, to: [0.5, 0.78], speed: 0.36}
    - {at: 7.3, move: prey-1, to: [0.34, 0.62], speed: 0.36}
