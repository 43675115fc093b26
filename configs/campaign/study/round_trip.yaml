# A trail that ends where it began keeps the beans going round, and feeds every toy on it.
title: Round Trip
song: second_cup
desk: {width: 1.8, depth: 1, place: study, sugar: 3.6}
boids: {max_number: 500, rate: 250, velocity: 0.8, prey_range: 0.25, mug: {x: 0.0667, y: 0.5, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.19, y: 0.5, locked: true}
  - {kind: books, id: 1, x: 0.4889, y: 0.5, angle: 8, size: 0.22, locked: true}
  - {kind: pencil, id: 1, x: 0.9, y: 0.1, angle: 20, locked: true}
  - {kind: pencil, id: 2, x: 0.1389, y: 0.12, angle: -15, locked: true}
  - {kind: flower, id: 1, x: 0.3444, y: 0.26, size: 0.24, energy: 0.34, music: 0.7, appetite: 2.5, locked: true}
  - {kind: penguin, id: 1, x: 0.6778, y: 0.28, size: 0.18, energy: 0.34, music: 0.7, appetite: 2.5, locked: true}
  - {kind: dog, id: 1, x: 0.4222, y: 0.78, angle: -60, size: 0.19, energy: 0.34, music: 0.85, appetite: 2.5, locked: true}
  - {kind: notes, id: 1, x: 0.8333, y: 0.74, size: 0.2, energy: 0.1, locked: true}
challenge:
  order: 3
  brief: Drag to draw a sugar trail that brushes each toy. They tire unless beans keep coming.
  hint: End where you began, and the beans keep going round. They run straight on across a gap. The notes are slow, so go their way first.
  seconds: 60
  goals:
    - {goal: in_tune, objects: [flower-1, penguin-1, dog-1], text: "Get flower, penguin and dog in tune at once"}
    - {goal: in_tune, objects: [notes-1], bonus: true, text: Tune the notes before you win}
  limits:
    - {limit: sugar, metres: 1, bonus: true, text: Never have over 1 m of trail down}
  solution:
    - {draw: [[0.33, 0.66], [0.36, 0.63], [0.44, 0.69], [0.59, 0.78]], speed: 1}
    - {draw: [[0.68, 0.67], [0.81, 0.72], [0.81, 0.7]], speed: 1}
    - {draw: [[0.66, 0.41], [0.64, 0.35], [0.63, 0.29]], speed: 1}
