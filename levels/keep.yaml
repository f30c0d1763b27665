# The built-in level, and the first of three. The silver key is in the garden beyond the library.
# It opens the cellar, where the gold key is; that opens the great hall.
slat: 1
name: The Keep
title: {subtitle: Three levels of clockwork and stone}
include: lit-rules.yaml
next: foundry.yaml
par: 150
message: The garrison ran down long ago. Tonight someone has wound it up.
start: {at: [14.3, 25.8], facing: 268}

floor: art/flags.png
ceiling: art/beams.png
riser: art/steps.png
lintel: art/wall1.png
fog: {colour: "#2a2044", start: 5, end: 56}

tiles:
  # Walls. Under the sky, each is as tall as its own ceiling or the one it is seen from.
  "#": {wall: art/wall1.png, ceiling_height: 2}
  "I": {wall: art/ivy.png, ceiling_height: 2}
  "B": {wall: art/wall8.png, north: art/hall-banner.png, ceiling_height: 4}
  "C": {wall: art/wall8.png, south: art/wall5.png}
  "T": {wall: art/wall1.png, north: art/wall6.png, ceiling_height: 5.5}
  "W": {wall: art/window.png, north: art/wall6.png, ceiling_height: 5}
  "F": {wall: art/ivy.png, north: art/wall6.png, ceiling_height: 3.5}
  "E": {wall: art/wall1.png, ceiling_height: 3.5}
  "K": {wall: art/wall1.png, east: art/wall6.png, ceiling_height: 3.5}
  "G": {like: K, east: art/glass.png, west: art/window.png}
  "H": {wall: art/wall6.png}
  "g": {wall: art/glass.png}
  "Q": {wall: art/hall-banner.png}
  "O": {wall: art/pillar.png}
  "R": {wall: art/wall2.png}
  "r": {wall: {image: art/brick-torch.png, frames: 4, seconds: 0.11}, glow: &torch {colour: "#ff9840", radius: 3.5, strength: 0.7, flicker: 0.35, height: 0.65}}
  "t": {wall: {image: art/torch.png, frames: 4, seconds: 0.11}, glow: *torch}
  "L": {wall: art/wall9.png}
  "A": {wall: art/wall4.png}
  "a": {like: "#", north: art/wall4.png}
  "U": {wall: art/wall5.png}
  "%": {wall: art/ossuary.png}
  "X": {wall: art/switch.png, exit: true}

  # Doors, secrets and grates
  "D": {door: art/door.png}
  "J": {door: art/gate.png, key: silver}
  "V": {door: art/silver-door.png, key: silver}
  "Y": {door: art/gold-door.png, key: gold, lintel: art/window.png, floor_height: 1, ceiling_height: 2}
  "@": {like: "^", ceiling_height: 5}
  "Z": {like: ":", door: art/gate.png}
  "P": {pushwall: art/loose-stone.png}
  "M": {like: ":", pushwall: art/loose-rubble.png}
  "=": {wall: art/bars.png, thin: true, ceiling: art/flags.png, floor_height: 0.25, ceiling_height: 0.875}
  "(": {wall: art/arch.png, thin: true, blocks: []}
  "$": {wall: art/bars.png, thin: true, ceiling: art/flags.png, ceiling_height: 0.75, riser: art/wall5.png, blocks: [bodies, sight, shots]}

  # Out of doors
  ",": {sky: true, floor: art/cobbles.png, ceiling_height: 2}
  '"': {like: ",", floor: art/grass.png}
  "~": {like: ",", floor: &water {image: art/water.png, frames: 6, seconds: 0.16}, floor_height: -0.0625}
  "o": {like: ",", floor: art/flags.png, floor_height: 0.0625}
  "1": {sky: true, floor_height: 0.25, ceiling_height: 2}
  "2": {like: "1", floor_height: 0.5}
  "3": {like: "1", floor_height: 0.75}
  "^": {sky: true, floor_height: 1, ceiling_height: 3, riser: art/wall5.png}
  "u": {like: "^", floor_height: 2, riser: art/wall1.png}
  "n": {like: "^", wall: art/battlement.png, thin: true, axis: east-west, ceiling_height: 2}
  "w": {like: "n", axis: north-south}
  "-": {like: "n", wall: art/fence.png, thin: true}
  "_": {like: '"', wall: art/fence.png, thin: true, axis: east-west, ceiling_height: 1}
  "z": {sky: true, floor_height: -64, floor: "#7a5680", blocks: [bodies]}

  # The guardroom and the library, where a sentry walks round the arrows
  "j": {lintel: art/wall4.png}
  "h": {floor: art/boards.png, ceiling_height: 1.375}
  "b": {floor: art/boards.png, lintel: art/wall4.png, light: 0.6}
  "k": {floor: art/carpet.png, ceiling: art/vault.png, ceiling_height: 2}
  ">": {like: b, turn: east}
  "v": {like: b, turn: south}
  "<": {like: b, turn: west}
  "!": {like: b, turn: north}

  # The cellar and its stairs
  ":": {floor: art/cobbles.png, ceiling: art/rock.png, lintel: art/wall5.png, floor_height: -1, ceiling_height: 0, light: 0.4}
  ";": {like: ":", light: 0.5}
  "6": {like: ";", floor: art/flags.png, floor_height: -0.75, ceiling_height: 0.5}
  "5": {like: "6", floor_height: -0.5, ceiling_height: 0.75}
  "4": {like: "6", floor_height: -0.25, ceiling_height: 1}
  "p": {like: "6", floor_height: 0, ceiling_height: 1.25, light: 0.55}
  "q": {like: p, floor_height: 0.25, ceiling_height: 1.5}
  "s": {like: p, floor_height: 0.5, ceiling_height: 1.75}
  "x": {like: p, floor_height: 0.75, ceiling_height: 2}
  "y": {like: p, floor_height: 1, ceiling_height: 2}
  "8": {like: ":", floor: art/flags.png, ceiling_height: 1}
  "9": {like: "8", floor: *water, floor_height: -1.125, light: 0.5}
  "7": {like: "8", light: 0.7}

  # The great hall
  "m": {floor: art/marble.png, ceiling: art/vault.png, riser: art/hall-steps.png, lintel: art/wall6.png, floor_height: 1, ceiling_height: 4}
  "c": {like: m, floor: art/carpet.png}
  "d": {like: m, floor_height: 1.125}
  "e": {like: c, floor_height: 1.25}
  "f": {like: c, ceiling_height: 2}

