# Beans that copy their neighbours keenly run as one stream.
title: A parallel stream
boids:
  max_number: 200
  rate: 100
  vision: 0.5
  field_of_view: 330
  match_weight: 1.5
desk: {width: 2.4, depth: 1.5}
