# What the four levels share: how far the story has got, and what to do next.
slat: 1
mipmaps: true
skyline: true
player:
  speed: 2.6
  bob: 0.02
  glow: {colour: "#ffc860", radius: 5, strength: 0.7, flicker: 0.2, if: flame}  # The Light, in its jar.
sounds: {door_opens: builtin:sounds/door-opens.wav, door_shuts: builtin:sounds/door-shuts.wav, pushwall: builtin:sounds/grind.wav}

vars:
  landed: 0
  letter: 1   # These four are 1 while the player carries that thing.
  sprat: 0
  jar: 0
  flame: 0
  told: 0     # Maud has said where the Light went.
  cat: 0      # Bosun has gone home.
  mill: 0     # The wheel turns.
  stones: 0   # The spans of stepping stones that are up.
  found: 0    # The Light has asked for a jar.
  bottles: 0  # Of three, one in each of these places:
  beach_bottle: 0
  mill_bottle: 0
  grotto_bottle: 0

hud:
  - {picture: art/letter.png, if: letter, anchor: bottom_left, at: [6, 6], height: 24}
  - {picture: art/sprat.png, if: sprat, anchor: bottom_left, at: [34, 6], height: 24}
  - {picture: art/jar.png, if: jar, anchor: bottom_left, at: [34, 6], height: 24}
  - {picture: art/flame.png, if: flame, anchor: bottom_left, at: [34, 6], height: 24}
  - {picture: art/bottle.png, if: bottles, anchor: bottom_right, at: [32, 6], height: 24}
  - {text: "{bottles} / 3", if: bottles, anchor: bottom_right, at: [6, 10], height: 12}
  - {crosshair: true}

scripts:
  goal:
    - if: flame
      then: [{message: Carry the Light to the top of the tower.}]
    - if: not flame and not told and not mill
      then: [{message: Take the letter up the steps to the lighthouse.}]
    - if: told and not mill
      then: [{message: Start the mill at the west end of the quay.}]
    - if: mill and not found and not flame
      then: [{message: Find the Light in the grotto east of the quay.}]
    - if: found and not jar and not flame
      then: [{message: Ask Pip on the quay for a jar.}]
    - if: found and jar
      then: [{message: Take the jar to the Light in the grotto.}]
  take_bottle:
    - add: {bottles: 1}
    - sound: sounds/found.ogg
    - message: "Lost post: {bottles} of 3."

things:
  bottle: {sprite: art/bottle.png, width: 0.35, height: 0.35, bright: true, tag: bottle}
  barrel: {sprite: builtin:art/barrel.png, width: 0.5, height: 0.5, solid: true, half_width: 0.2}
  lamp post:
    sprite: art/lamp-post.png
    width: 0.3
    height: 1.5
    bright: true
    solid: true
    half_width: 0.08
    glow: {colour: "#ffc060", radius: 4.5, strength: 0.9, height: 1.35}
  person: {width: 0.95, height: 0.95, solid: true, half_width: 0.25}
