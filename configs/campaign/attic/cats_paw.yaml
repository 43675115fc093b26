# The only way over the fence is to be swatted over it, where the cat's reach overlaps it.
title: Cat's Paw
song: lamplight
desk: {width: 2.2, depth: 1.2, place: attic, edges: wall}
# The herd hugs its cube, or it would wheel out from under the paw.
boids: {max_number: 360, rate: 450, velocity: 0.5, prey_range: 0.3, distance: 0.018, seek_weight: 2,
        match_weight: 0.3, mug: {x: 0.06, y: 0.86, angle: -90}}
objects:
  - {kind: wall, id: 1, x: 0.44, y: 0.1, angle: 90, size: 0.239, locked: true}
  - {kind: wall, id: 2, x: 0.44, y: 0.3, angle: 90, size: 0.239, locked: true}
  - {kind: wall, id: 3, x: 0.44, y: 0.5, angle: 90, size: 0.239, locked: true}
  - {kind: wall, id: 4, x: 0.44, y: 0.7, angle: 90, size: 0.239, locked: true}
  - {kind: wall, id: 5, x: 0.44, y: 0.9, angle: 90, size: 0.239, locked: true}
  - {kind: cat, id: 1, x: 0.63, y: 0.22, angle: 40, reach: 0.52, size: 0.24, locked: true}
  - {kind: prey, id: 1, x: 0.16, y: 0.86}
  - {kind: prey, id: 2, x: 0.58, y: 0.88}
  - {kind: penguin, id: 1, x: 0.93, y: 0.2, angle: 20, size: 0.19, likes: beans, locked: true}
  # The dog and the trunk bar the straight way to her.
  - {kind: trunk, id: 1, x: 0.8, y: 0.14, angle: 90, size: 0.32, locked: true}
  - {kind: dog, id: 1, x: 0.8, y: 0.38, angle: 10, size: 0.19, locked: true}
  - {kind: candle, id: 1, x: 0.04, y: 0.08, locked: true}
  - {kind: candle, id: 2, x: 0.28, y: 0.56, size: 0.2, locked: true}
  - {kind: candle, id: 3, x: 0.31, y: 0.62, size: 0.12, locked: true}
challenge:
  order: 5
  brief: >-
    Bring beans to the penguin, and do not wake the dog. The fence has no gate, and you lose if the
    cat swats a ninth time.
  hint: >-
    Put one cube beyond the fence to catch them. Press the herd against the fence with the other,
    and the cat will bat them over. Then lead both crowds out of her reach.
  seconds: 60
  goals:
    - {goal: gather, text: Bring 30 beans to the penguin, place: penguin-1, number: 30, within: 0.16}
  limits:
    - {limit: swats, text: No more than 8 swats, most: 8}
    - {limit: asleep, text: Let the dog sleep, objects: [dog-1]}
    - {limit: time, text: Win within 13 s, seconds: 13, bonus: true}
    - {limit: swats, text: No more than 2 swats, most: 2, bonus: true}
  solution:
    - {at: 0.3, move: prey-2, to: [0.53, 0.36], speed: 0.9}
    - {move: prey-1, via: [[0.22, 0.45], [0.3, 0.28]], to: [0.415, 0.26], speed: 0.34}
    - {at: 5.8, move: prey-1, to: [0.3, 0.3], speed: 0.5}
    - {move: prey-2, via: [[0.58, 0.7], [0.8, 0.72], [0.93, 0.55]], to: [0.93, 0.2], speed: 0.34}
