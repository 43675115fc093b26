# A ramp against the tin is the way up, and the tin is the way over the wall.
title: Up and Over
song: sugarloaf
desk: {width: 1.7, depth: 1, place: kitchen}
boids: {max_number: 80, rate: 40, prey_range: 0.3, mug: {x: 0.065, y: 0.12, angle: -50}}
objects:
  - {kind: prey, id: 1, x: 0.2235, y: 0.28}
  - {kind: tin, id: 1, x: 0.5412, y: 0.201, size: 0.4, locked: true}
  - {kind: wall, id: 1, x: 0.5412, y: 0.012, size: 0.39, upon: tin-1, locked: true}
  - {kind: flower, id: 1, x: 0.5294, y: 0.085, upon: tin-1, size: 0.16, locked: true}
  - {kind: wall, id: 2, x: 0.65, y: 0.702, angle: 90, size: 0.594, locked: true}
  - {kind: ramp, id: 1, x: 0.125, y: 0.8, size: 0.32, rise: 0.1667, width: 0.34}
  - {kind: coaster, id: 1, x: 0.8471, y: 0.56, size: 0.28, locked: true}
  - {kind: penguin, id: 1, x: 0.8471, y: 0.56, locked: true}
  - {kind: jar, id: 1, x: 0.9529, y: 0.92, locked: true}
  - {kind: coffee, id: 1, x: 0.8529, y: 0.91, size: 0.14, locked: true}
challenge:
  order: 1
  brief: Get the flower in tune, then cross the wall. Click the cube to call strays, twice at most.
  hint: Drag the ramp up to the tin. Lead the herd round to its low end, then slowly up its middle.
  seconds: 100
  taps: 2
  goals:
    - {goal: in_tune, objects: [flower-1], text: Get the flower on the tin in tune}
    - {goal: gather, place: penguin-1, number: 40, within: 0.22, text: Bring 40 beans over to the penguin}
    - {goal: in_tune, objects: [penguin-1], text: Get the penguin in tune}
    - {goal: gather, place: penguin-1, number: 68, within: 0.22, bonus: true, text: Bring him 68 of the 80}
  limits:
    - {limit: time, seconds: 36, bonus: true, text: Win within 36 s}
  solution:
    - {at: 0.5, move: ramp-1, via: [[0.535, 0.76]], to: [0.535, 0.536], speed: 0.8}
    - {at: 2.5, move: prey-1, via: [[0.306, 0.76]], to: [0.535, 0.87], speed: 0.16, tap: prey-1}
    - {at: 11.5, move: prey-1, via: [[0.535, 0.4]], to: [0.529, 0.14], speed: 0.13}
    - {at: 21, move: prey-1, via: [[0.588, 0.24], [0.765, 0.26]], to: [0.847, 0.54], speed: 0.14, tap: prey-1}
