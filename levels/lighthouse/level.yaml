# The Lighthouse, a game with no weapons. This harbour is its hub: the mill, the grotto and the
# tower are reached from it, and on_start puts it back as the variables in story.yaml say.
slat: 1
name: Gannet Rock
include: story.yaml

title: {text: The Lighthouse, subtitle: One letter left to deliver., picture: art/title.png}
icon: art/icon.png
colours: {ink: "#fcf8dc", faint_ink: "#74a8a4", accent: "#ffc840", background: "#0e2040", panel: "#0e2040"}
show: {teaching_view: false, tally: false, skill: false}
credits:
  - The Lighthouse was made with Slat, in data alone.
  - ""
  - Its maps, pictures and music are under the MIT licence, so take them for a game of your own.
  - ""
  - Thank you for playing.

start: {at: [21, 30.5], facing: 280}
music: music/harbour.ogg
footsteps: sounds/step-stone.ogg

sky: art/sky.png
fog: {colour: "#1c4860", start: 4, end: 64}
floor: art/setts.png
ceiling: sky
ceiling_height: 2
riser: art/cliff.png
light: 0.75

on_start:
  - if: mill
    then: [{change: bridge, to: "="}, {remove: wheel}, {spawn: turning wheel, at: race}]
  - if: cat
    then: [{spawn: Bosun, at: doorstep}]
  - if: beach_bottle
    then: [{remove: bottle}]
  - if: not landed
    then:
      - set: {landed: 1}
      - wait: 1
      - say: >-
          Last stop on the round, and one letter left in the bag. It is addressed in crayon to
          THE LIGHT, GANNET ROCK. The lighthouse is dark.
        picture: art/letter.png
  - checkpoint: true
  - run: goal

scripts:
  locked: [{sound: builtin:sounds/locked.wav}]

