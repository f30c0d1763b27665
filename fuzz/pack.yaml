# A little of everything, from which the build makes the seed of pack_fuzz.c.
slat: 1
name: One seed
font: seeds/font/cubic.otf
next: pack.yaml
sky: seeds/media/palette.png
fog: {colour: "#445566", start: 1, end: 9}
mipmaps: true
skyline: true
player: {ammo: 9, glow: {cone: 60, if: ammo}}
sounds: {door_opens: seeds/media/8-bit.wav}
weapons:
  pistol: {sprite: seeds/media/rgba.png, owned: true, rounds: 1, attack: {seconds: 0.02, damage: 9}}
things:
  key: {sprite: seeds/media/rgba.png, pickup: {key: gold, ammo: 1}}
  guard:
    sprite: seeds/media/rgba.png
    enemy: {health: 12, hesitation: 0.01, drops: key, attack: {seconds: 0.02, damage: 4, missile: key}}
tiles:
  "#": {wall: "#804020", exit: true, thrown: "#208040"}
  "D": {door: seeds/media/rgba.png, key: gold}
  "P": {pushwall: "#404040"}
  "k": {thing: key, floor_height: 0.1, sky: true, glow: true}
  "g": {thing: guard, facing: west}
episodes: [{name: One, level: pack.yaml}]
hud: [{time: seconds, ends_view: true, anchor: bottom}]
screens:
  - screen: menu
    elements:
      - {rows: seeds/media/rgba.png, letters: {image: seeds/media/rgba.png, frames: 2}, proportional: true}
grid: |
  #P####
  #EkDg#
