# Some beans must stay on the scale to hold the door for the rest, who can return the favour.
title: Hold the Door
song: sugarloaf
desk: {width: 1.7, depth: 1.1, place: kitchen}
# A swarm parts evenly, where a flock would often all go one way.
boids: {max_number: 100, rate: 160, velocity: 0.46, mode: avoid_distance, prey_range: 0.32, mug: {x: 0.053, y: 0.78, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.25, y: 0.78}
  - {kind: prey, id: 2, x: 0.3, y: 0.78}
  - {kind: scale, id: 1, x: 0.5412, y: 0.78, size: 0.3, needs: 25, locked: true}
  - {kind: scale, id: 2, x: 0.4706, y: 0.2273, size: 0.3, needs: 25, locked: true}
  - {kind: door, id: 1, x: 0.2588, y: 0.5091, size: 0.336, powered_by: scale-1, locked: true}
  - {kind: door, id: 2, x: 0.7412, y: 0.5091, size: 0.336, powered_by: scale-2, locked: true}
  - {kind: wall, id: 1, x: 0.5, y: 0.5091, size: 0.478, locked: true}
  - {kind: tin, id: 1, x: 0.0476, y: 0.5091, size: 0.16, locked: true}
  - {kind: jar, id: 1, x: 0.1271, y: 0.5091, size: 0.152, locked: true}
  - {kind: tin, id: 2, x: 0.9524, y: 0.5091, size: 0.16, locked: true}
  - {kind: jar, id: 2, x: 0.8729, y: 0.5091, size: 0.152, locked: true}
  - {kind: coaster, id: 1, x: 0.8, y: 0.18, size: 0.28, locked: true}
  - {kind: penguin, id: 1, x: 0.8, y: 0.18, locked: true}
  - {kind: dog, id: 1, x: 0.8941, y: 0.8545, angle: 40, appetite: 9, locked: true}
  - {kind: coffee, id: 1, x: 0.0824, y: 0.1273, size: 0.16, locked: true}
challenge:
  order: 3
  brief: A door is open while 25 beans stand on its scale. The dog tires as soon as he is left.
  hint: Those who go through can hold the other door for the rest. Let them wake the penguin first, and he stays in tune while the rest visit the dog.
  seconds: 70
  goals:
    - {goal: gather, place: penguin-1, number: 80, within: 0.22, text: Bring 80 beans to the penguin}
    - {goal: in_tune, objects: [dog-1, penguin-1], bonus: true, text: Get dog and penguin in tune at once}
  limits:
    - {limit: time, seconds: 17, bonus: true, text: Win within 17 s}
  solution:
    - {at: 1.1, move: prey-1, to: [0.194, 0.745], speed: 0.5}
    - {move: prey-2, to: [0.376, 0.782], speed: 0.5}
    - {move: prey-2, to: [0.541, 0.782], speed: 0.4}
    - {move: prey-1, via: [[0.259, 0.636], [0.29, 0.36]], to: [0.8, 0.21], speed: 0.38}
    - {at: 7.2, move: prey-2, to: [0.88, 0.86], speed: 0.5}
    - {move: prey-1, to: [0.48, 0.227], speed: 0.42}
    - {at: 11.2, move: prey-2, via: [[0.76, 0.65], [0.74, 0.39]], to: [0.8, 0.22], speed: 0.4}
    - {move: prey-1, to: [0.78, 0.19], speed: 0.4}
