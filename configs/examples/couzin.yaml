# 100 paper birds, which see as far as the widest zones reach: stampede couzin --rules couzin
title: Swarm, torus and parallel
desk: {width: 1.6, depth: 1.2, air: 1, edges: wall}
boids:
  body: bird
  look: light
  max_number: 100
  start: scattered
  mode: own
  velocity: 0.45
  vision: 0.725
  field_of_view: 270
