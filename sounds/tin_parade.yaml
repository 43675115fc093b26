# A march for toy soldiers, with a trio. docs/making/songs.md describes the notation.

title: Tin Parade
tempo: 116
metre: 6/8
key: Bb major

parts:
  melody: {instrument: trumpet, loudness: -19.5}
  bass: {instrument: tuba, loudness: -21.5}
  drums: {loudness: -23.5}
  arpeggio: {instrument: clarinet, loudness: -24}
  pad: {instrument: horn, loudness: -25.5}
  chip: {instrument: xylophone, loudness: -24.5}
  wobble: {instrument: timpani, loudness: -25}
  harmony/melody: {instrument: clarinet}
  harmony/arpeggio: {instrument: flute, loudness: -28}
  harmony/pad: {instrument: organ}
  harmony/chip: {instrument: music_box}

form: [fall_in, salute, trio, trio_again, skirmish, salute]

patterns:
  melody/2: t!:2 t? t? t:2 o!:2 t:2 u:2 | t!:2 u:2 t:2 o!:4 -:2
  melody/3: t!:6 o:4 t:2 | u:6 t:4 -:2
  harmony/melody: u:4 u?:2 u:4 -:2 | u:6 u:4 -:2
  bass: r!:3 -:3 f:3 -:3 | r!:3 -:3 f:3 - m?:2
  bass/2: r!:4 m:2 f:4 m:2 | r^!:4 f:2 m:2 f:2 r:2
  bass/3: r!:10 -:2 | f:6 r:4 -:2
  harmony/bass: r^:3 -:3 m^:3 -:3 | f^:4 m^:2 r^:3 -:3
  drums:
    kick: X.....x.....
    snare: X...x.X...x. | x.o.x.X..... | X...x.X...x. | ooooxoX...x.
    crash: >
      x........... | ............ | ............ | ............ |
      ............ | ............ | ............ | ............
  drums/2:
    kick: X.....X.....
    snare: Xoooxoxoooxo | Xoxoxox.X.X.
    tom: ............ | ........x...
    hat: x.....x.....
  drums/3:
    block: X...x.X..... | X.x.x.X.....
    rim: ..o.....o.x. | ..........x.
    kick: x...........
    bell: ......x..... | ............
  harmony/drums:
    hat: x.o.o.x.o.o.
    bell: x........... | ......o.....
  # The "pah" to the tuba's "oom".
  arpeggio: -:4 b+c+d:2 -:4 b+c+d:2 | -:2 b+c+d? - b+c+d:2 -:2 b+c+d? - b+c+d:2
  arpeggio/2: a!:2 b:2 c:2 d!:2 c:2 b:2 | a!:2 c:2 d:2 a^!:2 d:2 c:2
  arpeggio/3: d! c d c b c a!:2 -:2 c:2 | a! b c d a^ d c!:2 -:2 b:2
  harmony/arpeggio: -:6 c^ d^ c^ d^ c^:2 | b^:2 -:8 a^:2
  pad: a+b+c:10 -:2
  pad/2: a+b+c!:3 - a+b+c?:2 a+b+c:4 -:2 | a+b+c!:2 a+b+c?:2 a+b+c?:2 b+c+d:4 -:2
  pad/3: b:6 c:6 | d:6 c:4 b:2
  harmony/pad: d+b^:12
  chip: c^:2 -:4 a^:2 -:4 | -:6 b^:2 c^:2 d^:2
  chip/2: a^! b^ c^ d^ c^ b^ a^!:2 c^:2 b^:2 | d^!:2 d^? d^? d^:2 c^!:2 b^:2 a^:2
  chip/3: t!:4 t:2 t!:4 t:2 | t!:6 o:2 -:4
  harmony/chip: -:4 b^:2 -:4 c^:2 | a^:2 -:10
  wobble: r!:4 -:8 | f:4 -:4 f?:2 f:2
  wobble/2: r!:4 r?:2 f!:4 f?:2 | r!:2 r?:2 r?:2 f!:4 -:2
  wobble/3: r? r? r? r? r r r!:4 -:2 | -:6 f!:4 -:2
  harmony/wobble: -:6 c:2 -:4 | -:4 b?:2 c:2 -:4

