title: Sheepdog
desk: {width: 2.0, depth: 0.9}
boids:
  max_number: 80
  rate: 40
  mug: {x: 0.2, y: 0.08, angle: 0}
  velocity: 0.22
  vision: 0.6
  distance: 0.025
  seek_weight: 3
  match_weight: 0.05  # Any keener, and they would run off to the mat by themselves.
  wander_weight: 0.5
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
  stars: [1200, 1850]
  solution:
    # Sweep to and fro behind the herd, as a dog does, a little farther on each time.
    - at: 3
      move: predator-1
      via: [[0.02, 0.3], [0.06, 0.7], [0.1, 0.3], [0.14, 0.7], [0.18, 0.3], [0.22, 0.7], [0.26, 0.3],
        [0.3, 0.7], [0.34, 0.3], [0.38, 0.7], [0.42, 0.3], [0.46, 0.7], [0.5, 0.3], [0.54, 0.7],
        [0.58, 0.3], [0.62, 0.7], [0.65, 0.3], [0.67, 0.7]]
      to: [0.68, 0.5]
      speed: 0.5
