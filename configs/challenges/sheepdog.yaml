title: Sheepdog
desk: {width: 2.0, depth: 0.9}
boids:
  max_number: 80
  rate: 40
  mug: lefttop
  velocity: 0.22
  vision: 0.3
  seek_weight: 3
  match_weight: 0.3
  predator_range: 0.3
objects:
  - {kind: coaster, id: 1, x: 0.85, y: 0.5, size: 0.3, locked: true}
  - {kind: dog, id: 1, x: 0.85, y: 0.5, angle: 60, locked: true}
  - {kind: books, id: 1, x: 0.92, y: 0.14, angle: 40, locked: true}
  - {kind: books, id: 2, x: 0.92, y: 0.86, angle: -40, locked: true}
  - {kind: predator, id: 1, x: 0.03, y: 0.94}
challenge:
  order: 3
  brief: >-
    No sugar today. These beans huddle together and run from the eraser.
    Drive them gently to the dog's mat: frightened beans go over the edge.
  seconds: 120
  goals:
    - {goal: gather, place: coaster-1, number: 55, within: 0.22, seconds: 5, text: Pen 55 beans at the mat}
    - {goal: in_tune, objects: [dog-1], text: Bring the dog into tune}
  limits:
    - {limit: fallen, most: 20, text: Lose no more than 20 beans}
  stars: [1000, 1600]
  solution:
    # Sweep to and fro behind the herd, as a dog does, a little farther on each time.
    - {at: 5, move: predator-1, to: [0.10, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.12, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.13, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.15, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.17, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.18, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.20, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.22, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.24, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.25, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.27, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.29, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.30, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.32, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.34, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.35, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.37, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.39, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.41, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.42, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.44, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.46, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.47, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.49, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.51, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.53, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.54, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.56, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.58, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.59, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.61, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.63, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.64, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.8], speed: 0.7}
    - {move: predator-1, to: [0.66, 0.2], speed: 0.7}
