# What the studio offers to add to a level. A tile brings along those that its events name.
include: builtin:lit-rules.yaml

tiles:
  Wall: {wall: builtin:art/wall2.png}
  Floor: {floor: builtin:art/boards.png}
  Door: {door: builtin:art/door.png}
  Locked door: {door: builtin:art/gold-door.png, key: gold}
  Secret wall: {pushwall: builtin:art/loose-stone.png}
  Exit switch: {wall: builtin:art/switch.png, exit: true}
  Lever and gate: {wall: builtin:art/lever.png, on_use: [{open: gate}, {change: self, to: Pulled}]}
  Pulled: {wall: builtin:art/lever-pulled.png}
  Gate: {door: builtin:art/gate.png, tag: gate, remote: true}
  Teleporter: {floor: builtin:art/treadplate.png, on_enter: [{teleport: landing}]}
  Landing: {floor: builtin:art/marble.png, tag: landing}
  Bars: {wall: builtin:art/bars.png, thin: true}
  Wall torch:
    wall: {image: builtin:art/torch.png, frames: 4, seconds: 0.11}
    glow: {colour: "#ff9840", radius: 4, strength: 0.8, flicker: 0.35, height: 0.65}
  Sign: {wall: builtin:art/wall5.png, on_use: [{say: Something is written here.}]}
  Trigger: {floor: builtin:art/carpet.png, on_enter: [{message: Something stirs.}]}
  Open air: {floor: builtin:art/grass.png, ceiling: sky}
  Water: {floor: {image: builtin:art/water.png, frames: 6, seconds: 0.16}, floor_height: -0.125}
  Lava:
    floor: {image: builtin:art/melt.png, frames: 6, seconds: 0.16}
    floor_height: -0.125
    on_stay: [{hurt: 5}, {wait: 0.5}]

things:
  crown:
    sprite: {image: builtin:art/crown.png, frames: 4, seconds: 0.12}
    width: 0.6
    height: 0.65
    lift: 0.3
    bright: true
    pickup: {score: 10000, exit: true}
  person:
    sprite: builtin:lighthouse/art/tam.png
    width: 0.95
    height: 0.95
    solid: true
    on_use: [{say: Good evening., picture: builtin:lighthouse/art/tam-face.png}]
  cat:
    sprite: builtin:lighthouse/art/cat.png
    width: 0.95
    height: 0.95
    on_use: [{sound: builtin:lighthouse/sounds/mew.ogg}]
  tree: {sprite: builtin:lighthouse/art/tree.png, width: 2.2, height: 2.2, solid: true, half_width: 0.12}
  light: {glow: {colour: "#ffd890", radius: 5}}

grid: |
  .,.
  .,.
