# Ramps and catapults make short cuts.
title: Encore in the playroom
song: tin_parade
desk: {place: playroom, width: 3.2, depth: 1.8, sugar: 9}
boids: {max_number: 70, mug: {x: 0.5, y: 0.5, angle: 0}, rate: 20, velocity: 0.5, distance: 0.03,
        prey_range: 0.4, predator_range: 0.14, charge: true, route: []}
objects:
  - {kind: dog, size: 0.13, x: 0.355, y: 0.56, energy: 0.7, music: 1, locked: true}
  - {kind: flower, x: 0.645, y: 0.44, energy: 0.7, music: 1, locked: true}
  - {kind: prey, x: 0.6, y: 0.63}
show:
  order: 3
  brief: Toys hide behind walls and climb on books.
  sugar_each: 0.55
  gifts: {ramp: 4, catapult: 3}
  opening: 6
  leeway: 3
  cast:
    - {kind: dog, size: 0.13}
    - {kind: flower}
    - {kind: penguin}
    - {kind: monitor, size: 0.15}
    - {kind: notes}
    - {kind: penguin, part: wobble, size: 0.12}
    - {kind: flower, part: pad, size: 0.16}
  twists:
    - {twist: wall, first: 2, again: 3}
    - {twist: books, first: 4, again: 6}
    - {twist: eraser, first: 15, again: 8}
    - {twist: cat, first: 21}
    - {twist: picky, first: 13, again: 5}
  songs: [full_tilt, sugarloaf, second_cup, lamplight, tin_parade]
