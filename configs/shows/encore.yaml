# Keep a growing band playing for as long as you can.
title: Encore
song: second_cup
desk: {width: 3.2, depth: 1.8, sugar: 8}
boids: {max_number: 70, mug: {x: 0.5, y: 0.5, angle: 0}, rate: 20, velocity: 0.5, distance: 0.03,
        prey_range: 0.4, predator_range: 0.14, charge: true, route: []}
objects:
  - {kind: flower, x: 0.355, y: 0.56, energy: 0.7, music: 1, locked: true}
  - {kind: penguin, x: 0.645, y: 0.44, energy: 0.7, music: 1, locked: true}
  - {kind: prey, x: 0.6, y: 0.63}
show:
  order: 1
  brief: A little of everything, one thing at a time.
  opening: 6
  leeway: 3
  cast:
    - {kind: flower}
    - {kind: penguin}
    - {kind: dog, size: 0.13}
    - {kind: notes}
    - {kind: flower, part: pad, size: 0.16}
    - {kind: monitor, size: 0.15}
    - {kind: penguin, part: wobble, size: 0.12}
  twists:
    - {twist: wall, first: 4, again: 12}
    - {twist: books, first: 5, again: 12}
    - {twist: spill, first: 8}
    - {twist: eraser, first: 12, again: 8}
    - {twist: cat, first: 17}
    - {twist: fan, first: 22}
    - {twist: picky, first: 12, again: 3}
  songs: [sugarloaf, tin_parade, lamplight, full_tilt, second_cup]
