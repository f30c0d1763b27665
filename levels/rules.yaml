# What the three levels of the campaign share: weapons, enemies, furniture and the common tiles.
# Other people's levels include it, so neither its look nor its rules may change.
slat: 1

sky: art/sky.png
jamb: art/jamb.png
side_light: 0.8
door_seconds: 0.6
earshot: 10
player: {ammo: 16}
keys: {silver: "#c8cce0", gold: "#e8c040"}

sounds:
  door_opens: sounds/door-opens.wav
  door_shuts: sounds/door-shuts.wav
  locked: sounds/locked.wav
  pushwall: sounds/grind.wav
  hurt: sounds/hurt.wav
  die: sounds/die.wav
  exit: sounds/toll.wav
  no_ammo: sounds/click.wav

weapons:
  sword:
    sprite: art/sword.png
    height: 0.6
    owned: true
    aim: 25
    attack:
      sprite: {image: art/sword-swing.png, frames: 3}
      seconds: [0.09, 0.08, 0.16]
      strikes: 2
      damage: [16, 28]
      reach: 1.5
      sound: sounds/sword.wav
  pistol:
    sprite: art/pistol.png
    height: 0.6
    owned: true
    rounds: 1
    aim: 4
    attack:
      sprite: {image: art/pistol-fire.png, frames: 2}
      seconds: [0.08, 0.22]
      strikes: 1
      damage: [14, 22]
      sound: sounds/pistol.wav
  blunderbuss:
    sprite: art/blunderbuss.png
    height: 0.6
    rounds: 2
    aim: 3
    attack:
      sprite: {image: art/blunderbuss-fire.png, frames: 2}
      seconds: [0.1, 0.6]
      strikes: 1
      damage: [7, 13]
      pellets: 7
      spread: 7
      sound: sounds/blunderbuss.wav
  repeater:
    sprite: art/repeater.png
    height: 0.6
    rounds: 1
    aim: 4
    repeat: 0.13
    attack:
      sprite: {image: art/repeater-fire.png, frames: 2}
      seconds: [0.06, 0.1]
      strikes: 1
      damage: [12, 18]
      spread: 2
      sound: sounds/repeater.wav

