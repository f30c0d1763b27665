slat: 1
name: The Manor
floor: "#aaaaaa"
ceiling: "#ffffff"
jamb: "builtin:art/jamb.png"
tiles:
  "#": {wall: "builtin:art/wall3.png"}
  "=": {wall: "builtin:art/wall9.png"}
  "%": {wall: "builtin:art/wall4.png"}
  "B": {wall: "builtin:art/hall-banner.png"}
  "O": {wall: "builtin:art/ossuary.png"}
  "D": {door: "builtin:art/door.png"}
  "G": {door: "builtin:art/gold-door.png"}
  "b": {thing: barrel}
  "x": {thing: bones}
things:
  barrel: {sprite: "builtin:art/barrel.png", width: 0.5, height: 0.5, solid: true}
  bones: {sprite: "builtin:art/bones.png", width: 0.75, height: 0.25}
grid: |
  ########B##B########
  #....#b.......#....=
  #...b#..%..%.b#.==.=
  #E...D........G....=
  #...b#..b....b#.==.=
  #b...#b..b....#....=
  ##D#####B##B####=D==
  %...%OOOOOOOOOO%...%
  %.b.%O..x...x.O%.b.%
  %...D..........D...%
  %b..%O.x.OO...O%..b%
  %%%%%OOOOOOOOOO%%%%%
