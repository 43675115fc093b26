# The light beans have left any scale of their own by the time that they reach the catapult, and no
# spill delays them enough. So the dark beans must press it, from their own lane.
title: Sorting Office
song: sugarloaf
desk: {width: 2.1, depth: 1.1, place: kitchen, sugar: 0, edges: wall}
boids: {look: light, max_number: 30, rate: 30, velocity: 0.52, distance: 0.022, prey_range: 0.32,
        mug: {x: 0.0762, y: 0.7818, angle: 180}}
herds:
  - {name: dark, look: dark, max_number: 30, rate: 18, velocity: 0.3, distance: 0.022,
     prey_range: 0.32, mug: {x: 0.2, y: 0.5455, angle: 0}}
objects:
  - {kind: catapult, id: 1, x: 0.6571, y: 0.1818, angle: -90, size: 0.34, reach: 0.52,
     powered_by: scale-1, locked: true}
  - {kind: wall, id: 1, x: 0.7905, y: 0.2136, angle: 90, size: 0.468, locked: true}
  - {kind: wall, id: 2, x: 0.8976, y: 0.4182, size: 0.426, locked: true}
  - {kind: flower, id: 1, x: 0.9381, y: 0.1818, likes: beans, locked: true}
  - {kind: prey, id: 1, x: 0.9048, y: 0.2, herd: beans, locked: true}
  - {kind: dog, id: 1, x: 0.8571, y: 0.6909, angle: 0, likes: dark, locked: true}
  - {kind: prey, id: 2, x: 0.8286, y: 0.6727, herd: dark, locked: true}
  - {kind: scale, id: 1, x: 0.5952, y: 0.8182, size: 0.2, needs: 14}
  - {kind: coffee, id: 1, x: 0.2762, y: 0.3455, size: 0.32}
  - {kind: penguin, id: 1, x: 0.7429, y: 0.9091, likes: dark, energy: 0.33, music: 0.5}
trails:
  - herd: beans
    points: [[0.0762, 0.6727], [0.0762, 0.2364], [0.0952, 0.1636], [0.1333, 0.1364],
             [0.5238, 0.1818], [0.7048, 0.1818], [0.7381, 0.2545], [0.7381, 0.5]]
  - herd: dark
    points: [[0.2, 0.6545], [0.2381, 0.7636], [0.381, 0.7636], [0.4476, 0.6364],
             [0.4667, 0.3273], [0.5429, 0.1909],
             [0.7048, 0.1909], [0.7381, 0.2636], [0.7381, 0.5]]
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Have the catapult throw the light beans, not the dark. It works while 14 beans weigh on the
    scale. The light ones are quicker, and the spill slows any bean.
  hint: >-
    The dark beans can press the scale for the light ones. Coffee under their feet makes them heavy
    enough, and keeps them back. Watch where they are as the light beans near the catapult.
  seconds: 14
  arrange: true
  goals:
    - {goal: gather, place: flower-1, number: 24, within: 0.24,
       text: Bring 24 of the 30 light beans to the flower}
    - {goal: gather, place: dog-1, number: 24, within: 0.24, herd: dark,
       text: Bring 24 of the 30 dark beans to the dog}
    - {goal: in_tune, objects: [penguin-1], bonus: true, text: Get the penguin in tune}
    - {goal: gather, place: flower-1, number: 29, within: 0.24, bonus: true,
       text: Bring 29 light beans to the flower}
  solution:
    - {move: scale-1, to: [0.4095, 0.7091]}
    - {move: coffee-1, to: [0.4095, 0.7091]}
    - {move: penguin-1, to: [0.4905, 0.5273]}
