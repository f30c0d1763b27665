# Every setting and control of Slat 1.1, none at its default.
skill: 4
volume: 35
music_volume: 15
fov: 90
sensitivity: 250
look: off
invert: on
always_run: on
crosshair: off
bob: off
fullscreen: on
keys:
  forward: [I, Pad Up]
  back: [K]
  step_left: [J]
  step_right: [L]
  turn_left: [Comma]
  turn_right: [Period]
  run: [Caps Lock]
  fire: [Mouse 4]
  use: [Enter]
  next_weapon: [Right Bracket]
  previous_weapon: [Left Bracket]
  plan: [Page Up]
  explain: []
  quick_save: [F2, Pad LS]
  quick_load: [F4]
  keys: [F5]
  timing: [F9]
  fullscreen: [F10]
  screenshot: [Insert]
