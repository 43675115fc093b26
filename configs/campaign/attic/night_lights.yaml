# Moths warm the lamps that beans cannot reach, and a warm lamp keeps its neighbours playing.
title: Night Lights
song: lamplight
desk: {width: 1.9, depth: 1.05, place: attic, air: 0.75}
boids: {name: moths, body: moth, velocity: 0.4, distance: 0.05, match_weight: 0.2,
        wander_weight: 0.7, max_number: 160, rate: 60, prey_range: 0.45, mug: {x: 0.5,
        y: 0.8857, angle: 180}}
herds:
  - {name: beans, max_number: 0, mug: {x: 0.5, y: 0.8857, angle: 180}}
objects:
  - {kind: prey, id: 1, x: 0.5, y: 0.6476}
  # Each lamp has two toys within its glow. They take nothing from the moths themselves.
  - {kind: trunk, id: 1, x: 0.1895, y: 0.3429, angle: 8, locked: true}
  - {kind: lamp, id: 1, x: 0.1895, y: 0.3429, upon: trunk-1, colour: "#ff7a3c", locked: true}
  - {kind: trunk, id: 2, x: 0.8105, y: 0.4, angle: -10, locked: true}
  - {kind: lamp, id: 2, x: 0.8105, y: 0.4, upon: trunk-2, colour: "#58c8ff", locked: true}
  - {kind: flower, id: 1, x: 0.1053, y: 0.5905, angle: -15, likes: beans, locked: true}
  - {kind: books, id: 1, x: 0.3316, y: 0.1905, angle: -12, locked: true}
  - {kind: penguin, id: 1, x: 0.3316, y: 0.1905, upon: books-1, likes: beans, locked: true}
  - {kind: dog, id: 1, x: 0.8947, y: 0.6476, angle: 35, likes: beans, locked: true}
  - {kind: books, id: 2, x: 0.6842, y: 0.2, angle: 10, locked: true}
  - {kind: notes, id: 1, x: 0.6842, y: 0.2, upon: books-2, likes: beans, locked: true}
  - {kind: trunk, id: 3, x: 0.5053, y: 0.2, size: 0.3, locked: true}
  - {kind: monitor, id: 1, x: 0.5053, y: 0.2, upon: trunk-3, locked: true}
  - {kind: candle, id: 1, x: 0.0526, y: 0.0952, locked: true}
  - {kind: candle, id: 2, x: 0.9474, y: 0.1143, size: 0.2, locked: true}
  - {kind: candle, id: 3, x: 0.8947, y: 0.0857, size: 0.13, locked: true}
  - {kind: pencil, id: 1, x: 0.2105, y: 0.9048, angle: 12, locked: true}
challenge:
  order: 1
  brief: Have the four toys and the screen in tune at once. The toys do not care for moths.
  hint: >-
    A warm lamp feeds the toys near it. Drop the sugar on each lamp until its wax rises, and leave
    the screen to the last. Click the sugar, twice at most, to call the moths off a lamp.
  seconds: 60
  taps: 2
  goals:
    - {goal: in_tune, text: Four toys and the screen in tune at once, objects: [flower-1,
       penguin-1, dog-1, notes-1, monitor-1]}
    - {goal: gather, text: Bring 140 moths to the screen, place: monitor-1, number: 140,
       within: 0.2, bonus: true}
  limits:
    - {limit: time, text: Win within 33 s, seconds: 33, bonus: true}
  solution:
    - {at: 2, move: prey-1, to: [0.1895, 0.3429], speed: 0.3}
    - {at: 7, move: prey-1, to: [0.8105, 0.4], speed: 0.8, tap: prey-1}
    - {at: 16, move: prey-1, to: [0.5053, 0.2], tap: prey-1}
