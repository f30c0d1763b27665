# Four levers must be pulled in order. Odo, the slate in the cellar and the note under the cat each
# give a clue, and only one order fits all three.
slat: 1
name: The Tide Mill
include: story.yaml
start: {at: [10.5, 14.5], facing: north}
music: music/mill.ogg
footsteps: sounds/step-wood.ogg

fog: {colour: "#10242c", start: 3, end: 30}
floor: builtin:art/boards.png
ceiling: builtin:art/beams.png
ceiling_height: 3
riser: art/deck.png
lintel: art/timbered.png
light: 0.6

vars:
  pulled: 0  # How many levers are down,
  order: 0   # and their numbers, from the left, as the digits of this.
  slate: 0   # These two are 1 once that clue has been read.
  note: 0

on_start:
  - set: {pulled: 0, order: 0}
  - if: cat
    then: [{remove: cat}, {spawn: note, at: [17.5, 4.5]}]
  - if: mill_bottle
    then: [{remove: bottle}]
  - if: mill
    then:
      - {change: crab, to: c}
      - {change: star, to: s}
      - {change: fish, to: f}
      - {change: gull, to: g}
      - run: turn
    else: [{message: The mill is still. Ask Odo why.}]

scripts:
  turn:
    - {change: gears, to: "&"}
    - {move: race, floor: -0.0625, seconds: 3}
  pull:
    - sound: sounds/lever.ogg
    - add: {pulled: 1}
    - if: pulled == 4 and order == 3142
      then:
        - set: {mill: 1}
        - run: turn
        - sound: sounds/solved.ogg
        - message: The wheel turns! Outside, a bridge rises from the sea.
    - if: pulled == 4 and not mill
      then:
        - wait: 1
        - sound: builtin:sounds/scrap.wav
        - message: The mill coughs, and the levers spring back. Wrong order.
        - set: {pulled: 0, order: 0}
        - {change: crab, to: C}
        - {change: star, to: S}
        - {change: fish, to: F}
        - {change: gull, to: G}

tiles:
  "#": {wall: art/timbered.png}
  "R": {wall: art/quay.png}
  "O": {wall: art/braced.png}
  "w": {wall: art/porthole.png}
  "%": {wall: art/gears-still.png, tag: gears}
  "&": {wall: {image: art/gears.png, frames: 4, seconds: 0.12}, ambient: sounds/mill.ogg}
  "X": {wall: art/mill-door.png, on_use: [{sound: builtin:sounds/door-opens.wav}, {go: level.yaml, at: mill_door}]}
  "P": {like: ":", pushwall: art/loose-quay.png}
  "?":
    wall: art/slate.png
    on_use:
      - set: {slate: 1}
      - say: "In chalk: THE CRAB COMES STRAIGHT AFTER THE FISH, AS ANY FOOL KNOWS, ODO."

  # The levers, up and down
  "C": {wall: art/crab-up.png, tag: crab, on_use: [{set: {order: order * 10 + 1}}, {change: self, to: c}, {message: The Crab.}, {run: pull}]}
  "S": {wall: art/star-up.png, tag: star, on_use: [{set: {order: order * 10 + 2}}, {change: self, to: s}, {message: The Star.}, {run: pull}]}
  "F": {wall: art/fish-up.png, tag: fish, on_use: [{set: {order: order * 10 + 3}}, {change: self, to: f}, {message: The Fish.}, {run: pull}]}
  "G": {wall: art/gull-up.png, tag: gull, on_use: [{set: {order: order * 10 + 4}}, {change: self, to: g}, {message: The Gull.}, {run: pull}]}
  "c": {wall: art/crab-down.png}
  "s": {wall: art/star-down.png}
  "f": {wall: art/fish-down.png}
  "g": {wall: art/gull-down.png}

  # The hall, and the race that runs through it
  ".": {}
  "_": {ceiling_height: 1}
  "l": {ceiling_height: 1}
  "~": {floor: {image: art/pool.png, frames: 6, seconds: 0.15}, floor_height: -0.25, tag: race, blocks: [bodies]}
  "=": {floor: art/deck.png, floor_height: 0.125}

  # The loft
  "1": {floor_height: 0.25}
  "2": {floor_height: 0.5}
  "3": {floor_height: 0.75}
  "^": {floor_height: 1}
  "b": {like: "^", thing: Bosun}

  # The cellar
  ":": {floor: art/setts.png, ceiling: art/cliff.png, riser: art/stairs.png, lintel: art/quay.png, floor_height: -1, ceiling_height: 0, light: 0.45, footsteps: sounds/step-stone.ogg}
  "4": {like: ":", floor_height: -0.25, ceiling_height: 1}
  "5": {like: ":", floor_height: -0.5, ceiling_height: 0.75}
  "6": {like: ":", floor_height: -0.75, ceiling_height: 0.5}
  ";": {like: ":"}

