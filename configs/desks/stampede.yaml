# Drag the eraser through fifty thousand beans.
# Every one of them steers on every tick.
title: The banquet table
desk: {width: 9, depth: 5}
boids:
  max_number: 50000
  rate: 2800
  velocity: 0.9
  distance: 0.03
  vision: 0.06
  predator_range: 0.6
  stride: 1
  approach: ring  # No desk has room for fifty thousand to wheel.
objects:
  - {kind: penguin, id: 1, x: 0.6, y: 0.52, size: 0.8}
  - {kind: notes, id: 1, x: 0.3, y: 0.2, size: 0.6}
  - {kind: flower, id: 1, x: 0.12, y: 0.78, size: 1.0}
  - {kind: dog, id: 1, x: 0.9, y: 0.78, size: 0.8, angle: 40}
  - {kind: books, id: 1, x: 0.91, y: 0.14, size: 1.1, angle: 12}
  - {kind: pencil, id: 1, x: 0.36, y: 0.93, size: 1.1, angle: 6}
  - {kind: prey, id: 1, x: 0.6, y: 0.57, size: 0.18}
  - {kind: predator, id: 1, x: 0.06, y: 0.45, size: 0.36}
