# The moths stop for a meal of their own, so no row of cubes on the desk holds the beans long enough.
# A cube up on the near trunk holds the beans until the moths, their lullaby played, come and eat it.
title: Moth-eaten
song: lamplight
desk: {width: 2, depth: 1.1, place: attic, air: 0.7, edges: wall}
boids: {max_number: 50, rate: 50, velocity: 0.38, distance: 0.022, prey_range: 0.6,
        mug: {x: 0.05, y: 0.7455, angle: -120}}
herds:
  - {name: moths, body: moth, velocity: 0.5, distance: 0.05, match_weight: 0.2, wander_weight: 0.5,
     max_number: 40, rate: 20, prey_range: 0.6, mug: {x: 0.63, y: 0.0909, angle: 90}}
objects:
  - {kind: trunk, id: 1, x: 0.31, y: 0.1455, angle: -4, locked: true}
  - {kind: notes, id: 1, x: 0.31, y: 0.1455, upon: trunk-1, likes: moths, locked: true}
  - {kind: prey, id: moths, x: 0.54, y: 0.0909, herd: moths, meal: 3, locked: true}
  - {kind: trunk, id: 2, x: 0.17, y: 0.5, angle: 8, size: 0.2, locked: true}
  - {kind: cat, id: 1, x: 0.6, y: 0.5636, reach: 0.46, hearing: 3, size: 0.22, locked: true}
  - {kind: penguin, id: 1, x: 0.86, y: 0.8182, angle: 20, likes: beans, locked: true}
  - {kind: prey, id: home, x: 0.82, y: 0.8364, herd: beans, locked: true}
  - {kind: dog, id: 1, x: 0.56, y: 0.9, angle: 90, energy: 0.33, locked: true}
  - {kind: prey, id: 1, x: 0.75, y: 0.1818, meal: 2}
  - {kind: prey, id: 2, x: 0.81, y: 0.1818, meal: 2}
  - {kind: prey, id: 3, x: 0.87, y: 0.1818, meal: 2}
  - {kind: prey, id: 4, x: 0.93, y: 0.1818, meal: 2}
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Lead the beans past the cat, whom a toy in tune lulls. Moths, from the far mug, play the notes.
    Both herds seek the nearest cube, and eat a loose one in 2 s.
  hint: >-
    Beans cannot eat a cube on top of a trunk, so they wait below it. Let the moths play the notes
    first, and then come and eat that cube.
  seconds: 28
  arrange: true
  goals:
    - {goal: gather, place: penguin-1, number: 35, within: 0.24, text: Bring 35 beans to the penguin}
    - {goal: in_tune, objects: [penguin-1], text: Get him in tune}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Get the dog in tune}
  limits:
    - {limit: swats, text: The cat must not swat}
    - {limit: time, seconds: 24, bonus: true, text: Win within 24 s}
  solution:
    - {move: prey-1, to: [0.3, 0.1818]}
    - {move: prey-2, to: [0.17, 0.5182]}
    - {move: prey-3, to: [0.375, 0.8636]}
    - {move: prey-4, to: [0.55, 0.8818]}
