# The herd is too light for the scale, so it must get behind the ball and roll that on.
title: Doorstop
song: tin_parade
desk: {width: 1.9, depth: 1.05, place: playroom}
boids: {max_number: 100, rate: 70, velocity: 0.38, prey_range: 0.3, mug: {x: 0.0579, y: 0.8762, angle: -90}}
objects:
  - {kind: prey, id: 1, x: 0.1789, y: 0.819}
  # Beans pass under the ruler at each end of the alley, and the ball does not.
  - {kind: wall, id: 1, x: 0.3368, y: 0.183, size: 0.636, locked: true}
  - {kind: wall, id: 3, x: 0.2526, y: 0.381, size: 0.318, locked: true}
  - {kind: wall, id: 4, x: 0.4211, y: 0.381, size: 0.318, locked: true}
  - {kind: bridge, id: 1, x: 0.1553, y: 0.2857, size: 0.26, rise: 0.085, width: 0.04, locked: true}
  - {kind: bridge, id: 2, x: 0.5184, y: 0.2857, size: 0.26, rise: 0.085, width: 0.04, locked: true}
  # Its readout stands behind the wall, clear of the ball. No wall's middle may be over it.
  - {kind: scale, id: 1, x: 0.2458, y: 0.2143, size: 0.32, needs: 200, locked: true}
  # The ball drops off this wedge onto the scale, and cannot roll back up.
  - {kind: ramp, id: 1, x: 0.3605, y: 0.2857, angle: -90, size: 0.11, width: 0.1, rise: 0.014,
     locked: true}
  - {kind: ball, id: 1, x: 0.43, y: 0.2857, size: 0.12, locked: true}
  # The band is behind the door.
  - {kind: wall, id: 2, x: 0.7105, y: 0.1381, angle: 90, size: 0.288, locked: true}
  - {kind: wall, id: 5, x: 0.7105, y: 0.4143, angle: 90, size: 0.288, locked: true}
  - {kind: door, id: 1, x: 0.7105, y: 0.6952, angle: 90, size: 0.295, powered_by: scale-1,
     locked: true}
  - {kind: wall, id: 6, x: 0.7105, y: 0.919, angle: 90, size: 0.168, locked: true}
  - {kind: dog, id: 1, x: 0.8737, y: 0.7429, angle: 30, locked: true}
  - {kind: notes, id: 1, x: 0.8842, y: 0.2667, angle: 10, locked: true}
  - {kind: drum, id: 1, x: 0.6526, y: 0.0714, locked: true}
  - {kind: brick, id: 1, x: 0.7632, y: 0.0476, angle: 0, size: 0.15, locked: true}
challenge:
  order: 3
  brief: >-
    The door is open while its scale bears 200 beans' weight, and you have 100 beans. They fit under
    the low bars.
  hint: >-
    The ball is heavy enough, and beans push it the way that they run. Bring them into the far end
    of the alley. Visit the notes before the dog.
  seconds: 60
  goals:
    - {goal: run, text: Press the scale once, objects: [scale-1]}
    - {goal: gather, text: Bring 50 beans to the dog, place: dog-1, number: 50, within: 0.2}
    - {goal: in_tune, text: Tune the notes before you win, objects: [notes-1], bonus: true}
  limits:
    - {limit: time, text: Win within 27 s, seconds: 27, bonus: true}
  solution:
    - {at: 1.5, move: prey-1, via: [[0.516, 0.61], [0.611, 0.4], [0.568, 0.286], [0.095, 0.286]], to: [0.105, 0.571], speed: 0.24}
    - {move: prey-1, via: [[0.632, 0.695], [0.811, 0.686], [0.8, 0.476]], to: [0.874, 0.267], speed: 0.24}
    - {at: 21.8, move: prey-1, to: [0.874, 0.724], speed: 0.25}
    - {at: 27, move: prey-1, via: [[0.632, 0.667], [0.611, 0.4], [0.568, 0.286]], to: [0.368, 0.286], speed: 0.4}
    - {move: prey-1, via: [[0.095, 0.286], [0.105, 0.571], [0.632, 0.695]], to: [0.874, 0.724], speed: 0.2}
