slat: 1
next: b.yaml
par: 9
lives: {start: 1, most: 3, every: 50, lose_weapons: true, sound: a.wav}
bonus: {finish: 1, second: 5, kills: 7, secrets: 8, treasure: 9}
totals: true
player: {ammo: 12, health: 9}
weapons:
  gun: {owned: true, rounds: 1, attack: {seconds: 0.02, damage: 9, falloff: {2: [1, 4]}, sure_range: 2}}
things:
  ball: {sprite: a.png, pickup: {lives: 1, weapon: gun}}
  spear: {pickup: {exit: true, keeps_place: true}}
  shade: {enemy: {health: 1, revive_health: 2, hunts: true, sees_behind: true, exit: end}}
  boss:
    sprite: a.png
    enemy:
      health: 5
      pause: 0.02
      keeps_off: 2
      drops: shade
      drops_instead: ball
      remains: spear
      death_sounds: [a.wav, a.wav]
      attack: {frames: [0, 0], seconds: 0.02, strikes: [1, 2], damage: 2, breaks_off: 50, whole_cells: true,
               range_scale: 0.5, miss_unseen: 3, begins_within: 5}
      also: [{strikes: [2], damage: 3, missile: ball, veer: -4, missile_reach: 0.7}, {sound: a.wav}]
tiles:
  "1": {area: 1, start: east}
  "2": {area: 2, push_again: true}
  "b": {area: 2, thing: boss}
grid: |
  #########
  #1P.2D.b#
  #########
