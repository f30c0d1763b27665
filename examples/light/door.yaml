# A fire behind a door. Try it half open: slat play examples/light/door.yaml --open 0.6
light: 0.24
mipmaps: true
floor: builtin:art/flags.png
ceiling: builtin:art/beams.png
lintel: builtin:art/wall1.png
ceiling_height: 1.0625
start: {at: [2.5, 3.7], facing: -3}
tiles:
  "#": {wall: builtin:art/wall1.png}
  "R": {wall: builtin:art/wall2.png}
  "B": {wall: builtin:art/wall8.png}
  "D": {door: builtin:art/door.png, jamb: builtin:art/jamb.png, ceiling_height: 1}
  "G": {wall: {image: "#90d0ff", opacity: 0.15}, thin: true, translucent: true, ceiling_height: 1}
things:
  brazier:
    sprite: {image: builtin:art/brazier.png, frames: 4, seconds: 0.11}
    width: 0.5
    height: 0.75
    bright: true
    glow: {colour: "#ff9840", radius: 8, strength: 1.6, flicker: 0.3, height: 0.7}
  ghost:
    sprite: {image: builtin:art/wraith.png, views: 8, opacity: 0.7}
    bright: true
    translucent: true
    glow: {colour: "#40b0ff", radius: 4.5, strength: 1.2}
  skeleton: {sprite: {image: builtin:art/skeleton.png, views: 8}}
  barrel: {sprite: builtin:art/barrel.png, width: 0.5, height: 0.5, solid: true}
place:
  - {thing: ghost, at: [6.25, 2.15], facing: 150}
  - {thing: brazier, at: [7.6, 4.5]}
  - {thing: skeleton, at: [4.6, 4.6], facing: 200}
  - {thing: barrel, at: [4.7, 5.6]}
grid: |
  #########
  #....#..#
  #....G..#
  #....BRRR
  #....D..R
  #....B..R
  #....#..R
  ######RRR
