title: Duet
boids: {max_number: 250, rate: 40}
objects:
  - {kind: flower, id: 1, x: 0.2, y: 0.66, locked: true}
  - {kind: penguin, id: 1, x: 0.83, y: 0.36, locked: true}
  - {kind: books, id: 1, x: 0.54, y: 0.2, angle: -10, locked: true}
  - {kind: stapler, id: 1, x: 0.6, y: 0.82, angle: 25, locked: true}
  - {kind: prey, id: 1, x: 0.48, y: 0.55}
challenge:
  order: 2
  brief: A toy plays on for a while after the beans have gone. Fill one up, then run to the other.
  seconds: 120
  goals:
    - {goal: in_tune, objects: [flower-1, penguin-1], seconds: 30, text: Keep both in tune at once}
  stars: [2600, 3100]
  solution:
    - {at: 0.5, move: prey-1, to: [0.2, 0.68]}
    - {at: 12, move: prey-1, to: [0.83, 0.39]}
    - {at: 28, move: prey-1, to: [0.2, 0.68]}
    - {at: 44, move: prey-1, to: [0.83, 0.39]}
