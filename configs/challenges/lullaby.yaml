title: Lullaby
boids: {max_number: 130, rate: 40, velocity: 0.36}
objects:
  - {kind: dog, id: 1, x: 0.52, y: 0.36, angle: 80, locked: true}
  - {kind: notes, id: 1, x: 0.2, y: 0.42, locked: true}
  - {kind: flower, id: 1, x: 0.5, y: 0.8, locked: true}
  - {kind: penguin, id: 1, x: 0.83, y: 0.42, locked: true}
  - {kind: books, id: 1, x: 0.52, y: 0.11, locked: true}
  - {kind: predator, id: 1, x: 0.95, y: 0.92}
  - {kind: prey, id: 1, x: 0.16, y: 0.76}
challenge:
  order: 9
  brief: >-
    Play a trio for the sleeping dog. The short way between the players runs right over him,
    so go round, or let the eraser stand guard.
  seconds: 120
  goals:
    - goal: in_tune
      objects: [notes-1, flower-1, penguin-1]
      seconds: 10
      text: Keep the trio in tune
  limits:
    - {limit: asleep, objects: [dog-1], text: Do not wake the dog}
  stars: [4100, 5050]
  solution:
    - {at: 0.3, move: prey-1, to: [0.2, 0.44]}
    - {at: 13, move: prey-1, to: [0.28, 0.76], speed: 0.4}
    - {move: prey-1, to: [0.5, 0.8], speed: 0.4}
    - {at: 22, move: prey-1, to: [0.76, 0.76], speed: 0.4}
    - {move: prey-1, to: [0.83, 0.44], speed: 0.4}
    - {at: 32, move: prey-1, to: [0.76, 0.76], speed: 0.4}
    - {move: prey-1, to: [0.5, 0.8], speed: 0.4}
    - {at: 38, move: prey-1, to: [0.28, 0.76], speed: 0.4}
    - {move: prey-1, to: [0.2, 0.44], speed: 0.4}
    - {at: 48, move: prey-1, to: [0.28, 0.76], speed: 0.4}
    - {move: prey-1, to: [0.5, 0.8], speed: 0.4}
    - {at: 56, move: prey-1, to: [0.76, 0.76], speed: 0.4}
    - {move: prey-1, to: [0.83, 0.44], speed: 0.4}
