# The light beans eat any path that is laid for both herds. So they must eat the left dog's cube
# before the dark ones reach it, and the spill widens their lead.
title: Jack Sprat
song: second_cup
desk: {width: 1.9, depth: 1.1, place: study, sugar: 0, edges: wall}
boids: {look: light, mode: target, max_number: 30, rate: 100, velocity: 0.54, mug: {x: 0.0579,
        y: 0.3636, angle: -90}}
herds:
  - {name: dark, look: dark, mode: target, max_number: 30, rate: 30, velocity: 0.28,
     mug: {x: 0.0579, y: 0.3636, angle: -90}}
objects:
  - {kind: dog, id: 1, x: 0.3789, y: 0.1818, size: 0.14, angle: 90, likes: dark, energy: 0.25,
     locked: true}
  - {kind: prey, id: 1, x: 0.3789, y: 0.25, meal: 2.6, size: 0.05, locked: true}
  - {kind: dog, id: 2, x: 0.6947, y: 0.1545, size: 0.14, angle: 90, likes: beans, energy: 0.17,
     locked: true}
  - {kind: prey, id: 2, x: 0.6947, y: 0.2227, meal: 2, size: 0.05, locked: true}
  - {kind: flower, id: 1, x: 0.9474, y: 0.5, locked: true}
  - {kind: prey, id: home, x: 0.9053, y: 0.5273, size: 0.05, locked: true}
  - {kind: penguin, id: 1, x: 0.5947, y: 0.8364, energy: 0.2, locked: true}
  - {kind: notes, id: 1, x: 0.8158, y: 0.8909, likes: dark, energy: 0.33, music: 0.65}
  - {kind: coffee, id: 1, x: 0.1053, y: 0.8364, size: 0.24}
  - {kind: prey, id: 3, x: 0.2368, y: 0.9091, meal: 0.4}
  - {kind: prey, id: 4, x: 0.2947, y: 0.9091, meal: 0.4}
  - {kind: prey, id: 5, x: 0.3526, y: 0.9091, meal: 0.4}
challenge:
  order: 7
  stars_to_open: 10
  brief: >-
    Lead both herds to the flower. Light beans are quicker, and the spill slows all. They eat the
    nearest cube. Dark ones wake the left dog, light ones the right.
  hint: >-
    The light beans eat any path before the dark ones can follow it. Let them eat the left dog's
    cube instead, and widen their lead with the spill. Then lead them wide of the other dog.
  seconds: 16
  arrange: true
  goals:
    - {goal: gather, place: flower-1, number: 20, within: 0.3, text: Bring 20 light beans to the
       flower}
    - {goal: gather, place: flower-1, herd: dark, number: 20, within: 0.3, text: Bring 20 dark beans
       to the flower}
    - {goal: gather, place: penguin-1, number: 18, within: 0.22, bonus: true, text: Bring 18 light
       beans to the penguin}
    - {goal: in_tune, objects: [notes-1], bonus: true, text: Tune the notes before you win}
  limits:
    - {limit: asleep, objects: [dog-1, dog-2], text: No dog may wake}
  solution:
    - {move: prey-3, to: [0.4211, 0.5273]}
    - {move: prey-4, to: [0.5368, 0.7727]}
    - {move: prey-5, to: [0.7474, 0.7091]}
    - {move: coffee-1, to: [0.2368, 0.3182]}
    - {move: notes-1, to: [0.3947, 0.4182]}
