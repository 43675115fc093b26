# Open the lab, and go through the modes on the panel.
title: A lesson in flocking
desk: {edges: wrap}
boids: {max_number: 200, start: scattered, mode: boid}
objects:
  - {kind: prey, id: 1, x: 0.5, y: 0.5}
  - {kind: predator, id: 1, x: 0.92, y: 0.88}
