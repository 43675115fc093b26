title: Warm-up
boids: {max_number: 220, rate: 40}
objects:
  - {kind: lamp, id: 1, x: 0.68, y: 0.4, locked: true}
  - {kind: flower, id: 1, x: 0.86, y: 0.24, locked: true}
  - {kind: pencil, id: 1, x: 0.86, y: 0.095, size: 0.24, locked: true}
  - {kind: pencil, id: 2, x: 0.86, y: 0.385, size: 0.24, angle: 180, locked: true}
  - {kind: pencil, id: 3, x: 0.7785, y: 0.24, size: 0.24, angle: 90, locked: true}
  - {kind: pencil, id: 4, x: 0.9415, y: 0.24, size: 0.24, angle: -90, locked: true}
  - {kind: dog, id: 1, x: 0.18, y: 0.7, angle: -30, locked: true}
  - {kind: prey, id: 1, x: 0.36, y: 0.34}
challenge:
  order: 6
  brief: >-
    No bean can reach the flower inside her fence. But a hot lava lamp feeds its neighbours,
    and stays hot long after the herd has left.
  seconds: 120
  goals:
    - {goal: in_tune, objects: [flower-1, dog-1], seconds: 20, text: Keep the flower and the dog in tune}
  stars: [3500, 4250]
  solution:
    - {at: 0.5, move: prey-1, to: [0.67, 0.43]}
    - {at: 16, move: prey-1, to: [0.18, 0.7]}
