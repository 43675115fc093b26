# Drag the cube of the pale beans onto the scale, and stand back.
# It is one long chain reaction. Press r to set it up again, or move things and make your own.
title: The playground
desk: {width: 2.4, depth: 1.35}
boids: {max_number: 120, rate: 20, look: light, distance: 0.026}
herds:
  - {name: dark, look: dark, max_number: 90, mug: leftbottom, distance: 0.026}
objects:
  # Once it is led there, the herd presses the scale, which lets the door down.
  - {kind: scale, x: 0.15, y: 0.44, id: 1, size: 0.28, needs: 40}
  - {kind: prey, x: 0.39, y: 0.43, herd: beans}
  - {kind: ramp, x: 0.3958, y: 0.1481, angle: -90, size: 0.3, rise: 0.07, width: 0.12}
  - {kind: ball, x: 0.4083, y: 0.1481, id: 1}
  - {kind: door, x: 0.4633, y: 0.1481, angle: 90, size: 0.14, powered_by: scale-1}
  # The ball rolls into the dominoes, and the last of those wakes the dog.
  - {kind: domino, x: 0.5417, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.5567, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.5717, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.5867, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.6017, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.6167, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.6317, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.6467, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.6617, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.6767, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.6917, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.7067, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.7217, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.7367, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.7517, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.7667, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.7817, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.7967, y: 0.1481, angle: 90}
  - {kind: domino, x: 0.8113, y: 0.1507, angle: 101}
  - {kind: domino, x: 0.8254, y: 0.1583, angle: 112}
  - {kind: domino, x: 0.8383, y: 0.1706, angle: 124}
  - {kind: domino, x: 0.8497, y: 0.1872, angle: 135}
  - {kind: domino, x: 0.859, y: 0.2074, angle: 146}
  - {kind: domino, x: 0.866, y: 0.2305, angle: 158}
  - {kind: domino, x: 0.8702, y: 0.2555, angle: 169}
  - {kind: domino, x: 0.8717, y: 0.2815, angle: 0}
  - {kind: domino, x: 0.8702, y: 0.3075, angle: 11}
  - {kind: domino, x: 0.866, y: 0.3325, angle: 22}
  - {kind: domino, x: 0.859, y: 0.3556, angle: 34}
  - {kind: domino, x: 0.8497, y: 0.3758, angle: 45}
  - {kind: domino, x: 0.8383, y: 0.3923, angle: 56}
  - {kind: domino, x: 0.8254, y: 0.4047, angle: 68}
  - {kind: domino, x: 0.8113, y: 0.4123, angle: 79}
  - {kind: domino, x: 0.7967, y: 0.4148, angle: 90}
  - {kind: domino, x: 0.7817, y: 0.4148, angle: 90}
  - {kind: domino, x: 0.7667, y: 0.4148, angle: 90}
  - {kind: domino, x: 0.7517, y: 0.4148, angle: 90}
  - {kind: domino, x: 0.7367, y: 0.4148, angle: 90}
  - {kind: domino, x: 0.7217, y: 0.4148, angle: 90}
  - {kind: domino, x: 0.7067, y: 0.4148, angle: 90}
  - {kind: domino, x: 0.6917, y: 0.4148, angle: 90}
  - {kind: domino, x: 0.6767, y: 0.4148, angle: 90}
  - {kind: dog, x: 0.6412, y: 0.4148}
  # His drums run the fan, which blows a ball into a tower, which falls on the second scale.
  - {kind: fan, x: 0.95, y: 0.7037, angle: 90, reach: 0.9, powered_by: dog-1}
  - {kind: ball, x: 0.8917, y: 0.7037, id: 2}
  - {kind: block, x: 0.775, y: 0.7037, size: 0.03}
  - {kind: block, x: 0.775, y: 0.7037, size: 0.03}
  - {kind: block, x: 0.775, y: 0.7037, size: 0.03}
  - {kind: block, x: 0.775, y: 0.7037, size: 0.03}
  - {kind: block, x: 0.775, y: 0.7037, size: 0.03}
  - {kind: block, x: 0.775, y: 0.7037, size: 0.03}
  - {kind: scale, x: 0.6625, y: 0.7037, id: 2, size: 0.24, needs: 12}
  - {kind: books, x: 0.5625, y: 0.7037, id: 1, angle: 90, size: 0.26}
  # That powers the catapult, which throws the dark roast up to the penguin.
  - {kind: catapult, x: 0.1875, y: 0.7407, angle: -90, reach: 0.98, powered_by: scale-2}
  - {kind: prey, x: 0.1875, y: 0.7407, herd: dark}
  - {kind: penguin, x: 0.5625, y: 0.7037, upon: books-1}
  - {kind: cat, x: 0.42, y: 0.82, angle: 0, reach: 0.23}
  - {kind: flower, x: 0.72, y: 0.92}
