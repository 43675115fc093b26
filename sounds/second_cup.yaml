# The desk's own song. docs/making/songs.md describes the notation.

title: Second Cup
tempo: 112.5 # 32 ticks to a beat, for which the desks with chimes are spaced
metre: 4/4
key: C major
swing: 0.14 # how late every second step falls, as a share of a step

chords: # the root, then a voicing that moves as little as it can from its neighbours
  C: C2 G3 C4 E4 G4
  C7: C2 Bb3 C4 E4 G4
  Dm7: D2 A3 C4 F4 A4
  D7: D2 A3 C4 D4 F#4
  Em7: E2 G3 B3 E4 G4
  E7: E2 G#3 D4 E4 G#4
  F: F2 A3 C4 F4 A4
  Fmaj7: F2 A3 C4 E4 A4
  Fm6: F2 Ab3 C4 F4 Ab4
  G: G2 G3 B3 D4 G4
  Gsus: G2 G3 C4 D4 G4
  G7: G2 G3 B3 D4 F4
  Am: A2 A3 C4 E4 A4

# The first toy of a kind plays a part, and the second its harmony. Loudness is in LUFS.
parts:
  melody: {instrument: vibraphone, loudness: -19}
  bass: {instrument: double_bass, loudness: -21.5}
  drums: {instrument: drums, loudness: -24}
  arpeggio: {instrument: ukulele, loudness: -23}
  pad: {instrument: strings, loudness: -25.5}
  chip: {instrument: pulse, loudness: -25}
  wobble: {instrument: jelly_drum, loudness: -25}
  harmony/melody: {instrument: ocarina, loudness: -23.5}
  harmony/bass: {instrument: bassoon, loudness: -26}
  harmony/drums: {instrument: drums, loudness: -28}
  harmony/arpeggio: {instrument: kalimba, loudness: -26}
  harmony/pad: {instrument: glass, loudness: -29}
  harmony/chip: {instrument: triangle, loudness: -28}
  harmony/wobble: {instrument: jelly_drum, loudness: -28}

form: [tune, answer, daydream, answer, chase]

# Every second pattern is livelier than the first, and every third is a different way to hear it.
patterns:
  melody/2: >
    t!:2 u? t o:2 t:2 t!:2 u? t o:2 t?:2 | t!:3 o:3 t:2 u:2 t? u? t:4
  melody/3: >
    t+u!:6 t+u?:2 -:2 t+u:2 u:4 | -:2 t+u:4 u?:2 t+o!:8
  bass/2: r!:4 m:4 f:3 f? m:4 | r!:4 f:4 r^:3 f? m:2 f?:2
  bass/3: r!:2 - r? r^:2 - r? -:2 f:2 r^? - f:2 | r!:2 - r? r^:2 -:2 r:2 m:2 f:2 r^?:2
  drums/2:
    kick: X...x...X...x... | X...x...X...x..o
    snare: ....X.......X... | ....X..o....X.ox
    hat: o..oo..oo..oo..o
    sweep: ..x...x...x...x.
  drums/3:
    kick: X......o..x..... | X.........x.....
    rim: ...x..x.....x... | ..x...x..x..x...
    ride: x...x..ox...x..o
    tom: ................ | ..............xo
  arpeggio/2: a+b+c+d!:3 b+c+d? -:2 a+b+c+d:2 - b+c+d? a+b+c+d:2 a+b+c+d!:2 b+c+d?:2
  arpeggio/3: a! c b d c a^ d b^ a^! d c a^ d b c a | a! b c d a^ b^ c^:2 b^ a^ d c d:2 b?:2
  pad/2: a+b+c!:3 - b+c+d:4 a+b+c:3 - b+c+d?:4
  pad/3: r^+b:8 f^+d:8 | m^+c:8 f^+a^:8
  chip/2: a^! b^ c^ d^ c^? b^? a^? - a^! b^ c^ d^ c^? - b^? -
  chip/3: c^:2 - c^? - b^ a^:2 -:8 | -:8 a^ - b^ - d^:2 c^?:2
  wobble/2: r^!:2 r^? - f^:2 - r^? -:2 m^:2 f^:2 r^?:2
  wobble/3: r^!:6 -:6 f^?:2 -:2 | -:4 f^:4 -:4 m^? f^? r^:2

