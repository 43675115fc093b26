title: Grand Concert
boids: {max_number: 170, rate: 50, velocity: 0.36, distance: 0.027, predator_range: 0.12}
objects:
  - {kind: lamp, id: 1, x: 0.76, y: 0.28, locked: true}
  - {kind: monitor, id: 1, x: 0.58, y: 0.1, locked: true}
  - {kind: notes, id: 1, x: 0.93, y: 0.16, locked: true}
  - {kind: flower, id: 1, x: 0.2, y: 0.56, locked: true}
  - {kind: penguin, id: 1, x: 0.48, y: 0.72, locked: true}
  - {kind: dog, id: 1, x: 0.82, y: 0.74, angle: 30, locked: true}
  - {kind: prey, id: 1, x: 0.32, y: 0.26}
  - kind: predator
    id: 1
    x: 0.66
    y: 0.92
    locked: true
    patrol: [[0.64, 0.52], [0.36, 0.44], [0.3, 0.92], [0.66, 0.92]]
    patrol_speed: 0.07
challenge:
  order: 10
  brief: >-
    The whole band, all at once, while the eraser prowls.
    The lamp will look after its neighbours if you warm it first.
  seconds: 150
  goals:
    - goal: in_tune
      objects: [flower-1, penguin-1, dog-1, notes-1, lamp-1, monitor-1]
      seconds: 12
      text: Keep all six in tune at once
  stars: [7800, 9400]
  solution:
    - {at: 0.3, move: prey-1, to: [0.76, 0.31]}
    - {at: 18, move: prey-1, to: [0.82, 0.74]}
    - {at: 30, move: prey-1, to: [0.48, 0.74]}
    - {at: 38, move: prey-1, to: [0.2, 0.58]}
    - {at: 48, move: prey-1, to: [0.82, 0.74]}
    - {at: 60, move: prey-1, to: [0.48, 0.74]}
    - {at: 68, move: prey-1, to: [0.2, 0.58]}
    - {at: 78, move: prey-1, to: [0.82, 0.74]}
    - {at: 90, move: prey-1, to: [0.48, 0.74]}