grid: |
  zzzzzzzzzK#####X#########################
  zzzzzzzzzKHHQHgfgHQHHH#########...#######
  zzzzzzzzzKmmdeeeeedmmH#########...#######
  zzzzzzzzzGmmdeeeeedmmg#########...#######
  zzzzzzzzzKmmdddddddmmH#########...#######
  zzzzzzzzzGmmmmmcmmmmmg###ALLLLLLPLLLLLLA#
  zzzzzzzzzKmmOmmcmmOmmH###LbbbbbbbbbbbbbL#
  zzzzzzzzzGmmmmmcmmmmmg###L>bbbbbbbbbbvbL#
  unnnnnnnnKmmOmmcmmOmmH###LbbLLbLLbLLbbbL#
  w^^^^^^^^Gmmmmmcmmmmmg###LbkkkkkkkkkkkbA#
  w^^^^^^^^KmmOmmcmmOmmH###LbkkkkkkkkkkkbA#
  w^^^^^^^^Gmmmmmcmmmmmg###LbbLLbLLbLLbbbL#
  w^^^^^^^^KmmmmmcmmmmmH###L!bbbbbbbbbb<bL#
  w^^^^^^^^TTTFFBYBFFTTT####bbbbbbbbbbbbbL#
  w^^^^^^^^TWT^^^@^^^TWT^^^#AAAbAAAAaaaDaa#
  w^^^^^^^^^^^^^^^^^^^^^^^^###R.R###"",,""#
  u^^^--------^^^^^^^------###R.R##I"",,""I
  w^^^,,,,,,,,,33333,,,,,,,I##R.R###"",,""I
  w^^^,""""""",22222,""""",IRrRDRrR#"",,""#
  w^^^,""""""",11111,""""",#jjjjjjj#__,,__#
  w^^^,""""""",,,,,,,""""",=jhhhhhj#"",,""#
  w^^^,""""""",ooooo,""""",#jhhhhhj="1111"I
  w^^^,,,,,,,,,o~~~o,,,,,,,Djhhhhhj#"1221"I
  u^^^,,,,,,,,,o~~~o,,,,,,,#jhhhhhj="1111"#
  w^^^,,,,,,,,,o~~~o,,,,,,,=jhhhhhj#"",,""#
  w^^^,""""""",ooooo,""""",#jjjjjjj#"",,""#
  w^^^,""""""",,,,,,,""""",IRrRRRrR#"",,""#
  w^^^,""""""",,,,,,,""""",####t###I"",,""I
  w^^^,""""""",,,,,,,""""",J.(.....J"",,""#
  w^^^,,,,,,,,,,,,,,,,,,,,,I########I###II#
  EEYEEII#$#$#$IC#IIII#CVCI################
  #UyUU88888888888UUUUUpppUUUUU############
  #UxUU88888888888UUUUU444UUUUU############
  #UsUU88U99999U88UUUUU555UUUUU############
  #UqU%88999999988%UUUU666UUUUU############
  #UpUU88997779988UUU::;;;::::U############
  #U4U%88997779988UUU::;;;::::UUUUU########
  #U5UU88997779988UUU:U;;;U:::U:::U########
  #U6UU88999999988::Z::;;;::::M:::U########
  #U:UU88U99999U88UUU:::::::::U:::U########
  #U:::88888888888UUU:::::::::UUUUU########
  #UUUU88888888888UUU%UU%UU%UUUUUUU########
  #UUUUU%U%U%U%U%UUUUUUUUUUUUUU############

place:
  # The courtyard and the terrace
  - {thing: fountain, at: [15.5, 23.5]}
  - {thing: pine, at: [5.5, 19.5]}
  - {thing: pine, at: [8.6, 19.4]}
  - {thing: pine, at: [22.5, 19.5]}
  - {thing: pine, at: [20.3, 20.8]}
  - {thing: pine, at: [6.5, 27.5]}
  - {thing: pine, at: [22.5, 26.5]}
  - {thing: pine, at: [10.5, 27.5]}
  - {thing: brazier, at: [12.5, 16.5]}
  - {thing: brazier, at: [18.5, 16.5]}
  - {thing: brazier, at: [12.5, 20.5]}
  - {thing: brazier, at: [18.5, 20.5]}
  - {thing: brazier, at: [1.5, 9.5]}
  - {thing: brazier, at: [8.5, 9.5]}
  - {thing: armour, at: [14.5, 14.3]}
  - {thing: armour, at: [16.5, 14.3]}
  - {thing: barrel, at: [24.5, 17.5]}
  - {thing: barrel, at: [23.8, 17.3]}
  - {thing: barrel, at: [4.5, 29.5]}
  - {thing: shot, at: [24.5, 23.5]}
  - {thing: goblet, at: [24.5, 14.5]}
  - {thing: goblet, at: [1.5, 28.5]}
  - {thing: sentry, at: [4.5, 10.5], facing: north, deaf: true}
  - {thing: bread, at: [1.5, 12.5]}
  # The guardroom
  - {thing: sentry, at: [31.5, 21.5], facing: east}
  - {thing: sentry, at: [30.5, 24.5], facing: east, skill: 2}
  - {thing: lantern, at: [26.5, 22.5]}
  - {thing: lantern, at: [32.5, 22.5]}
  - {thing: lantern, at: [29.5, 16.5]}
  - {thing: barrel, at: [26.5, 25.5]}
  - {thing: barrel, at: [32.5, 25.5]}
  - {thing: barrel, at: [32.5, 24.8]}
  - {thing: armour, at: [32.5, 19.5]}
  - {thing: armour, at: [26.5, 19.5]}
  - {thing: bread, at: [27.5, 25.5]}
  - {thing: shot, at: [31.5, 25.5]}
  # The library, and the closet behind its loose stone
  - {thing: sentry, at: [29.5, 7.5], facing: east, patrol: true}
  - {thing: sentry, at: [36.5, 12.5], facing: west, patrol: true, skill: 3}
  - {thing: skeleton, at: [38.5, 9.5], facing: west, deaf: true}
  - {thing: skeleton, at: [27.5, 6.5], facing: south, deaf: true}
  - {thing: candles, at: [26.5, 9.99]}
  - {thing: candles, at: [38.5, 6.5]}
  - {thing: candles, at: [38.5, 13.5]}
  - {thing: candles, at: [33.5, 10]}
  - {thing: goblet, at: [30.5, 8.5]}
  - {thing: goblet, at: [36.5, 6.5]}
  - {thing: potion, at: [33.5, 11.5]}
  - {thing: chest, at: [31.5, 1.5]}
  - {thing: chest, at: [33.5, 1.5]}
  - {thing: box of shot, at: [32.5, 1.5]}
  # The kennel garden
  - {thing: silver key, at: [37, 22.5]}
  - {thing: hound, at: [34.5, 26.5], facing: north}
  - {thing: hound, at: [39.5, 25.5], facing: north}
  - {thing: hound, at: [39.5, 28.5], facing: north, skill: 3}
  - {thing: pine, at: [39.5, 16.5]}
  - {thing: pine, at: [34.5, 17.5]}
  - {thing: pine, at: [39.5, 27.5]}
  - {thing: bones, at: [35.5, 25.5]}
  - {thing: bones, at: [38.5, 26.5]}
  - {thing: bread, at: [34.5, 15.5]}
  - {thing: shot, at: [39.5, 20.5]}
  - {thing: skeleton, at: [29.5, 28.5], facing: east, deaf: true, skill: 2}
  # The cellar, and its hoard
  - {thing: blunderbuss, at: [22.5, 36.5]}
  - {thing: lantern, at: [22.5, 38.5]}
  - {thing: lantern, at: [17.5, 38.5]}
  - {thing: lantern, at: [2.5, 40.5]}
  - {thing: barrel, at: [19.5, 35.5]}
  - {thing: barrel, at: [19.5, 36.2]}
  - {thing: barrel, at: [26.5, 35.5]}
  - {thing: barrel, at: [27.5, 35.5]}
  - {thing: barrel, at: [27.5, 36.2]}
  - {thing: barrel, at: [27.5, 40.5]}
  - {thing: barrel, at: [19.5, 40.5]}
  - {thing: skeleton, at: [20.5, 40.5], facing: north, deaf: true}
  - {thing: skeleton, at: [25.5, 40.5], facing: north, deaf: true}
  - {thing: skeleton, at: [26.5, 37.5], facing: west, deaf: true, skill: 2}
  - {thing: bones, at: [23.5, 39.5]}
  - {thing: bread, at: [25.5, 35.5]}
  - {thing: chest, at: [31.5, 37.5]}
  - {thing: potion, at: [31.5, 39.5]}
  # The cistern
  - {thing: gold key, at: [10.5, 36.5]}
  - {thing: brazier, at: [9.5, 35.5]}
  - {thing: brazier, at: [11.5, 35.5]}
  - {thing: brazier, at: [9.5, 37.5]}
  - {thing: brazier, at: [11.5, 37.5]}
  - {thing: wraith, at: [6.5, 35.5], facing: east, deaf: true}
  - {thing: skeleton, at: [9.5, 41.5], facing: east, deaf: true}
  - {thing: skeleton, at: [12.5, 31.5], facing: east, deaf: true}
  - {thing: skeleton, at: [5.5, 31.5], facing: east, deaf: true, skill: 3}
  - {thing: box of shot, at: [15.5, 31.5]}
  - {thing: potion, at: [5.5, 41.5]}
  - {thing: goblet, at: [15.5, 41.5]}
  # The great hall
  - {thing: chandelier, at: [15.5, 6.5]}
  - {thing: chandelier, at: [15.5, 10.5]}
  - {thing: chandelier, at: [13.5, 8.5]}
  - {thing: chandelier, at: [17.5, 8.5]}
  - {thing: candles, at: [13.5, 2.5]}
  - {thing: candles, at: [17.5, 2.5]}
  - {thing: armour, at: [10.5, 12.5]}
  - {thing: armour, at: [20.5, 12.5]}
  - {thing: armour, at: [10.5, 2.5]}
  - {thing: armour, at: [20.5, 2.5]}
  - {thing: sentry, at: [14.5, 3.5], facing: south, deaf: true}
  - {thing: sentry, at: [16.5, 3.5], facing: south, deaf: true}
  - {thing: skeleton, at: [10.5, 7.5], facing: east, deaf: true}
  - {thing: skeleton, at: [20.5, 7.5], facing: west, deaf: true}
  - {thing: hound, at: [11.5, 4.5], facing: south, deaf: true, skill: 2}
  - {thing: hound, at: [19.5, 4.5], facing: south, deaf: true, skill: 3}
  - {thing: goblet, at: [11.5, 2.5]}
  - {thing: goblet, at: [19.5, 2.5]}
  - {thing: bread, at: [10.5, 10.5]}
  - {thing: bread, at: [20.5, 10.5]}