sections:
  # A skipping motif and a falling reply, three times, each starting from a new note.
  tune: &tune
    chords: C | E7 | Am | C7 | F | C | D7 | G7
    melody: >
      E5:2 G5:2 -:2 G5:2 A5!:3 G5:3 E5:2 | G#5!:6 E5:2 B4:6 B4?:2 |
      C5:2 E5:2 -:2 E5:2 A5!:3 B5:3 C6:2 | Bb5!:6 G5:2 E5:6 G5?:2 |
      A5:2 C6:2 -:2 C6:2 D6!:3 C6:3 A5:2 | G5!:6 E5:2 C5:6 C5?:2 |
      D5:2 E5:2 F#5:2 A5!:4 F#5:2 E5:2 D5:2 | G5!:6 F5:2 D5:8
    harmony/melody: >
      C5:4 E5:4 C5:6 G4:2 | B4:6 G#4:2 E4:4 G#4:4 | A4:4 C5:4 E5:8 | G5:6 E5:2 C5:4 Bb4:4 |
      A4:4 C5:4 F5:8 | E5:6 C5:2 G4:8 | F#4:4 A4:4 C5:8 | B4:6 D5:2 B4:4 G4:4
    bass: >
      C2!:5 C3? G2:2 -:2 G2:2 C3:2 C2?:2 | E2!:5 E3? B2:2 -:2 B2:2 E2:2 G#2:2 |
      A2!:5 A2? E2:2 -:2 E2:2 A2:2 G2:2 | C3!:4 Bb2:4 G2:4 E2:4 |
      F2!:5 F3? C3:2 -:2 C3:2 A2:2 F2?:2 | E2!:5 E3? G2:2 -:2 G2:2 C3:2 C2?:2 |
      D2!:5 D3? A2:2 -:2 A2:2 D2:2 F#2:2 | G2!:4 F2:4 D2:4 B1:4
    harmony/bass: >
      -:2 a:2 -:2 a? - b:3 - a:2 -:2 | -:2 a:2 -:2 a? - r^:3 - a:2 -:2
    drums:
      kick: X.....x.x....... | X.....x...x..... | X.....x.x....... | X.....x.x....o..
      brush: >
        ....X.......X... | ....X.......X..o | ....X.......X... | ....X....o..X.oo |
        ....X.......X... | ....X.......X..o | ....X.......X... | ....X..ox.......
      hat: x.o.x.oox.o.x.o. | x.o.x.o.x.oox.o.
      tom: >
        ................ | ................ | ................ | ................ |
        ................ | ................ | ................ | ..........xo....
      floor_tom: >
        ................ | ................ | ................ | ................ |
        ................ | ................ | ................ | ............X.xo
    harmony/drums:
      shaker: xoXoxoXoxoXoxoXo
      block: x..x..x......... | ....x...x.......
      bongo: ..........xo..x. | ..o...........xo
    arpeggio: >
      a!:2 c:2 b d c:2 a:2 c d b:2 c?:2 | a!:2 c:2 b d c:2 a^:2 d:2 c:2 b?:2
    harmony/arpeggio: >
      -:2 b^:3 c^:3 -:2 a^:3 b^:3 | -:2 c^:3 b^:3 -:2 d:2 a^:2 b^:2
    pad: a+b+c+d:16
    harmony/pad: a^+c^:16
    # The screen ticks along under the motif, and answers each reply.
    chip: >
      -:2 a^? - -:2 b^? - -:2 a^? - -:2 b^? - | -:2 a^? - -:6 E5 G#5 B5 E6 D6 B5 |
      -:2 a^? - -:2 b^? - -:2 a^? - -:2 b^? - | -:2 a^? - -:6 C5 E5 G5 Bb5 C6:2 |
      -:2 a^? - -:2 b^? - -:2 a^? - -:2 b^? - | -:2 a^? - -:6 G5 A5 C6 E6 C6 G5 |
      -:2 a^? - -:2 b^? - -:2 a^? - -:2 b^? - | -:2 a^? - -:6 D6 B5 G5 F5 D5 B4
    harmony/chip: >
      b c d - b c d - b c d - c - b - | b c d - b c d - d - c - b - a -
    wobble: >
      r^:3 -:3 f^:4 -:2 r^?:2 f^?:2 | -:3 r^:3 -:4 f^:2 r^:4
    harmony/wobble: >
      -:3 c:3 -:4 b?:2 -:4 | c:3 -:3 b:2 d?:2 -:6

  # The same again, sighing through the minor on its way home.
  answer:
    <<: *tune
    chords: C | E7 | Am | C7 | F | Fm6 | C G7 | C
    melody: >
      E5:2 G5:2 -:2 G5:2 A5!:3 G5:3 E5:2 | G#5!:6 E5:2 B4:4 E5?:2 D5:2 |
      C5:2 E5:2 -:2 E5:2 A5!:3 B5:3 C6:2 | Bb5!:6 G5:2 E5:4 G5?:2 Bb5:2 |
      A5:2 C6:2 -:2 C6:2 D6!:3 C6:3 A5:2 | Ab5!:6 F5:2 D5:6 F5?:2 |
      E5:2 G5:2 -:2 E5:2 F5!:3 E5:3 D5:2 | C5!:12 E5?:2 G5:2
    harmony/melody: >
      C5:4 E5:4 C5:6 G4:2 | B4:6 G#4:2 E4:4 G#4:4 | A4:4 C5:4 E5:8 | G5:6 E5:2 C5:4 Bb4:4 |
      A4:4 C5:4 F5:8 | C5:6 Ab4:2 F4:4 Ab4:4 | G4:4 C5:4 B4:4 G4:2 F4:2 | E4:4 G4:4 E4:6 -:2
    bass: >
      C2!:5 C3? G2:2 -:2 G2:2 C3:2 C2?:2 | E2!:5 E3? B2:2 -:2 B2:2 E2:2 G#2:2 |
      A2!:5 A2? E2:2 -:2 E2:2 A2:2 G2:2 | C3!:4 Bb2:4 G2:4 E2:4 |
      F2!:5 F3? C3:2 -:2 C3:2 A2:2 F2?:2 | F2!:6 C3:2 Ab2:6 F2?:2 |
      G2!:4 E2:2 G2?:2 G2!:4 B1:4 | C2!:4 G2:2 C3:4 G2?:2 E2:2 C2:2
    chip: >
      -:2 a^? - -:2 b^? - -:2 a^? - -:2 b^? - | -:2 a^? - -:5 E5 G#5 B5 E6 -:3 |
      -:2 a^? - -:2 b^? - -:2 a^? - -:2 b^? - | -:2 a^? - -:5 C5 E5 G5 C6 -:3 |
      -:2 a^? - -:2 b^? - -:2 a^? - -:2 b^? - | -:2 a^? - -:6 D6 C6 Ab5 F5 C5:2 |
      -:2 a^? - -:2 b^? - -:2 a^? - -:2 b^? - | -:4 E5 G5 C6 E6 G6:2 E6 - C6:2 -:2
    pad: >
      a+b+c+d:16 | a+b+c+d:16 | a+b+c+d:16 | a+b+c+d:16 |
      a+b+c+d:16 | a+b+c+d:16 | a+b+c+d:8 a+b+c+d:8 | a+b+c+d:16
    harmony/pad: >
      a^+c^:16 | a^+c^:16 | a^+c^:16 | a^+c^:16 | a^+c^:16 | a^+c^:16 | a^+c^:8 a^+b^:8 | a^+c^:16
    wobble: >
      r^:3 -:3 f^:2 -:4 r^?:2 f^?:2 | -:3 r^:3 -:4 f^:2 r^:4

  # Half time: long notes over a rippling harp figure, climbing to the top note of the piece.
  daydream:
    chords: Fmaj7 | G | Em7 | Am | Dm7 | Em7 | Fmaj7 | Gsus G7
    melody: >
      A5!:8 G5?:2 A5:2 C6:4 | B5!:6 A5?:2 G5:4 D5:4 | G5!:8 E5?:2 G5:2 B5:4 | A5!:6 G5?:2 E5:4 C5:4 |
      F5!:8 E5?:2 F5:2 A5:4 | G5!:8 E5?:2 G5:2 B5:4 | C6!:6 A5?:2 C6:4 E6!:4 | D6!:8 B5:4 G5:2 F5?:2
    harmony/melody: >
      A4:4 C5:4 E5:8 | D5:8 B4:8 | B4:4 E5:4 D5:8 | C5:8 A4:8 |
      A4:4 D5:4 C5:8 | B4:4 E5:4 D5:8 | E5:8 A5:8 | G5:8 D5:4 B4:4
    bass: >
      F2!:10 C3:2 F2:4 | G2!:10 D3:2 G2:4 | E2!:10 B2:2 E2:4 | A2!:8 G2:4 E2:4 |
      D2!:10 A2:2 D2:4 | E2!:10 B2:2 E2:4 | F2!:6 F2?:2 A2:4 C3:4 | G2!:6 G2?:2 G2:2 F2:2 D2:2 B1:2
    harmony/bass: >
      -:4 a:4 b:8 | -:4 b:4 a:8 | -:4 a:4 b:8 | -:4 b:4 a:8 |
      -:4 a:4 b:8 | -:4 a:4 b:8 | -:4 a:4 b:8 | -:4 b:4 b:8
    drums:
      kick: X.........o..... | X.....o.........
      sweep: x...o.......o... | x...o.......o...
      rim: ........x....... | ........x......o
      ride: x...o.o.x...o.o. | x...o.o.x...o.oo
      brush: >
        ................ | ................ | ................ | ............o.o. |
        ................ | ................ | ....o.......o.o. | o.o.o.ooxoxoxxXX
    harmony/drums:
      shaker: o.x.o.x.o.x.o.xo
      bongo: ......xo......x. | ...o..x.....x.o.
    arpeggio: >
      r^!:2 a b c d a^:2 b^:2 a^?:2 d:2 c?:2 | r^!:2 a b c d a^:2 d:2 c?:2 b:2 a?:2
    harmony/arpeggio: >
      -:4 c^:2 b^:2 a^:4 b^:2 c^:2 | d^:4 c^:2 a^:2 b^:4 -:4
    pad: >
      a+b+c+d:16 | a+b+c+d:16 | a+b+c+d:16 | a+b+c+d:16 |
      a+b+c+d:16 | a+b+c+d:16 | a+b+c+d:16 | a+b+c+d:7 - a+b+c+d:8
    harmony/pad: a^+c^:16
    chip: >
      -:2 b^? c^ d^ c^? b^? - -:8 | -:2 b^? - -:6 a^? b^ c^ b^? a^? -
    harmony/chip: >
      b:3 c:3 d:2 -:2 c - b - -:2
    wobble: >
      r^:6 -:4 f^?:2 r^:4 | -:4 f^:4 -:2 r^?:2 -:4
    harmony/wobble: >
      -:6 c:2 -:6 b?:2

  # The stampede: a gallop down the minor scale, then a run up into the tune again.
  chase:
    chords: Am | G | F | E7 | Am | D7 | Dm7 | G7
    melody: >
      A5!:2 E5? E5 A5:2 B5:2 C6!:3 B5:3 A5:2 | G5!:2 D5? D5 G5:2 A5:2 B5!:8 |
      F5!:2 C5? C5 F5:2 G5:2 A5!:3 G5:3 F5:2 | E5!:2 G#5:2 B5:2 G#5:2 E5!:8 |
      A5!:2 E5? E5 A5:2 B5:2 C6!:3 B5:3 A5:2 | A5!:2 D5? D5 F#5:2 A5:2 D6!:8 |
      C6!:3 A5:3 F5:2 A5!:3 F5:3 D5:2 | G5!:2 -:2 G5!:2 -:2 G4:2 B4:2 C5:2 D5:2
    harmony/melody: >
      C5:3 - C5:2 D5:2 E5:3 D5:3 C5:2 | B4:3 - B4:2 C5:2 D5:8 |
      A4:3 - A4:2 C5:2 C5:6 A4:2 | G#4:2 B4:2 D5:2 B4:2 G#4:8 |
      C5:3 - C5:2 D5:2 E5:3 D5:3 C5:2 | C5:3 - A4:2 C5:2 F#5:8 |
      F5:6 D5:2 C5:6 A4:2 | B4:2 -:2 B4:2 -:2 D4:2 G4:2 A4:2 B4:2
    bass: >
      r!:2 r? r f_:2 r:2 r!:2 r? r f_:2 A2:2 | r!:2 r? r f_:2 r:2 r!:2 r? r f_:2 G2:2 |
      r!:2 r? r f_:2 r:2 r!:2 r? r f_:2 F2:2 | E2!:2 E2? E2 B2:2 E2:2 E2!:2 D3:2 B2:2 G#2:2 |
      r!:2 r? r f_:2 r:2 r!:2 r? r G2:2 E2:2 | r!:2 r? r f:2 r:2 F#2!:2 A2:2 D3:2 A2:2 |
      D2!:3 F2:3 A2:2 D3!:3 C3:3 A2:2 | G2!:2 -:2 G2!:2 -:2 G2:2 F2:2 E2:2 D2:2
    harmony/bass: >
      -:2 b - -:2 a - -:2 b - a:2 -:2
    drums:
      kick: >
        X...x...X...x... | X...x...X...x... | X...x...X...x... | X...x...X...x... |
        X...x...X...x... | X...x...X...x... | X..x..x.X..x..x. | X...X...........
      brush: >
        ..ooX.oo..ooX.o. | ..ooX.oo..ooX.o. | ..ooX.oo..ooX.o. | ..ooX.oo..xoX.xx |
        ..ooX.oo..ooX.o. | ..ooX.oo..ooX.o. | x..x..x.X..x..x. | X...X...xo......
      hat: >
        o.x.o.x.o.x.o.x. | o.x.o.x.o.x.o.x. | o.x.o.x.o.x.o.x. | o.x.o.x.o.x.o.x. |
        o.x.o.x.o.x.o.x. | o.x.o.x.o.x.o.x. | o.x.o.x.o.x.o.x. | ................
      ride: x............... | ................ | ................ | ................
      tom: >
        ................ | ................ | ................ | ................ |
        ................ | ................ | ................ | ..........xox...
      floor_tom: >
        ................ | ................ | ................ | ................ |
        ................ | ................ | ................ | .............oXx
    harmony/drums:
      shaker: xoXoxoXoxoXoxoXo
      block: X.ox..ox..ox..ox
      bongo: ....x...x...x... | ....x...x...xoxo
    arpeggio: >
      a+b+c+d!:2 b+c? c+d? a+b+c+d:2 c+d?:2 a b c d a^:2 c:2
    harmony/arpeggio: >
      -:2 c^:2 -:2 b^:2 -:2 c^ b^ a^:2 b^:2
    pad: a+b+c+d:16
    harmony/pad: a^+c^:16
    chip: >
      a^? - b^? - a^? - b^? - a^? - b^? - a^? - b^? - | a^? - b^? - -:6 G5 B5 D6 G6 D6 B5 |
      a^? - b^? - a^? - b^? - a^? - b^? - a^? - b^? - | a^? - b^? - -:6 E6 D6 B5 G#5 E5 D5 |
      a^? - b^? - a^? - b^? - a^? - b^? - a^? - b^? - | a^? - b^? - -:6 A5 C6 D6 F#6 D6 A5 |
      b^:2 - a^:2 - d - b^:2 - a^:2 - d - | D6 - -:2 D6 - -:2 B4 - D5 - E5 - F5 -
    harmony/chip: >
      d c b c d c b c d c b c d - -:2
    wobble: >
      -:2 r^:2 -:2 f^?:2 -:2 r^:2 f^?:2 -:2
    harmony/wobble: >
      c:2 -:5 b? c:2 -:5 d?
