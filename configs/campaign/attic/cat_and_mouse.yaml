# No lullaby comes soon enough, so the dark beans must play theirs under the paw, and draw it.
title: Cat and Mouse
song: lamplight
desk: {width: 2.1, depth: 1.1, place: attic, air: 0.7, sugar: 0, edges: wall}
boids: {look: light, max_number: 60, rate: 20, velocity: 0.36, distance: 0.02, prey_range: 0.42,
        mug: {x: 0.0857, y: 0.8364, angle: -90}}
herds:
  - {name: dark, look: dark, max_number: 40, rate: 50, velocity: 0.42, distance: 0.03,
     prey_range: 0.8, mug: {x: 0.219, y: 0.1273, angle: -60}}
objects:
  - {kind: cat, id: 1, x: 0.5714, y: 0.6, reach: 0.52, hearing: 3, size: 0.22, locked: true}
  - {kind: domino, id: 1, x: 0.3714, y: 0.9045, angle: 0, size: 0.09, locked: true}
  - {kind: domino, id: 2, x: 0.4286, y: 0.9045, angle: 0, size: 0.09, locked: true}
  - {kind: domino, id: 3, x: 0.4857, y: 0.9045, angle: 0, size: 0.09, locked: true}
  - {kind: domino, id: 4, x: 0.5429, y: 0.9045, angle: 0, size: 0.09, locked: true}
  - {kind: domino, id: 5, x: 0.6, y: 0.9045, angle: 0, size: 0.09, locked: true}
  - {kind: domino, id: 6, x: 0.6571, y: 0.9045, angle: 0, size: 0.09, locked: true}
  - {kind: domino, id: 7, x: 0.7143, y: 0.9045, angle: 0, size: 0.09, locked: true}
  - {kind: domino, id: 8, x: 0.7714, y: 0.9045, angle: 0, size: 0.09, locked: true}
  - {kind: notes, id: 1, x: 0.0952, y: 0.4545, likes: dark}
  - {kind: prey, id: 1, x: 0.1714, y: 0.5091, herd: dark}
  - {kind: dog, id: 1, x: 0.819, y: 0.1455, angle: 90, likes: dark}
  - {kind: flower, id: 1, x: 0.9286, y: 0.2273, likes: beans}
  - {kind: penguin, id: 1, x: 0.9286, y: 0.6545, angle: 20, likes: beans, locked: true}
  - {kind: prey, id: 2, x: 0.8952, y: 0.6909, herd: beans, locked: true}
trails:
  - herd: beans
    points: [[0.1429, 0.8364], [0.819, 0.8364], [0.8571, 0.7727]]
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    The cat swats the thickest crowd in her ring, felling dominoes near it. A toy in tune
    lulls her. Light beans take the trail, and dark ones follow your cube.
  hint: >-
    No lullaby comes soon enough. She has only one paw, so give her a thicker crowd to swat, well
    away from the dominoes.
  seconds: 14
  arrange: true
  goals:
    - {goal: gather, place: penguin-1, number: 40, within: 0.24, text: Bring 40 light beans to the penguin}
    - {goal: in_tune, objects: [notes-1, penguin-1], text: Get the notes and the penguin in tune}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Get the dog in tune}
    - {goal: in_tune, objects: [flower-1], bonus: true, text: Get the flower in tune}
  limits:
    - {limit: standing, text: No domino may fall, objects: [domino-1, domino-2, domino-3, domino-4,
       domino-5, domino-6, domino-7, domino-8]}
  solution:
    - {move: notes-1, to: [0.4762, 0.2182]}
    - {move: prey-1, to: [0.4762, 0.2727]}
    - {move: dog-1, to: [0.4762, 0.3409]}
    - {move: flower-1, to: [0.2, 0.7818]}
