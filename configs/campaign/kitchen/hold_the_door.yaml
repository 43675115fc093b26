# Some beans must stay on the scale to hold the door for the rest, who can return the favour.
title: Hold the Door
song: sugarloaf
desk: {width: 1.7, depth: 1.1, place: kitchen}
# A swarm parts evenly, where a flock would often all go one way.
boids: {max_number: 100, rate: 50, mode: avoid_distance, prey_range: 0.32, mug: {x: 0.053, y: 0.78, angle: -90}}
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
  - {kind: coaster, id: 1, x: 0.8235, y: 0.2091, size: 0.28, locked: true}
  - {kind: penguin, id: 1, x: 0.8235, y: 0.2091, locked: true}
  - {kind: dog, id: 1, x: 0.85, y: 0.84, angle: 40, locked: true}
  - {kind: coffee, id: 1, x: 0.0824, y: 0.1273, size: 0.16, locked: true}
challenge:
  order: 3
  brief: A door is open while 25 beans stand on its scale. Get the herd to the penguin.
  hint: Leave some on the scale with one cube. Those who go through can hold the other door for them.
  seconds: 100
  goals:
    - {goal: gather, place: penguin-1, number: 84, within: 0.22, text: Bring 84 beans to the penguin}
    - {goal: in_tune, objects: [penguin-1], text: Get him in tune}
    - {goal: in_tune, objects: [dog-1, penguin-1], bonus: true, text: Have the dog in tune with him}
  limits:
    - {limit: time, seconds: 37, bonus: true, text: Win within 37 s}
  solution:
    - {at: 4, move: prey-1, to: [0.19, 0.76], speed: 0.4}
    - {move: prey-2, to: [0.37, 0.78], speed: 0.4}
    - {move: prey-2, to: [0.541, 0.78], speed: 0.17}
    - {at: 8, move: prey-1, via: [[0.259, 0.64], [0.259, 0.3]], to: [0.471, 0.227], speed: 0.15}
    - {move: prey-2, to: [0.84, 0.83], speed: 0.16}
    - {at: 21, move: prey-2, via: [[0.741, 0.66], [0.741, 0.382]], to: [0.812, 0.236], speed: 0.15}
    - {move: prey-1, to: [0.8, 0.218], speed: 0.17}
