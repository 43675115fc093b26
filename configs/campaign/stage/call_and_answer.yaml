# No one herd can play this tune, since the fourth note lies between the first and the second.
title: Call and Answer
song: full_tilt
desk: {width: 2.4, depth: 0.8, place: stage, sugar: 0, edges: wall}
boids: {max_number: 70, rate: 70, velocity: 0.42, distance: 0.03, mode: avoid_distance}
objects:
  - {kind: prey, x: 0.1, y: 0.5, id: home, locked: true}
  - {kind: prey, x: 0.1, y: 0.65, id: 1}
  - {kind: chime, x: 0.688, y: 0.5, id: 1, note: 0, size: 0.396, locked: true}
  - {kind: chime, x: 0.292, y: 0.5, id: 2, note: 2, size: 0.396, locked: true}
  - {kind: chime, x: 0.854, y: 0.5, id: 3, note: 4, size: 0.396, locked: true}
  - {kind: chime, x: 0.554, y: 0.5, id: 4, note: 6, size: 0.396, locked: true}
  - {kind: coffee, x: 0.425, y: 0.5, size: 0.4, locked: true}
  - {kind: penguin, x: 0.958, y: 0.5, id: 1, angle: 40, locked: true}
  - {kind: riser, x: 0.312, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, x: 0.438, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, x: 0.563, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, x: 0.688, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, x: 0.812, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, x: 0.938, y: 0.125, size: 0.296, locked: true}
  - {kind: riser, x: 0.312, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, x: 0.438, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, x: 0.563, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, x: 0.688, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, x: 0.812, y: 0.875, size: 0.296, angle: 180, locked: true}
  - {kind: riser, x: 0.938, y: 0.875, size: 0.296, angle: 180, locked: true}
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    Play the four chimes in order. One struck too early starts the tune afresh. You may click a
    cube once, to call every bean.
  hint: >-
    Take only some of the herd to chime 1, and call the rest from there. They ring chime 2 on their
    way, so be ready at chime 3.
  seconds: 45
  taps: 1
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3, chime-4], text: 'Play 1, 2, 3, 4'}
    - {goal: in_tune, objects: [penguin-1], bonus: true, text: Tune the penguin before the last note}
  limits:
    - {limit: time, seconds: 35, bonus: true, text: Finish within 35 s}
  solution:
    - {at: 3, move: prey-1, via: [[0.167, 0.5]], to: [0.229, 0.5], speed: 0.15}
    - {move: prey-1, to: [0.95, 0.5], speed: 0.22}
    - {at: 20, move: prey-1, to: [0.717, 0.5], speed: 0.3}
    - {at: 24, tap: prey-1}
    - {at: 25.2, move: prey-1, to: [0.896, 0.5]}
