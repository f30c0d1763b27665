slat: 1
name: The Manor
floor: "#aaaaaa"
ceiling: "#ffffff"
jamb: ../../levels/art/jamb.png
tiles:
  "#": {wall: ../../levels/art/wall3.png}
  "=": {wall: ../../levels/art/wall9.png}
  "%": {wall: ../../levels/art/wall4.png}
  "B": {wall: ../../levels/art/hall-banner.png}
  "O": {wall: ../../levels/art/ossuary.png}
  "D": {door: ../../levels/art/door.png}
  "G": {door: ../../levels/art/gold-door.png}
  "b": {thing: barrel}
  "x": {thing: bones}
things:
  barrel: {sprite: ../../levels/art/barrel.png, width: 0.5, height: 0.5, solid: true}
  bones: {sprite: ../../levels/art/bones.png, width: 0.75, height: 0.25}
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
