# Moths warm the lamps that beans cannot reach, and a warm lamp keeps its neighbours playing.
title: Night Lights
song: lamplight
desk: {width: 1.9, depth: 1.05, place: attic, air: 0.75}
boids: {name: moths, body: moth, velocity: 0.6, distance: 0.05, match_weight: 0.2,
        wander_weight: 0.7, max_number: 160, rate: 120, prey_range: 0.45, mug: {x: 0.5,
        y: 0.8857, angle: 180}}
herds:
  - {name: beans, max_number: 0, mug: {x: 0.5, y: 0.8857, angle: 180}}
objects:
  - {kind: prey, id: 1, x: 0.5, y: 0.6476}
  # Each lamp has two toys within its glow. They take nothing from the moths themselves.
  - {kind: trunk, id: 1, x: 0.1895, y: 0.3429, angle: 8, locked: true}
  - {kind: lamp, id: 1, x: 0.1895, y: 0.3429, upon: trunk-1, colour: "#ff7a3c", energy: 0.2, locked: true}
  - {kind: trunk, id: 2, x: 0.8105, y: 0.4, angle: -10, locked: true}
  - {kind: lamp, id: 2, x: 0.8105, y: 0.4, upon: trunk-2, colour: "#58c8ff", energy: 0.2, locked: true}
  - {kind: flower, id: 1, x: 0.1053, y: 0.5905, angle: -15, likes: beans, energy: 0.34,
     locked: true}
  - {kind: books, id: 1, x: 0.3316, y: 0.1905, angle: -12, locked: true}
  - {kind: penguin, id: 1, x: 0.3316, y: 0.1905, upon: books-1, likes: beans, energy: 0.34,
     locked: true}
  - {kind: dog, id: 1, x: 0.8947, y: 0.6476, angle: 35, likes: beans, energy: 0.34,
     locked: true}
  - {kind: books, id: 2, x: 0.6842, y: 0.2, angle: 10, locked: true}
  - {kind: notes, id: 1, x: 0.6842, y: 0.2, upon: books-2, likes: beans, energy: 0.34,
     locked: true}
  - {kind: trunk, id: 3, x: 0.5053, y: 0.2, size: 0.3, locked: true}
  - {kind: monitor, id: 1, x: 0.5053, y: 0.2, upon: trunk-3, appetite: 6, locked: true}
  - {kind: candle, id: 1, x: 0.72, y: 0.86, size: 0.13, locked: true}
  - {kind: candle, id: 2, x: 0.76, y: 0.82, size: 0.2, locked: true}
  - {kind: candle, id: 3, x: 0.8, y: 0.87, size: 0.11, locked: true}
  - {kind: pencil, id: 1, x: 0.2105, y: 0.9048, angle: 12, locked: true}
challenge:
  order: 1
  brief: >-
    Tune four toys and the screen. Moths wake the screen and warm the lamps, whose glow wakes the
    toys. A click on the sugar calls moths off a warm lamp.
  hint: >-
    Until a lamp is warm you need no click, so visit the candles first. A lamp needs only a moment.
    The screen soon tires, so leave it to the last.
  seconds: 45
  taps: 2
  goals:
    - {goal: in_tune, text: Four toys and the screen in tune at once, objects: [flower-1,
       penguin-1, dog-1, notes-1, monitor-1]}
    - {goal: gather, text: First bring 120 moths to the candles, place: candle-2, number: 120,
       within: 0.22, bonus: true}
  limits:
    - {limit: time, text: Win within 22 s, seconds: 22, bonus: true}
  solution:
    - {at: 0.5, move: prey-1, to: [0.72, 0.78], speed: 0.35}
    - {at: 3, move: prey-1, to: [0.8105, 0.4], speed: 0.4}
    - {at: 5.8, move: prey-1, to: [0.1895, 0.3429], speed: 0.9, tap: prey-1}
    - {at: 11.5, move: prey-1, to: [0.5053, 0.2], speed: 0.9, tap: prey-1}
