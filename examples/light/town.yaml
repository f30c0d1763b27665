# A town at dusk, from the top of a tower. The steps behind you lead down.
skyline: true
mipmaps: true
light: 0.55
sky: builtin:art/sky.png
ceiling: sky
floor: builtin:art/cobbles.png
riser: builtin:art/wall1.png
fog: {colour: "#4a3870", start: 8, end: 60}
start: {at: [11.5, 21.1], facing: north}
tiles:
  "#": {wall: builtin:art/wall1.png, roof: builtin:art/flags.png, ceiling_height: 1.5}
  "T": {like: "#", wall: builtin:art/window.png, ceiling_height: 5}
  "H": {wall: builtin:art/wall2.png, roof: builtin:art/boards.png}
  "W": {like: H, wall: builtin:art/wall6.png, ceiling_height: 2}
  "r": {ceiling: builtin:art/beams.png, roof: builtin:art/boards.png, roof_height: 1.125}
  '"': {floor: builtin:art/grass.png}
  "t": {like: '"', thing: pine}
  "b": {thing: brazier}
  "1": {floor: builtin:art/flags.png, floor_height: 0.25}
  "2": {like: "1", floor_height: 0.5}
  "3": {like: "1", floor_height: 0.75}
  "4": {like: "1", floor_height: 1}
  "5": {like: "1", floor_height: 1.25}
  "6": {like: "1", floor_height: 1.5}
  "7": {like: "1", floor_height: 1.75}
  "8": {like: "1", floor_height: 2}
  "9": {like: "1", floor_height: 2.25}
  "^": {like: "1", floor_height: 2.5}
things:
  pine: {sprite: builtin:art/pine.png, width: 1.25, height: 2.5}
  brazier:
    sprite: {image: builtin:art/brazier.png, frames: 4, seconds: 0.11}
    width: 0.5
    height: 0.75
    bright: true
    glow: {colour: "#ff9840", radius: 4, strength: 1.4, flicker: 0.3, height: 0.7}
grid: |
  T########Trrr#T########T
  #"""t""""".....""t"""""#
  #""WWW""""b...b"""WWW""#
  #""WWW.....TT.....WWW"t#
  #t"........TT..........#
  #""..HH..b......HHH..b.#
  #""..HH.........HHH....#
  #"t......Wrrr..........#
  #...WW...WrrW.b...WW."t#
  #.b.WW............WW.""#
  #........"t".........""#
  #..HHH...""".HH..b.....#
  #..HHH.b.....HH....HH..#
  #..............HrrrHH..#
  #.....HH...b...HrrrHH..#
  #.....HH...............#
  #......................#
  #......................#
  #......................#
  #......................#
  #......................#
  #..........^...........#
  #..........987654321...#
  T######################T
