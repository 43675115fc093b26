# Press 4 to ride with a bird while the paper plane dives through the flock.
# Twelve thousand paper birds wheel over the banquet table.
title: Murmuration
desk: {width: 8, depth: 5, air: 2.4}
boids:
  name: birds
  body: bird
  max_number: 12000
  rate: 5000
  follow: flock
  velocity: 1.3
  vision: 0.11
  distance: 0.062
  predator_range: 0.5
  flees: plane
  seek_weight: 1.2
  flee_weight: 0.25
  rim_weight: 1.35
  level_weight: 1.6
  wander_weight: 0.1
  size: 1.6
  colour: "#fff3dc"
herds:
  - name: plane
    body: plane
    max_number: 1
    mug: righttop
    rate: 0.25
    velocity: 2
    chases: birds
    seek_weight: 0.25
    size: 8
    colour: "#ff4b3a"
objects:
  - {kind: flower, x: 0.1, y: 0.8, size: 0.7}
  - {kind: books, x: 0.88, y: 0.78, size: 0.9, angle: 12}
  - {kind: penguin, x: 0.88, y: 0.78, size: 0.5, upon: books-1, angle: 20}
  - {kind: pencil, x: 0.4, y: 0.92, size: 1.0, angle: 6}
