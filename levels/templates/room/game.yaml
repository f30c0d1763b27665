# What all the levels share.
title: {text: My Game}
player: {ammo: 20}
mipmaps: true
skyline: true
sky: builtin:art/sky.png
jamb: builtin:art/jamb.png
sounds:
  door_opens: builtin:sounds/door-opens.wav
  door_shuts: builtin:sounds/door-shuts.wav
  locked: builtin:sounds/locked.wav
  pushwall: builtin:sounds/grind.wav
  hurt: builtin:sounds/hurt.wav
  exit: builtin:sounds/toll.wav
