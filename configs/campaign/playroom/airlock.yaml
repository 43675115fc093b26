# The head of the stream shuts the first door on its tail, unless the cube gathers the herd first.
title: Airlock
song: tin_parade
desk: {width: 2.2, depth: 1.1, place: playroom, sugar: 1.2, edges: wall}
boids: {max_number: 60, rate: 8.5, velocity: 0.42, distance: 0.022, mug: {x: 0.0455, y: 0.6545, angle: -90}}
objects:
  - {kind: wall, id: 1, x: 0.2727, y: 0.2273, angle: 90, size: 0.498, locked: true}
  - {kind: door, id: 1, x: 0.2727, y: 0.6364, angle: 90, size: 0.398, powered_by: scale-1, locked: true}
  - {kind: wall, id: 2, x: 0.2727, y: 0.9091, angle: 90, size: 0.198, locked: true}
  - {kind: domino, id: 1, x: 0.4341, y: 0.4091, angle: -90, size: 0.08, locked: true}
  - {kind: domino, id: 2, x: 0.4545, y: 0.4091, angle: -90, size: 0.092, locked: true}
  - {kind: domino, id: 3, x: 0.4782, y: 0.4091, angle: -90, size: 0.108, locked: true}
  - {kind: domino, id: 4, x: 0.5073, y: 0.4091, angle: -90, size: 0.13, locked: true}
  - {kind: domino, id: 5, x: 0.5436, y: 0.4091, angle: -90, size: 0.155, locked: true}
  - {kind: domino, id: 6, x: 0.5886, y: 0.4091, angle: -90, size: 0.2, locked: true}
  - {kind: scale, id: 1, x: 0.5818, y: 0.4091, size: 0.13, needs: 800, locked: true}
  - {kind: scale, id: 2, x: 0.65, y: 0.4091, size: 0.165, needs: 800, locked: true}
  - {kind: wall, id: 3, x: 0.7455, y: 0.2273, angle: 90, size: 0.498, locked: true}
  - {kind: door, id: 2, x: 0.7455, y: 0.6364, angle: 90, size: 0.398, powered_by: scale-2, locked: true}
  - {kind: wall, id: 4, x: 0.7455, y: 0.9091, angle: 90, size: 0.198, locked: true}
  - {kind: flower, id: 1, x: 0.9182, y: 0.6545, locked: true}
  - {kind: prey, id: home, x: 0.8864, y: 0.6727, locked: true}
  - {kind: prey, id: 1, x: 0.5, y: 0.8364, meal: 5.5}
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Get the herd through both doors. Each is open while the biggest domino is on its scale. Off a
    trail, beans seek the nearest cube. The loose one gets eaten.
  hint: >-
    The first beans shut the door on the last. Let them all gather at the loose cube before they
    meet your trail, and they will go through in one bunch.
  seconds: 20
  arrange: true
  goals:
    - {goal: gather, place: flower-1, number: 52, within: 0.26,
       text: Bring 52 of the 60 beans to the flower}
    - {goal: in_tune, objects: [flower-1], text: Get her in tune}
    - {goal: gather, place: flower-1, number: 59, within: 0.26, bonus: true, text: Bring her 59 beans}
  limits:
    - {limit: sugar, metres: 0.35, bonus: true, text: Use no more than 0.35 m of sugar}
  solution:
    - {move: prey-1, to: [0.1545, 0.6364]}
    - {draw: [[0.3, 0.5636], [0.3636, 0.4364], [0.4182, 0.4091]]}