things:
  sacks: {sprite: art/sacks.png, width: 0.7, height: 1.05, solid: true}
  candles: {sprite: {image: builtin:art/candles.png, frames: 4, seconds: 0.12}, width: 0.5, height: 0.75, bright: true, ambient: sounds/fire.ogg,
            glow: {colour: "#ffc070", radius: 4, strength: 0.7, flicker: 0.2}}
  lantern: {sprite: {image: builtin:art/chandelier.png, frames: 4, seconds: 0.12}, width: 0.9, height: 1.35, lift: 1.65, bright: true,
            glow: {colour: "#ffd090", radius: 6.5, strength: 0.6, flicker: 0.1, height: 2}}

  mill bottle:
    like: bottle
    on_touch:
      - set: {mill_bottle: 1}
      - run: take_bottle
      - say: "A message in a bottle, never sent: \"Dear Odo. You are doing very well. Your Aunt.\""
        picture: art/bottle.png
      - remove: self

  note:
    sprite: art/letter.png
    width: 0.3
    height: 0.3
    on_use:
      - set: {note: 1}
      - say: "The note is warm, and covered in hairs: THE STAR COMES OUT SOME TIME AFTER THE CRAB."
        picture: art/letter.png

  Bosun:
    like: person
    sprite: art/cat.png
    tag: cat
    on_use:
      - sound: sounds/mew.ogg
      - say: An orange cat is sitting on a note. He can see that you want it.
        picture: art/cat-face.png
        choices:
          - text: Offer the sprat.
            if: sprat
            do:
              - set: {sprat: 0, cat: 1, note: 1}
              - say: Bosun takes it as his due, and goes home to Pip.
                picture: art/cat-face.png
              - say: "The note is warm, and covered in hairs: THE STAR COMES OUT SOME TIME AFTER THE CRAB."
                picture: art/letter.png
              - {spawn: note, at: [17.5, 4.5]}
              - remove: self
          - text: Lift the cat.
            do: [{say: "He becomes heavier. It will take a fish, and Tam was fishing on the jetty.", picture: art/cat-face.png}]
          - text: Leave him be.

  Odo:
    like: person
    sprite: art/odo.png
    on_use:
      - if: mill
        then:
          - say: Listen to her go! That's the bridge up, and the tower lift too. I shall write the order on my arm.
            picture: art/odo-face.png
          - run: goal
        else:
          - say: I only stopped her to dust. Four levers, one right order, and my aunt left it as three riddles. She thought it would be good for me.
            picture: art/odo-face.png
            choices:
              - text: What are the riddles?
                do:
                  - say: "I know one: THE GULL IS NEITHER FIRST NOR LAST. One's down in the cellar, where the spiders are. One's up in the loft, under a cat."
                    picture: art/odo-face.png
              - text: Let's go over all three.
                if: slate and note
                do:
                  - say: The Gull is neither first nor last. The Crab comes straight after the Fish. The Star is some time after the Crab.
                    picture: art/odo-face.png
                    choices:
                      - text: I have it.
                      - text: Think aloud, Odo.
                        do: [{say: "Gull can't lead, and Crab and Star both follow something. So Fish, then Crab. And Gull can't be last, so... oh! Oh, you do it.", picture: art/odo-face.png}]
              - text: What if I get it wrong?
                do: [{say: "Once all four are down, they spring back. I've made a lot of that noise today.", picture: art/odo-face.png}]
              - text: Leave it to me.

place:
  - {thing: Odo, at: [11.6, 10.4]}
  - {thing: mill bottle, at: [3.5, 1.5]}
  - {thing: sacks, at: [7.5, 12.5]}
  - {thing: sacks, at: [13.4, 12.5]}
  - {thing: sacks, at: [18.5, 6.5]}
  - {thing: sacks, at: [18.4, 9.5]}
  - {thing: barrel, at: [8.3, 12.6]}
  - {thing: barrel, at: [1.4, 8.6]}
  - {thing: barrel, at: [1.4, 7.9]}
  - {thing: candles, at: [1.3, 5.4]}
  - {thing: candles, at: [16.4, 4.4]}
  - {thing: lantern, at: [10.5, 9.5]}
  - {thing: lantern, at: [10.5, 5.5]}

grid: |
  RRRRR################
  R;;;R################
  R:::R################
  R:::R##C%S%F%G##w#w##
  RRPRR##l.l.l.l##^b^##
  R;::R#O.......O#^^^##
  ?;::R#w.......##^^^w#
  R:::R#%~~~=~~~%#^^^##
  R:::R#w~~~=~~~O^^^^w#
  RRR6R##........^^^^##
  RRR5R#w.......O^^^###
  RRR44__.......123^###
  RRRRR#w.......#######
  ########OO_OO########
  ##########_##########
  ##########X##########
