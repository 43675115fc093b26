# Each roast works the machine that the other needs: scale, catapult, dog, door.
title: One Good Turn
song: sugarloaf
desk: {width: 2.2, depth: 1.1, place: kitchen}
boids: {look: light, max_number: 70, rate: 40, prey_range: 0.3, mug: {x: 0.045, y: 0.118, angle: -15}}
herds:
  - {name: dark, look: dark, max_number: 50, rate: 30, prey_range: 0.3, mug: {x: 0.955, y: 0.1, angle: 70}}
objects:
  - {kind: prey, id: 1, x: 0.0909, y: 0.4, herd: beans}
  - {kind: prey, id: 2, x: 0.8091, y: 0.1455, herd: dark}
  - {kind: tin, id: 1, x: 0.3, y: 0.2455, size: 0.34, locked: true}
  - {kind: scale, id: 1, x: 0.3, y: 0.2455, size: 0.24, needs: 20, upon: tin-1, locked: true}
  - {kind: ramp, id: 1, x: 0.0773, y: 0.8182, size: 0.3, rise: 0.1417, width: 0.26}
  - {kind: wall, id: 1, x: 0.4818, y: 0.2355, angle: 90, size: 0.516, locked: true}
  - {kind: jar, id: 1, x: 0.5, y: 0.5273, size: 0.173, locked: true}
  - {kind: door, id: 1, x: 0.6191, y: 0.5273, size: 0.398, powered_by: dog-1, locked: true}
  - {kind: wall, id: 2, x: 0.7182, y: 0.25, angle: 90, size: 0.548, locked: true}
  - {kind: wall, id: 3, x: 0.7182, y: 0.75, angle: 90, size: 0.548, locked: true}
  - {kind: wall, id: 4, x: 0.7941, y: 0.5273, size: 0.3, locked: true}
  - {kind: wall, id: 5, x: 0.9314, y: 0.5273, size: 0.3, locked: true}
  - {kind: catapult, id: 1, x: 0.8727, y: 0.3545, reach: 0.44, size: 0.18, powered_by: scale-1, locked: true}
  - {kind: dog, id: 1, x: 0.8545, y: 0.8, likes: dark, locked: true}
  - {kind: coaster, id: 1, x: 0.6, y: 0.2364, size: 0.26, locked: true}
  - {kind: flower, id: 1, x: 0.6, y: 0.2364, likes: beans, locked: true}
challenge:
  order: 6
  brief: Get the light beans to the flower, and the dark ones to the dog. Follow the cables.
  hint: Light beans on the scale fire the catapult. Dark beans wake the dog, whose drums open the door.
  seconds: 120
  taps: 2
  goals:
    - {goal: gather, place: flower-1, number: 35, within: 0.22, text: Bring 35 light beans to the flower}
    - {goal: in_tune, objects: [flower-1, dog-1], text: Get both toys in tune at once}
    - goal: gather
      place: flower-1
      number: 60
      within: 0.22
      bonus: true
      text: Bring her 60 of the 70
  limits:
    - {limit: time, seconds: 42, bonus: true, text: Win within 42 s}
  solution:
    - {at: 0.5, move: ramp-1, via: [[0.3, 0.727]], to: [0.3, 0.514], speed: 0.8}
    - {move: prey-2, to: [0.873, 0.345], speed: 0.4}
    - {move: prey-1, via: [[0.145, 0.745]], to: [0.3, 0.8], speed: 0.17}
    - {at: 8.5, move: prey-1, to: [0.3, 0.245], speed: 0.13}
    - {at: 16, move: prey-2, to: [0.855, 0.782], speed: 0.6}
    - {at: 18.5, move: prey-1, via: [[0.3, 0.727], [0.609, 0.72]], to: [0.605, 0.255], speed: 0.15}
