# Pull the jelly gate by hand, and press F1 to see the strain.
# The gate is anchored by its post. The sugar cube leads the herd through it and back.
title: The wobbly gate
desk: {width: 1.25, depth: 0.9}
boids:
  max_number: 160
objects:
  - {kind: jelly, id: gate, x: 0.5, y: 0.5, angle: 180, size: 0.34,
     mesh: gate.wrl, colour: "#4fd62e", stiffness: 0.4}
  - {kind: books, id: 1, x: 0.09, y: 0.5}
  - {kind: stapler, id: 1, x: 0.27, y: 0.5, size: 0.22}
  - {kind: stapler, id: 2, x: 0.735, y: 0.5, size: 0.22, angle: 180}
  - {kind: books, id: 2, x: 0.912, y: 0.5, angle: 180}
  - {kind: prey, x: 0.4, y: 0.66, patrol_speed: 0.04,
     patrol: [[0.4, 0.75], [0.3, 0.85], [0.55, 0.85], [0.4, 0.75], [0.4, 0.25], [0.2, 0.3],
              [0.36, 0.12], [0.4, 0.25]]}
  - {kind: predator, x: 0.93, y: 0.08}
  - {kind: flower, x: 0.27, y: 0.1}
  - {kind: penguin, x: 0.62, y: 0.84}
  - {kind: jelly, id: firm, x: 0.11, y: 0.8, colour: "#ff8a14", stiffness: 3}
  - {kind: jelly, id: soft, x: 0.84, y: 0.8, size: 0.15, colour: "#8f3bf0", stiffness: 0.3}
