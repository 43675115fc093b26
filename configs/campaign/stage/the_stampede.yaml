# Ten thousand beans burst the gates, flatten the town and run home, while moths lull the cat.
title: The Stampede
song: full_tilt
desk: {width: 4.4, depth: 2.4, place: stage, air: 0.8, edges: wall}
boids:
  max_number: 10000
  rate: 5000
  velocity: 1.7
  vision: 0.045
  distance: 0.024
  stride: 3
  predator_range: 0
  prey_range: 0.9
  approach: ring  # No desk has room for ten thousand to wheel.
herds:
  - {name: moths, body: moth, max_number: 260, rate: 500, mug: {x: 0.95, y: 0.09, angle: 80},
     velocity: 1.5, prey_range: 0.75, distance: 0.07, seek_weight: 2, match_weight: 0.2,
     wander_weight: 0.4, avoid_weight: 0.3, size: 2.4}
objects:
  - {kind: prey, id: 1, x: 0.09, y: 0.3958, size: 0.12, herd: beans}
  - {kind: prey, id: 3, x: 0.71, y: 0.93, size: 0.12, herd: beans}
  - {kind: prey, id: 2, x: 0.85, y: 0.1, size: 0.12, herd: moths}
  # Act 1: the flower's tune holds the gates open.
  - {kind: flower, x: 0.16, y: 0.8, id: 1, size: 0.44, likes: beans, energy: 0.3, appetite: 0.1,
     locked: true}
  - {kind: wall, x: 0.3977, y: 0.0733, size: 0.35, angle: 90, locked: true}
  - {kind: door, x: 0.3977, y: 0.5, id: 3, size: 0.56, angle: 90, powered_by: flower-1, locked: true}
  - {kind: wall, x: 0.3977, y: 0.9267, size: 0.35, angle: 90, locked: true}
  - {kind: door, x: 0.3977, y: 0.265, id: 1, size: 0.56, angle: 90, powered_by: flower-1, locked: true}
  - {kind: door, x: 0.3977, y: 0.735, id: 2, size: 0.56, angle: 90, powered_by: flower-1, locked: true}
  # Act 3: the screen soon tires, so the herd must come home to it.
  - {kind: monitor, x: 0.24, y: 0.14, id: 1, size: 0.46, likes: beans, energy: 0.34, appetite: 8,
     locked: true}
  # Only moths can reach the perches, and the cat can hear only the lamp, which holds them.
  - {kind: trunk, x: 0.73, y: 0.2, id: 1, size: 0.36, locked: true}
  - {kind: penguin, x: 0.73, y: 0.2, id: 1, size: 0.28, upon: trunk-1, likes: moths,
     energy: 0.2, appetite: 0.1, locked: true}
  - {kind: trunk, x: 0.54, y: 0.16, id: 2, size: 0.36, locked: true}
  - {kind: notes, x: 0.54, y: 0.16, id: 1, size: 0.28, upon: trunk-2, likes: moths,
     energy: 0.2, appetite: 0.1, locked: true}
  - {kind: cat, x: 0.8591, y: 0.3333, id: 1, size: 0.42, angle: 35, reach: 0.62, hearing: 0.45,
     locked: true}
  - {kind: lamp, x: 0.955, y: 0.46, id: 1, size: 0.6, likes: moths, colour: "#ff7a3c",
     locked: true}
  # Act 2: only the catapult, under her paw, can reach the dog. Its scale must be pressed.
  - {kind: scale, x: 0.53, y: 0.85, id: 1, size: 0.5, needs: 300, locked: true}
  - {kind: catapult, x: 0.7636, y: 0.4667, id: 1, size: 0.44, angle: -22, reach: 1.0,
     powered_by: scale-1, locked: true}
  - {kind: riser, x: 0.8523, y: 0.8542, id: 1, size: 0.8, locked: true}
  - {kind: dog, x: 0.8682, y: 0.875, id: 1, size: 0.34, angle: 60, upon: riser-1, likes: beans,
     energy: 0.3, appetite: 0.1, locked: true}
  # The town.
  - {kind: block, x: 0.45, y: 0.28, size: 0.075, locked: true}
  - {kind: block, x: 0.45, y: 0.28, size: 0.075, locked: true}
  - {kind: block, x: 0.45, y: 0.28, size: 0.075, locked: true}
  - {kind: block, x: 0.45, y: 0.28, size: 0.075, locked: true}
  - {kind: block, x: 0.66, y: 0.3, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.66, y: 0.3, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.66, y: 0.3, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.62, y: 0.4, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.62, y: 0.4, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.62, y: 0.4, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.62, y: 0.4, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.62, y: 0.4, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.52, y: 0.56, size: 0.075, locked: true}
  - {kind: block, x: 0.52, y: 0.56, size: 0.075, locked: true}
  - {kind: block, x: 0.52, y: 0.56, size: 0.075, locked: true}
  - {kind: block, x: 0.52, y: 0.56, size: 0.075, locked: true}
  - {kind: block, x: 0.52, y: 0.56, size: 0.075, locked: true}
  - {kind: block, x: 0.52, y: 0.56, size: 0.075, locked: true}
  - {kind: block, x: 0.52, y: 0.56, size: 0.075, locked: true}
  - {kind: block, x: 0.5795, y: 0.6875, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.5795, y: 0.6875, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.5795, y: 0.6875, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.5795, y: 0.6875, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.47, y: 0.45, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.47, y: 0.45, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.47, y: 0.45, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.47, y: 0.45, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.47, y: 0.45, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.47, y: 0.45, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.6364, y: 0.8125, size: 0.075, locked: true}
  - {kind: block, x: 0.6364, y: 0.8125, size: 0.075, locked: true}
  - {kind: block, x: 0.6364, y: 0.8125, size: 0.075, locked: true}
  - {kind: block, x: 0.6364, y: 0.8125, size: 0.075, locked: true}
  - {kind: block, x: 0.6364, y: 0.8125, size: 0.075, locked: true}
  - {kind: block, x: 0.6364, y: 0.56, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.6364, y: 0.56, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.6364, y: 0.56, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.6364, y: 0.56, size: 0.075, angle: 10, locked: true}
  - {kind: block, x: 0.46, y: 0.68, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.46, y: 0.68, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.46, y: 0.68, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.46, y: 0.68, size: 0.075, angle: 20, locked: true}
  - {kind: block, x: 0.695, y: 0.62, size: 0.075, locked: true}
  - {kind: block, x: 0.695, y: 0.62, size: 0.075, locked: true}
  - {kind: block, x: 0.695, y: 0.62, size: 0.075, locked: true}
  - {kind: block, x: 0.695, y: 0.62, size: 0.075, locked: true}
  - {kind: block, x: 0.695, y: 0.62, size: 0.075, locked: true}
