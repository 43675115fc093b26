title: Hands Off
boids: {max_number: 120, rate: 30}
objects:
  - {kind: flower, id: 1, x: 0.08, y: 0.84}
  - {kind: penguin, id: 1, x: 0.93, y: 0.12}
  - {kind: dog, id: 1, x: 0.94, y: 0.84}
  - {kind: notes, id: 1, x: 0.5, y: 0.06}
  - {kind: books, id: 1, x: 0.5, y: 0.54, locked: true}
  - {kind: predator, id: 1, x: 0.76, y: 0.5}
  - kind: prey
    id: 1
    x: 0.28
    y: 0.32
    patrol: [[0.72, 0.32], [0.72, 0.74], [0.28, 0.74], [0.28, 0.32]]
    patrol_speed: 0.06
challenge:
  order: 4
  brief: >-
    The sugar cube walks its own path. Arrange the desk so that the whole band gets fed,
    then press Start. After that you may touch nothing.
  seconds: 120
  arrange: true
  goals:
    - goal: in_tune
      objects: [flower-1, penguin-1, dog-1, notes-1]
      seconds: 15
      text: Keep all four in tune at once
  stars: [4600, 5850]
  solution:
    - {move: predator-1, to: [0.96, 0.5]}
    - {move: flower-1, to: [0.36, 0.24]}
    - {move: notes-1, to: [0.47, 0.32]}
    - {move: penguin-1, to: [0.58, 0.24]}
    - {move: dog-1, to: [0.67, 0.34]}
