title: Jelly Drum
boids: {max_number: 140, rate: 40}
objects:
  - {kind: jelly, id: 1, x: 0.24, y: 0.42, locked: true}
  - {kind: coaster, id: 1, x: 0.82, y: 0.34, locked: true}
  - {kind: books, id: 1, x: 0.53, y: 0.14, angle: 90, locked: true}
  - {kind: books, id: 2, x: 0.53, y: 0.385, angle: 90, locked: true}
  - {kind: stapler, id: 1, x: 0.9, y: 0.88, angle: -20, locked: true}
  - {kind: prey, id: 1, x: 0.16, y: 0.78}
challenge:
  order: 7
  brief: >-
    Hold the sugar cube just beyond the jelly, and the herd shoves the jelly after it.
    Steer it round the books and onto the coaster.
  seconds: 120
  goals:
    - {goal: reach, object: jelly-1, place: coaster-1, seconds: 3, text: Park the jelly on the coaster}
  stars: [1500, 2100]
  solution:
    - {at: 0.5, move: prey-1, to: [0.26, 0.47]}
    - {at: 6, move: prey-1, to: [0.42, 0.72], speed: 0.04}
    - {move: prey-1, to: [0.66, 0.72], speed: 0.04}
    - {move: prey-1, to: [0.82, 0.34], speed: 0.04}
