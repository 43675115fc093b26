# A bossa nova. docs/making/songs.md describes the notation.

title: Sugarloaf
tempo: 132
metre: 4/4
key: D minor

chords:
  Bbmaj7: Bb1 A3 D4 F4 A4 # low, to keep its octave clear of the A

parts:
  melody: {instrument: flute, loudness: -19.5}
  bass: {instrument: double_bass, loudness: -21}
  drums: {loudness: -25}
  arpeggio: {instrument: guitar, loudness: -22}
  pad: {instrument: electric_piano, loudness: -25.5}
  chip: {instrument: vibraphone, loudness: -25.5}
  wobble: {instrument: jelly_drum, loudness: -25.5}
  harmony/melody: {instrument: clarinet, loudness: -24.5}
  harmony/bass: {instrument: guitar}
  harmony/pad: {instrument: strings}

form: [shade, stroll, sunlight, stroll, tide]

patterns:
  melody/2: >
    -:2 u:2 t:2 o:2 t!:2 u?:2 t:2 o:2 | t!:4 u:2 t:4 u?:2 u:2 -:2
  melody/3: t!:6 t:4 u:6 | -:4 t:6 o:4 t?:2
  harmony/melody: -:8 u:6 -:2 | u:6 u:4 u:4 -:2
  bass: r!:6 r?:2 f:6 f?:2 | r!:6 f?:2 f:6 r?:2
  bass/2: r!:3 r? f:4 r^:3 f? f:4 | r!:3 r? f:4 m:4 f:2 m?:2
  bass/3: r!:6 f:6 r^:4 | r:6 m:6 f:4
  harmony/bass: -:4 m^:4 -:2 f^:4 -:2 | -:2 f^:4 -:2 m^:6 -:2
  drums:
    kick: x.....o.x.....o.
    rim: X.....X.....X... | ....X.....X.....
    hat: x.o.x.o.x.o.x.o.
  drums/2:
    kick: x..oX..ox..oX..o
    rim: x.x..x.x.x.x..x. | x.x..x.x..x.x.x.
    shaker: XooxXooxXooxXoox
    floor_tom: ....x.......x... | ....x.......x.o.
  drums/3:
    sweep: x...x...x...x...
    bongo: ......xo....x.x. | ..o...x.....xo..
    kick: x.......o.......
    bell: x............... | ................
  harmony/drums:
    shaker: x.X.x.X.x.X.x.X.
    block: ....x.x......... | ..x.....x.x.....
  # The thumb keeps the beat and the fingers play across it.
  arpeggio: >
    r^+b+c+d!:4 b+c+d:2 -:2 f^?:2 b+c+d:4 b+c+d?:2 | r^:2 b+c+d!:4 b+c+d?:2 f^?:4 b+c+d:4
  arpeggio/2: r^!:2 b:2 c:2 d:4 c:2 b:2 c?:2 | r^!:2 c:2 d:2 a^:4 d:2 c:2 b?:2
  arpeggio/3: >
    a+b+c+d!:2 b+c+d? -:2 b+c+d:2 b+c+d? - a+b+c+d:2 b+c+d? -:2 b+c+d:2
  harmony/arpeggio: -:6 c^:4 b^:2 a^:4 | -:2 b^:4 a^:2 -:8
  pad: a+b+c+d:10 a+b+c+d?:6 | -:2 a+b+c+d:14
  pad/2: a+b+c+d:3 -:3 a+b+c+d:3 -:3 b+c+d?:3 - | -:4 a+b+c+d:3 -:3 b+c+d:6
  pad/3: a:2 b:2 c:2 d+a^:10 | d:2 c:2 b+a:12
  harmony/pad: b+d:16
  # It keeps out of the tune's way, and replies while that rests.
  chip: b^+d^?:6 -:10 | -:8 d^:2 c^:2 b^:2 a^?:2
  chip/2: a^:2 c^?:2 -:2 b^:2 d^?:2 -:2 c^:2 b^?:2 | -:2 d^:2 b^?:2 -:2 c^:2 a^?:2 -:4
  chip/3: a^+c^:6 b^+d^:6 a^+c^?:4 | -:4 b^+d^:6 a^+c^?:6
  harmony/chip: -:2 c - -:2 d - -:4 c - b -
  wobble: -:4 r^:3 -:5 f^:2 r^?:2 | -:4 r^:3 -:3 f^?:2 r^:4
  wobble/2: r^:2 -:2 f^ f^? -:4 m^:2 f^:2 -:2 | -:2 f^:2 -:2 r^:2 -:4 f^ f^? r^:2
  wobble/3: r^?:4 -:4 r^!:6 -:2 | r^?:4 -:4 f^!:4 -:2 f^?:2
  harmony/wobble: -:6 c:2 -:6 b?:2 | -:2 c?:2 -:8 d:2 -:2

