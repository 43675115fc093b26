# Two catapults can close a loop through the air, over a wall that no trail crosses.
title: Air Mail
song: sugarloaf
desk: {width: 2, depth: 1.1, place: kitchen, sugar: 3.6}
boids: {max_number: 360, rate: 90, velocity: 0.76, prey_range: 0.16, mug: {x: 0.06, y: 0.6818, angle: -130}}
objects:
  - {kind: catapult, id: 1, x: 0.36, y: 0.2182, angle: -90, reach: 0.56, size: 0.22}
  - {kind: catapult, id: 2, x: 0.64, y: 0.7818, angle: 90, reach: 0.56, size: 0.22, locked: true}
  - {kind: coaster, id: 1, x: 0.625, y: 0.2182, size: 0.22, locked: true}
  - {kind: coaster, id: 2, x: 0.375, y: 0.7818, size: 0.22, locked: true}
  - {kind: tin, id: 1, x: 0.5, y: 0.1, size: 0.218, locked: true}
  - {kind: tin, id: 2, x: 0.5, y: 0.3, size: 0.218, locked: true}
  - {kind: tin, id: 3, x: 0.5, y: 0.5, size: 0.218, locked: true}
  - {kind: tin, id: 4, x: 0.5, y: 0.7, size: 0.218, locked: true}
  - {kind: tin, id: 5, x: 0.5, y: 0.9, size: 0.218, locked: true}
  - {kind: flower, id: 1, x: 0.15, y: 0.2727, energy: 0.34, music: 0.85, appetite: 3, locked: true}
  - {kind: dog, id: 1, x: 0.23, y: 0.8364, angle: -30, energy: 0.34, music: 0.85, locked: true}
  - {kind: penguin, id: 1, x: 0.76, y: 0.54, size: 0.19, energy: 0.15, music: 0.85, locked: true}
  - {kind: notes, id: 1, x: 0.51, y: 0.5, size: 0.17, upon: tin-3, energy: 0.34, music: 0.85,
     appetite: 10, locked: true}
  - {kind: prey, id: 1, x: 0.47, y: 0.5, upon: tin-3, meal: 2, locked: true}
  - {kind: jelly, id: 1, x: 0.86, y: 0.2, size: 0.15, anchors: base, energy: 0.1, locked: true}
challenge:
  order: 5
  brief: >-
    Draw trails right through the toys. Catapults throw beans over the tins, and you may drag and
    turn the back one. The notes tire the moment that beans leave.
  hint: >-
    Flight closes the loop. The jelly stays in tune and the notes do not, so send the first wave to
    the jelly. Then draw the catapult back for a few short throws.
  seconds: 60
  goals:
    - {goal: in_tune, objects: [flower-1, dog-1, penguin-1], text: "Get flower, penguin and dog in tune at once"}
    - {goal: in_tune, objects: [notes-1, jelly-1], bonus: true, text: Have notes and jelly in tune at once}
  limits:
    - {limit: time, seconds: 10.5, bonus: true, text: Win within 10.5 s}
  solution:
    - {draw: [[0.35, 0.782], [0.24, 0.809], [0.15, 0.564], [0.16, 0.291], [0.25, 0.218], [0.365, 0.218]], speed: 1}
    - {draw: [[0.64, 0.218], [0.86, 0.2]], speed: 1}
    - {at: 3, move: catapult-1, to: [0.22, 0.26], speed: 1, turn: catapult-1, angle: -65}
    - {at: 4.5, move: catapult-1, to: [0.36, 0.218], speed: 1, turn: catapult-1, angle: -90}
    - {draw: [[0.86, 0.22], [0.76, 0.54], [0.75, 0.727], [0.635, 0.782]], speed: 1}