tiles:
  # The sea and the shore
  ".": {floor: {image: art/sea.png, frames: 6, seconds: 0.22}, floor_height: -0.5, light: 1, blocks: [bodies]}
  "~": {like: ".", ambient: sounds/sea.ogg}
  "-": {like: ".", tag: bridge}
  "@": {like: ".", tag: race, thing: wheel}
  "=": {floor: art/deck.png, riser: builtin:art/beams.png, footsteps: sounds/step-wood.ogg}
  ",": {riser: art/quay.png}
  "!": {like: ",", on_enter: [{if: not mill, then: [{message: The bridge to the grotto is under water.}]}]}
  "s": {floor: art/sand.png, riser: art/sand.png, floor_height: -0.25, footsteps: sounds/step-soft.ogg}
  "z": {like: s, floor_height: -0.4375}
  "r": {floor: art/cliff.png, floor_height: 0.375, blocks: [bodies]}
  "R": {like: r, floor_height: 1.125}
  "%": {like: r, floor: art/turf.png, floor_height: 3.25, ceiling_height: 4}
  "&": {like: "%", floor_height: 4.5, ceiling_height: 6}

  # The steps, the green and the headland
  "1": {floor: art/flags.png, riser: art/stairs.png, floor_height: 0.25, ceiling_height: 2}
  "2": {like: "1", floor_height: 0.5, ceiling_height: 4}
  "3": {like: "2", floor_height: 0.75}
  "4": {like: "2", floor_height: 1}
  "5": {like: "2", floor_height: 1.25}
  "6": {like: "2", floor_height: 1.5}
  "7": {like: "2", floor_height: 1.75}
  ":": {riser: art/stairs.png, floor_height: 2, ceiling_height: 4}
  '"': {like: ":", riser: art/cliff.png, floor: art/turf.png, footsteps: sounds/step-soft.ogg}
  "8": {like: "2", floor_height: 2.25}
  "9": {like: "8", floor_height: 2.5}
  "0": {like: "8", floor_height: 2.75}
  ";": {riser: art/stairs.png, floor_height: 3, ceiling_height: 5}
  "^": {like: ";", riser: art/cliff.png, floor: art/turf.png, footsteps: sounds/step-soft.ogg}

  # A house front is a raised floor, whose side is the ground storey, with a see-through wall on
  # top for the gable. So what lies behind shows over the roofs.
  "H": {floor: art/flags.png, riser: art/whitewash.png, floor_height: 1, blocks: [bodies]}
  "a": {like: H, wall: art/nothing.png, see_through: true, blocks: all, riser: art/rose-window.png, south: art/rose-left.png, north: art/rose-right.png}
  "b": {like: a, riser: art/rose-door.png, south: art/rose-peak.png, north: art/rose-peak.png,
        on_use: [{run: locked}, {say: "A voice through the letterbox: \"Is it a bill? Then we're at sea.\""}]}
  "c": {like: a, south: art/rose-right.png, north: art/rose-left.png}
  "d": {like: a, riser: art/white-window.png, south: art/white-left.png, north: art/white-right.png}
  "e": {like: a, riser: art/white-door.png, south: art/white-peak.png, north: art/white-peak.png,
        on_use: [{run: locked}, {say: "The table is laid for five. Nobody will sit down until the ferry is in."}]}
  "f": {like: d, south: art/white-right.png, north: art/white-left.png}
  "g": {like: a, riser: art/ochre-window.png, south: art/ochre-left.png, north: art/ochre-right.png}
  "h": {like: a, riser: art/ochre-door.png, south: art/ochre-peak.png, north: art/ochre-peak.png,
        on_use: [{run: locked}, {say: "A card on the door: GONE TO LOOK AT THE DARK. BACK SOON."}]}
  "i": {like: g, south: art/ochre-right.png, north: art/ochre-left.png}
  "A": {like: a, floor_height: 3, ceiling_height: 4}
  "B": {like: b, floor_height: 3, ceiling_height: 4,
        on_use: [{run: locked}, {say: "Somebody is practising the concertina. They have been told to stop."}]}
  "C": {like: c, floor_height: 3, ceiling_height: 4}
  "D": {like: g, floor_height: 3, ceiling_height: 4}
  "E": {like: h, floor_height: 3, ceiling_height: 4,
        on_use: [{run: locked}, {say: "\"Post? Try the sand behind the mill. All sorts washes up there.\""}]}
  "F": {like: i, floor_height: 3, ceiling_height: 4}

  # The mill, and the three ways out
  "M": {like: H, riser: art/mill-window.png}
  "m": {like: H, riser: art/brick.png, floor_height: 3, ceiling_height: 4}
  "I": {like: d, riser: art/brick.png, floor_height: 3, ceiling_height: 4}
  "J": {like: I, riser: art/mill-window.png, south: art/white-peak.png, north: art/white-peak.png}
  "K": {like: I, south: art/white-right.png, north: art/white-left.png}
  "X": {like: H, wall: art/nothing.png, see_through: true, blocks: all, riser: art/mill-door.png, on_use: [{sound: builtin:sounds/door-opens.wav}, {go: mill.yaml}]}
  "G": {like: X, riser: art/cave-mouth.png, on_use: [{go: grotto.yaml}]}
  "Y": {like: "=", on_enter: [{go: grotto.yaml}]}
  "T": {like: H, floor_height: 4, ceiling_height: 5}
  "L": {like: T, thing: tower}
  "Z":
    like: X
    riser: art/tower-door.png
    floor_height: 4
    ceiling_height: 5
    on_use:
      - if: flame
        then: [{sound: builtin:sounds/door-opens.wav}, {go: tower.yaml}]
        else: [{run: locked}, {message: "Maud has the key, and she is waiting for the Light."}]
  "x": {like: ",", tag: mill_door, facing: south}
  "y": {like: "=", tag: grotto_door, facing: west}
  "u": {like: ";", tag: tower_door, facing: south}

  # Pip walks up and down between the arrows
  "p": {like: ",", thing: Pip, facing: west, patrol: true}
  ">": {like: ",", turn: east}
  "<": {like: ",", turn: west}
  "o": {like: ",", tag: doorstep}

