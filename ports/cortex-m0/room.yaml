slat: 1
name: Two Rooms
floor: "builtin:art/flags.png"
ceiling: "#383838"
tiles:
  "#": {wall: "builtin:art/wall6.png"}
  "=": {wall: "builtin:art/wall3.png"}
  "D": {door: "builtin:art/door.png"}
  "b": {thing: barrel}
things:
  barrel: {sprite: "builtin:art/barrel.png", width: 0.5, height: 0.5, solid: true}
grid: |
  #######====
  #....b#..b=
  #.....#...=
  #.E...D...=
  #.....#...=
  #b....#...=
  #######====
