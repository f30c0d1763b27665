# A level to make your own. Run `slat level.yaml`, edit this file and save: the window follows.
# `slat info level.yaml` says what is wrong with it.
slat: 1
name: My Level

# An image is a PNG of any size, named from this file's folder, or a colour in quotes.
floor: flags.png
ceiling: "#2c2430"
riser: stone.png            # the sides of steps
light: 0.65                 # from 0 to 1, before any glow
mipmaps: true               # distant pictures do not shimmer
skyline: true               # under a sky, what is tall shows over a low wall
player: {glow: {colour: "#ffc070", radius: 6, strength: 0.7, flicker: 0.2}}   # a torch in hand

# What each character of the grid means. Keep the quotes.
# Without a line here, "." is floor, and N, E, S or W is the start, facing that way.
tiles:
  "#": {wall: stone.png}
  "B": {wall: banner.png}
  "R": {wall: brick.png}
  "D": {door: door.png}
  "P": {pushwall: brick.png}              # a secret: it slides back when used
  "=": {wall: bars.png, thin: true}       # the holes in a PNG are seen through
  "_":
    floor_height: 0.125                   # a room is 1 high, and you can climb 0.25
    glow: {colour: "#3060c0", radius: 3, strength: 0.5}   # walls cast shadows
  "b": {thing: barrel}

things:
  barrel: {sprite: barrel.png, width: 0.5, height: 0.5, solid: true}

# North is up.
grid: |
  ####B#B##RRRRRRR
  #......b#.....bR
  #.......=......R
  #.......B...__.R
  #.E.....D...__.R
  #.......B......R
  #.....b.#RRRPRRR
  ##########R...RR
  ##########Rb..RR
  ##########RRRRRR
