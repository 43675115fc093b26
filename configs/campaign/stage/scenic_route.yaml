# A catapult throws only on the beat, so some beans always run on and spoil the tune. Let those play
# 1 and 3, and throw the rest before chime 1, so that they play 2 in between.
title: Scenic Route
song: full_tilt
desk: {width: 2.4, depth: 1.15, place: stage, sugar: 0, edges: wall}
boids: {max_number: 36, rate: 36, velocity: 0.58, distance: 0.02, prey_range: 0.3,
        mug: {x: 0.0583, y: 0.6435, angle: 180}}
objects:
  - {kind: chime, id: 1, x: 0.55, y: 0.1217, note: 0, size: 0.2, locked: true}
  - {kind: chime, id: 2, x: 0.5, y: 0.8174, note: 2, size: 0.2, locked: true}
  - {kind: chime, id: 3, x: 0.7833, y: 0.8174, note: 4, size: 0.2, locked: true}
  - {kind: chime, id: 4, x: 0.9083, y: 0.1739, note: 7, size: 0.22, angle: 90, locked: true}
  - {kind: wall, id: 1, x: 0.9083, y: 0.5217, size: 0.438, locked: true}
  - {kind: wall, id: 2, x: 0.8104, y: 0.2696, angle: 90, size: 0.618, locked: true}
  - {kind: prey, id: 1, x: 0.9583, y: 0.8174, locked: true}
  - {kind: penguin, id: 1, x: 0.1833, y: 0.6783, energy: 0.34, music: 0.62, locked: true}
  - {kind: catapult, id: 1, x: 0.0583, y: 0.8957, size: 0.16, reach: 0.44, angle: -90}
  - {kind: catapult, id: 2, x: 0.3083, y: 0.6522, size: 0.16, reach: 0.44, angle: -90}
trails:
  - points: [[0.0583, 0.5391], [0.0583, 0.2435], [0.075, 0.1565], [0.1167, 0.1217],
             [0.6333, 0.1217], [0.675, 0.1565], [0.6917, 0.2435], [0.6917, 0.6957],
             [0.7083, 0.7826], [0.75, 0.8174], [0.9417, 0.8174]]
  - points: [[0.5917, 0.487], [0.275, 0.487], [0.2333, 0.5217], [0.2167, 0.6087],
             [0.2167, 0.6957], [0.2333, 0.7826], [0.275, 0.8174], [0.75, 0.8174]]
  - points: [[0.9083, 0.4522], [0.9083, 0.0696]]
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    Play the four chimes in order. One struck too early loses, but repeats are safe.
  hint: >-
    Some beans always slip across between two throws. Let those play 1 and 3, and throw the others
    much sooner.
  seconds: 10
  arrange: true
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3, chime-4], strict: true,
       text: 'Play 1, 2, 3, 4'}
    - {goal: in_tune, objects: [penguin-1], bonus: true,
       text: Tune the penguin before the last note}
  limits:
    - {limit: time, seconds: 7, bonus: true, text: Finish within 7 s}
  solution:
    - {move: catapult-1, to: [0.0583, 0.2609], turn: catapult-1, angle: -50}
    - {move: catapult-2, to: [0.85, 0.8174], turn: catapult-2, angle: -165}
