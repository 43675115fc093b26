# Move or retune a chime to change the tune.
# Five beans on a loop of sugar play four bars, over and over. They wait on each chime for the half
# beat, so the gaps between the chimes are the rhythm.
title: A music box
boids:
  max_number: 5
  velocity: 0.42
  distance: 0.02
trails:
  - points: [
      [0.194, 0.522], [0.204, 0.438], [0.235, 0.359], [0.284, 0.291], [0.347, 0.24],
      [0.421, 0.207], [0.5, 0.196], [0.579, 0.207], [0.653, 0.24], [0.716, 0.291],
      [0.765, 0.359], [0.796, 0.438], [0.806, 0.522], [0.796, 0.607], [0.765, 0.685],
      [0.716, 0.753], [0.653, 0.805], [0.579, 0.838], [0.5, 0.849], [0.421, 0.838],
      [0.347, 0.805], [0.284, 0.753], [0.235, 0.685], [0.204, 0.607], [0.194, 0.522],
    ]
objects:
  - {kind: chime, id: 1, x: 0.529, y: 0.197, angle: 3, note: 2}
  - {kind: chime, id: 2, x: 0.673, y: 0.253, angle: 23, note: 4}
  - {kind: chime, id: 3, x: 0.788, y: 0.411, angle: 59, note: 3}
  - {kind: chime, id: 4, x: 0.805, y: 0.551, angle: 99, note: 2}
  - {kind: chime, id: 5, x: 0.768, y: 0.68, angle: 133, note: 1}
  - {kind: chime, id: 6, x: 0.703, y: 0.767, angle: 152, note: 2}
  - {kind: chime, id: 7, x: 0.495, y: 0.849, angle: 1, note: 3}
  - {kind: chime, id: 8, x: 0.349, y: 0.806, angle: 19, note: 5}
  - {kind: chime, id: 9, x: 0.226, y: 0.668, angle: 51, note: 4}
  - {kind: chime, id: 10, x: 0.194, y: 0.536, angle: 86, note: 2}
  - {kind: chime, id: 11, x: 0.216, y: 0.4, angle: 124, note: 0}
