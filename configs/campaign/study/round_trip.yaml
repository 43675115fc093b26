# A trail that ends where it began keeps the beans going round, and feeds every toy on it.
title: Round Trip
song: second_cup
desk: {width: 1.8, depth: 1, place: study, sugar: 3.6}
boids: {max_number: 110, rate: 30, velocity: 0.36, prey_range: 0.25, mug: {x: 0.067, y: 0.5, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.21, y: 0.52, locked: true}
  - {kind: books, id: 1, x: 0.5111, y: 0.5, angle: 8, size: 0.3, locked: true}
  - {kind: pencil, id: 1, x: 0.9, y: 0.9, angle: -20, locked: true}
  - {kind: pencil, id: 2, x: 0.1389, y: 0.12, angle: -15, locked: true}
  - {kind: flower, id: 1, x: 0.3056, y: 0.3, locked: true}
  - {kind: penguin, id: 1, x: 0.7222, y: 0.3, locked: true}
  - {kind: dog, id: 1, x: 0.4722, y: 0.8, angle: -60, locked: true}
  - {kind: notes, id: 1, x: 0.8333, y: 0.66, locked: true}
challenge:
  order: 3
  brief: Drag to draw a sugar trail. Get three toys in tune at once.
  hint: Start by the beans and brush every toy. End where you began, and they will keep going round.
  seconds: 90
  goals:
    - {goal: in_tune, objects: [flower-1, penguin-1, dog-1], seconds: 2, text: Keep these 3 toys in tune for 2 s}
    - {goal: in_tune, objects: [notes-1], bonus: true, text: Get the notes in tune too}
  limits:
    - {limit: sugar, metres: 2.45, bonus: true, text: Use no more than 2.45 m of sugar}
  solution:
    - speed: 1
      draw: [[0.28, 0.5], [0.315, 0.33], [0.5, 0.28], [0.71, 0.33], [0.812, 0.635],
             [0.667, 0.75], [0.472, 0.775], [0.33, 0.68], [0.28, 0.5]]
