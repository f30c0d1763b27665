# The second level. The casting floor joins three wings: the grotto has the silver key, the works
# behind the silver door have the gold one, and the gold door on the gallery leads to the lift.
slat: 1
name: The Foundry
include: lit-rules.yaml
next: summit.yaml
par: 200
message: Under the keep, the furnaces are lit.
start: {at: [3.5, 32.3], facing: north}

floor: art/flags.png
ceiling: art/rock.png
riser: art/steps.png
lintel: art/wall2.png
fog: {colour: "#200c10", start: 3, end: 30}

tiles:
  # Walls
  "#": {wall: art/rock.png}
  "U": {wall: art/wall5.png}
  "%": {wall: art/ossuary.png}
  "R": {wall: art/wall2.png}
  "Z": {wall: art/wall7.png}
  "r": {wall: {image: art/brick-torch.png, frames: 4, seconds: 0.11}, glow: {colour: "#ff9840", radius: 3.5, strength: 0.7, flicker: 0.35, height: 0.65}}
  "f": {wall: {image: art/furnace.png, frames: 4, seconds: 0.11}, glow: {colour: "#ff6020", radius: 4, strength: 0.5, flicker: 0.3}}
  "k": {wall: {image: art/clockwork.png, frames: 4, seconds: 0.09}}
  "X": {wall: art/switch.png, exit: true}

  # Doors, secrets and grates
  "D": {door: art/door.png}
  "G": {like: ":", door: art/gate.png}
  "V": {door: art/silver-door.png, key: silver}
  "Y": {like: e, door: art/gold-door.png, key: gold}
  "M": {like: ":", pushwall: art/loose-rubble.png}
  "P": {pushwall: art/loose-brick.png}
  "=": {like: ":", wall: art/bars.png, thin: true}
  "-": {like: "4", wall: art/bars.png, thin: true, axis: north-south}

  # The catacomb
  ":": {floor: art/cobbles.png, lintel: art/wall5.png, light: 0.45}
  ";": {light: 0.5, lintel: art/wall3.png}
  "C": {floor: art/marble.png, ceiling: art/vault.png, floor_height: 0.125, ceiling_height: 2}
  "c": {like: C, floor_height: 0.25}

  # The casting floor, with a channel of molten brass that nothing can step into
  "F": {ceiling: art/beams.png, ceiling_height: 3, light: 0.5}
  "g": {like: F, riser: art/wall2.png, light: 0.7}
  "b": {like: g, floor: art/treadplate.png, riser: art/wall7.png, floor_height: 0.125}
  "~": {like: g, floor: {image: art/melt.png, frames: 6, seconds: 0.2}, floor_height: -0.125, light: 1, blocks: [bodies]}
  "*": {like: "~", glow: {colour: "#ff5818", radius: 4, strength: 0.9, flicker: 0.3}}  # Each glow takes time, so few have one.
  "1": {like: F, floor: art/treadplate.png, floor_height: 0.25}
  "2": {like: "1", floor_height: 0.5}
  "3": {like: "1", floor_height: 0.75}
  "4": {like: "1", floor_height: 1, riser: art/wall7.png}
  "e": {floor: art/treadplate.png, ceiling: art/beams.png, floor_height: 1, ceiling_height: 2}

  # The grotto, where part of the roof has fallen in
  "_": {floor: art/rock.png, riser: art/rock.png, lintel: art/rock.png, ceiling_height: 1.5, light: 0.55}
  "w": {like: _, floor: {image: art/water.png, frames: 6, seconds: 0.16}, floor_height: -0.125, ceiling_height: 1.875}
  '"': {sky: true, floor: art/grass.png, ceiling_height: 2.5}
  "o": {like: '"', floor: art/flags.png, floor_height: 0.25}

  # The works, where two sentries walk round the arrows
  "T": {floor: art/treadplate.png, ceiling: art/beams.png, lintel: art/wall7.png}
  "i": {like: T, floor: art/boards.png, ceiling: art/vault.png, ceiling_height: 2}
  ">": {like: T, turn: east}
  "v": {like: T, turn: south}
  "<": {like: T, turn: west}
  "!": {like: T, turn: north}

