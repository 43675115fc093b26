# Sugar cannot tempt moths off a lit lamp, but a fan can blow them off it.
title: Gust
song: lamplight
desk: {width: 1.8, depth: 1, place: attic, air: 0.6}
boids: {body: moth, velocity: 0.58, distance: 0.05, match_weight: 0.2,
        wander_weight: 0.7, max_number: 120, rate: 160, prey_range: 0.45, mug: {x: 0.3333,
        y: 0.11, angle: 0}}
objects:
  - {kind: lamp, id: 1, x: 0.2889, y: 0.42, energy: 1, colour: "#ffb020", locked: true}
  - {kind: prey, id: 1, x: 0.6111, y: 0.85}
  - {kind: fan, id: 1, x: 0.1111, y: 0.84, angle: -90, size: 0.22, reach: 1.6}
  - {kind: trunk, id: 1, x: 0.7222, y: 0.3, angle: 6, size: 0.22, locked: true}
  - {kind: penguin, id: 1, x: 0.7222, y: 0.3, upon: trunk-1, energy: 0.34, music: 0.6, locked: true}
  - {kind: trunk, id: 2, x: 0.8556, y: 0.72, angle: -20, locked: true}
  - {kind: flower, id: 1, x: 0.8556, y: 0.72, angle: 20, upon: trunk-2, energy: 0.34, music: 0.6, locked: true}
  - {kind: notes, id: 1, x: 0.1667, y: 0.2, angle: -8, energy: 0.6, music: 0.9, locked: true}
  - {kind: candle, id: 1, x: 0.9333, y: 0.1, size: 0.2, locked: true}
  - {kind: candle, id: 2, x: 0.8889, y: 0.16, size: 0.12, locked: true}
  - {kind: candle, id: 3, x: 0.0444, y: 0.08, locked: true}
challenge:
  order: 4
  brief: >-
    Get the moths to the penguin and the flower. They make for the nearest lamp or sugar, and the
    fan, which you may move and turn, blows them along.
  hint: >-
    Stand the fan close to the lamp, aim it at the penguin, and put the sugar on him. Once the moths are
    clear of the lamp, turn the wind away, or it pins some of them there.
  seconds: 45
  goals:
    - {goal: in_tune, text: Penguin and flower in tune at once, objects: [penguin-1, flower-1]}
    - {goal: gather, text: Bring 50 moths to the flower, place: flower-1, number: 50, within: 0.22}
    - {goal: gather, text: Bring 90 moths to the flower, place: flower-1, number: 90,
       within: 0.22, bonus: true}
  limits:
    - {limit: time, text: Win within 11 s, seconds: 11, bonus: true}
  solution:
    - {at: 0.5, move: prey-1, to: [0.7222, 0.3], speed: 0.8}
    - {move: fan-1, to: [0.21, 0.37], turn: fan-1, angle: -92}
    - {at: 5.3, turn: fan-1, angle: 0}
    - {at: 5.6, move: prey-1, to: [0.8556, 0.72], speed: 0.33}
