# The notes can lull the cat or weigh down the scale, but not both, until the penguin takes over.
title: Cat Flap
song: sugarloaf
desk: {width: 2.1, depth: 1.1, place: kitchen}
boids: {look: light, max_number: 50, rate: 40, prey_range: 0.32, mug: {x: 0.0524, y: 0.8636, angle: -100}}
herds:
  - {name: dark, look: dark, max_number: 50, rate: 40, prey_range: 0.32, mug: {x: 0.0524, y: 0.5636, angle: -100}}
objects:
  - {kind: prey, id: 1, x: 0.2143, y: 0.8, herd: beans}
  - {kind: prey, id: 2, x: 0.2, y: 0.5091, herd: dark}
  - {kind: notes, id: 1, x: 0.3524, y: 0.6909}
  - {kind: scale, id: 1, x: 0.1714, y: 0.2182, size: 0.3, needs: 20, locked: true}
  - {kind: wall, id: 1, x: 0.6429, y: 0.2455, angle: 90, size: 0.538, locked: true}
  - {kind: door, id: 1, x: 0.6429, y: 0.6455, angle: 90, size: 0.338, powered_by: scale-1, locked: true}
  - {kind: wall, id: 2, x: 0.6429, y: 0.9, angle: 90, size: 0.218, locked: true}
  - {kind: cat, id: 1, x: 0.7143, y: 0.4182, reach: 0.45, locked: true}
  - {kind: penguin, id: 1, x: 0.9048, y: 0.8182, locked: true}
  - {kind: flower, id: 1, x: 0.3714, y: 0.1091, likes: dark, locked: true}
challenge:
  order: 8
  stars_to_open: 14
  brief: Get both roasts past the cat. Music near by lulls it, and the notes can be dragged.
  hint: The notes lull the cat while one roast holds the door. Once the penguin plays, they are free to be a weight.
  seconds: 100
  goals:
    - {goal: gather, place: penguin-1, number: 38, within: 0.24, text: Bring 38 light beans to the penguin}
    - {goal: gather, place: penguin-1, number: 38, within: 0.24, herd: dark, text: Bring him 38 dark beans}
    - {goal: in_tune, objects: [flower-1], bonus: true, text: Get the flower in tune}
  limits:
    - {limit: swats, most: 0, text: Never let the cat swat}
    - {limit: time, seconds: 40, bonus: true, text: Win within 40 s}
  solution:
    - {at: 2, move: prey-1, to: [0.348, 0.7], speed: 0.2}
    - {move: prey-2, to: [0.171, 0.218], speed: 0.18}
    - {at: 8, move: notes-1, to: [0.524, 0.318], speed: 0.6}
    - {move: prey-1, via: [[0.619, 0.655], [0.714, 0.673]], to: [0.9, 0.809], speed: 0.18}
    - {move: prey-2, to: [0.367, 0.127], speed: 0.18}
    - {at: 21, move: notes-1, via: [[0.333, 0.455]], to: [0.171, 0.236], speed: 0.8}
    - {at: 24, move: prey-2, via: [[0.476, 0.6], [0.619, 0.655], [0.714, 0.673]], to: [0.9, 0.809], speed: 0.18}
