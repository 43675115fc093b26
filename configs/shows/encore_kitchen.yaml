# Run your routes through the spills.
title: Encore in the kitchen
song: sugarloaf
desk: {place: kitchen, width: 3.6, depth: 1.6, sugar: 10}
boids: {max_number: 70, mug: {x: 0.25, y: 0.5, angle: 0}, rate: 20, velocity: 0.5, distance: 0.03,
        prey_range: 0.4, predator_range: 0.14, charge: true, route: []}
objects:
  - {kind: penguin, x: 0.121, y: 0.56, energy: 0.7, music: 1, locked: true}
  - {kind: notes, x: 0.379, y: 0.44, energy: 0.7, music: 1, locked: true}
  - {kind: prey, x: 0.34, y: 0.63}
show:
  order: 2
  brief: The mug is at one end. Spilt coffee refills beans, but slows them.
  sugar_each: 0.6
  gifts: {mug: 3}
  opening: 6
  leeway: 3
  cast:
    - {kind: penguin}
    - {kind: notes}
    - {kind: flower}
    - {kind: dog, size: 0.13}
    - {kind: penguin, part: wobble, size: 0.12}
    - {kind: flower, part: pad, size: 0.16}
    - {kind: monitor, size: 0.15}
  twists:
    - {twist: spill, first: 4, again: 5}
    - {twist: wall, first: 7, again: 14}
    - {twist: eraser, first: 16, again: 8}
    - {twist: fan, first: 21}
    - {twist: picky, first: 12, again: 4}
  songs: [second_cup, tin_parade, full_tilt, lamplight, sugarloaf]
