# Whoever holds a scale is left behind, so a few dark beans go ahead and the roasts take turns.
# Each catapult throws onto the other, so the two scales must never be held at once.
title: Changing Places
song: sugarloaf
desk: {width: 2, depth: 1.1, place: kitchen}
boids: {look: light, max_number: 60, rate: 40, prey_range: 0.34, mug: {x: 0.05, y: 0.5091, angle: -90}}
herds:
  # A swarm parts evenly, where a flock would often all go one way.
  - {name: dark, look: dark, max_number: 70, rate: 40, prey_range: 0.34, mode: avoid_distance,
     mug: {x: 0.95, y: 0.5, angle: 90}}
objects:
  - {kind: prey, id: 1, x: 0.18, y: 0.4727, herd: beans}
  - {kind: prey, id: 2, x: 0.82, y: 0.4636, herd: dark}
  - {kind: prey, id: 3, x: 0.82, y: 0.5364, herd: dark}
  - {kind: tin, id: 1, x: 0.5, y: 0.1, size: 0.218, locked: true}
  - {kind: tin, id: 2, x: 0.5, y: 0.3, size: 0.218, locked: true}
  - {kind: tin, id: 3, x: 0.5, y: 0.5, size: 0.218, locked: true}
  - {kind: tin, id: 4, x: 0.5, y: 0.7, size: 0.218, locked: true}
  - {kind: tin, id: 5, x: 0.5, y: 0.9, size: 0.218, locked: true}
  - {kind: scale, id: 1, x: 0.21, y: 0.7818, size: 0.28, needs: 16, locked: true}
  - {kind: catapult, id: 1, x: 0.34, y: 0.5, angle: -90, reach: 0.64, size: 0.22, powered_by: scale-1, locked: true}
  - {kind: scale, id: 2, x: 0.79, y: 0.2182, size: 0.28, needs: 16, locked: true}
  - {kind: catapult, id: 2, x: 0.66, y: 0.5, angle: 90, reach: 0.64, size: 0.22, powered_by: scale-2, locked: true}
  - {kind: dog, id: 1, x: 0.12, y: 0.2, angle: -40, likes: dark, locked: true}
  - {kind: flower, id: 1, x: 0.88, y: 0.8, likes: beans, locked: true}
challenge:
  order: 7
  stars_to_open: 10
  brief: The two roasts must swap sides. Each catapult works while 16 beans stand on its scale.
  hint: >-
    Send half of the dark beans over to hold the scale for the light ones, who return the favour.
    Empty one scale before you use the other, or they will be thrown straight back.
  seconds: 55
  goals:
    - {goal: gather, place: flower-1, number: 50, within: 0.24, text: Bring 50 light beans to the flower}
    - {goal: gather, place: dog-1, number: 60, within: 0.24, herd: dark, text: Bring 60 dark beans to the dog}
    - {goal: in_tune, objects: [flower-1, dog-1], text: Get both toys in tune at once}
    - {goal: gather, place: dog-1, number: 66, within: 0.24, herd: dark, bonus: true,
       text: Bring 66 of the 70 dark beans to the dog}
  limits:
    - {limit: time, seconds: 42, bonus: true, text: Win within 42 s}
  solution:
    - {at: 3, move: prey-2, to: [0.81, 0.3818], speed: 0.4}
    - {move: prey-3, to: [0.78, 0.6], speed: 0.4}
    - {move: prey-2, to: [0.79, 0.2182], speed: 0.2}
    - {move: prey-3, to: [0.66, 0.5091], speed: 0.2}
    - {at: 8.5, move: prey-3, to: [0.23, 0.7818], speed: 1}
    - {move: prey-2, to: [0.9, 0.4545], speed: 0.3}
    - {move: prey-1, to: [0.34, 0.5], speed: 0.2}
    - {at: 16.5, move: prey-1, to: [0.71, 0.3818], speed: 1}
    - {move: prey-3, to: [0.18, 0.4545], speed: 0.3}
    - {move: prey-1, to: [0.79, 0.2182], speed: 0.2}
    - {move: prey-3, to: [0.21, 0.3818], speed: 0.25}
    - {move: prey-2, to: [0.66, 0.5091], speed: 0.2}
    - {at: 26, move: prey-3, to: [0.27, 0.4727], speed: 0.3}
    - {move: prey-3, to: [0.13, 0.2182], speed: 0.16}
    - {move: prey-1, via: [[0.83, 0.5455]], to: [0.875, 0.7818], speed: 0.2}
