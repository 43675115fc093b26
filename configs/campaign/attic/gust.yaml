# Sugar cannot tempt moths off a lit lamp, but a fan can blow them off it.
title: Gust
song: lamplight
desk: {width: 1.8, depth: 1, place: attic, air: 0.6}
boids: {body: moth, velocity: 0.8, distance: 0.05, match_weight: 0.2,
        wander_weight: 0.7, max_number: 260, rate: 400, prey_range: 0.45, mug: {x: 0.3333,
        y: 0.11, angle: 0}}
objects:
  - {kind: lamp, id: 1, x: 0.2889, y: 0.42, energy: 1, colour: "#ffb020", locked: true}
  - {kind: prey, id: 1, x: 0.42, y: 0.93}
  - {kind: fan, id: 1, x: 0.8, y: 0.92, angle: -90, size: 0.22, reach: 1.6}
  - {kind: trunk, id: 1, x: 0.88, y: 0.3, angle: 6, size: 0.22, locked: true}
  - {kind: penguin, id: 1, x: 0.88, y: 0.3, size: 0.18, upon: trunk-1, energy: 0.28, music: 0.85,
     locked: true}
  - {kind: trunk, id: 2, x: 0.6, y: 0.85, angle: -20, locked: true}
  - {kind: flower, id: 1, x: 0.6, y: 0.85, angle: 20, size: 0.24, upon: trunk-2, energy: 0.28,
     music: 0.85, locked: true}
  # He lies in the way of a fan that blows straight at the penguin.
  - {kind: trunk, id: 3, x: 0.54, y: 0.26, angle: -8, size: 0.2, locked: true}
  - {kind: dog, id: 1, x: 0.54, y: 0.26, angle: 30, upon: trunk-3, energy: 0.15, locked: true}
  - {kind: notes, id: 1, x: 0.1667, y: 0.2, angle: -8, energy: 0.6, music: 0.9, locked: true}
  - {kind: candle, id: 1, x: 0.95, y: 0.9, size: 0.2, locked: true}
  - {kind: candle, id: 2, x: 0.96, y: 0.76, size: 0.12, locked: true}
  - {kind: candle, id: 3, x: 0.0444, y: 0.08, locked: true}
challenge:
  order: 4
  brief: >-
    Tune the penguin and the flower with moths. They make for the nearest lamp or sugar, and the
    fan, which you may move and turn, blows them along.
  hint: >-
    Stand the fan close to the lamp, aim it at the flower, and put the sugar on her. That keeps the
    moths clear of the dog. Lead them on to the penguin as soon as she wakes.
  seconds: 45
  goals:
    - {goal: in_tune, text: Penguin and flower in tune at once, objects: [penguin-1, flower-1]}
  limits:
    - {limit: asleep, text: Let the dog sleep, objects: [dog-1], bonus: true}
    - {limit: time, text: Win within 7 s, seconds: 7, bonus: true}
  solution:
    - {at: 0.3, move: prey-1, to: [0.6, 0.85], speed: 0.8}
    - {move: fan-1, to: [0.21, 0.34], speed: 0.9, turn: fan-1, angle: -50}
    - {at: 2.8, move: prey-1, via: [[0.84, 0.66]], to: [0.88, 0.3], speed: 0.55}
