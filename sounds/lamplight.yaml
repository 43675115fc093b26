# A nocturne in waltz time. docs/making/songs.md describes the notation.

title: Lamplight
tempo: 84
metre: 3/4
key: E minor

parts:
  melody: {instrument: piano, loudness: -19}
  bass: {instrument: double_bass, loudness: -22}
  drums: {loudness: -28}
  arpeggio: {instrument: harp, loudness: -22.5}
  pad: {instrument: strings, loudness: -24}
  chip: {instrument: music_box, loudness: -25.5}
  wobble: {instrument: kalimba, loudness: -25.5}
  harmony/melody: {instrument: clarinet, loudness: -24.5}
  harmony/drums: {loudness: -31}
  harmony/arpeggio: {instrument: guitar}
  harmony/chip: {instrument: vibraphone}
  harmony/wobble: {instrument: harp}

form: [dusk, moths, window, moths]

patterns:
  melody/2: t!:2 u?:2 t:2 o t? u:2 t?:2 | t!:3 o? t:2 u?:2 u:2 t?:2
  melody/3: t+u:4 t+u!:8 | t+t_:8 u?:4
  harmony/melody: -:4 u:8 | u:8 u?:4
  bass: r!:10 -:2 | r!:8 f?:4
  bass/2: r!:4 f:4 m^?:4 | r!:4 m:4 f?:4
  bass/3: r!:3 -:3 r?:2 f:3 - | r!:6 r^?:2 f:2 m?:2
  harmony/bass: -:4 m^:8 | f^:8 m^?:4
  drums:
    sweep: x...o...o...
    brush: ....o...o... | ....o...o.o.
    kick: o...........
    bell: o........... | ............ | ............ | ............
  drums/2:
    kick: x.........o.
    brush: ....x...x... | ....x..ox.o.
    ride: x...o..oo...
  # The clock on the landing.
  drums/3:
    block: x.......o... | ....o.......
    rim: ....o....... | x.......o...
    sweep: x...........
  harmony/drums:
    shaker: o.o.x.o.x.o.
    bell: ............ | ........o...
  arpeggio: r^!:2 a?:2 b:2 c:2 d:2 c?:2 | r^!:2 b?:2 c:2 d:2 c:2 b?:2
  arpeggio/2: r^!:4 b+c+d:4 b+c+d?:4
  arpeggio/3: r^! a? b c d a^ b^! a^ d c b a? | r^! a? b c d a^ c^!:2 -:2 d?:2
  harmony/arpeggio: -:4 a+c:4 b+d?:4
  pad: a+b+c:12
  pad/2: -:4 a+b+c:4 a+b+c?:4
  pad/3: r^+d:8 c:4 | f^+b:8 c+d?:4
  harmony/pad: d+b^:12
  chip: -:8 d^?:2 c^?:2 | -:4 b^:2 c^?:2 d^:4
  chip/2: a^:2 c^?:2 b^:2 d^?:2 c^:2 b^?:2
  chip/3: d^:4 -:8 | -:2 d^? c^? b^:4 -:4
  harmony/chip: -:6 c:2 d?:4 | b:4 -:8
  wobble: r^:4 -:4 f^?:4 | -:4 m^:4 f^?:4
  wobble/2: r^:2 f^?:2 -:2 f^?:2 m^:2 f^?:2
  wobble/3: r^+f^:6 m^?:6
  harmony/wobble: -:6 c:2 -:4 | -:10 b?:2

sections:
  # A leap of a sixth that sinks back, each time from a higher note.
  dusk:
    chords: Em | Am | B7 | Em | C | G | F#m7b5 | B7
    melody: >
      B4:4 G5!:6 F#5?:2 | E5:8 C5?:4 | B4:4 A5!:6 G5?:2 | G5:2 F#5?:2 E5:8 |
      E5:4 C6!:6 B5?:2 | B5:6 G5?:2 D5:4 | C5?:4 E5:4 A5!:2 G5:2 | F#5:8 -:4

  # It strays into the major, and comes home by way of F.
  moths:
    chords: Em | Am | D7 | G | C | F | Em B7 | Em
    melody: >
      B4:4 G5!:6 F#5?:2 | E5:8 C5?:2 E5?:2 | D5:4 C6!:6 A5?:2 | B5:8 G5?:4 |
      E5:4 C6!:6 B5?:2 | A5!:6 F5?:2 C5:4 | B4:4 G5:4 F#5:2 D#5?:2 | E5:8 -:4

  # A lit window: E major, and a tune that rises by step instead.
  window:
    chords: E | G#m | A | E | F#m7 | C#m | Am | B7
    melody: >
      G#5?:2 A5:2 B5:4 E6!:4 | D#6!:6 B5?:2 G#5:4 | A5?:2 B5:2 C#6:4 E6!:4 | B5!:8 G#5?:4 |
      F#5?:2 G#5:2 A5:4 C#6!:4 | G#5:6 E5?:2 C#5:4 | C5?:2 E5:2 A5:4 C6!:4 | B5:4 F#5:4 D#5?:2 -:2
    harmony/melody: u:4 u:8 | u:8 u?:4
    bass: r!:4 f?:4 r^?:4 | r!:8 f?:4
    arpeggio: r^! a? b c d:2 a^:2 d?:2 c?:2
    pad: a+b+c+d:12
