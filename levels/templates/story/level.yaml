slat: 1
name: The Green
include: game.yaml
message: Talk to Maud. Press Space to use what is in front of you.
start: {at: [3.5, 9.5], facing: 320}
music: builtin:lighthouse/music/harbour.ogg
sky: builtin:lighthouse/art/sky.png
floor: builtin:lighthouse/art/turf.png
ceiling: sky
light: 0.8

tiles:
  ".": {}
  ":": {floor: builtin:lighthouse/art/setts.png}
  "_": {floor: builtin:art/boards.png, ceiling: builtin:art/beams.png, light: 0.6}
  "#": {wall: builtin:art/ivy.png}
  "H": {wall: builtin:lighthouse/art/timbered.png}
  "G": {like: _, door: builtin:art/door.png, tag: shed, remote: true, on_use: [{message: The shed is locked.}]}

things:
  Maud:
    sprite: builtin:lighthouse/art/maud.png
    width: 0.95
    height: 0.95
    solid: true
    on_use:
      - if: cat
        then: [{end: "The cat goes home, and says nothing about it.", picture: builtin:lighthouse/art/cat-face.png}]
      - say: I have lost my cat. Will you look for him?
        picture: builtin:lighthouse/art/maud-face.png
        choices:
          - {text: Of course., do: [{set: {asked: 1}}, {message: Tam may have seen him.}]}
          - {text: Not now.}
  Tam:
    sprite: builtin:lighthouse/art/tam.png
    width: 0.95
    height: 0.95
    solid: true
    on_use:
      - if: asked
        then:
          - {say: Something has been singing in my shed. I'll open it., picture: builtin:lighthouse/art/tam-face.png}
          - {open: shed}
        else:
          - {say: Maud looks worried., picture: builtin:lighthouse/art/tam-face.png}
  cat:
    sprite: builtin:lighthouse/art/cat.png
    width: 0.95
    height: 0.95
    on_use:
      - {sound: builtin:lighthouse/sounds/mew.ogg}
      - {set: {cat: 1}}
      - {remove: self}
      - {message: Take him to Maud.}
  tree: {sprite: builtin:lighthouse/art/tree.png, width: 2.2, height: 2.2, solid: true, half_width: 0.12}
  lamp post:
    sprite: builtin:lighthouse/art/lamp-post.png
    width: 0.3
    height: 1.5
    bright: true
    solid: true
    half_width: 0.08
    glow: {colour: "#ffc060", radius: 4.5, strength: 0.9, height: 1.35}

place:
  - {thing: Maud, at: [5.5, 7.5]}
  - {thing: Tam, at: [11.5, 9.5]}
  - {thing: cat, at: [12.5, 3.5]}
  - {thing: tree, at: [3.5, 3.5]}
  - {thing: tree, at: [13.5, 10.5]}
  - {thing: lamp post, at: [7.5, 7.5]}

grid: |
  ################
  #..............#
  #........HHHHH.#
  #........H___H.#
  #........H___H.#
  #........HHGHH.#
  #..........:...#
  #..........:...#
  #..:::::::::...#
  #..:...........#
  #..:...........#
  #..............#
  ################
