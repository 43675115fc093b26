# Two catapults can close a loop through the air, over a wall that no trail crosses.
title: Air Mail
song: sugarloaf
desk: {width: 2, depth: 1.1, place: kitchen, sugar: 3.6}
boids: {max_number: 360, rate: 240, velocity: 0.76, prey_range: 0.16, mug: {x: 0.06, y: 0.6818, angle: -130}}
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
  - {kind: flower, id: 1, x: 0.15, y: 0.2727, energy: 0.34, music: 0.7, appetite: 3, locked: true}
  - {kind: dog, id: 1, x: 0.23, y: 0.8364, angle: -30, energy: 0.34, music: 0.7, locked: true}
  - {kind: penguin, id: 1, x: 0.78, y: 0.4545, size: 0.19, energy: 0.34, music: 0.7, locked: true}
  - {kind: notes, id: 1, x: 0.515, y: 0.5, angle: 90, size: 0.11, upon: tin-3, locked: true}
  - {kind: prey, id: 1, x: 0.485, y: 0.5, upon: tin-3, locked: true}
  - {kind: jelly, id: 1, x: 0.93, y: 0.1818, size: 0.15, anchors: base,
     energy: 0.34, music: 0.7, locked: true}
challenge:
  order: 5
  brief: Draw trails right through the toys. A catapult throws beans over the tins, and you may drag the one at the back.
  hint: Flight closes the loop. For the notes, draw the loose catapult back until its throw falls short.
  seconds: 60
  goals:
    - {goal: in_tune, objects: [flower-1, dog-1, penguin-1], text: "Get flower, penguin and dog in tune at once"}
    - {goal: in_tune, objects: [notes-1], bonus: true, text: Tune the notes on the tins first}
    - {goal: in_tune, objects: [jelly-1], bonus: true, text: Tune the jelly before you win}
  solution:
    - {move: catapult-1, to: [0.22, 0.5], speed: 1}
    - {draw: [[0.12, 0.6], [0.165, 0.509], [0.23, 0.5]], speed: 1}
    - {at: 2.4, move: catapult-1, to: [0.36, 0.218], speed: 1}
    - {rub_out: [0.18, 0.5, 0.2], draw: [[0.35, 0.782], [0.24, 0.809], [0.15, 0.564], [0.16, 0.291], [0.25, 0.218], [0.365, 0.218]], speed: 1}
    - {draw: [[0.64, 0.218], [0.91, 0.2], [0.79, 0.455], [0.75, 0.727], [0.635, 0.782]], speed: 1}
