slat: 1
player: {health: 400, ammo: 9, damage_rounds_down: true, bob: 0.0625, glow: {cone: 50, radius: 6}}
lives: {start: 2, most: 5, every: 100, sound: click.wav, lose_weapons: true}
bonus: {finish: 1000, second: 10, kills: 200, secrets: 300, treasure: 400}
totals: true
keys: {gold: "#e8c040"}
ammo_kinds: {shells: {start: 4, most: 8}}
weapons:
  launcher:
    sprite: "#607040"
    height: 0.125
    owned: true
    rounds: 1
    ammo_kind: shells
    attack: {frames: [0, 0], damage: 10, missile: rocket, glow: "#ffffc0"}
things:
  rocket:
    {sprite: "#ffe080", width: 0.2, height: 0.2, lift: 0.4, glow: true,
     explodes: {sprite: "#ff8000", radius: 0.5, damage: 4}}
  dart: {like: rocket, glow: false}
  key: {sprite: "#e8c040", pickup: {key: gold}}
  coin:
    sprite: "#ffd700"
    width: 0.2
    height: 0.2
    tag: loot
    pickup: {score: 60, treasure: true}
    on_take: [{add: {coins: 1}}]
  rockets: {sprite: "#607040", width: 0.3, height: 0.2, pickup: {ammo: 3, ammo_kind: shells, lives: 1}}
  spare: {sprite: "#607040", pickup: {weapon: launcher}}
  portal: {sprite: "#a040ff", width: 0.3, pickup: {exit: true, keeps_place: true}}
  ghost:
    sprite: {image: sprite.png, frames: 2, opacity: 0.5}
    translucent: true
    ambient: click.wav
    glow: {colour: "#4060ff", radius: 2}
  keeper:
    sprite: {image: sprite.png, frames: 2}
    width: 0.5
    solid: true
    on_touch: [{shut: gate}]
    on_use:
      - say: "You have {coins} coins."
        picture: check.png
        choices:
          - {text: Never shown, if: coins < 0}
          - text: Pay
            if: has(gold)
            do: [{take: gold}, {run: figures}, {teleport: [3.5, 6.5], facing: east}]
          - {text: Leave}
  cook: {sprite: "#f0f0e0", width: 0.4, height: 0.7, walks: {speed: 0.5, walk: {frames: [0]}, opens: none}}
  barrel:
    sprite: "#a03020"
    width: 0.5
    height: 0.6
    solid: true
    breaks: {health: 5, die: {frames: [0]}, drops: coin, score: 7}
    explodes: {sprite: {image: sprite.png, frames: 2}, radius: 2.5, damage: 40, size: 1.5, glow: "#ff4000"}
    on_shot: [{add: {steps: 10}}]
    on_die: [{remove: spirit}]
  altar: {sprite: "#c0c0c0", solid: true, breaks: {exit: end}}
  rat: {sprite: "#806040", width: 0.3, height: 0.2, enemy: {health: 2, chase_speed: 0}}
  bat:
    sprite: "#403050"
    width: 0.3
    height: 0.3
    enemy:
      {health: 3, revive_health: 2, hunts: true, keeps_off: 3, chase_speed: 1, die: {frames: [0]},
       drops: spare, drops_instead: rockets, attack: {damage: 1, missile: dart, missile_reach: 0.5}}
  knight:
    sprite: "#8090a0"
    width: 0.6
    enemy:
      health: 15
      sees_behind: true
      pause: 0.5
      chase_speed: 0
      death_sounds: [click.wav, tune.flac]
      drops: bat
      remains: coin
      attack:
        {frames: [0, 0, 0], strikes: [1, 3], damage: [4, 9], falloff: {2: [2, 6], 4: 3},
         whole_cells: true, range_scale: 0.75, miss_per_cell: 4, sure_range: 2, miss_unseen: 8,
         begins_within: 7, breaks_off: 25}
      also: [{damage: 2, missile: dart, veer: 5}]
