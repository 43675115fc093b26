# The only way over the fence is to be swatted over it.
title: Cat's Paw
song: lamplight
desk: {width: 1.9, depth: 1.15, place: attic}
# The herd hugs its cube, or it would wheel out from under the paw.
boids: {max_number: 160, rate: 80, prey_range: 0.45, distance: 0.018, seek_weight: 2,
        match_weight: 0.3, mug: {x: 0.0579, y: 0.8261, angle: -90}}
objects:
  - {kind: wall, id: 1, x: 0.5526, y: 0.125, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 2, x: 0.5526, y: 0.375, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 3, x: 0.5526, y: 0.625, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 4, x: 0.5526, y: 0.875, angle: 90, size: 0.285, locked: true}
  - {kind: cat, id: 1, x: 0.4526, y: 0.3652, angle: -8, reach: 0.41, size: 0.26, locked: true}
  - {kind: prey, id: 1, x: 0.1895, y: 0.8}
  - {kind: prey, id: 2, x: 0.1053, y: 0.2609}
  - {kind: penguin, id: 1, x: 0.8632, y: 0.2783, angle: 20, likes: beans, locked: true}
  - {kind: dog, id: 1, x: 0.8842, y: 0.8, angle: 40, locked: true}
  - {kind: trunk, id: 1, x: 0.1579, y: 0.0696, angle: 0, locked: true}
  - {kind: candle, id: 1, x: 0.0421, y: 0.087, locked: true}
  - {kind: candle, id: 2, x: 0.7368, y: 0.0696, size: 0.2, locked: true}
  - {kind: candle, id: 3, x: 0.6895, y: 0.0696, size: 0.12, locked: true}
challenge:
  order: 5
  brief: Get the herd to the penguin and the dog. The fence has no gate.
  hint: >-
    Hold the herd by the fence, under the paw, and the cat will bat them over. Put the other cube
    there to catch them. One good swat is enough.
  seconds: 60
  goals:
    - {goal: gather, text: Bring 30 beans to the penguin, place: penguin-1, number: 30, within: 0.2}
    - {goal: in_tune, text: Penguin and dog in tune at once, objects: [penguin-1, dog-1]}
  limits:
    - {limit: swats, text: She tires after 8 swats, most: 8}
    - {limit: time, text: Win within 29 s, seconds: 29, bonus: true}
    - {limit: swats, text: No more than 4 swats, most: 4, bonus: true}
  solution:
    - {move: prey-2, to: [0.7, 0.56], speed: 0.8}
    - {at: 2, move: prey-1, via: [[0.47, 0.85]], to: [0.5, 0.82], speed: 0.25}
    - {at: 5, move: prey-1, to: [0.485, 0.6], speed: 0.2}
    - {at: 14, move: prey-1, to: [0.3, 0.85], speed: 0.5}
    - {move: prey-2, to: [0.8842, 0.8], speed: 0.28}
    - {at: 18.5, move: prey-2, to: [0.8632, 0.2783], speed: 0.28}
