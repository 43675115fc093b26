title: Wake Up
boids: {max_number: 250, rate: 40}
objects:
  - {kind: flower, id: 1, x: 0.74, y: 0.55, locked: true}
  - {kind: books, id: 1, x: 0.5, y: 0.2, angle: 14, locked: true}
  - {kind: pencil, id: 1, x: 0.52, y: 0.88, angle: -12, locked: true}
  - {kind: prey, id: 1, x: 0.24, y: 0.55}
challenge:
  order: 1
  brief: The beans follow the sugar cube. Drag it onto the flower, and they will wake her.
  seconds: 90
  goals:
    - {goal: in_tune, objects: [flower-1], seconds: 8, text: Keep the flower in tune}
  stars: [1450, 1680]
  solution:
    - {at: 1, move: prey-1, to: [0.74, 0.58]}
