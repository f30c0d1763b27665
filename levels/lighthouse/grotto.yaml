# Each of two bells raises a span of stepping stones. The Light sits at the end of the second.
slat: 1
name: The Grotto
include: story.yaml
start: {at: [12.5, 23.5], facing: north}
music: music/grotto.ogg
footsteps: sounds/step-stone.ogg

fog: {colour: "#06202c", start: 5, end: 38}
floor: art/cave-floor.png
ceiling: art/glow-worms.png
ceiling_height: 3.5
riser: art/cliff.png
lintel: art/cliff.png
light: 0.55

on_start:
  - if: stones > 0
    then: [{change: first_span, to: o}]
  - if: stones > 1
    then: [{change: second_span, to: o}]
  - if: flame
    then: [{remove: wick}]
  - if: grotto_bottle
    then: [{remove: bottle}]
  - checkpoint: true
  - if: stones == 0
    then: [{message: Something is sniffling on the far side of the water.}]
    else: [{run: goal}]

scripts:
  deliver:
    - set: {letter: 0}
    - say: For me? I've never had... Would you read it out? I'm not good with paper.
      picture: art/wick-face.png
    - say: >-
        "Dear Light. My dad is on the boats. He says when he sees you he turns left and then he is
        home. I say goodnight to you every night and you always wink. From Ada, age 6."
      picture: art/letter.png
    - say: They turn away because they're going HOME? Because of ME?
      picture: art/wick-glad.png
      choices:
        - {text: Every one of them.}
        - {text: "There's a ferry trying to, now."}
    - say: Oh, no. Oh, I must get back. What time is it? Has Ada gone to bed?
      picture: art/wick-face.png

tiles:
  "#": {wall: art/cliff.png}
  "*": {wall: art/crystals.png}
  "X": {wall: art/cave-mouth.png, on_use: [{go: level.yaml, at: grotto_door}]}
  "W": {wall: {image: art/waterfall.png, frames: 4, seconds: 0.09, opacity: 0.8}, translucent: true, thin: true, axis: north-south, blocks: none, ambient: sounds/sea.ogg}

  ".": {}
  ",": {ceiling_height: 2}
  "_": {ceiling_height: 1.25, light: 0.4}
  "x": {floor_height: 0.5, ceiling_height: 1.5, on_enter: [{go: level.yaml, at: grotto_door}]}
  "e": {floor_height: 0.5, ceiling_height: 1.5}
  "d": {floor_height: 0.25, ceiling_height: 1.5}
  "s": {tag: shore, facing: north}
  "1": {floor_height: 0.25}
  "2": {floor_height: 0.5}
  "3": {floor_height: 0.75}
  "4": {floor_height: 1, light: 1}
  "i": {floor: art/sand.png, floor_height: 0.125, ceiling_height: 5, light: 1, footsteps: sounds/step-soft.ogg}

  # Whoever steps into the lake is put back on the shore.
  "~":
    floor: {image: art/pool.png, frames: 6, seconds: 0.22}
    floor_height: -0.125
    light: 1
    on_enter:
      - sound: sounds/splash.ogg
      - {teleport: shore, facing: north}
      - message: Cold! The seal noses you back to the shore.
  "^": {like: "~", ceiling_height: 5}
  "-": {like: "~", ceiling_height: 2}
  "a": {like: "~", tag: first_span}
  "b": {like: "~", tag: second_span}
  "o": {floor: art/flags.png, floor_height: 0.0625, light: 1}
  "u": {like: o, floor_height: -0.125}

