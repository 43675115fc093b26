# A ring with a hole, round an island that holds no blob's centre:  stampede blob ring -o ring.svg
size: [400, 400]
colour: "#f5576c"
blobs:
  - {x: 340, y: 200, radius: 105}
  - {x: 299, y: 299, radius: 105}
  - {x: 200, y: 340, radius: 105}
  - {x: 101, y: 299, radius: 105}
  - {x: 60, y: 200, radius: 105}
  - {x: 101, y: 101, radius: 105}
  - {x: 200, y: 60, radius: 105}
  - {x: 299, y: 101, radius: 105}
  # Each of these is too weak to show alone.
  - {x: 180, y: 200, radius: 90, strength: 0.315}
  - {x: 220, y: 200, radius: 90, strength: 0.315}
