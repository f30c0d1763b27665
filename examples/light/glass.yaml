# A ghost between a pane of glass and a grate.
light: 0.4
mipmaps: true
floor: builtin:art/marble.png
ceiling: builtin:art/vault.png
start: {at: [1.6, 2.7], facing: -6}
tiles:
  "#": {wall: builtin:art/wall1.png}
  "G": {wall: {image: "#80c0ff", opacity: 0.25}, thin: true, translucent: true, blocks: [bodies, shots]}
  "=": {wall: builtin:art/bars.png, thin: true, axis: north-south}
  "g": {thing: ghost, facing: west}
things:
  ghost:
    sprite: {image: builtin:art/wraith.png, views: 8, opacity: 0.6}
    translucent: true
    bright: true
    glow: {colour: "#60ffc0", radius: 3, flicker: true}
grid: |
  ########
  #..#.=.#
  #..Gg=.#
  #..#.=.#
  ########