challenge:
  order: 6
  brief: >-
    The flower opens the gates, and the scale works the catapult. The lamp lulls the cat, and keeps
    the moths. Woken toys tune themselves, but the screen tires.
  hint: >-
    While the beans wake the flower, hold the moths over each perch, and then the lamp. Lead the
    beans to the catapult, keep some on the scale with the spare cube, and turn back once the dog
    wakes.
  seconds: 90
  taps: 2
  goals:
    - {goal: topple, number: 20, text: 'Act 1: bring down 20 blocks'}
    - {goal: gather, place: riser-1, number: 200, within: 0.45, level: true, then: true,
       text: 'Act 2: throw 200 beans up to the dog'}
    - goal: in_tune
      objects: [flower-1, notes-1, penguin-1, dog-1, monitor-1]
      then: true
      text: 'Act 3: lead them back to the screen, and tune it and all four toys'
  limits:
    - {limit: swats, most: 0, bonus: true, text: Never let the cat swat}
    - {limit: time, seconds: 21, bonus: true, text: Finish within 21 s}
  solution:
    - {at: 0.5, move: prey-1, to: [0.15, 0.78], speed: 0.9}
    - {move: prey-2, via: [[0.73, 0.2], [0.52, 0.16], [0.73, 0.2]], to: [0.955, 0.46], speed: 0.8}
    - {move: prey-1, via: [[0.3, 0.6], [0.54, 0.5]], to: [0.7636, 0.4667], speed: 0.6}
    - {move: prey-3, to: [0.53, 0.85], speed: 1}
    - {at: 12.6, move: prey-1, via: [[0.55, 0.38], [0.38, 0.28]], to: [0.24, 0.16], speed: 0.7}