things:
  tower: {sprite: art/tower.png, width: 3.6, height: 10.8, bright: true}
  tree: {sprite: art/tree.png, width: 2.2, height: 2.2, solid: true, half_width: 0.12}
  cluster: {sprite: art/cluster.png, width: 0.9, height: 1.35, bright: true, glow: {colour: "#50d8e8", radius: 3}}
  boat: {sprite: art/boat.png, width: 2.2, height: 2.2, lift: -0.05}
  wheel: {sprite: {image: art/wheel.png, frames: 4}, width: 3, height: 3, tag: wheel}
  turning wheel: {like: wheel, sprite: {image: art/wheel.png, frames: 4, seconds: 0.14}, ambient: sounds/mill.ogg}

  beach bottle:
    like: bottle
    on_touch:
      - set: {beach_bottle: 1}
      - run: take_bottle
      - say: "A message in a bottle: \"Marooned. Weather lovely. Do not hurry.\""
        picture: art/bottle.png
      - remove: self

  Bosun:
    like: person
    sprite: art/cat.png
    half_width: 0.12
    on_use: [{sound: sounds/mew.ogg}, {say: Bosun has never seen you before in his life., picture: art/cat-face.png}]

  Tam:
    like: person
    sprite: art/tam.png
    on_use:
      - say: Evening, Post. Ferry's out there somewhere, going round and round. She won't try the reef without the Light.
        picture: art/tam-face.png
        choices:
          - text: Where should I go?
            do:
              - if: told or mill
                then: [{say: "Mill's west, grotto's east, tower's up. It's not a big island.", picture: art/tam-face.png}]
                else: [{say: "Up the steps, turn right, and stop when you get to Maud.", picture: art/tam-face.png}]
          - text: Caught anything?
            if: not sprat and not cat
            do:
              - say: One sprat, since Tuesday. Take it. I've come to know it too well to eat it.
                picture: art/tam-face.png
              - set: {sprat: 1}
              - sound: sounds/found.ogg
          - text: Good night.
      - run: goal

  Pip:
    like: person
    sprite: {image: art/pip.png, views: 8, frames: 3}
    width: 0.8
    height: 0.8
    walks: {speed: 0.5, walk: {frames: [1, 0, 2, 0], seconds: 0.2}}
    on_use:
      - if: not cat
        then:
          - say: Bosun! BO-SUN! Have you seen a cat? Orange. Rude.
            picture: art/pip-face.png
            choices:
              - text: Where does he like to go?
                do: [{say: "Up in the mill loft. He only comes down for fish, and Tam's got the only fish.", picture: art/pip-face.png}]
              - text: That's a fine jam jar.
                do: [{say: It's my best one. It's the REWARD., picture: art/pip-face.png}]
              - text: I'll keep an eye out.
      - if: cat and (jar or flame)
        then: [{say: "Mum's on the ferry. I'm not worried. I'm just walking up and down.", picture: art/pip-face.png}]
      - if: cat and not jar and not flame
        then:
          - say: He came home! He smells awful! Here's your reward. I've licked it clean.
            picture: art/pip-face.png
          - set: {jar: 1}
          - sound: sounds/found.ogg
          - say: You have a jam jar. It would keep the wind off something small.
            picture: art/jar.png
          - run: goal

  Maud:
    like: person
    sprite: art/maud.png
    on_use:
      - if: flame
        then:
          - say: There you are, you silly spark. No, don't explain. Door's open, Post. Take the lift.
            picture: art/maud-face.png
        else:
          - if: not told
            then:
              - say: For the Light? Then I can't sign for it. I'm only the keeper. The Light has left.
                picture: art/maud-face.png
                choices:
                  - {text: "You mean it's gone out?", do: [{say: "Out, down the stairs and along the quay.", picture: art/maud-face.png}]}
                  - {text: "Any forwarding address?", do: [{say: It didn't leave one. It left scorch marks., picture: art/maud-face.png}]}
              - set: {told: 1}
          - if: mill
            then:
              - say: It's sulking in the grotto, under our feet, and Odo has raised the bridge. Take something to carry it in. And be kind. It's only small.
                picture: art/maud-face.png
            else:
              - say: It's sulking in the grotto, under our feet. The mill holds up the bridge to that, and the mill has stopped. Go and see Odo.
                picture: art/maud-face.png
      - run: goal

place:
  - {thing: Tam, at: [19.4, 26.5]}
  - {thing: barrel, at: [18.4, 26.4]}
  - {thing: cluster, at: [36.4, 20.6]}
  - {thing: cluster, at: [36.4, 22.5]}
  - {thing: Maud, at: [35.4, 7.6]}
  - {thing: beach bottle, at: [3.5, 13.5]}
  - {thing: boat, at: [24.6, 26.6]}
  - {thing: boat, at: [13.5, 26.5]}
  - {thing: barrel, at: [9.5, 19.3]}
  - {thing: barrel, at: [28.6, 19.4]}
  - {thing: lamp post, at: [19.7, 23.6]}
  - {thing: lamp post, at: [22.3, 23.6]}
  - {thing: lamp post, at: [12.5, 23.6]}
  - {thing: lamp post, at: [30.5, 20.3]}
  - {thing: lamp post, at: [20.2, 10.5]}
  - {thing: lamp post, at: [27.5, 8.8]}
  - {thing: lamp post, at: [33.5, 8.8]}
  - {thing: lamp post, at: [37.7, 7.5]}
  - {thing: tree, at: [12.5, 11.5]}
  - {thing: tree, at: [25.5, 12.5]}
  - {thing: tree, at: [25.5, 6.5]}
  - {thing: tree, at: [39.5, 12.5]}

grid: |
  ..............................................
  ..............................................
  .............%%%%%%...........................
  ...........&&&&&&&&&&&............^^^^^^......
  .........%%&&&&&&&&&&&%%%RRR......^TTT^^......
  .........%%&&&&&&&&&&%"""""RRrr.^^^TLT^^^.....
  .......%%%%%%%%%%%%%%%"""""RRrr.^^^TZT^^^.....
  .......%%%%%%ABC%DEF%%"""""RRrr.^^^;u;^^^^....
  ......R%%%"""":""":""""""""""RRR^^^;;;^^^^R...
  .....rR%%%"""":::::::::::::::890;;;;;;^^^^R...
  .....rR%%%"""":::::::::::::::890;;;;;^^^^^R...
  .....rR%%%"""""""""":::""""""RRR^^^^^^^^^^R...
  ..zzzRR%%%""""""""""777""""""RRR^^^^^^^^^^R...
  ..sssRRRR%""""""""""666""""""rrr^^^^^^^^^.R...
  .zsssRmmm%""""""""""555""""""rrr^^^^^^^^^.rr..
  ~zsssRmmm%""""""""""444""""""RrrRR^^^^^^RRrr..
  .zsssRIJKMHHHHHHHHHH333HHHHHHRrrRR^^^^^^RR....
  .ssssRMMMMHHHHHHHHHH222HHHHHHRrrRRRRR%%%......
  .s...rMXMMMghidefabc111defghiRrr....R%&&R.....
  .s..@,,x,,,,,,,o,,,,,,,,,,,,,,,.....R%&&R.....
  .s...,,,,,,,,,,,,,,,,,,,,,,,,,,.....RR&&R.....
  .s...,,,,,,,,>,,,p,<,,,,,,,,,,!----yYG%%R.....
  .ssss,,,,,,,,,,,,,,,,,,,,,,,,,!----=RR%%R.....
  ..zzz..,,,,,,,,,,,,,,,,,,,,,,........Rrrr.....
  ....................==...........~....rrr.....
  ..........~.........==..................Rr....
  ..................====........................
  ..................====........................
  ....................==~.......................
  ....................==......rR................
  ........r...........==.......r................
  ....................==........................
  ..............................................
  ..............................................
  ..............................................
  ..............................................
