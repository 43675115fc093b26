# Beans eat a cube and go on to the nearest that they can see, so a row of cubes is a route.
title: Crumbs
song: second_cup
desk: {width: 1.9, depth: 1, place: study}
boids: {max_number: 120, rate: 120, velocity: 0.45, prey_range: 0.4, mug: {x: 0.0526, y: 0.42, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.0526, y: 0.88, meal: 1.2}
  - {kind: prey, id: 2, x: 0.0789, y: 0.88, meal: 1.2}
  - {kind: prey, id: 3, x: 0.0526, y: 0.94, meal: 1.2}
  - {kind: prey, id: 4, x: 0.0789, y: 0.94, meal: 1.2}
  - {kind: prey, id: 6, x: 0.2211, y: 0.45, meal: 1.2, locked: true}
  - {kind: wall, id: 1, x: 0.3474, y: 0.2, angle: 90, size: 0.398, locked: true}
  - {kind: wall, id: 2, x: 0.6842, y: 0.8, angle: 90, size: 0.398, locked: true}
  - {kind: flower, id: 1, x: 0.8737, y: 0.6, locked: true}
  - {kind: prey, id: 7, x: 0.8526, y: 0.64, locked: true}
  - {kind: notes, id: 1, x: 0.4947, y: 0.16, energy: 0.34, locked: true}
  - {kind: prey, id: 5, x: 0.4947, y: 0.22, locked: true}
  - {kind: penguin, id: 1, x: 0.3684, y: 0.72, locked: true}
  - {kind: dog, id: 1, x: 0.2211, y: 0.12, angle: -30, locked: true}
challenge:
  order: 4
  brief: Lay out four cubes, then press Start. Beans eat one up, then run to the nearest in range.
  hint: Two cubes equally near make a fork. Those who turn off to the dog may find the notes.
  seconds: 20
  arrange: true
  goals:
    - {goal: in_tune, objects: [penguin-1], text: Get the penguin in tune}
    - {goal: gather, place: flower-1, number: 25, within: 0.22, text: Bring 25 beans to the flower}
    - {goal: in_tune, objects: [flower-1], seconds: 1, text: Keep the flower in tune for 1 s}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Get the dog in tune too}
    - {goal: in_tune, objects: [notes-1], bonus: true, text: Get the notes in tune too}
  solution:
    - {move: prey-1, to: [0.205, 0.2]}
    - {move: prey-2, to: [0.347, 0.69]}
    - {move: prey-3, to: [0.526, 0.54]}
    - {move: prey-4, to: [0.7, 0.5]}
