# What all the levels share.
title: {text: The Lost Cat, subtitle: A very short story}
show: {tally: false, skill: false}
player: {speed: 2.8, bob: 0.02}
mipmaps: true
skyline: true
sounds: {door_opens: builtin:sounds/door-opens.wav, door_shuts: builtin:sounds/door-shuts.wav}
vars: {asked: 0, cat: 0}
hud:
  - {picture: builtin:lighthouse/art/cat-face.png, if: cat, anchor: bottom_left, at: [6, 6], height: 32}
  - {crosshair: true}
