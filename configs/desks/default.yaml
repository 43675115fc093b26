# Drag the sugar cube onto a toy, or chase the beans with the eraser.
# The game opens on this desk. Copy it, and see docs/making/scenes.md for what else a desk can say.
title: The desk
desk: {width: 1.9, depth: 1.08}
boids:
  max_number: 300
  mug: lefttop
  rate: 45
  mode: velocity_matching
  velocity: 0.34
  distance: 0.029
  predator_range: 0.18
herds:
  - {name: moths, body: moth, max_number: 14, rate: 4, velocity: 0.35, distance: 0.07,
     match_weight: 0, wander_weight: 1}
objects:
  # The flock wheels up to 0.4 m from its cube, so that much is kept clear.
  - {kind: prey, id: 1, x: 0.411, y: 0.509, angle: 20, herd: beans}
  - {kind: notes, id: 1, x: 0.411, y: 0.074}
  - {kind: flower, id: 1, x: 0.132, y: 0.667, angle: -15}
  - {kind: penguin, id: 1, x: 0.805, y: 0.574}
  - {kind: dog, id: 1, x: 0.911, y: 0.796, angle: 40}
  - {kind: monitor, id: 1, x: 0.605, y: 0.093, angle: 6}
  - {kind: lamp, id: 1, x: 0.805, y: 0.13, energy: 0.34, likes: beans}
  - {kind: jelly, id: 1, x: 0.232, y: 0.889}
  - {kind: coffee, id: 1, x: 0.063, y: 0.343}
  - {kind: coffee, id: 2, x: 0.039, y: 0.454, size: 0.1}
  - {kind: books, id: 1, x: 0.926, y: 0.352, angle: -8}
  - {kind: ramp, id: 1, x: 0.8124, y: 0.38, angle: 82, size: 0.22, rise: 0.075, width: 0.12}
  - {kind: stapler, id: 1, x: 0.237, y: 0.037, angle: -4}
  - {kind: pencil, id: 1, x: 0.411, y: 0.963, angle: -4}
  - {kind: predator, id: 1, x: 0.732, y: 0.824, angle: 15}
  - {kind: domino, id: 1, x: 0.668, y: 0.69, angle: 63}
  - {kind: domino, id: 2, x: 0.686, y: 0.674, angle: 63}
  - {kind: domino, id: 3, x: 0.704, y: 0.658, angle: 63}
  - {kind: domino, id: 4, x: 0.722, y: 0.643, angle: 63}
  - {kind: domino, id: 5, x: 0.74, y: 0.627, angle: 63}
  - {kind: domino, id: 6, x: 0.758, y: 0.611, angle: 63}
