# Chime 3 must be skipped once. The block will not be pushed off the scale, so the catapult must
# stand where the herd passes only once.
title: Skip a Beat
song: full_tilt
desk: {width: 2.1, depth: 1.1, place: stage, sugar: 0, edges: wall}
boids: {max_number: 16, rate: 40, velocity: 0.46, distance: 0.02, mug: {x: 0.0476, y: 0.2, angle: -90}}
objects:
  - {kind: chime, id: 1, x: 0.1619, y: 0.2, note: 0, size: 0.22, locked: true}
  - {kind: chime, id: 2, x: 0.4095, y: 0.4545, note: 2, size: 0.22, angle: 90, locked: true}
  - {kind: chime, id: 3, x: 0.6905, y: 0.2, note: 4, size: 0.3, locked: true}
  - {kind: catapult, id: 1, x: 0.4286, y: 0.8909, size: 0.28, angle: -90, reach: 0.66, powered_by: scale-1}
  - {kind: scale, id: 1, x: 0.581, y: 0.8909, size: 0.16, needs: 22}
  - {kind: block, id: 1, x: 0.6762, y: 0.8909, size: 0.065}
  - {kind: flower, id: 1, x: 0.7714, y: 0.8909, energy: 0.34, music: 0.2}
  - {kind: penguin, id: 1, x: 0.8667, y: 0.8909, energy: 0.34, music: 0.2}
  - {kind: speaker, id: 1, x: 0.9619, y: 0.0727, angle: 30, locked: true}
trails:
  - points: [[0.1048, 0.2], [0.4571, 0.2]]
  - points: [[0.4571, 0.2], [0.8571, 0.2], [0.9143, 0.2909], [0.9143, 0.5636], [0.8571, 0.6545],
       [0.4667, 0.6545], [0.4095, 0.5636], [0.4095, 0.2909], [0.4571, 0.2]]
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Make the 16 beans play 1, 2, 3. A chime struck too early restarts the tune. The catapult works
    while the scale bears 22 beans' weight, or the block.
  hint: >-
    They must miss chime 3 once, and only once. Put the catapult where they pass only once, and turn
    it.
  seconds: 14
  arrange: true
  goals:
    - {goal: melody, objects: [chime-1, chime-2, chime-3], text: 'Play 1, 2, 3'}
    - {goal: in_tune, objects: [flower-1], bonus: true, text: Tune the flower before the last note}
    - {goal: in_tune, objects: [penguin-1], bonus: true, text: Tune the penguin before the last note}
  solution:
    - {move: catapult-1, to: [0.3524, 0.2], turn: catapult-1, angle: -60}
    - {move: block-1, to: [0.581, 0.8909]}
    - {move: flower-1, to: [0.219, 0.2455]}
    - {move: penguin-1, to: [0.219, 0.1455]}
