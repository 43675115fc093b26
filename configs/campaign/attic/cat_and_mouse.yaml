# The dark beans are too few to draw more than the first swat. A spill in the gap draws the rest.
title: Cat and Mouse
song: lamplight
desk: {width: 2.1, depth: 1.1, place: attic, air: 0.7, sugar: 0, edges: wall}
# Fright does not spread in this mode, so a swat in the gap starts no stampede into the dominoes.
boids: {look: light, mode: target, max_number: 240, rate: 26, velocity: 0.46, prey_range: 0.42,
        mug: {x: 0.0857, y: 0.8182, angle: -90}}
herds:
  - {name: dark, look: dark, max_number: 11, rate: 50, velocity: 0.42, distance: 0.03,
     prey_range: 0.8, mug: {x: 0.2571, y: 0.1091, angle: -60}}
objects:
  - {kind: cat, id: 1, x: 0.5714, y: 0.5091, reach: 0.56, hearing: 3, size: 0.22, locked: true}
  - {kind: domino, id: 1, x: 0.3524, y: 0.7591, size: 0.14, locked: true}
  - {kind: domino, id: 2, x: 0.4095, y: 0.7591, size: 0.14, locked: true}
  - {kind: domino, id: 3, x: 0.4667, y: 0.7591, size: 0.14, locked: true}
  - {kind: domino, id: 4, x: 0.6857, y: 0.7591, size: 0.14, locked: true}
  - {kind: domino, id: 5, x: 0.7429, y: 0.7591, size: 0.14, locked: true}
  - {kind: domino, id: 6, x: 0.8, y: 0.7591, size: 0.14, locked: true}
  - {kind: notes, id: 1, x: 0.0952, y: 0.4545, likes: dark, energy: 0.2}
  - {kind: prey, id: 1, x: 0.1714, y: 0.5091, herd: dark}
  - {kind: dog, id: 1, x: 0.9048, y: 0.1455, angle: 90, likes: dark}
  - {kind: coffee, id: 1, x: 0.881, y: 0.3818, size: 0.24}
  - {kind: penguin, id: 1, x: 0.9286, y: 0.6545, angle: 20, likes: beans, locked: true}
  - {kind: prey, id: 2, x: 0.8952, y: 0.6909, herd: beans, locked: true}
trails:
  - herd: beans
    points: [[0.1429, 0.8182], [0.819, 0.8182], [0.8571, 0.7727]]
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    The cat swats beans in her ring, where they are thickest, until a toy is in tune. Light beans
    take the trail, dark ones seek a cube, and the spill slows both.
  hint: >-
    The dark beans can draw her first swat, but then the light ones are thicker. Make those thickest
    where no domino stands.
  seconds: 14
  arrange: true
  goals:
    - {goal: gather, place: penguin-1, number: 60, within: 0.24, text: Bring 60 light beans to the penguin}
    - {goal: in_tune, objects: [notes-1], text: Get the notes in tune}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Get the dog in tune}
  limits:
    - {limit: standing, text: No domino may fall,
       objects: [domino-1, domino-2, domino-3, domino-4, domino-5, domino-6]}
    - {limit: swats, most: 3, bonus: true, text: Let her swat only three times}
  solution:
    - {move: notes-1, to: [0.381, 0.1455]}
    - {move: prey-1, to: [0.381, 0.1955]}
    - {move: dog-1, to: [0.381, 0.2591]}
    - {move: coffee-1, to: [0.581, 0.8182]}
