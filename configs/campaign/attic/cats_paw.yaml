# The only way over the fence is to be swatted over it.
title: Cat's Paw
song: lamplight
desk: {width: 1.9, depth: 1.15, place: attic}
# The herd hugs its cube, or it would wheel out from under the paw.
boids: {max_number: 260, rate: 260, velocity: 0.46, prey_range: 0.45, distance: 0.018, seek_weight: 2,
        match_weight: 0.3, mug: {x: 0.13, y: 0.85, angle: -90}}
objects:
  - {kind: wall, id: 1, x: 0.5526, y: 0.125, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 2, x: 0.5526, y: 0.375, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 3, x: 0.5526, y: 0.625, angle: 90, size: 0.285, locked: true}
  - {kind: wall, id: 4, x: 0.5526, y: 0.875, angle: 90, size: 0.285, locked: true}
  - {kind: cat, id: 1, x: 0.4526, y: 0.3652, angle: -8, reach: 0.41, size: 0.26, locked: true}
  - {kind: prey, id: 1, x: 0.26, y: 0.85}
  - {kind: prey, id: 2, x: 0.1053, y: 0.2609}
  - {kind: penguin, id: 1, x: 0.8632, y: 0.34, angle: 20, size: 0.19, likes: beans, energy: 0.34,
     music: 0.8, locked: true}
  - {kind: dog, id: 1, x: 0.8842, y: 0.8, angle: 40, size: 0.19, energy: 0.34, music: 0.8, locked: true}
  - {kind: trunk, id: 1, x: 0.1579, y: 0.0696, angle: 0, locked: true}
  - {kind: candle, id: 1, x: 0.0421, y: 0.087, locked: true}
  - {kind: candle, id: 2, x: 0.7368, y: 0.0696, size: 0.2, locked: true}
  - {kind: candle, id: 3, x: 0.6895, y: 0.0696, size: 0.12, locked: true}
challenge:
  order: 5
  brief: >-
    Tune the penguin and the dog. The fence has no gate, and you lose if the cat swats a
    ninth time.
  hint: >-
    Put one cube beyond the fence to catch them. Hold the herd by the fence with the other, and the
    cat will bat them over. Then lead the rest out of her reach.
  seconds: 60
  goals:
    - {goal: in_tune, text: Penguin and dog in tune at once, objects: [penguin-1, dog-1]}
  limits:
    - {limit: swats, text: No more than 8 swats, most: 8}
    - {limit: time, text: Win within 14 s, seconds: 14, bonus: true}
    - {limit: swats, text: No more than 2 swats, most: 2, bonus: true}
  solution:
    - {at: 0.3, move: prey-2, to: [0.72, 0.6], speed: 0.9}
    - {move: prey-1, via: [[0.52, 0.87]], to: [0.525, 0.68], speed: 0.4}
    - {at: 5.6, move: prey-1, to: [0.36, 0.92], speed: 0.6}
    - {move: prey-2, to: [0.8842, 0.8], speed: 0.36}
    - {at: 9, move: prey-2, to: [0.8632, 0.34], speed: 0.36}
