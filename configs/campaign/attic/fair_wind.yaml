# The jar's steady wind sweeps the moths past the flower and holds them there. The beans must press
# the scale, just before the catapult, so that one gust serves both herds and then drops.
title: Fair Wind
song: lamplight
desk: {width: 2.3, depth: 1.1, place: attic, air: 0.4, sugar: 0, edges: wall}
boids: {max_number: 130, rate: 54, velocity: 0.5, distance: 0.022, avoid_weight: 0.5,
        mug: {x: 0.2391, y: 0.8455, angle: -90}}
herds:
  - {name: moths, body: moth, velocity: 0.5, distance: 0.05, match_weight: 0.2, wander_weight: 0.5,
     max_number: 90, rate: 120, mug: {x: 0.113, y: 0.0818, angle: -55}}
objects:
  - {kind: lamp, id: 1, x: 0.2, y: 0.3273, energy: 1, colour: "#ffb020", locked: true}
  - {kind: books, id: 1, x: 0.4435, y: 0.3273, size: 0.26, locked: true}
  - {kind: flower, id: 1, x: 0.4348, y: 0.3273, upon: books-1, likes: moths, appetite: 8,
     locked: true}
  - {kind: prey, id: 2, x: 0.4696, y: 0.3364, herd: moths, locked: true}
  - {kind: catapult, id: 1, x: 0.6, y: 0.3273, angle: -90, size: 0.32, reach: 0.42, locked: true}
  - {kind: prey, id: 3, x: 0.5913, y: 0.3, herd: beans, locked: true}
  - {kind: wall, id: 1, x: 0.8391, y: 0.25, angle: 90, size: 0.548, locked: true}
  - {kind: wall, id: 2, x: 0.8391, y: 0.75, angle: 90, size: 0.548, locked: true}
  - {kind: penguin, id: 1, x: 0.9478, y: 0.4727, angle: 20, likes: beans, locked: true}
  - {kind: prey, id: 1, x: 0.9304, y: 0.5455, herd: beans, locked: true}
  - {kind: fan, id: 1, x: 0.087, y: 0.8, size: 0.28, reach: 4, powered_by: scale-1}
  - {kind: scale, id: 1, x: 0.3478, y: 0.6273, size: 0.26, needs: 10}
  - {kind: jar, id: 1, x: 0.3478, y: 0.6636, size: 0.1}
  - {kind: dog, id: 1, x: 0.7217, y: 0.8364, likes: beans, energy: 0.3}
trails:
  - herd: beans
    points: [[0.2913, 0.8455], [0.5304, 0.8455], [0.5739, 0.8091], [0.5913, 0.7182],
             [0.5913, 0.3273]]
challenge:
  order: 8
  stars_to_open: 14
  brief: >-
    Place and aim the fan, to blow the moths to the flower and the thrown beans over the wall. She
    tires quickly. The fan runs while its scale is pressed.
  hint: >-
    Moths cannot settle until the wind drops. Let the beans press the scale themselves, just before
    the catapult, and one gust will serve both herds.
  seconds: 11
  arrange: true
  goals:
    - {goal: gather, place: penguin-1, number: 60, within: 0.24,
       text: Bring 60 beans to the penguin}
    - {goal: in_tune, objects: [flower-1], text: Get the flower in tune}
    - {goal: in_tune, objects: [dog-1], bonus: true, text: Tune the dog before you win}
    - {goal: gather, place: penguin-1, number: 80, within: 0.24, bonus: true,
       text: Bring 80 of the 130 to the penguin}
  solution:
    - {move: fan-1, to: [0.087, 0.3273], turn: fan-1, angle: -90}
    - {move: scale-1, to: [0.5913, 0.4909]}
    - {move: dog-1, to: [0.3913, 0.9273]}
