# The lift joins the keeper's room, at the south, to the gallery six cells above it.
slat: 1
name: The Lighthouse
include: story.yaml
start: {at: [12.5, 21.5], facing: north}
music: music/harbour.ogg
footsteps: sounds/step-wood.ogg

sky: art/sky.png
floor: builtin:art/boards.png
ceiling: builtin:art/beams.png
ceiling_height: 2
riser: art/braced.png
lintel: art/timbered.png
light: 0.75

vars:
  upstairs: 0  # The landing that the player was last on.
  aboard: 0

on_start:
  - set: {upstairs: 0, aboard: 0}
  - checkpoint: true
  - message: Step on to the lift.

tiles:
  "#": {wall: art/timbered.png}
  "O": {wall: art/braced.png}
  "B": {wall: builtin:art/wall9.png}
  "w": {wall: art/porthole.png}
  "%": {wall: {image: art/gears.png, frames: 4, seconds: 0.12}, north: art/whitewash.png}
  "X": {wall: art/tower-door.png, on_use: [{go: level.yaml, at: tower_door}]}
  "?":
    wall: art/slate.png
    on_use: [{say: "The log. MONDAY: Lit. TUESDAY: Lit. WEDNESDAY: Lit, but sighing. THURSDAY: Oh dear."}]
  ",": {light: 0.65}
  "_": {ceiling_height: 1}

  # Each landing calls the lift, so it cannot be left at the wrong end.
  "b": {ceiling_height: 7, on_enter: [{set: {upstairs: 0, aboard: 0}}, {move: lift, floor: 0, seconds: 1}]}
  "t": {like: ":", on_enter: [{set: {upstairs: 1, aboard: 0}}, {move: lift, floor: 6, seconds: 1}]}
  "L":
    floor: builtin:art/treadplate.png
    ceiling_height: 7
    tag: lift
    ambient: sounds/mill.ogg
    on_enter:
      - set: {aboard: 1}
      - wait: 0.8
      - if: aboard
        then:
          - sound: sounds/lever.ogg
          - if: upstairs
            then: [{move: lift, floor: 0, seconds: 5}]
            else: [{move: lift, floor: 6, seconds: 5}, {message: "\"Faster!\" says the jar."}]

  # The gallery, and the air around it
  ":": {sky: true, floor: art/deck.png, floor_height: 6, ceiling_height: 7, light: 0.7, tag: gallery}
  "o": {like: ":", floor: art/flags.png}
  "-": {like: ":", wall: art/railing.png, thin: true, axis: east-west}
  "|": {like: "-", axis: north-south}
  ".": {sky: true, floor: "#143450", floor_height: -24, ceiling_height: 0, blocks: [bodies]}
  "f": {like: ".", tag: offing}

things:
  candles: {sprite: {image: builtin:art/candles.png, frames: 4, seconds: 0.12}, width: 0.5, height: 0.75, bright: true,
            glow: {colour: "#ffc070", radius: 4, strength: 0.7, flicker: 0.2}}
  ferry: {sprite: art/ferry.png, width: 4, height: 2, lift: 29.5, bright: true}
  lit lens: {sprite: art/lens-lit.png, width: 1, height: 1.5, bright: true, solid: true, ambient: sounds/fire.ogg,
             glow: {colour: "#ffe0a0", radius: 8, strength: 0.7}}
  lens:
    sprite: art/lens.png
    height: 1.5
    solid: true
    on_use:
      - say: It's higher than I remember. What if they still turn away?
        picture: art/wick-face.png
        choices:
          - {text: "Then they'll get home."}
          - {text: Ada's waiting up.}
      - {spawn: lit lens, at: [12.5, 11.5]}
      - {spawn: ferry, at: offing}
      - remove: self
      - {move: gallery, light: 1, seconds: 2}
      - sound: sounds/solved.ogg
      - wait: 3
      - sound: sounds/horn.ogg
      - message: Far out, the ferry answers.
      - wait: 4
      - set: {flame: 0}
      - say: Look! Look, Post! She's turning away!
        picture: art/wick-glad.png
      - say: Will you take a reply? "Dear Ada. Goodnight. Wink."
        picture: art/wick-glad.png
      - end: >-
          The ferry was in by ten, and Pip was asleep by five past. You rowed home down a road of
          light, with one letter in the bag. Lost post found: {bottles} of 3.
        picture: art/ending.png

place:
  - {thing: lens, at: [12.5, 11.5]}
  - {thing: candles, at: [10.4, 17.4]}
  - {thing: candles, at: [14.6, 17.4]}
  - {thing: barrel, at: [14.5, 20.5]}

grid: |
  .........................
  .................f.......
  .........................
  .........................
  .........................
  .........................
  .........................
  .........................
  ..........-----..........
  .........|:::::|.........
  .........|:ooo:|.........
  .........|:ooo:|.........
  .........|:ooo:|.........
  .........|:::::|.........
  ..........-:t:-..........
  ...........%L%...........
  .........#BObOB#.........
  .........#,,,,,#.........
  .........w,,,,,w.........
  .........?,,,,,#.........
  .........#,,,,,#.........
  .........###_###.........
  ...........#X#...........
