# Two blobs in 16 colours:  stampede blob retro -o retro.png   (or retro.svg)
raster: table
blobs:
  - {x: 50, y: 50, radius: 180}
  - {x: 140, y: 160, radius: 180}
