# Rub out a trail, or move a ramp, and see what the herds do.
# The light roast follows a trail up two ramps, over a bridge and off a ledge. The dark roast runs
# round beneath it.
title: The terraces
desk: {width: 2.2, depth: 1.2}
boids: {max_number: 700, rate: 55, look: light, velocity: 0.36, distance: 0.028, prey_range: 0.25}
herds:
  - {name: dark, look: dark, max_number: 240, mug: righttop, distance: 0.028, prey_range: 0.25}
objects:
  - {kind: ramp, id: 1, x: 0.2268, y: 0.46, angle: 90, size: 0.36, rise: 0.1, width: 0.2}
  - {kind: books, id: 1, x: 0.3727, y: 0.46, size: 0.28}
  - {kind: ramp, id: 2, x: 0.395, y: 0.46, angle: 90, size: 0.18, rise: 0.05, width: 0.18, upon: books-1}
  - {kind: books, id: 2, x: 0.505, y: 0.42, angle: 90, size: 0.42}
  - {kind: notes, id: 1, x: 0.505, y: 0.4, upon: books-2}
  - {kind: bridge, id: 1, x: 0.6645, y: 0.46, angle: 90, size: 0.4, rise: 0.15, width: 0.15}
  - {kind: books, id: 3, x: 0.824, y: 0.44, angle: 90, size: 0.42}
  - {kind: penguin, id: 1, x: 0.836, y: 0.45, upon: books-3, angle: 25}
  - {kind: flower, id: 1, x: 0.28, y: 0.705}
  - {kind: dog, id: 1, x: 0.55, y: 0.73, angle: -20}
  - {kind: prey, id: 1, x: 0.4, y: 0.12}
trails:
  - herd: beans
    points: [[0.08, 0.5], [0.11, 0.46], [0.78, 0.46], [0.815, 0.52], [0.815, 0.82], [0.76, 0.9],
             [0.58, 0.83], [0.42, 0.86], [0.28, 0.78], [0.12, 0.76], [0.07, 0.66], [0.08, 0.5]]
  - {herd: beans, points: [[0.08, 0.16], [0.08, 0.4], [0.11, 0.45]]}
  - herd: dark
    points: [[0.88, 0.21], [0.72, 0.19], [0.665, 0.27], [0.665, 0.62], [0.72, 0.72], [0.9, 0.72],
             [0.935, 0.6], [0.935, 0.3], [0.88, 0.21]]
