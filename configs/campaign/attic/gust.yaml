# Sugar can tempt only a few moths off a lit lamp, but a fan can blow most of them off it.
title: Gust
song: lamplight
desk: {width: 2.2, depth: 1.2, place: attic, air: 0.42}
boids: {body: moth, velocity: 0.56, distance: 0.04, seek_weight: 2, match_weight: 0.2,
        wander_weight: 0.4, avoid_weight: 0.2, max_number: 340, rate: 600, prey_range: 0.46,
        mug: {x: 0.33, y: 0.07, angle: 90}}
objects:
  # As it stands, the fan could only blow them against the back edge.
  - {kind: lamp, id: 1, x: 0.19, y: 0.17, energy: 1, colour: "#ffb020", locked: true}
  - {kind: prey, id: 1, x: 0.2, y: 0.88}
  - {kind: fan, id: 1, x: 0.07, y: 0.62, angle: 180, size: 0.3, reach: 1.6,
     powered_by: notes-1}
  - {kind: trunk, id: 1, x: 0.91, y: 0.16, angle: 6, size: 0.2, locked: true}
  - {kind: penguin, id: 1, x: 0.91, y: 0.16, size: 0.17, upon: trunk-1, locked: true}
  # By here the wind is weak enough for moths to hold on to sugar, and she stands low, as it does.
  - {kind: flower, id: 1, x: 0.39, y: 0.47, angle: 20, size: 0.26, appetite: 0.1, locked: true}
  # He lies in the way of a fan, or of sugar, that makes straight for the penguin.
  - {kind: trunk, id: 3, x: 0.67, y: 0.36, angle: -8, size: 0.2, locked: true}
  - {kind: dog, id: 1, x: 0.67, y: 0.36, angle: 30, upon: trunk-3, locked: true}
  # They run the fan for as long as the challenge lasts.
  - {kind: trunk, id: 2, x: 0.05, y: 0.9, angle: -8, size: 0.15, locked: true}
  - {kind: notes, id: 1, x: 0.05, y: 0.9, angle: -8, upon: trunk-2, energy: 0.6, music: 0.9,
     appetite: 0.1, locked: true}
  - {kind: candle, id: 1, x: 0.965, y: 0.93, size: 0.2, locked: true}
  - {kind: candle, id: 2, x: 0.925, y: 0.95, size: 0.12, locked: true}
  - {kind: candle, id: 3, x: 0.55, y: 0.05, locked: true}
challenge:
  order: 4
  brief: >-
    Tune the flower, and bring moths to the penguin. They make for the nearest lamp or sugar. The
    notes run the fan, which you may move and turn to blow them.
  hint: >-
    Stand the fan behind the lamp, turn it to face the flower, and put the sugar on her.
    Once awake she tunes herself, so lead them on, well wide of the dog.
  seconds: 45
  goals:
    - {goal: in_tune, text: Flower in tune, objects: [flower-1]}
    - {goal: gather, text: Bring 80 moths to the penguin, place: penguin-1, number: 80, within: 0.25}
  limits:
    - {limit: asleep, text: Let the dog sleep, objects: [dog-1], bonus: true}
    - {limit: time, text: Win within 10 s, seconds: 10, bonus: true}
  solution:
    - {at: 0.3, move: prey-1, to: [0.39, 0.47], speed: 0.9}
    - {move: fan-1, to: [0.08, 0.19], speed: 0.9, turn: fan-1, angle: -65}
    - {at: 3.6, move: prey-1, via: [[0.55, 0.76], [0.75, 0.8], [0.9, 0.62]], to: [0.91, 0.16], speed: 0.35}
