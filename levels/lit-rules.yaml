# rules.yaml, with lights, mipmaps and a wraith that can be seen through. An entry here replaces the
# whole of that there, and must play as it does.
slat: 1
include: rules.yaml

light: 0.7
mipmaps: true
skyline: false  # It would change what is seen and shot, and so the recorded games.

weapons:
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
      glow: &flash {colour: "#ffd890", radius: 5, strength: 0.6}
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
      glow: {colour: "#ffd890", radius: 7, strength: 0.8}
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
      glow: *flash

things:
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
        glow: *flash
      drops: shot
      score: 150
  wraith:
    sprite: {image: art/wraith.png, views: 8, opacity: 0.75}
    bright: true
    translucent: true
    glow: {colour: "#50e0c0", radius: 3, strength: 0.6, flicker: 0.3}
    enemy:
      health: [45, 60, 60, 75]
      chase_speed: 1.2
      reaction: [0.3, 0.7]
      hesitation: 0.18
      alert_sound: sounds/wail.wav
      pain: {sprite: {image: art/wraith-pain.png, opacity: 0.75}, seconds: 0.12}
      die: {sprite: {image: art/wraith-die.png, frames: 4, opacity: 0.75}, seconds: 0.14, sound: sounds/wail.wav}
      attack:
        sprite: {image: art/wraith-attack.png, frames: 3, opacity: 0.9}
        seconds: [0.25, 0.3, 0.25]
        strikes: 3
        damage: [12, 22]
        missile: ghostfire
        missile_speed: 5.5
        sound: sounds/flare.wav
      score: 300
  ghostfire:
    sprite: {image: art/ghostfire.png, frames: 4, seconds: 0.06}
    width: 0.375
    height: 0.4
    lift: 0.3
    bright: true
    glow: {colour: "#50e0c0", radius: 2.5}
  fireball: {like: ghostfire, sprite: {image: art/fireball.png, frames: 4, seconds: 0.06}, glow: "#ff8030"}
  lantern:
    sprite: art/lantern.png
    width: 0.25
    height: 0.25
    lift: 0.76
    bright: true
    glow: {colour: "#ffc878", radius: 4, strength: 0.7, flicker: 0.1}
  brazier:
    sprite: {image: art/brazier.png, frames: 4, seconds: 0.11}
    width: 0.5
    height: 0.75
    bright: true
    solid: true
    half_width: 0.15
    glow: {colour: "#ff9840", radius: 4, strength: 0.8, flicker: 0.35, height: 0.65}
  candles:
    like: brazier
    sprite: {image: art/candles.png, frames: 4, seconds: 0.13}
    glow: {colour: "#ffc070", radius: 3.5, strength: 0.7, flicker: 0.2}
  chandelier:
    sprite: {image: art/chandelier.png, frames: 4, seconds: 0.13}
    width: 0.9
    height: 1.35
    lift: 1.66
    bright: true
    glow: {colour: "#ffd090", radius: 5, strength: 0.4, flicker: 0.1, height: 2}
