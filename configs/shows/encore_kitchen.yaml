# Keep a growing band playing for as long as you can.
title: Encore in the kitchen
desk: {place: kitchen, width: 3.2, depth: 1.8, sugar: 5}
boids: {max_number: 40, mug: {x: 0.5, y: 0.5, angle: 0}, rate: 20, velocity: 0.45, distance: 0.03,
        prey_range: 0.4, predator_range: 0.14, charge: true, route: []}
objects:
  - {kind: flower, x: 0.355, y: 0.56, energy: 0.7, music: 1, locked: true}
  - {kind: penguin, x: 0.645, y: 0.44, energy: 0.7, music: 1, locked: true}
  - {kind: prey, x: 0.6, y: 0.66}
show:
  order: 2
  bars: 10
  brief: Beans carry a charge from the mug to the toys.
  cast:
    - {kind: flower}
    - {kind: penguin}
    - {kind: dog, size: 0.13}
    - {kind: notes}
    - {kind: flower, part: pad, size: 0.16}
    - {kind: monitor, size: 0.15}
    - {kind: penguin, part: wobble, size: 0.12}
  twists:
    - {twist: wall, first: 5, again: 12}
    - {twist: books, first: 7, again: 12}
    - {twist: eraser, first: 11}
    - {twist: spill, first: 14}
    - {twist: cat, first: 20}
    - {twist: fan, first: 23}
    - {twist: picky, first: 10, again: 3}
  songs: [sugarloaf, tin_parade, lamplight, full_tilt, second_cup]
