# A flashlight whose battery runs down. Walk on to the bones for another.
light: 0.05
mipmaps: true
floor: builtin:art/cobbles.png
ceiling: builtin:art/rock.png
start: {at: [1.5, 1.5], facing: 8}
vars: {battery: 30}
player:
  glow: {colour: "#fff4d8", cone: 55, radius: 12, strength: 1.3, if: battery > 0}
on_start: [{while: 1, do: [{wait: 1}, {if: battery > 0, then: [{add: {battery: -1}}]}]}]
tiles:
  "#": {wall: builtin:art/wall5.png}
  "s": {thing: skeleton, facing: west}
  "b": {thing: bones, on_enter: [{set: {battery: 30}}]}
things:
  skeleton: {sprite: {image: builtin:art/skeleton.png, views: 8}}
  bones: {sprite: builtin:art/bones.png, width: 0.75, height: 0.25, glow: {colour: "#305830", radius: 1.5}}
grid: |
  ############
  #..b.......#
  ####s.####.#
  #..........#
  ############
