# The finale. docs/making/songs.md describes the notation.

title: Full Tilt
tempo: 152
metre: 4/4
key: D major

parts:
  melody: {instrument: trumpet, loudness: -19.5}
  bass: {instrument: double_bass, loudness: -22}
  drums: {loudness: -23}
  arpeggio: {instrument: piano, loudness: -23.5}
  pad: {instrument: strings, loudness: -24}
  chip: {instrument: square, loudness: -26.5}
  wobble: {instrument: timpani, loudness: -24.5}
  harmony/melody: {instrument: horn}
  harmony/bass: {instrument: tuba}
  harmony/arpeggio: {instrument: harp}
  harmony/pad: {instrument: organ}
  harmony/chip: {instrument: xylophone}

form: [charge, summit, pursuit, remembered, charge, summit]

patterns:
  melody/2: t!:2 t? t? t:2 u:2 t!:2 t? t? o:2 t:2 | t!:3 u:3 t:2 o!:6 -:2
  melody/3: t+u!:6 t+u:6 t+u:4 | t+u!:12 -:4
  harmony/melody: u_:6 u_?:2 u:8 | u:8 t_:6 -:2
  bass: r!:2 r? r r:2 r? r r!:2 r? r f:2 r^:2
  bass/2: r!:2 r^:2 r:2 r^:2 r!:2 r^:2 f:2 m:2
  bass/3: r!:6 r:6 f:4 | r!:6 m:2 f:4 r^:4
  harmony/bass: r^!:3 -:3 r^:2 f:6 -:2
  drums:
    kick: X...x...X...x...
    snare: ..ooX.oo..ooX.o. | ..ooX.oo..ooX.o. | ..ooX.oo..ooX.o. | ..ooX.ooxoxxXxXX
    hat: x.x.x.x.x.x.x.x.
    crash: X............... | ................ | ................ | ................
  drums/2:
    kick: X.....x.X.x..... | X.....x.X.....x.
    snare: ....X.......X... | ....X.......X.xx
    ride: x.o.x.o.x.o.x.o.
    crash: x............... | ................
  drums/3:
    floor_tom: X..x..x.X..x..x. | X..x..x.X.......
    tom: ..o..o....o..o.x | ..o..o....xxXxxo
    kick: X.......X.......
    rim: ....x.......x...
  harmony/drums:
    shaker: XoxoXoxoXoxoXoxo
    block: x.ox..ox..ox..ox
  arpeggio: a+b+c+d!:3 a+b+c+d:3 a+b+c+d:2 a:2 b:2 c:2 d:2
  arpeggio/2: a! b c d a^! d c b a! b c d a^! b^ a^ d
  arpeggio/3: r^!:2 b+c+d:2 f^:2 b+c+d:2 r^!:2 b+c+d:2 f^:2 b+c+d?:2
  harmony/arpeggio: -:8 a b c d a^ b^ c^:2 | d^:4 b^:4 -:8
  pad: a+b+c+d:16
  pad/2: a+b+c+d!:5 - a+b+c+d:5 - b+c+d:4
  pad/3: d+a^:8 b^+c:8 | c^+d:8 b^+a^:8
  harmony/pad: r^+a^+c^:16
  chip: a^? - b^? - c^? - b^? - a^? - b^? - c^? - b^? - | -:8 a^ b^ c^ d^ c^ d^ d^!:2
  chip/2: d^! c^ b^ a^ d^ c^ b^ a^ d^! c^ b^ a^ b^ c^ b^ a^
  chip/3: d^!:2 - d^ -:2 c^:2 -:2 b^:2 c^:2 -:2
  harmony/chip: -:2 c^:2 -:2 b^:2 -:2 c^:2 a^:2 b^:2
  wobble: r!:4 -:4 f:4 -:2 f?:2 | r!:4 -:4 f? f? f f r!:2 r:2
  wobble/2: r!:3 r:3 f:2 r!:3 r:3 f:2
  wobble/3: r!:8 -:8 | r? r? r? r? r? r? r r r r r r f!:2 f!:2
  harmony/wobble: -:4 c:2 -:6 c:2 b?:2

sections:
  # A call that gathers itself and leaps, over the flat seventh of a western.
  charge:
    chords: D | C | G | D | Bm | G | E7 | A
    melody: >
      D5!:6 A4:2 D5:2 E5:2 F#5:2 A5:2 | G5!:12 E5:2 C5:2 | D5!:6 B4:2 D5:2 G5:2 A5:2 B5:2 |
      A5!:14 -:2 | B5!:6 F#5:2 B5:3 A5 F#5:4 | G5!:6 D5:2 G5:3 F#5 D5:4 |
      E5:4 G#5:4 B5!:4 G#5:2 E5:2 | A5!:8 E5:2 C#5:2 A4:2 -:2

  summit:
    chords: D | C | G | D | Bm | G | Bb C | D
    melody: >
      D5!:6 A4:2 D5:2 E5:2 F#5:2 A5:2 | G5!:12 E5:2 C5:2 | D5!:6 B4:2 D5:2 G5:2 A5:2 B5:2 |
      A5!:14 -:2 | B5!:6 F#5:2 B5:3 C#6 D6!:4 | B5!:6 G5:2 B5:3 A5 G5:4 |
      F5:3 F5 Bb5!:4 G5:3 G5 C6!:4 | D6!:12 -:4

  # Hoofbeats in the minor.
  pursuit:
    chords: Bm | Bm | G | F#7 | Bm | Em | G | A7
    melody: >
      B4!:2 B4? B4 D5:2 B4:2 F#5!:3 E5:3 D5:2 | C#5:2 D5:2 B4!:8 -:4 |
      B4!:2 B4? B4 D5:2 B4:2 G5!:3 D5:3 B4:2 | A#4:2 C#5:2 F#5!:8 -:4 |
      B4!:2 B4? B4 D5:2 B4:2 F#5!:3 E5:3 D5:2 | E5!:2 E5? E5 G5:2 E5:2 B5!:3 G5:3 E5:2 |
      D5!:2 D5? D5 G5:2 B5:2 D6!:3 B5:3 G5:2 | A5!:2 -:2 A5!:2 -:2 G5:2 F#5:2 E5:2 C#5:2
    arpeggio: a!:2 a? a c:2 a:2 d!:3 c:3 b:2
    drums:
      kick: X...x...X..x..x.
      floor_tom: x.oox.o.X..x..x. | x.oox.oox.oo....
      snare: ................ | ....X.......XoxX
      hat: x.x.x.x.x.x.x.x.

  # The first tune of "Second Cup" comes back as a hymn, at half its pace.
  remembered:
    chords: D | D | F#7 | F#7 | Bm | G | Gm | A7
    melody: >
      F#5:4 A5:8 A5:4 | B5!:6 A5:6 F#5:4 | A#5!:12 F#5:4 | C#5:12 -:4 |
      D5:4 F#5:8 F#5:4 | B5!:6 C#6:2 D6!:8 | Bb5!:12 G5:4 | A5!:8 G5:2 E5:2 C#5:2 A4:2
    bass: r!:12 f:4 | r!:8 f:4 m:4
    arpeggio: r^!:2 a:2 b:2 c:2 d:2 a^:2 d:2 c:2
    chip: -:8 d^?:2 c^?:2 b^?:2 -:2
    drums:
      kick: X.........x.....
      ride: x...o...x...o...
      snare: >
        ........X....... | ........X....... | ........X....... | ........X.....oo |
        ........X....... | ........X....... | o.o.o.o.o.o.x.x. | ooooxoxoxxxxXXXX
      crash: X............... | ................ | ................ | ................
