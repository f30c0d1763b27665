# Four textures keep the program under the 24 KB that TI's OS 2 will start.
slat: 1
name: The Lodge
floor: "#ffffff"
ceiling: "#aaaaaa"
tiles:
  "#": {wall: "builtin:art/wall3.png"}
  "=": {wall: "builtin:art/wall9.png"}
  "D": {door: "builtin:art/gold-door.png"}
  "b": {thing: barrel}
things:
  barrel: {sprite: "builtin:art/barrel.png", width: 0.5, height: 0.5, solid: true}
grid: |
  #######=#=#=###
  #...#.........#
  #...#.b.=..=..=
  #E..D.........#
  #..b#...=..=.b=
  #...#b........#
  ##D########D###
  =...#.........#
  =.#.#..b..==..#
  =...D.....==.b#
  =.#.#.........#
  =b..#.##...##.#
  #===###########
