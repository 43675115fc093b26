# Raise Match in the lab, and the swarm becomes a flock.
# Beans that keep together, but copy nobody and stray on a whim, dance like midges.
title: A swarm
boids:
  max_number: 200
  rate: 60
  start: scattered
  vision: 0.4
  seek_weight: 2
  match_weight: 0
  wander_weight: 1
