# Give each star the roast that it asks for.
title: Encore on the stage
song: full_tilt
desk: {place: stage, width: 3.2, depth: 1.8, sugar: 11}
boids: {max_number: 50, mug: {x: 0.5, y: 0.5, angle: 0}, rate: 20, velocity: 0.5, distance: 0.03,
        prey_range: 0.4, predator_range: 0.14, charge: true, route: []}
herds:
  - {name: dark, look: dark, max_number: 50, mug: {x: 0.5, y: 0.5, angle: 0}, rate: 20,
     velocity: 0.5, distance: 0.03, prey_range: 0.4, predator_range: 0.14, charge: true, route: []}
objects:
  - {kind: dog, size: 0.13, x: 0.355, y: 0.56, energy: 0.7, music: 1, locked: true}
  - {kind: penguin, x: 0.645, y: 0.44, energy: 0.7, music: 1, locked: true}
  - {kind: prey, x: 0.6, y: 0.63}
show:
  order: 5
  brief: Every other star insists on one roast.
  sugar_each: 0.6
  opening: 6
  cast:
    - {kind: dog, size: 0.13}
    - {kind: penguin}
    - {kind: flower}
    - {kind: monitor, size: 0.15}
    - {kind: notes}
    - {kind: penguin, part: wobble, size: 0.12}
    - {kind: flower, part: pad, size: 0.16}
  twists:
    - {twist: books, first: 9, again: 12}
    - {twist: spill, first: 13}
    - {twist: eraser, first: 17, again: 8}
    - {twist: cat, first: 23}
    - {twist: picky, first: 2, again: 2}
  songs: [tin_parade, sugarloaf, lamplight, second_cup, full_tilt]
