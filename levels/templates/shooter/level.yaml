slat: 1
name: The Guardroom
include: game.yaml
message: Find the gold key.
start: {at: [2.5, 11.5], facing: 335}
floor: builtin:art/flags.png
ceiling: builtin:art/beams.png
riser: builtin:art/steps.png
lintel: builtin:art/wall1.png
light: 0.65

tiles:
  ".": {}
  ":": {floor: builtin:art/boards.png}
  ",": {floor: builtin:art/grass.png, ceiling: sky, ceiling_height: 2, light: 0.85}
  "#": {wall: builtin:art/wall1.png}
  "R": {wall: builtin:art/wall2.png}
  "I": {wall: builtin:art/ivy.png}
  "t":
    wall: {image: builtin:art/torch.png, frames: 4, seconds: 0.11}
    glow: {colour: "#ff9840", radius: 4, strength: 0.8, flicker: 0.35, height: 0.65}
  "=": {wall: builtin:art/bars.png, thin: true}
  "D": {door: builtin:art/door.png}
  "Y": {door: builtin:art/gold-door.png, key: gold}
  "P": {pushwall: builtin:art/loose-stone.png}
  "L":
    wall: builtin:art/lever.png
    on_use: [{open: gate}, {change: self, to: l}, {message: A gate opens in the yard.}]
  "l": {wall: builtin:art/lever-pulled.png}
  "G": {door: builtin:art/gate.png, tag: gate, remote: true}
  "X": {wall: builtin:art/switch.png, exit: true}

place:
  - {thing: barrel, at: [5.5, 12.5]}
  - {thing: shot, at: [4.5, 10.5]}
  - {thing: armour, at: [6.5, 9.5]}
  - {thing: skeleton, at: [11.5, 11.5], facing: west}
  - {thing: sentry, at: [13.5, 9.5], facing: west}
  - {thing: lantern, at: [11.5, 10.5]}
  - {thing: bread, at: [9.5, 12.5]}
  - {thing: blunderbuss, at: [2.5, 6.5]}
  - {thing: hound, at: [9.5, 2.5], facing: south}
  - {thing: pine, at: [8.5, 4.5]}
  - {thing: fountain, at: [11.5, 3.5]}
  - {thing: gold key, at: [17.5, 3.5]}
  - {thing: chest, at: [17.5, 2.5]}

grid: |
  ####################
  #######IIIIIIII#####
  #######I,,,,,,,=..##
  #######I,,,,,,,G..##
  #######I,,,,,,,=..##
  #######I,,,,,,,I####
  ##...##IIIIDIII#####
  ##...######.########
  ###P#t##RRR.RRL#####
  #......#R::::::R####
  #......D:::::::Y..X#
  #......#R::::::R####
  #......#R::::::R####
  ####t###RRRRRRRR####
  ####################
