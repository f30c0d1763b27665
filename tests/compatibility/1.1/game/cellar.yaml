slat: 1
name: Frozen cellar
include: words.yaml
hud: none
show: {tally: false, skill: false}
vars: {coins: 0}
on_start: [{music: tune.flac}]
tiles:
  "#": {wall: check.png}
  "v": {on_enter: [{go: loft.tmx, at: hatch}]}
  "@": {start: true, angle: east}
  "X": {wall: check.png, exit: end}
grid: |
  ##X##
  #@.v#
  #####