sections:
  # A bugle call, and a stamping reply.
  fall_in:
    chords: Bb | Bb | Eb | Bb | F7 | Bb | C7 | F7
    melody: >
      F4!:4 Bb4:2 D5!:4 Bb4:2 | F5!:6 F5:2 G5:2 F5:2 | Eb5!:4 G5:2 Bb5!:4 G5:2 | F5!:6 D5:4 -:2 |
      Eb5!:2 Eb5:2 Eb5:2 C5!:4 Eb5:2 | D5!:2 D5:2 D5:2 Bb4!:4 D5:2 | C5!:4 E5:2 G5!:4 E5:2 |
      F5!:6 F4:2 -:4

  salute:
    chords: Bb | Bb7 | Eb | Edim7 | Bb | G7 | C7 F7 | Bb
    melody: >
      F4!:4 Bb4:2 D5!:4 Bb4:2 | F5!:6 F5:2 G5:2 Ab5:2 | G5!:4 Eb5:2 Bb5!:4 G5:2 | Bb5!:6 G5:4 -:2 |
      F5!:2 F5:2 F5:2 D5!:4 F5:2 | G5!:2 G5:2 G5:2 D5!:4 B4:2 | C5!:4 G5:2 F5!:2 Eb5:2 C5:2 |
      Bb4!:6 Bb5!:2 -:4

  # As in any march, the trio sings, a fourth higher in key and softer.
  trio: &trio
    chords: Eb | Eb | Ab | Eb | Bb7 | Cm | F7 | Bb7
    melody: >
      G4:6 Bb4:6 | Eb5:10 D5?:2 | C5:6 Eb5:4 C5?:2 | Bb4:10 -:2 |
      Ab4:6 Bb4:4 D5?:2 | Eb5:6 G5:4 Eb5?:2 | C5:6 A4:4 C5?:2 | Bb4:10 -:2
    harmony/melody: o:6 o:6 | o:10 -:2
    arpeggio: a?:2 b:2 c?:2 d:2 c?:2 b?:2
    chip: -:6 c^?:2 -:4 | -:4 d^?:2 c^:2 b^?:2 a^?:2
    drums:
      kick: x.....o.....
      rim: ....x.....x. | ....x.x...x.
      snare: ............ | ............ | ............ | ......ooooxo
      bell: x........... | ............

  trio_again:
    <<: *trio
    chords: Eb | Eb7 | Ab | Adim7 | Eb | Bb7 | Eb | F7
    melody: >
      G4:6 Bb4:6 | Eb5:6 G5:6 | Ab5!:6 Eb5:4 C5?:2 | Gb5!:10 Eb5?:2 |
      G5:6 Eb5:4 Bb4?:2 | F5:6 Ab4:4 D5?:2 | Eb5:10 -:2 | F5!:2 F5:2 F5:2 Eb5!:2 C5:2 A4:2

  # Volleys in the minor, which end in the call to fall in.
  skirmish:
    chords: Gm | D7 | Gm | D7 | Cm | Eb | C7 | F7
    melody: >
      G5!:2 -:2 G5:2 D5!:2 -:2 Bb4:2 | A4:2 C5:2 D5:2 F#5!:4 -:2 |
      G5!:2 -:2 G5:2 D5!:2 -:2 Bb4:2 | C5:2 D5:2 F#5:2 A5!:4 -:2 |
      G5!:2 -:2 G5:2 Eb5!:2 -:2 C5:2 | Bb4:2 Eb5:2 G5:2 Bb5!:4 -:2 |
      G5!:2 E5:2 C5:2 Bb4:2 C5:2 E5:2 | F5!:2 -:4 C5:2 A4:2 G4:2
    bass: r!:2 -:2 r:2 f!:2 -:2 m:2 | r!:2 m:2 f:2 r^!:4 -:2
    drums:
      kick: X.....X..... | X.....X.....
      snare: X...X.X...X. | xoxoxoX.....
      crash: ............ | ......x.....
