# A ramp against the tin is the way up, and the tin is the way over the wall.
title: Up and Over
song: sugarloaf
desk: {width: 1.9, depth: 1.1, place: kitchen}
boids: {max_number: 90, rate: 60, velocity: 0.38, prey_range: 0.3, mug: {x: 0.0474, y: 0.1818, angle: -50}}
objects:
  - {kind: prey, id: 1, x: 0.1474, y: 0.3273}
  - {kind: tin, id: 1, x: 0.4842, y: 0.3273, size: 0.4, locked: true}
  - {kind: wall, id: 1, x: 0.4842, y: 0.1591, size: 0.39, upon: tin-1, locked: true}
  - {kind: flower, id: 1, x: 0.4842, y: 0.2455, upon: tin-1, size: 0.14, appetite: 5, locked: true}
  - {kind: wall, id: 2, x: 0.5816, y: 0.7555, angle: 90, size: 0.536, locked: true}
  - {kind: wall, id: 3, x: 0.5816, y: 0.0727, angle: 90, size: 0.158, locked: true}
  - {kind: ramp, id: 1, x: 0.15, y: 0.78, angle: 60, size: 0.32, rise: 0.1667, width: 0.34}
  - {kind: coaster, id: 1, x: 0.8737, y: 0.7818, size: 0.28, locked: true}
  - {kind: penguin, id: 1, x: 0.8737, y: 0.7818, locked: true}
  - {kind: tin, id: 2, x: 0.8947, y: 0.2727, size: 0.36, locked: true}
  - {kind: dog, id: 1, x: 0.9368, y: 0.2727, upon: tin-2, size: 0.13, locked: true}
  # The jar keeps the ramp from the tin's front, where it would hide a gap behind itself.
  - {kind: jar, id: 1, x: 0.4632, y: 0.5727, size: 0.11, locked: true}
  - {kind: coffee, id: 1, x: 0.49, y: 0.91, size: 0.13, locked: true}
challenge:
  order: 1
  brief: Drag and turn the ramp until it touches the tin, since beans stop at a gap. They jump down after the cube. The flower soon tires when left.
  hint: Turn the ramp's low end to the herd. Move it on to the dog's tin while the flower tunes, and leave her as soon as she is full.
  seconds: 70
  goals:
    - {goal: in_tune, objects: [flower-1], text: Get the flower on the tin in tune}
    - {goal: gather, place: penguin-1, number: 50, within: 0.22, text: Bring 50 beans over to the penguin}
    - {goal: in_tune, objects: [flower-1, dog-1], bonus: true, text: Get flower and dog in tune at once}
  limits:
    - {limit: time, seconds: 17, bonus: true, text: Win within 17 s}
  solution:
    - {turn: ramp-1, angle: 90}
    - {move: ramp-1, via: [[0.26, 0.4]], to: [0.292, 0.345], speed: 1}
    - {at: 1.2, move: prey-1, via: [[0.421, 0.345]], to: [0.484, 0.273], speed: 0.26}
    - {at: 5, move: ramp-1, via: [[0.316, 0.8], [0.716, 0.8]], to: [0.713, 0.3], speed: 1}
    - {move: prey-1, to: [0.926, 0.273], speed: 0.28}
    - {at: 12.8, move: prey-1, to: [0.874, 0.764], speed: 0.33}
