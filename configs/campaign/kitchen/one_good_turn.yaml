# Each roast works the machine that the other needs: scale, catapult, dog, door.
# The door opens inside the penguin's ring, so the star needs the ramp again, over the fence.
title: One Good Turn
song: sugarloaf
desk: {width: 2, depth: 1.1, place: kitchen}
boids: {look: light, max_number: 70, rate: 80, velocity: 0.46, prey_range: 0.3, mug: {x: 0.04, y: 0.1455, angle: -20}}
herds:
  - {name: dark, look: dark, max_number: 90, rate: 90, velocity: 0.46, prey_range: 0.3, mug: {x: 0.96, y: 0.0818, angle: 70}}
objects:
  - {kind: prey, id: 1, x: 0.085, y: 0.3, herd: beans}
  - {kind: prey, id: 2, x: 0.88, y: 0.3, herd: dark}
  # Any nearer to the fence, and called beans would leap it from the tin.
  - {kind: tin, id: 1, x: 0.34, y: 0.2182, size: 0.34, locked: true}
  - {kind: scale, id: 1, x: 0.34, y: 0.2182, size: 0.24, needs: 20, upon: tin-1, locked: true}
  - {kind: ramp, id: 1, x: 0.085, y: 0.8364, size: 0.3, rise: 0.1417, width: 0.26}
  - {kind: wall, id: 1, x: 0.5, y: 0.2818, angle: 90, size: 0.618, locked: true}
  - {kind: jar, id: 1, x: 0.515, y: 0.6227, size: 0.173, locked: true}
  - {kind: door, id: 1, x: 0.6375, y: 0.6545, size: 0.36, powered_by: dog-1, locked: true}
  - {kind: wall, id: 2, x: 0.7375, y: 0.25, angle: 90, size: 0.548, locked: true}
  - {kind: wall, id: 3, x: 0.7375, y: 0.75, angle: 90, size: 0.548, locked: true}
  - {kind: wall, id: 4, x: 0.809, y: 0.4909, size: 0.25, locked: true}
  - {kind: wall, id: 5, x: 0.936, y: 0.4909, size: 0.25, locked: true}
  - {kind: catapult, id: 1, x: 0.88, y: 0.3, reach: 0.46, size: 0.18, powered_by: scale-1, locked: true}
  - {kind: dog, id: 1, x: 0.88, y: 0.77, size: 0.18, likes: dark, appetite: 0.5, locked: true}
  - {kind: coaster, id: 1, x: 0.62, y: 0.3273, size: 0.26, locked: true}
  - {kind: flower, id: 1, x: 0.62, y: 0.3273, likes: beans, locked: true}
  - {kind: penguin, id: 1, x: 0.66, y: 0.86, size: 0.18, locked: true}
challenge:
  order: 6
  brief: >-
    The scale works the catapult, and the dog opens the door. Each herd has a cube to drag, and a
    click on it calls them.
  hint: >-
    Light beans fire the catapult. Once the dark ones have flown, take their cube to the dog. The
    door leads past the penguin, but the ramp is free again, and higher than the fence.
  seconds: 70
  taps: 2
  goals:
    - {goal: run, objects: [door-1], text: Wake the dog with dark beans}
    - {goal: gather, place: flower-1, number: 40, within: 0.22, text: Bring 40 light beans to the flower}
  limits:
    - {limit: keep_out, place: penguin-1, herd: beans, within: 0.3, most: 10, bonus: true,
       text: Keep light beans away from the penguin}
    - {limit: time, seconds: 12.5, bonus: true, text: Win within 12.5 s}
  solution:
    - {move: ramp-1, to: [0.177, 0.236], speed: 1, turn: ramp-1, angle: 90}
    - {move: prey-1, via: [[0.08, 0.235]], to: [0.34, 0.218], speed: 0.24}
    - {at: 5.2, move: prey-2, to: [0.88, 0.76], speed: 0.8}
    - {move: ramp-1, via: [[0.2, 0.51]], to: [0.41, 0.5], speed: 0.8}
    - {move: prey-1, via: [[0.27, 0.3], [0.26, 0.5], [0.5, 0.47]], to: [0.62, 0.33], speed: 0.32}
