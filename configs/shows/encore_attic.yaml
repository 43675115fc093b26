# Keep your routes away from the cats.
title: Encore in the attic
song: lamplight
desk: {place: attic, width: 3.2, depth: 1.8, sugar: 8}
boids: {max_number: 70, mug: {x: 0.5, y: 0.5, angle: 0}, rate: 20, velocity: 0.5, distance: 0.03,
        prey_range: 0.4, predator_range: 0.14, charge: true, route: []}
objects:
  - {kind: flower, part: pad, size: 0.16, x: 0.355, y: 0.56, energy: 0.7, music: 1, locked: true}
  - {kind: penguin, x: 0.645, y: 0.44, energy: 0.7, music: 1, locked: true}
  - {kind: prey, x: 0.6, y: 0.63}
show:
  order: 4
  brief: Cats prowl and draughts blow. Moths fly over it all.
  gifts: {moths: 30}
  opening: 6
  leeway: 3
  cast:
    - {kind: flower, part: pad, size: 0.16}
    - {kind: penguin}
    - {kind: notes}
    - {kind: flower}
    - {kind: dog, size: 0.13}
    - {kind: monitor, size: 0.15}
    - {kind: penguin, part: wobble, size: 0.12}
  twists:
    - {twist: cat, first: 5, again: 9}
    - {twist: fan, first: 8, again: 9}
    - {twist: eraser, first: 16, again: 8}
    - {twist: books, first: 10}
    - {twist: picky, first: 13, again: 5}
  songs: [second_cup, sugarloaf, tin_parade, full_tilt, lamplight]
