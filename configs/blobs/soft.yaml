# Two soft objects that make one body:  stampede blob soft -o soft.png   (or .obj, .glb)
resolution: 40
colour: "#8f3fd1"
blobs:
  - {x: 0.25, y: 0.5, z: 0.5, radius: 0.5}
  - {x: 0.75, y: 0.5, z: 0.5, radius: 0.3}