sections:
  # A climb that arrives early and then sighs, three times, each a step lower.
  shade:
    chords: Dm7 | Dm7 | Gm7 | C7 | Fmaj7 | Bbmaj7 | Em7b5 | A7
    melody: >
      -:2 A4:2 D5:2 E5:2 F5:4 E5?:2 A5!:2 | ~:6 F5:4 D5:4 -:2 |
      -:2 G4:2 Bb4:2 D5:2 F5:4 D5?:2 G5!:2 | ~:6 E5:4 C5:4 -:2 |
      -:2 A4:2 C5:2 D5:2 E5:4 C5?:2 F5!:2 | ~:6 D5:4 A4:4 -:2 |
      -:2 G4:2 Bb4:2 D5:4 E5:2 D5?:2 C#5!:2 | ~:8 E5:2 A4:4 -:2

  # The same climb reaches higher, and comes home.
  stroll:
    chords: Dm7 | D7 | Gm7 | C7 | Fmaj7 | Bbmaj7 | Em7b5 A7 | Dm6
    melody: >
      -:2 A4:2 D5:2 E5:2 F5:4 E5?:2 A5!:2 | ~:6 F#5:4 D5:4 -:2 |
      -:2 Bb4:2 D5:2 F5:2 G5:4 A5?:2 Bb5!:2 | ~:6 G5:4 E5:4 -:2 |
      -:2 A4:2 C5:2 E5:2 G5:4 E5?:2 A5!:2 | ~:6 F5:4 D5:4 -:2 |
      G5!:4 E5:2 D5:2 -:2 C#5:2 E5:2 D5!:2 | ~:12 -:4

  # Long notes in the major, then the same a minor third higher.
  sunlight:
    chords: Dmaj7 | Dmaj7 | Em7 | A7 | Fmaj7 | Gm7 C7 | Bbmaj7 | A7
    melody: >
      F#5!:10 E5?:2 F#5:2 A5!:2 | ~:6 F#5:6 C#5:4 | D5!:10 B4?:2 D5:2 G5!:2 | ~:6 E5:6 C#5:2 -:2 |
      A5!:10 G5?:2 A5:2 C6!:2 | ~:2 Bb5:4 F5:2 G5:6 E5?:2 | F5!:6 D5:4 F5:2 A5:2 E5!:2 |
      ~:6 C#5:4 A4:4 -:2
    harmony/melody: u:14 -:2 | u:6 u:6 u:4
    arpeggio: r^!:2 a:2 b+c+d:4 f^?:2 b+c+d:4 c?:2 | r^:2 b+c+d!:4 c?:2 f^:2 b:2 c+d:4
    drums:
      kick: x.....o.x.....o.
      rim: ....X.....X..... | X.....X.....X...
      ride: x...x.o.x...x.o.

  # One note rocks like a boat while the chords slide beneath it.
  tide:
    chords: Gm7 | Gm6 | Dm7 | Dm6 | Bb7 | Bb7 | Em7b5 | A7
    melody: >
      D5!:4 D5?:2 F5:4 D5:4 D5?:2 | ~:2 E5:4 D5:6 -:4 | D5!:4 D5?:2 A5:4 F5:4 D5?:2 |
      ~:2 B4:4 D5:6 -:4 | D5!:4 D5?:2 Ab5:4 F5:4 D5?:2 | ~:2 F5:4 Ab5:4 G5:2 F5:2 E5!:2 |
      ~:6 G5:4 Bb5:4 A5!:2 | ~:10 -:6
