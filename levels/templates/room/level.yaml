slat: 1
name: First Level
include: game.yaml
start: {at: [5.5, 8.5], facing: east}
floor: builtin:art/flags.png
ceiling: builtin:art/beams.png
light: 0.85

tiles:
  ".": {}
  "#": {wall: builtin:art/wall1.png}
  "R": {wall: builtin:art/wall2.png}
  "D": {door: builtin:art/door.png}
  "X": {wall: builtin:art/switch.png, exit: true}

things:
  barrel: {sprite: builtin:art/barrel.png, width: 0.5, height: 0.5, solid: true, half_width: 0.2}
  lantern:
    sprite: builtin:art/lantern.png
    width: 0.25
    height: 0.25
    lift: 0.76
    bright: true
    glow: {colour: "#ffc878", radius: 4, strength: 0.7, flicker: 0.1}

grid: |
  ####################
  ####################
  ####################
  ####################
  ####################
  ####################
  ####......##########
  ####......##########
  ####......##########
  ####......##########
  ####......##########
  ####################
  ####################
  ####################
  ####################
  ####################
  ####################