things:
  # Slow, and dangerous only in a crowd or a corner.
  skeleton:
    sprite: {image: art/skeleton.png, views: 8}
    enemy:
      health: [28, 34, 34, 42]
      chase_speed: 1.8
      reaction: [0.2, 0.6]
      alert_sound: sounds/rattle.wav
      walk: {sprite: {image: art/skeleton-walk.png, views: 8, frames: 4}, seconds: 0.16}
      pain: {sprite: art/skeleton-pain.png, seconds: 0.2, sound: sounds/rattle.wav}
      die: {sprite: {image: art/skeleton-die.png, frames: 4}, seconds: 0.1, sound: sounds/bones.wav}
      attack:
        sprite: {image: art/skeleton-attack.png, frames: 3}
        seconds: [0.15, 0.2, 0.3]
        strikes: 3
        damage: [10, 18]
        reach: 1.3
        sound: sounds/sword.wav
      score: 100

  # Hits from afar, but takes aim for long enough that you can shoot first or step into cover.
  sentry:
    sprite: {image: art/sentry.png, views: 8}
    enemy:
      health: [24, 30, 30, 38]
      chase_speed: 1.4
      reaction: [0.4, 0.9]
      hesitation: 0.3
      alert_sound: sounds/whistle.wav
      walk: {sprite: {image: art/sentry-walk.png, views: 8, frames: 4}, seconds: 0.2}
      pain: {sprite: art/sentry-pain.png, seconds: 0.25, sound: sounds/clang.wav}
      die: {sprite: {image: art/sentry-die.png, frames: 4}, seconds: 0.1, sound: sounds/scrap.wav}
      attack:
        sprite: {image: art/sentry-attack.png, frames: 3}
        seconds: [0.25, 0.45, 0.15]
        strikes: 3
        damage: [6, 14]
        miss: 10
        miss_per_cell: 3
        miss_moving: 25
        sound: sounds/musket.wav
      drops: shot
      score: 150

  # Nearly as fast as you, and frail. It cannot work a door.
  hound:
    sprite: {image: art/hound.png, views: 8}
    enemy:
      health: [14, 18, 18, 24]
      patrol_speed: 1.3
      chase_speed: 3.2
      reaction: [0.1, 0.3]
      opens: none
      alert_sound: sounds/bark.wav
      walk: {sprite: {image: art/hound-walk.png, views: 8, frames: 4}, seconds: 0.09}
      pain: {sprite: art/hound-pain.png, seconds: 0.15, sound: sounds/clang.wav}
      die: {sprite: {image: art/hound-die.png, frames: 4}, seconds: 0.08, sound: sounds/scrap.wav}
      attack:
        sprite: {image: art/hound-attack.png, frames: 3}
        seconds: [0.12, 0.1, 0.3]
        strikes: 3
        damage: [5, 11]
        reach: 1.2
        sound: sounds/bark.wav
      score: 100

  # Its fire hurts, and can be dodged.
  wraith:
    sprite: {image: art/wraith.png, views: 8}
    bright: true
    enemy:
      health: [45, 60, 60, 75]
      chase_speed: 1.2
      reaction: [0.3, 0.7]
      hesitation: 0.18
      alert_sound: sounds/wail.wav
      pain: {sprite: art/wraith-pain.png, seconds: 0.12}
      die: {sprite: {image: art/wraith-die.png, frames: 4}, seconds: 0.14, sound: sounds/wail.wav}
      attack:
        sprite: {image: art/wraith-attack.png, frames: 3}
        seconds: [0.25, 0.3, 0.25]
        strikes: 3
        damage: [12, 22]
        missile: ghostfire
        missile_speed: 5.5
        sound: sounds/flare.wav
      score: 300

  # Fires three fans of shot at a time, and never flinches. Keep a pillar near.
  castellan:
    sprite: {image: art/castellan.png, views: 8}
    width: 1.75
    height: 1.75
    half_width: 0.45
    enemy:
      health: [600, 850, 1000, 1250]
      chase_speed: 1.3
      reaction: 0.9
      hesitation: 0.14
      alert_sound: sounds/roar.wav
      walk: {sprite: {image: art/castellan-walk.png, views: 8, frames: 2}, seconds: 0.4}
      die: {sprite: {image: art/castellan-die.png, frames: 4}, seconds: 0.3, sound: sounds/roar.wav}
      attack:
        sprite: {image: art/castellan-attack.png, frames: 3}
        frames: [0, 1, 2, 1, 2, 1, 2]
        seconds: [0.3, 0.35, 0.15, 0.25, 0.15, 0.25, 0.3]
        strikes: [3, 5, 7]
        damage: [8, 14]
        pellets: 2
        spread: 10
        missile: fireball
        missile_speed: 7
        sound: sounds/flare.wav
      drops: crown
      score: 5000

  ghostfire:
    sprite: {image: art/ghostfire.png, frames: 4, seconds: 0.06}
    width: 0.375
    height: 0.4
    lift: 0.3
    bright: true
  fireball: {like: ghostfire, sprite: {image: art/fireball.png, frames: 4, seconds: 0.06}}

  shot: {sprite: art/shot.png, width: 0.375, height: 0.375, pickup: {ammo: 5, sound: sounds/ammo.wav}}
  box of shot: {like: shot, sprite: art/shot-box.png, pickup: {ammo: 15, sound: sounds/ammo.wav}}
  bread: {sprite: art/bread.png, width: 0.375, height: 0.375, pickup: {health: 10, sound: sounds/heal.wav}}
  potion: {like: bread, sprite: art/potion.png, pickup: {health: 30, sound: sounds/heal.wav}}
  goblet:
    sprite: art/goblet.png
    width: 0.375
    height: 0.375
    bright: true
    pickup: {score: 250, treasure: true, sound: sounds/coins.wav}
  chest:
    sprite: art/chest.png
    width: 0.5
    height: 0.5
    bright: true
    pickup: {score: 1000, treasure: true, sound: sounds/coins.wav}
  silver key:
    sprite: {image: art/silver-key.png, frames: 4, seconds: 0.18}
    width: 0.45
    height: 0.49
    lift: 0.1
    bright: true
    pickup: {key: silver, sound: sounds/prize.wav}
  gold key:
    like: silver key
    sprite: {image: art/gold-key.png, frames: 4, seconds: 0.18}
    pickup: {key: gold, sound: sounds/prize.wav}
  crown:
    sprite: {image: art/crown.png, frames: 4, seconds: 0.12}
    width: 0.6
    height: 0.65
    lift: 0.3
    bright: true
    pickup: {score: 10000, exit: true, message: The clock has stopped. The keep is yours.}
  blunderbuss:
    sprite: art/blunderbuss-lying.png
    width: 0.75
    height: 0.375
    bright: true
    pickup: {weapon: blunderbuss, ammo: 10, sound: sounds/prize.wav}
  repeater:
    like: blunderbuss
    sprite: art/repeater-lying.png
    pickup: {weapon: repeater, ammo: 20, sound: sounds/prize.wav}

  armour: {sprite: art/armour.png, width: 0.5, height: 1, solid: true, half_width: 0.2}
  barrel: {sprite: art/barrel.png, width: 0.5, height: 0.5, solid: true, half_width: 0.2}
  bones: {sprite: art/bones.png, width: 0.75, height: 0.25}
  pine: {sprite: art/pine.png, width: 1.25, height: 2.5, solid: true, half_width: 0.15}
  lantern: {sprite: art/lantern.png, width: 0.25, height: 0.25, lift: 0.76, bright: true}
  fountain: {sprite: {image: art/fountain.png, frames: 4, seconds: 0.1}, width: 1.25, height: 1.25, solid: true}
  brazier:
    sprite: {image: art/brazier.png, frames: 4, seconds: 0.11}
    width: 0.5
    height: 0.75
    bright: true
    solid: true
    half_width: 0.15
  candles: {like: brazier, sprite: {image: art/candles.png, frames: 4, seconds: 0.13}}
  chandelier:
    sprite: {image: art/chandelier.png, frames: 4, seconds: 0.13}
    width: 0.9
    height: 1.35
    lift: 1.66
    bright: true
