# Everyone has the same show today.
title: The daily show
song: sugarloaf
desk: {width: 3.2, depth: 1.8, sugar: 8}
boids: {max_number: 70, mug: {x: 0.5, y: 0.5, angle: 0}, rate: 20, velocity: 0.5, distance: 0.03,
        prey_range: 0.4, predator_range: 0.14, charge: true, route: []}
objects:
  - {kind: notes, x: 0.355, y: 0.56, energy: 0.7, music: 1, locked: true}
  - {kind: penguin, x: 0.645, y: 0.44, energy: 0.7, music: 1, locked: true}
  - {kind: prey, x: 0.6, y: 0.63}
show:
  order: 6
  brief: Its seed is the date, so it is the same for everyone today.
  daily: true
  opening: 6
  leeway: 3
  cast:
    - {kind: notes}
    - {kind: penguin}
    - {kind: flower}
    - {kind: dog, size: 0.13}
    - {kind: monitor, size: 0.15}
    - {kind: flower, part: pad, size: 0.16}
    - {kind: penguin, part: wobble, size: 0.12}
  twists:
    - {twist: books, first: 4, again: 12}
    - {twist: spill, first: 6, again: 10}
    - {twist: wall, first: 9, again: 8}
    - {twist: cat, first: 13}
    - {twist: eraser, first: 15, again: 8}
    - {twist: fan, first: 20}
    - {twist: picky, first: 10, again: 4}
  songs: [lamplight, full_tilt, second_cup, tin_parade, sugarloaf]
