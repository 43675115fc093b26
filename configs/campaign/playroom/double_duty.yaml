# One tall domino must both bridge the gap and hold the door, so the scale goes where it falls.
title: Double Duty
song: tin_parade
desk: {width: 2, depth: 1.1, place: playroom, sugar: 1}
boids: {max_number: 70, distance: 0.028, mug: {x: 0.045, y: 0.8182, angle: -90}}
objects:
  - {kind: ramp, id: 1, x: 0.075, y: 0.3273, angle: -90, size: 0.26, rise: 0.09, width: 0.13,
     locked: true}
  - {kind: ball, id: 1, x: 0.035, y: 0.3273, size: 0.08, locked: true}
  - {kind: domino, id: 1, x: 0.21, y: 0.3273, angle: -90, size: 0.11, locked: true}
  - {kind: domino, id: 2, x: 0.246, y: 0.3273, angle: -90, size: 0.112, locked: true}
  - {kind: domino, id: 3, x: 0.282, y: 0.3273, angle: -90, size: 0.12, locked: true}
  - {kind: domino, id: 4, x: 0.32, y: 0.3273, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 5, x: 0.455, y: 0.3273, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 6, x: 0.495, y: 0.3273, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 7, x: 0.535, y: 0.3273, angle: -90, size: 0.14, locked: true}
  - {kind: domino, id: 8, x: 0.575, y: 0.3273, angle: -90, size: 0.14, locked: true}
  - {kind: penguin, id: 1, x: 0.65, y: 0.3273, locked: true}
  # Only the spare is heavy enough for the scale.
  - {kind: scale, id: 1, x: 0.85, y: 0.1818, size: 0.15, needs: 800}
  - {kind: domino, id: spare, x: 0.76, y: 0.1455, angle: -90, size: 0.2}
  - {kind: notes, id: 1, x: 0.93, y: 0.4091}
  # The pen.
  - {kind: wall, id: 1, x: 0.1265, y: 0.6, size: 0.504, locked: true}
  - {kind: wall, id: 2, x: 0.255, y: 0.6545, angle: 90, size: 0.14, locked: true}
  - {kind: door, id: 1, x: 0.255, y: 0.8091, angle: 90, size: 0.198, powered_by: scale-1,
     locked: true}
  - {kind: wall, id: 3, x: 0.255, y: 0.95, angle: 90, size: 0.108, locked: true}
  # These stand on the herd's shortest way.
  - {kind: domino, id: 9, x: 0.5, y: 0.7545, angle: -65, size: 0.08, locked: true}
  - {kind: domino, id: 10, x: 0.53, y: 0.8091, angle: -65, size: 0.08, locked: true}
  - {kind: domino, id: 11, x: 0.56, y: 0.8636, angle: -65, size: 0.08, locked: true}
  - {kind: flower, id: 1, x: 0.775, y: 0.7818, locked: true}
  - {kind: prey, id: 1, x: 0.775, y: 0.7818, locked: true}
challenge:
  order: 8
  stars_to_open: 14
  brief: Tune the penguin and the flower. The door needs 800 beans' weight. Arrange, then start.
  hint: >-
    The tall domino can do both jobs. Stand it in the gap, and put the scale where it will lie
    once it has fallen. A trail will take the herd round the little ones.
  seconds: 15
  arrange: true
  goals:
    - {goal: gather, text: Bring 45 beans to the flower, place: flower-1, number: 45}
    - {goal: in_tune, text: Penguin and flower in tune at once, objects: [penguin-1, flower-1],
       seconds: 2}
    - {goal: in_tune, text: Tune the notes too, objects: [notes-1], bonus: true}
  limits:
    - {limit: standing, text: Leave the three little dominoes standing, objects: [domino-9,
       domino-10, domino-11], bonus: true}
  solution:
    - {move: scale-1, to: [0.425, 0.3273]}
    - {move: domino-spare, to: [0.375, 0.3273]}
    - {move: notes-1, to: [0.5, 0.56]}
    - {draw: [[0.29, 0.8], [0.425, 0.6], [0.525, 0.5636], [0.675, 0.6364]]}
