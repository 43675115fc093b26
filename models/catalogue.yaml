# Every kind of object that a scene can name.
#
#   behaviour  a row of the tables in stampede/sim/kinds and stampede/view/looks
#   box        width, depth and height in metres: what collides, and what the model fills
#   platform   whether boids and objects can stand on its top
#   gait       how a toy moves once awake: twirl, waddle, trot or hop
#   part       its part of the song
#
# A kind's model is models/<kind>.glb, with its front to glTF's +Z and its feet at the origin.
# The mug's is full_mug.glb, since mug.glb is the one that lies on its side.

flower: {title: Flower, behaviour: toy, box: [0.11, 0.085, 0.2], gait: twirl, part: melody}
penguin: {title: Penguin, behaviour: toy, box: [0.115, 0.095, 0.145], gait: waddle, part: bass}
dog: {title: Dog, behaviour: toy, box: [0.09, 0.155, 0.13], gait: trot, part: drums}
notes: {title: Notes, behaviour: toy, box: [0.12, 0.055, 0.13], gait: hop, part: arpeggio}

lamp: {title: Lava lamp, behaviour: lamp, box: [0.1, 0.1, 0.31], part: pad}
monitor: {title: Blob screen, behaviour: monitor, box: [0.24, 0.11, 0.21], part: chip}
coffee: {title: Spilled coffee, behaviour: coffee, box: [0.18, 0.18, 0.002]}
jelly: {title: Jelly, behaviour: jelly, box: [0.12, 0.12, 0.085], part: wobble}

books: {title: Books, behaviour: prop, box: [0.21, 0.15, 0.075], platform: true}
ramp: {title: Ramp, behaviour: ramp, box: [0.16, 0.4, 0.075]}
bridge: {title: Bridge, behaviour: bridge, box: [0.09, 0.4, 0.075], platform: true}
pencil: {title: Pencil, behaviour: prop, box: [0.2, 0.014, 0.014]}
stapler: {title: Stapler, behaviour: prop, box: [0.14, 0.04, 0.055]}
mug: {title: Mug, behaviour: mug, box: [0.13, 0.095, 0.115]}
coaster: {title: Coaster, behaviour: mat, box: [0.17, 0.17, 0.002]}

wall: {title: Wall, behaviour: prop, box: [0.4, 0.02, 0.05]}
tin: {title: Biscuit tin, behaviour: prop, box: [0.18, 0.18, 0.075], platform: true}
jar: {title: Jam jar, behaviour: prop, box: [0.09, 0.09, 0.13]}
brick: {title: Toy brick, behaviour: prop, box: [0.2, 0.1, 0.075], platform: true}
drum: {title: Drum, behaviour: prop, box: [0.13, 0.13, 0.08]}
trunk: {title: Trunk, behaviour: prop, box: [0.24, 0.15, 0.15], platform: true}
candle: {title: Candle, behaviour: prop, box: [0.07, 0.07, 0.16]}
riser: {title: Riser, behaviour: prop, box: [0.3, 0.2, 0.075], platform: true}
speaker: {title: Speaker, behaviour: prop, box: [0.11, 0.09, 0.17]}

domino: {title: Domino, behaviour: loose, box: [0.03, 0.009, 0.06], platform: true}
block: {title: Block, behaviour: loose, box: [0.045, 0.045, 0.045], platform: true}
ball: {title: Ball, behaviour: ball, box: [0.05, 0.05, 0.05]}

catapult: {title: Catapult, behaviour: catapult, box: [0.11, 0.16, 0.05]}
fan: {title: Fan, behaviour: fan, box: [0.12, 0.07, 0.17]}
scale: {title: Scale, behaviour: scale, box: [0.17, 0.17, 0.06]}
door: {title: Door, behaviour: door, box: [0.2, 0.02, 0.08]}
cat: {title: Cat, behaviour: cat, box: [0.17, 0.2, 0.16]}
chime: {title: Chime, behaviour: chime, box: [0.04, 0.15, 0.004]}

prey: {title: Sugar cube, behaviour: prey, box: [0.036, 0.036, 0.036]}
predator: {title: Eraser, behaviour: predator, box: [0.075, 0.04, 0.024]}
