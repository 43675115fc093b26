title: The desk
objects:
  - {kind: notes, id: 1, x: 0.36, y: 0.33}
  - {kind: flower, id: 1, x: 0.14, y: 0.76}
  - {kind: penguin, id: 1, x: 0.63, y: 0.62}
  - {kind: dog, id: 1, x: 0.86, y: 0.7, angle: 35}
  - {kind: books, id: 1, x: 0.9, y: 0.16, angle: 12}
  - {kind: pencil, id: 1, x: 0.5, y: 0.93, angle: -8}
  - {kind: stapler, id: 1, x: 0.92, y: 0.42, angle: -25}
  - {kind: prey, id: 1, x: 0.38, y: 0.42}
  - {kind: predator, id: 1, x: 0.73, y: 0.92, angle: 15}
