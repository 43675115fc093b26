# Three hawks hunt a flock. Run it with: stampede hunt --rules hunt
title: Hunters and hunted
desk: {width: 3, depth: 2, edges: wrap}
boids: {name: birds, max_number: 200, start: scattered, mode: own, vision: 0.2, flees: hawks}
herds:
  - {name: hawks, max_number: 3, start: scattered, mode: own, velocity: 0.45, look: dark,
     colour: "#e0202c", size: 1.5, chases: birds, catches: true}
