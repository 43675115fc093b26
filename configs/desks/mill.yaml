# Break the mill by dragging its cube, and watch it form again.
# A scripted ring makes a mill every time. The whirlpool challenge asks for one without it.
title: A mill
boids:
  max_number: 250
  rate: 60
  approach: ring
objects:
  - {kind: prey, id: 1, x: 0.5, y: 0.5}
