# Lower Match in the lab, and watch the stream fall apart.
# Beans that copy their neighbours keenly run as one stream.
title: A parallel stream
boids:
  max_number: 200
  rate: 100
  velocity: 0.24
  distance: 0.028
  vision: 0.5
  field_of_view: 330
  match_weight: 1.5
desk: {width: 2.4, depth: 1.5}
