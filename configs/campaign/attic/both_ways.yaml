# From the end of the alley the fan blows both balls onto one scale. From between them it parts them.
title: Both Ways
song: lamplight
desk: {width: 2.1, depth: 1.15, place: attic, air: 0.7}
boids: {max_number: 100, prey_range: 0.35, distance: 0.028, mug: {x: 0.0476, y: 0.887, angle: -90}}
herds:
  - {name: moths, body: moth, velocity: 0.4, distance: 0.05, match_weight: 0.2,
     wander_weight: 0.7, max_number: 70, rate: 30, prey_range: 0.45,
     mug: {x: 0.0476, y: 0.6609, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.1619, y: 0.7826}
  # The alley.
  - {kind: wall, id: 1, x: 0.2857, y: 0.1478, size: 0.498, locked: true}
  - {kind: wall, id: 2, x: 0.5238, y: 0.1478, size: 0.498, locked: true}
  - {kind: wall, id: 3, x: 0.2857, y: 0.3391, size: 0.498, locked: true}
  - {kind: wall, id: 4, x: 0.5238, y: 0.3391, size: 0.498, locked: true}
  - {kind: wall, id: 5, x: 0.1633, y: 0.2435, angle: 90, size: 0.24, locked: true}
  - {kind: wall, id: 6, x: 0.6462, y: 0.2435, angle: 90, size: 0.24, locked: true}
  - {kind: scale, id: 1, x: 0.2119, y: 0.2435, size: 0.19, needs: 30, locked: true}
  - {kind: scale, id: 2, x: 0.5976, y: 0.2435, size: 0.19, needs: 30, locked: true}
  - {kind: ball, id: 1, x: 0.3143, y: 0.2435, size: 0.06, locked: true}
  - {kind: ball, id: 2, x: 0.4952, y: 0.2435, size: 0.06, locked: true}
  - {kind: fan, id: 1, x: 0.0952, y: 0.2435, angle: -90, size: 0.2, reach: 1.4, powered_by: notes-1}
  - {kind: trunk, id: 1, x: 0.381, y: 0.5913, angle: 4, size: 0.2, locked: true}
  - {kind: notes, id: 1, x: 0.381, y: 0.5913, upon: trunk-1, likes: moths, locked: true}
  # Two doors, one behind the other.
  - {kind: wall, id: 7, x: 0.7381, y: 0.1565, angle: 90, size: 0.358, locked: true}
  - {kind: wall, id: 8, x: 0.7381, y: 0.4696, angle: 90, size: 0.358, locked: true}
  - {kind: door, id: 1, x: 0.7381, y: 0.7565, angle: 90, size: 0.298, powered_by: scale-2,
     locked: true}
  - {kind: wall, id: 9, x: 0.7381, y: 0.9435, angle: 90, size: 0.128, locked: true}
  - {kind: wall, id: 10, x: 0.6952, y: 0.62, size: 0.16, locked: true}
  - {kind: wall, id: 11, x: 0.6952, y: 0.893, size: 0.16, locked: true}
  - {kind: door, id: 2, x: 0.6619, y: 0.7565, angle: 90, size: 0.298, powered_by: scale-1,
     locked: true}
  - {kind: penguin, id: 1, x: 0.8857, y: 0.7565, angle: 20, likes: beans, locked: true}
  - {kind: trunk, id: 2, x: 0.8857, y: 0.2609, angle: -10, locked: true}
  - {kind: flower, id: 1, x: 0.8857, y: 0.2609, upon: trunk-2, likes: moths, locked: true}
challenge:
  order: 8
  stars_to_open: 14
  brief: Open both doors at once, and bring the beans to the penguin. Each scale needs a ball.
  hint: >-
    The notes start the fan, so move it before you wake them. Stand it between the balls, and turn
    it round once the first is on its scale.
  seconds: 55
  goals:
    - {goal: run, text: Keep both doors open for 3 s, objects: [door-1, door-2], seconds: 3}
    - {goal: gather, text: Bring 60 beans to the penguin, place: penguin-1, number: 60, within: 0.22}
    - {goal: in_tune, text: Penguin in tune, objects: [penguin-1], seconds: 6}
    - {goal: in_tune, text: "Notes, flower and penguin in tune at once",
       objects: [notes-1, flower-1, penguin-1], bonus: true}
  limits:
    - {limit: time, text: Win within 32 s, seconds: 32, bonus: true}
  solution:
    - {move: fan-1, via: [[0.0952, 0.4522], [0.4048, 0.4522]], to: [0.4048, 0.2435], speed: 1}
    - {at: 2, move: prey-1, to: [0.381, 0.5913], speed: 0.22}
    - {at: 9, turn: fan-1, angle: 90}
    - {at: 11, move: prey-1, via: [[0.5476, 0.7565]], to: [0.8857, 0.7565], speed: 0.2}
    - {at: 19, move: prey-1, to: [0.8857, 0.2609], speed: 0.28}
