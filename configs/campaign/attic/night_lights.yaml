# Moths warm the lamps that beans cannot reach, and a warm lamp keeps its neighbours playing.
# The whole swarm on the blue lamp spills among the candles, so the star needs it split in two.
title: Night Lights
song: lamplight
desk: {width: 2.3, depth: 1.25, place: attic, air: 0.55}
# Moths that kept their distance from things would circle a lamp and never warm it.
boids: {name: moths, body: moth, velocity: 0.85, distance: 0.05, seek_weight: 2, avoid_weight: 0,
        match_weight: 0.2, wander_weight: 1, max_number: 420, rate: 700, prey_range: 0.44,
        mug: {x: 0.4, y: 0.9, angle: 130}}
herds:
  - {name: beans, max_number: 0, mug: {x: 0.4, y: 0.9, angle: 130}}
objects:
  - {kind: prey, id: 1, x: 0.28, y: 0.79}
  # The orange lamp has four toys within its glow. They take nothing from the moths themselves.
  - {kind: trunk, id: 1, x: 0.25, y: 0.42, angle: 8, locked: true}
  - {kind: lamp, id: 1, x: 0.25, y: 0.42, size: 0.4, upon: trunk-1, colour: "#ff7a3c",
     energy: 0.25, locked: true}
  - {kind: trunk, id: 2, x: 0.85, y: 0.3, angle: -10, size: 0.18, locked: true}
  - {kind: lamp, id: 2, x: 0.85, y: 0.3, size: 0.4, upon: trunk-2, colour: "#58c8ff",
     energy: 0.25, locked: true}
  - {kind: flower, id: 1, x: 0.145, y: 0.56, angle: -15, likes: beans, energy: 0.34, locked: true}
  - {kind: books, id: 1, x: 0.15, y: 0.27, angle: -12, locked: true}
  - {kind: penguin, id: 1, x: 0.15, y: 0.27, upon: books-1, likes: beans, energy: 0.34, locked: true}
  - {kind: dog, id: 1, x: 0.35, y: 0.58, angle: 35, likes: beans, energy: 0.34, locked: true}
  - {kind: books, id: 2, x: 0.35, y: 0.27, angle: 10, locked: true}
  - {kind: notes, id: 1, x: 0.35, y: 0.27, upon: books-2, likes: beans, energy: 0.34, locked: true}
  - {kind: trunk, id: 3, x: 0.85, y: 0.78, size: 0.3, locked: true}
  - {kind: monitor, id: 1, x: 0.85, y: 0.78, upon: trunk-3, locked: true}
  - {kind: candle, id: 1, x: 0.685, y: 0.31, size: 0.13, locked: true}
  - {kind: candle, id: 2, x: 0.72, y: 0.28, size: 0.2, locked: true}
  - {kind: candle, id: 3, x: 0.755, y: 0.32, size: 0.11, locked: true}
  - {kind: pencil, id: 1, x: 0.12, y: 0.9048, angle: 12, locked: true}
challenge:
  order: 1
  brief: >-
    Move on once moths have lit a lamp: it tunes itself, and the orange one's glow tunes the toys.
    A click on the sugar calls moths off a lamp.
  hint: >-
    Light the orange lamp first. The whole swarm on the blue one spills among the candles, but a few
    can light it. Sweep past the orange lamp without a click, and call them all at the screen.
  seconds: 45
  taps: 3
  goals:
    - {goal: in_tune, text: Orange lamp in tune, objects: [lamp-1]}
    - {goal: in_tune, text: Toys and blue lamp in tune at once, objects: [flower-1,
       penguin-1, dog-1, notes-1, lamp-2]}
    - {goal: gather, text: Then bring 160 moths to the screen, place: monitor-1, number: 160,
       within: 0.26, then: true}
  limits:
    - {limit: keep_out, text: Let no more than 130 moths near the candles, place: candle-2, most: 130,
       within: 0.28, bonus: true}
    - {limit: time, text: Win within 9.6 s, seconds: 9.6, bonus: true}
  solution:
    - {at: 0.2, move: prey-1, to: [0.25, 0.42], speed: 0.7}
    - {move: prey-1, to: [0.85, 0.3], speed: 0.6}
    - {at: 6.2, move: prey-1, to: [0.85, 0.78], speed: 0.8, tap: prey-1}
