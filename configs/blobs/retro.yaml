# Two blobs in 16 colours:  stampede blob retro -o retro.png   (or retro.svg)
raster: exact   # or table, the integer method
blobs:
  - {x: 50, y: 50, radius: 180}
  - {x: 140, y: 160, radius: 180}