things:
  cluster: {sprite: art/cluster.png, width: 0.9, height: 1.35, bright: true, solid: true, half_width: 0.2,
            glow: {colour: "#50d8e8", radius: 4.5, strength: 0.8}}
  stalactites: {sprite: art/stalactites.png, width: 1.1, height: 1.65, lift: 2.05}
  great cluster: {like: cluster, width: 2, height: 3}
  bell: {sprite: art/bell.png, width: 0.7, height: 1.05, bright: true, solid: true, half_width: 0.2}

  low bell:
    like: bell
    on_use:
      - sound: sounds/bell-low.ogg
      - if: stones == 0
        then:
          - set: {stones: 1}
          - {change: first_span, to: u}
          - {move: first_span, floor: 0.0625, seconds: 1.5}
          - message: Stones rise between the shore and the islet.

  high bell:
    like: bell
    on_use:
      - sound: sounds/bell-high.ogg
      - if: stones == 1
        then:
          - set: {stones: 2}
          - {change: second_span, to: u}
          - {move: second_span, floor: 0.0625, seconds: 1.5}
          - message: More stones rise towards the little flame.

  grotto bottle:
    like: bottle
    on_touch:
      - set: {grotto_bottle: 1}
      - run: take_bottle
      - say: "A message in a bottle: \"To whoever finds this. Please return the bottle.\""
        picture: art/bottle.png
      - remove: self

  seal:
    like: person
    sprite: art/seal.png
    on_use:
      - if: flame
        then: [{say: "Dark at last. Do come again, in a year or so.", picture: art/seal-face.png}]
        else:
          - say: If you've come about the noise, it's over there. Three hours it's been crying. It hisses.
            picture: art/seal-face.png
            choices:
              - text: How do I get across?
                do: [{say: "Swim. No? Then ring the bells, and the stones come up to see who it is. Start with the one up on the ledge, to your right.", picture: art/seal-face.png}]
              - text: You can talk?
                do: [{say: You are delivering a letter to a fire., picture: art/seal-face.png}]
              - text: Any post to go?
                if: not grotto_bottle
                do: [{say: There's a bottle behind the waterfall. It isn't mine. I don't write., picture: art/seal-face.png}]
              - text: Sorry to disturb you.

  Wick:
    sprite: {image: art/wick.png, frames: 4, seconds: 0.13}
    width: 0.8
    height: 0.8
    bright: true
    solid: true
    half_width: 0.2
    tag: wick
    glow: {colour: "#ffc860", radius: 6, flicker: 0.3}
    ambient: sounds/fire.ogg
    on_use:
      - if: letter
        then:
          - say: Go away. Everyone does. Ninety years I've shone at ships, and every one takes a single look at me and turns away.
            picture: art/wick-face.png
            choices:
              - {text: "That's rather the idea.", do: [{say: "Then it's a horrible idea.", picture: art/wick-face.png}]}
              - {text: "That sounds lonely.", do: [{say: "I wink and wink. Nobody has ever come up to say hello.", picture: art/wick-face.png}]}
          - say: What's that in your bag?
            picture: art/wick-face.png
            choices: [{text: "A letter for The Light, Gannet Rock."}]
          - run: deliver
      - set: {found: 1}
      - if: jar
        then:
          - say: Is that jar for me? It smells of plums. Quick, Post! To the tower!
            picture: art/wick-glad.png
          - set: {jar: 0, flame: 1}
          - sound: sounds/solved.ogg
          - run: goal
          - remove: self
        else:
          - say: But the wind's got up, and I'd blow out. I need something made of glass. That child on the quay always has a jar.
            picture: art/wick-face.png
          - run: goal

place:
  - {thing: stalactites, at: [9.5, 13.5]}
  - {thing: stalactites, at: [15.5, 12.5]}
  - {thing: stalactites, at: [13.5, 9.5]}
  - {thing: stalactites, at: [7.5, 6.5]}
  - {thing: stalactites, at: [17.5, 6.5]}
  - {thing: stalactites, at: [18.5, 14.5]}
  - {thing: seal, at: [11.2, 16.6]}
  - {thing: low bell, at: [21.5, 12.5]}
  - {thing: high bell, at: [5.5, 8.5]}
  - {thing: Wick, at: [12.5, 3.5]}
  - {thing: grotto bottle, at: [1.5, 16.5]}
  - {thing: great cluster, at: [10.6, 2.6]}
  - {thing: great cluster, at: [14.5, 2.5]}
  - {thing: great cluster, at: [17.5, 8.5]}
  - {thing: cluster, at: [15.5, 18.5]}
  - {thing: cluster, at: [7.5, 18.5]}
  - {thing: cluster, at: [4.4, 10.5]}
  - {thing: cluster, at: [22.5, 15.5]}
  - {thing: cluster, at: [1.5, 18.5]}

grid: |
  #########################
  ##########*#*#*##########
  ########*^iiiii^*########
  ######*-^^iiiii^^-#######
  #####--~^^^iii^^^~--*####
  ####*-~~~^^^b^^^~~~--####
  ###--~~~~~~~b~~~~~~~--###
  ###-~~~~~bbbb~~~~~~~~-*##
  ##*-iii~~b~~~~~~~1~~~~-##
  ###-iiibbb~~~~~~~~~~~~-##
  ###-iii~~~~~~~~~~~~~~~###
  ###--a~~~~~~~~~~~~~~44###
  ##*--aaaa~~~~~~~~~~~444*#
  ####-~~~a~~~~~~~~~~~444##
  #####~~~a~~~~~~~~~~~33###
  #*###~~...~~~~~~~~.1222##
  #__#*.......s......12*###
  #___W............,,######
  #__##*,,,......,*########
  ##*######*,,,,,##########
  ###########___*##########
  ###########*_############
  ############d*###########
  ###########*e############
  ############x############
  ############X############
