# Heights and a sprite, for how-it-works.md.
slat: 1
floor: builtin:starter/flags.png
riser: builtin:starter/stone.png
lintel: builtin:starter/brick.png
start: {at: [1.1, 2.4], facing: east}
tiles:
  a: {floor_height: 0.2}
  b: {floor_height: -0.3, ceiling_height: 1.4}
  c: {floor_height: 0.6, ceiling_height: 1.8}
  o: {thing: barrel}
things:
  barrel: {sprite: builtin:art/barrel.png, width: 0.7, height: 0.7}
grid: |
  ##########
  #.a.bc...#
  #.a.bc...#
  #.a.bc...#
  #........#
  #.#.o..o.#
  ##########