grid: |
  ####################RRRRRRRRRRRR##########
  ####"""#############RRRRRRRRR..RZZZfZfZfZZ
  ##___""""__#########RRRRRRRRR...ZTTTTTTTTZ
  ##__""oo""__########RRRRRRRRR...PTiiiiiiTZ
  #___""oo""__w__#######RRRrRrRRRRZTiiiiiiTZ
  #__w_""""_#www_#######reeeeeeRRRZTikiiikTf
  ##_www___##ww__#######XeeeeeeeeRZTiiiiiiTZ
  ##www##__##w___#RRrR##reeeeeeReRZTiiiiiiTZ
  #_ww###___w__#__...R##ReeeeeeReRZTTTTTTTTZ
  #__w_##__www_#_#RR.R##RRRRRRRReRZZZZZTZZZZ
  ##______wwww___#RRDRRRRfffRRRRYRRZZZZDZZZZ
  ###__##__ww___##RFFFFFg~~~gFF-44RZTTTTTTTZ
  ########____####RFFFFFg~*~gFF-44RZT>TTTvTZ
  #########__#####kFFFFFg~~~gFF-44kZTTTTTTTk
  ################RFFZFFgbbbgFF-44RZTTkkkTTZ
  ################RFFFFFgbbbgFF-44RZTTkkkTTZ
  UUU%U%UUUUUUUUU#RFFFFFg~~~gFF-44RZTTTTTTTZ
  UU:U:UU:UUUU:UU#kFFFFFg~~~gFF-44kZTTTTTTTk
  %:::::::::::::U#RFFFFFg~*~gFF-44RZTTkkkTTZ
  U::UU%U=U%UU::%#RFFZFFg~~~gFZ-44RZTTkkkTTZ
  %::U;;;;;;;U::U#RFFFFFg~~~gFF-44RZTTTTTTTZ
  U::%;;CCC;;%::UrRFFFFFg~~~gFF-44kZT!TTT<Tk
  U::=;;CcC;;G:::.DFFFFFg~*~gFFF33RZTTTTTTTZ
  U::%;;CCC;;%::UrRFFFFFgbbbgFFF22RZTTkkkTTZ
  %::U;;;;;;;U::U#RFFZFFgbbbgFFF11RZTTkkkTTZ
  U::UU%UUU%UU::%#RFFFFFg~~~gFFFFFRZTTTTTTTk
  %:::::::::::::U#kFFFFFg~~~gFFFFFVTTTTTTTTZ
  UU:::UUMUU:U:UU#RFFFFFg~~~gFFFFFRZTiiiiiTZ
  UUU:UUU::UU%UUU#RRkRkRRfffRRkRkRRZTiiiiiTZ
  UUUDUUU:::UUUUU##################ZTiiiiiTk
  #U...UU:::U######################ZTiiiiiTZ
  #U...UUUUUU######################ZTTTTTTTZ
  #U...UUUUUU######################ZZkZkZkZZ
  #UUUUU####################################

