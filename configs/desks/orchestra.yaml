# Click a toy to change its part, while the cube does the rounds.
# There are two of each toy, which harmonise.
title: The orchestra
boids: {max_number: 260, rate: 50, distance: 0.028}
objects:
  - {kind: flower, id: 1, x: 0.26, y: 0.3, energy: 1, music: 1}
  - {kind: flower, id: 2, x: 0.24, y: 0.68, energy: 0.8, music: 1}
  - {kind: penguin, id: 1, x: 0.42, y: 0.26, energy: 1, music: 1}
  - {kind: penguin, id: 2, x: 0.41, y: 0.74}
  - {kind: notes, id: 1, x: 0.58, y: 0.26, energy: 1, music: 1}
  - {kind: notes, id: 2, x: 0.59, y: 0.74}
  - {kind: dog, id: 1, x: 0.75, y: 0.3, energy: 1, music: 1}
  - {kind: dog, id: 2, x: 0.76, y: 0.68}
  - {kind: lamp, id: 1, x: 0.93, y: 0.14, energy: 1, music: 1, colour: '#3fb6ff'}
  - kind: prey
    id: 1
    x: 0.26
    y: 0.35
    patrol: [[0.76, 0.32], [0.76, 0.7], [0.25, 0.7], [0.25, 0.32]]
    patrol_speed: 0.07
