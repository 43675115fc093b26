# Two catapults can close a loop through the air, over a wall that no trail crosses.
title: Air Mail
song: sugarloaf
desk: {width: 2, depth: 1.1, place: kitchen, sugar: 3.6}
boids: {max_number: 170, rate: 30, velocity: 0.36, prey_range: 0.25, mug: {x: 0.31, y: 0.5, angle: 0}}
objects:
  - {kind: catapult, id: 1, x: 0.36, y: 0.2182, angle: -90, reach: 0.56, size: 0.22, locked: true}
  - {kind: catapult, id: 2, x: 0.64, y: 0.7818, angle: 90, reach: 0.56, size: 0.22, locked: true}
  - {kind: coaster, id: 1, x: 0.625, y: 0.2182, size: 0.22, locked: true}
  - {kind: coaster, id: 2, x: 0.375, y: 0.7818, size: 0.22, locked: true}
  - {kind: tin, id: 1, x: 0.5, y: 0.1, size: 0.218, locked: true}
  - {kind: tin, id: 2, x: 0.5, y: 0.3, size: 0.218, locked: true}
  - {kind: tin, id: 3, x: 0.5, y: 0.5, size: 0.218, locked: true}
  - {kind: tin, id: 4, x: 0.5, y: 0.7, size: 0.218, locked: true}
  - {kind: tin, id: 5, x: 0.5, y: 0.9, size: 0.218, locked: true}
  - {kind: flower, id: 1, x: 0.15, y: 0.2182, locked: true}
  - {kind: dog, id: 1, x: 0.15, y: 0.7636, angle: -30, locked: true}
  - {kind: penguin, id: 1, x: 0.83, y: 0.2182, locked: true}
  - {kind: notes, id: 1, x: 0.84, y: 0.7818, locked: true}
  - {kind: jelly, id: 1, x: 0.93, y: 0.5, size: 0.15, locked: true}
challenge:
  order: 5
  brief: Draw trails to get four toys in tune at once. Each catapult throws to a coaster.
  hint: On each side, draw from the coaster past the toys and on to the catapult. Flight closes the loop.
  seconds: 90
  goals:
    - goal: in_tune
      objects: [flower-1, dog-1, penguin-1, notes-1]
      seconds: 2
      text: Keep these 4 toys in tune for 2 s
    - {goal: in_tune, objects: [jelly-1], bonus: true, text: Get the jelly in tune too}
  limits:
    - {limit: sugar, metres: 2.7, bonus: true, text: Use no more than 2.7 m of sugar}
  solution:
    - {draw: [[0.33, 0.76], [0.175, 0.735], [0.15, 0.5], [0.165, 0.245], [0.37, 0.218]], speed: 1}
    - {draw: [[0.67, 0.23], [0.81, 0.265], [0.89, 0.5], [0.82, 0.745], [0.63, 0.782]], speed: 1}
