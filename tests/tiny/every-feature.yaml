slat: 1
name: "*/ \"Café\" ??/ \\ %s\n1"
floor: ../../levels/art/flags.png
ceiling: "#405060"
riser: "#a04020"
lintel: "#20a040"
sky: "#80a0ff"
fog: {colour: "#102030", start: 1, end: 9}
aspect: 1.2
mipmaps: true
skyline: true
player: {glow: {cone: 90}}
door_seconds: 2
start: {at: [3.3, 3.6], facing: 10}
tiles:
  "#": {wall: ../../levels/art/wall1.png}
  "F": {wall: "#ff0000", west: ../../levels/art/wall2.png}
  "D": {door: ../../levels/art/door.png, jamb: "#ffff00"}
  "=": {wall: ../../levels/art/bars.png, thin: true}
  "P": {pushwall: "#00ffff"}
  "_": {floor: "#ffffff", floor_height: 0.25, light: 0.5}
  "^": {ceiling_height: 2, ceiling: "#ff00ff"}
  "o": {sky: true}
  "b": {thing: barrel}
things:
  barrel: {sprite: ../../levels/art/barrel.png, solid: true, width: 0.6, height: 1.5, lift: 0.1, glow: "#f80"}
grid: |
  ########
  #.b....#
  ###=####
  P^..._.F
  #.o..b.#
  ###D####
  #......#
  ########
