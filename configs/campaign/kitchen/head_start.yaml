# No spill holds the dark beans back for long enough. A ramp that stops short of the wall sorts
# them, since only the quick ones jump the gap.
title: Head Start
song: sugarloaf
desk: {width: 2.1, depth: 1.1, place: kitchen, sugar: 0, edges: wall}
boids: {look: light, max_number: 40, rate: 25, velocity: 0.85, distance: 0.025, mug: {x: 0.0524,
        y: 0.8182, angle: -90}}
herds:
  - {name: dark, look: dark, max_number: 30, rate: 30, velocity: 0.36, distance: 0.025,
     mug: {x: 0.0524, y: 0.1273, angle: -90}}
objects:
  - {kind: wall, id: 1, x: 0.6429, y: 0.1667, angle: 90, size: 0.365, locked: true}
  - {kind: wall, id: 2, x: 0.6429, y: 0.5, angle: 90, size: 0.365, locked: true}
  - {kind: wall, id: 3, x: 0.6429, y: 0.8333, angle: 90, size: 0.365, locked: true}
  - {kind: flower, id: 1, x: 0.9048, y: 0.5091, locked: true}
  - {kind: prey, id: 1, x: 0.8667, y: 0.5091, locked: true}
  - {kind: ramp, id: 1, x: 0.5286, y: 0.8818, angle: 90, size: 0.42, rise: 0.2, width: 0.2}
  - {kind: coffee, id: 1, x: 0.3143, y: 0.8636, size: 0.26}
  - {kind: dog, id: 1, x: 0.2238, y: 0.1273, likes: dark, angle: 90, size: 0.13, energy: 0.2,
     music: 0.5, locked: true}
trails:
  - herd: beans
    points: [[0.1048, 0.8182], [0.1714, 0.7636], [0.2381, 0.5636], [0.2952, 0.52], [0.7905, 0.52]]
  - herd: dark
    points: [[0.1048, 0.1273], [0.1714, 0.1545], [0.2238, 0.2182], [0.2476, 0.4], [0.2952, 0.4982],
             [0.7905, 0.4982]]
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    The light beans must cross the wall and tune the flower before the dark ones reach her red ring.
    The light ones are quicker, and the spill slows any bean.
  hint: >-
    No delay is long enough, but a quick bean leaps farther than a slow one. The ramp need not touch
    the wall.
  seconds: 11
  arrange: true
  goals:
    - {goal: gather, place: flower-1, number: 28, within: 0.3, text: Bring 28 light beans to the
       flower}
    - {goal: in_tune, objects: [flower-1], seconds: 1, text: Keep her in tune for 1 s}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Tune the dog before you win}
    - {goal: gather, place: flower-1, number: 38, within: 0.3, bonus: true, text: Bring 38 of the 40
       to the flower}
  limits:
    - {limit: keep_out, place: flower-1, herd: dark, most: 3, within: 0.45, text: Let at most 3 dark
       beans near her}
  solution:
    - {move: ramp-1, to: [0.4524, 0.5091]}
    - {move: coffee-1, to: [0.2048, 0.2]}