place:
  # The landing
  - {thing: box of shot, at: [2.5, 32.5]}
  - {thing: bread, at: [4.5, 32.5]}
  - {thing: brazier, at: [2.5, 30.5]}
  - {thing: brazier, at: [4.5, 30.5]}
  # The catacomb, whose dead wait in their niches
  - {thing: skeleton, at: [4.5, 17.5], facing: south, deaf: true}
  - {thing: skeleton, at: [12.5, 17.5], facing: south, deaf: true}
  - {thing: skeleton, at: [12.5, 27.5], facing: north, deaf: true}
  - {thing: skeleton, at: [7.5, 17.5], facing: south, deaf: true, skill: 2}
  - {thing: skeleton, at: [9.5, 26.5], facing: west, deaf: true, skill: 3}
  - {thing: wraith, at: [6.5, 21.5], facing: east, deaf: true}
  - {thing: chest, at: [7.5, 22.5]}
  - {thing: blunderbuss, at: [9.5, 22.5]}
  - {thing: candles, at: [4.5, 20.5]}
  - {thing: candles, at: [10.5, 20.5]}
  - {thing: candles, at: [4.5, 24.5]}
  - {thing: candles, at: [10.5, 24.5]}
  - {thing: lantern, at: [2.5, 18.5]}
  - {thing: lantern, at: [12.5, 18.5]}
  - {thing: lantern, at: [2.5, 26.5]}
  - {thing: lantern, at: [12.5, 26.5]}
  - {thing: bones, at: [5.5, 26.5]}
  - {thing: bones, at: [1.5, 20.5]}
  - {thing: bones, at: [9.5, 18.5]}
  - {thing: goblet, at: [2.5, 17.5]}
  - {thing: goblet, at: [10.5, 27.5]}
  - {thing: bread, at: [13.5, 25.5]}
  - {thing: chest, at: [9.5, 29.5]}
  - {thing: potion, at: [9.5, 30.5]}
  - {thing: box of shot, at: [8.5, 29.5]}
  # The casting floor and its gallery
  - {thing: sentry, at: [30.5, 13.5], facing: west, deaf: true}
  - {thing: sentry, at: [30.5, 19.5], facing: west, deaf: true}
  - {thing: sentry, at: [31.5, 16.5], facing: west, deaf: true, skill: 3}
  - {thing: sentry, at: [21.5, 12.5], facing: south, deaf: true, skill: 2}
  - {thing: hound, at: [28.5, 26.5], facing: west, deaf: true}
  - {thing: hound, at: [27.5, 12.5], facing: west, deaf: true}
  - {thing: brazier, at: [22.5, 13.5]}
  - {thing: brazier, at: [22.5, 16.5]}
  - {thing: brazier, at: [26.5, 13.5]}
  - {thing: brazier, at: [26.5, 16.5]}
  - {thing: brazier, at: [22.5, 22.5]}
  - {thing: brazier, at: [22.5, 25.5]}
  - {thing: brazier, at: [26.5, 22.5]}
  - {thing: brazier, at: [26.5, 25.5]}
  - {thing: barrel, at: [17.5, 27.5]}
  - {thing: barrel, at: [17.5, 26.8]}
  - {thing: barrel, at: [17.5, 11.5]}
  - {thing: barrel, at: [31.5, 27.5]}
  - {thing: box of shot, at: [18.5, 27.5]}
  - {thing: potion, at: [17.5, 15.5]}
  - {thing: shot, at: [28.5, 11.5]}
  - {thing: goblet, at: [31.5, 11.5]}
  # The grotto
  - {thing: silver key, at: [7, 4]}
  - {thing: hound, at: [3.5, 10.5], facing: east, deaf: true}
  - {thing: hound, at: [13.5, 4.5], facing: east, deaf: true}
  - {thing: hound, at: [9.5, 12.5], facing: north, deaf: true, skill: 2}
  - {thing: wraith, at: [4.5, 2.5], facing: east, deaf: true}
  - {thing: skeleton, at: [2.5, 4.5], facing: east, deaf: true, skill: 3}
  - {thing: pine, at: [5.5, 1.5]}
  - {thing: bones, at: [12.5, 10.5]}
  - {thing: bones, at: [8.5, 7.5]}
  - {thing: brazier, at: [14.5, 6.5]}
  - {thing: brazier, at: [4.5, 11.5]}
  - {thing: goblet, at: [1.5, 9.5]}
  - {thing: goblet, at: [10.5, 13.5]}
  - {thing: bread, at: [2.5, 2.5]}
  - {thing: shot, at: [3.5, 11.5]}
  - {thing: shot, at: [14.5, 4.5]}
  # The works
  - {thing: repeater, at: [37.5, 29.5]}
  - {thing: sentry, at: [35.5, 17.5], facing: north, patrol: true}
  - {thing: sentry, at: [39.5, 16.5], facing: south, patrol: true}
  - {thing: sentry, at: [40.5, 22.5], facing: west, deaf: true, skill: 3}
  - {thing: skeleton, at: [40.5, 31.5], facing: north, deaf: true}
  - {thing: skeleton, at: [34.5, 31.5], facing: north, deaf: true}
  - {thing: lantern, at: [34.5, 24.5]}
  - {thing: lantern, at: [40.5, 24.5]}
  - {thing: lantern, at: [37.5, 21.5]}
  - {thing: lantern, at: [37.5, 16.5]}
  - {thing: lantern, at: [37.5, 12.5]}
  - {thing: potion, at: [40.5, 11.5]}
  - {thing: box of shot, at: [34.5, 11.5]}
  - {thing: barrel, at: [40.5, 27.5]}
  - {thing: barrel, at: [34.5, 19.5]}
  # The strongroom, and what is behind its loose bricks
  - {thing: gold key, at: [37.5, 3.5]}
  - {thing: wraith, at: [34.5, 3.5], facing: south, deaf: true}
  - {thing: wraith, at: [40.5, 3.5], facing: south, deaf: true, skill: 2}
  - {thing: skeleton, at: [33.5, 8.5], facing: east, deaf: true}
  - {thing: skeleton, at: [40.5, 8.5], facing: west, deaf: true}
  - {thing: goblet, at: [36.5, 2.5]}
  - {thing: goblet, at: [38.5, 2.5]}
  - {thing: chest, at: [29.5, 1.5]}
  - {thing: chest, at: [30.5, 1.5]}
  - {thing: potion, at: [29.5, 2.5]}
  # The lift
  - {thing: sentry, at: [24.5, 6.5], facing: east, deaf: true}
  - {thing: hound, at: [25.5, 8.5], facing: east, deaf: true, skill: 2}
  - {thing: bread, at: [23.5, 8.5]}
  - {thing: armour, at: [23.5, 5.5]}
  - {thing: armour, at: [28.5, 8.5]}
