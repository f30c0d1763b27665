# With the files beside it, this uses every key, action and sign that Slat 1.1 added. It is frozen.
slat: 1
name: Frozen yard
include: [rules.yaml, screens.yaml]
next: cellar.yaml
par: 60
floor: check.png
ceiling: "#504860"
sky: "#284888"
light: 0.4
skyline: true
mipmaps: true
music: tune.flac
footsteps: click.wav
vars: {power: 0, coins: 0, steps: 0, sum: 0, tests: 0, figures: 0, luck: 0}
on_start: [{run: arithmetic}, {call: greet, value: sum}]
scripts:
  arithmetic:
    - set:
        sum: (2 + 3) * 4 - -7 / 2 + 7 % 4 + 1 / 0
        tests: (1 == 1) + (1 = 1) * 2 + (1 != 1) * 4 + (1 < 2) * 8 + (2 <= 1) * 16 + (2 > 1) * 32 + (1 >= 2) * 64
    - if: not false and (true or 0) && (0 || !0)
      then: [{add: {tests: 128}}]
      else: [{add: {tests: 256}}]
    - {while: steps < 3, do: [{add: {steps: 1}}, {wait: 0}]}
  figures:
    - set:
        luck: random(1000)
        figures: health + ammo + score + weapon + ticks + seconds + bonus + has(gold) + count(loot)
    - add: {figures: kills_percent + secrets_percent + treasure_percent}
tiles:
  "#": {wall: check.png, roof: "#c04040"}
  "L":
    wall: "#c03030"
    glow: {colour: "#40ff80", radius: 3, strength: 2, if: power}
    on_use: [{set: {power: 1}}, {open: gate}, {sound: click.wav}, {change: self, to: l}]
  "l": {wall: "#30c030", glow: {colour: "#40ff80", radius: 3, strength: 2, if: power}}
  "S": {wall: "#c0c030", on_shot: [{once: [{give: key}, {spawn: coin, at: [5.5, 1.5]}]}]}
  "G": {door: "#808080", tag: gate, remote: true}
  "~":
    floor: "#30a030"
    ambient: click.wav
    footsteps: click.wav
    on_stay: [{hurt: 5}, {wait: 0.1}]
    on_leave: [{heal: 2}, {message: "{{{steps} steps"}]
  "_":
    tag: lift
    on_enter: [{move: lift, floor: 0.125, ceiling: 1.5, light: 0.9, seconds: 2}, {music: none}]
  "=": {wall: {image: "#80c0ff", opacity: 0.4}, thin: true, translucent: true}
  ",": {ceiling: sky, area: 1}
  "A": {like: ",", push_again: true}
  "T": {wall: "#6060a0", ceiling_height: 3}
  "r": {ceiling: "#403020", roof: "#d08020", roof_height: 1.5, area: 2}
  "t": {like: ",", glow: {colour: "#ff9840", radius: 5, flicker: 0.5, cone: 90, facing: west, height: 0.75}}
  "a": {like: ",", tag: landing, on_enter: [{checkpoint: true}]}
  "X": {wall: "#ffffff", exit: true}
  "$": {thing: coin}
  "K": {thing: keeper}
grid: |
  #L#S########
  #E~_$.G.K###
  #.#P#=######
  #.,A,,,,,T,#
  #r,A,,t,,,,#
  #r,,,,,,,,,#
  #,,,,a,,,,,#
  #,,,,,,,,,,#
  #####X######
place:
  - {thing: barrel, at: [8.5, 6.5]}
  - {thing: knight, at: [9.5, 6.5], facing: east, deaf: true}
  - {thing: bat, at: [10.5, 3.5]}
  - {thing: rat, at: [8.5, 7.5]}
  - {thing: cook, at: [7.5, 3.5], facing: west, patrol: true}
  - {thing: ghost, at: [4.5, 4.5], tag: spirit}
  - {thing: rockets, at: [4.5, 6.5]}
  - {thing: portal, at: [1.5, 7.5]}
