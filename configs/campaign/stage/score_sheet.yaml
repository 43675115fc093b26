# One chime must sound twice, so it belongs where the fixed route crosses itself.
title: Score Sheet
song: full_tilt
desk: {width: 1.8, depth: 1.0, place: stage, sugar: 0}
boids: {max_number: 10, rate: 40, velocity: 1.1, distance: 0.02,
        mug: {x: 0.07, y: 0.2, angle: -90}}
objects:
  - {kind: chime, x: 0.5, y: 0.91, id: 1, note: 0, size: 0.13}
  - {kind: chime, x: 0.3, y: 0.91, id: 2, note: 2, size: 0.13}
  - {kind: chime, x: 0.4, y: 0.91, id: 4, note: 3, size: 0.13}
  - {kind: chime, x: 0.2, y: 0.91, id: 5, note: 5, size: 0.13}
  - {kind: chime, x: 0.6, y: 0.91, id: 3, note: 4, size: 0.13}
  - {kind: scale, x: 0.744, y: 0.89, id: 1, size: 0.18, needs: 40}
  - {kind: flower, x: 0.933, y: 0.9, id: 1, energy: 0.34, music: 0.55}
  - {kind: speaker, x: 0.956, y: 0.08, id: 1, angle: 30, locked: true}
trails:
  - points: [[0.111, 0.2], [0.333, 0.2], [0.639, 0.68], [0.833, 0.68], [0.9, 0.55],
        [0.9, 0.3], [0.833, 0.18], [0.639, 0.18], [0.333, 0.68], [0.167, 0.68],
        [0.111, 0.55]]
challenge:
  order: 2
  brief: >-
    Six notes, and only five chimes. Lay them on the trail to play the tune in order. There are
    only ten beans, and they are too light for the scale.
  hint: >-
    The trail crosses itself in one place, for the chime with two numbers. The flower needs an
    early start, and she weighs more than ten beans.
  seconds: 6
  arrange: true
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3, chime-4, chime-2, chime-5], text: Play 1 to 6}
    - {goal: run, objects: [scale-1], bonus: true, text: Find a way to press the scale}
    - {goal: in_tune, objects: [flower-1], bonus: true, text: Tune the flower before the last note}
  solution:
    - {move: scale-1, to: [0.211, 0.245]}
    - {move: flower-1, to: [0.211, 0.245]}
    - {move: chime-1, to: [0.367, 0.25]}
    - {move: chime-2, to: [0.486, 0.435]}
    - {move: chime-3, to: [0.75, 0.68]}
    - {move: chime-4, to: [0.739, 0.18]}
    - {move: chime-5, to: [0.233, 0.68]}
