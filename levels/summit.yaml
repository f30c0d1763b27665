# The last level. The silver key is in the chapel and the gold one in the barracks. Beyond the gold
# gate a bridge leads to the castellan, whose crown ends the game.
slat: 1
name: The Summit
include: lit-rules.yaml
par: 210
message: The castellan keeps the clock. Take his crown.
start: {at: [16.5, 44.3], facing: north}

floor: art/flags.png
ceiling: art/beams.png
riser: art/steps.png
lintel: art/wall1.png
light: 0.8
fog: {colour: "#6c5080", start: 8, end: 72}

tiles:
  # Walls
  "#": {wall: art/wall1.png}
  "W": {wall: art/window.png, ceiling_height: 3.5}
  "b": {wall: art/wall8.png}
  "T": {wall: art/wall3.png, ceiling_height: 6}
  "S": {wall: art/wall3.png}
  "H": {wall: art/wall6.png}
  "g": {wall: art/glass.png}
  "Q": {wall: art/hall-banner.png}
  "I": {wall: art/pillar.png}
  "R": {wall: art/wall2.png}
  "e": {wall: {image: art/brick-torch.png, frames: 4, seconds: 0.11}, glow: {colour: "#ff9840", radius: 3.5, strength: 0.7, flicker: 0.35, height: 0.65}}
  "L": {wall: art/wall9.png}

  # Doors and secrets
  "D": {door: art/door.png}
  "V": {door: art/silver-door.png, key: silver}
  "G": {like: B, door: art/gate.png, key: gold, axis: east-west, blocks: [bodies, sight, shots]}
  "P": {pushwall: art/loose-slate.png}
  "M": {like: o, pushwall: art/loose-brick.png}

  # The yard
  ",": {sky: true, floor: art/snow.png, riser: art/snow.png, ceiling_height: 3}
  "s": {like: ",", floor_height: 0.125}
  "=": {like: ",", floor: art/flags.png, riser: art/steps.png}
  "1": {like: "=", floor_height: 0.25}
  "2": {like: "=", floor_height: 0.5}
  "3": {like: "=", floor_height: 0.75}

  # The bridge and the roof. Their walls are raised floors, so that the clock shows above them.
  "B": {sky: true, floor_height: 1, ceiling_height: 2, riser: art/wall1.png}
  "A": {like: B, floor: art/snow.png}
  "a": {like: B, floor: art/treadplate.png}
  "c": {like: B, floor: art/carpet.png, riser: art/hall-steps.png, floor_height: 1.125}
  "C": {like: c, ceiling_height: 7}
  "k": {floor_height: 1.125, ceiling_height: 3, lintel: {image: art/clockwork.png, frames: 4, seconds: 0.09}, light: 0.3}
  "u": {like: B, floor_height: 2, ceiling_height: 3}
  "j": {like: u, floor_height: 2.5, ceiling_height: 3.5}
  "O": {like: u, floor_height: 3, ceiling_height: 4, riser: art/wall7.png}
  "n": {like: A, wall: art/battlement.png, thin: true, axis: east-west}
  "w": {like: "n", axis: north-south}
  "N": {like: "n", floor_height: 2, ceiling_height: 3}
  "f": {like: B, wall: art/fence.png, thin: true, axis: north-south}
  "z": {sky: true, floor_height: -64, floor: "#7a5680", blocks: [bodies]}

  # The chapel
  "m": {floor: art/marble.png, ceiling: art/vault.png, riser: art/hall-steps.png, ceiling_height: 3, light: 0.55}
  "r": {like: m, floor: art/carpet.png}
  "d": {like: m, floor_height: 0.125, light: 0.7}

  # The barracks, where two sentries walk round the arrows
  "o": {floor: art/boards.png, lintel: art/wall4.png}
  "h": {like: o, ceiling_height: 1.5}
  ">": {like: o, turn: east}
  "v": {like: o, turn: south}
  "<": {like: o, turn: west}
  "!": {like: o, turn: north}

grid: |
  zzzzzzzzzzzzzWTTTTTWzzzzzzzzzzzzz
  zzzzzzzzzzzzzWTTTTTWzzzzzzzzzzzzz
  zzzzzunnnnnnnWTkkkTWnnnnnnnuzzzzz
  zzzzzwAAAAAAAAcCCCcAAAAAAAAwzzzzz
  zzzzzwAAAAAAAAcccccAAAAAAAAwzzzzz
  zzzzzwAAAAAAaacccccaaAAAAAAwzzzzz
  zzzzzwAAAAOAaaaaaaaaaAOAAAAwzzzzz
  zzzzzwAAAAAAaaaaaaaaaAAAAAAwzzzzz
  zzzzzwAAAAAAaaaaaaaaaAAAAAAwzzzzz
  zzzzzuAAAAAAaOaaaaaOaAAAAAAuzzzzz
  zzzzzwAAAAAAaaaaaaaaaAAAAAAwzzzzz
  zzzzzwAAAAAAaaaaaaaaaAAAAAAwzzzzz
  zzzzzwAAAAOAaaaaaaaaaAOAAAAwzzzzz
  zzzzzwAAAAAAaaaaaaaaaAAAAAAwzzzzz
  zzzzzwAAAAAAAAAAAAAAAAAAAAAwzzzzz
  zzzzzwAAAAAAAAAAAAAAAAAAAAAwzzzzz
  zzzzzwAAAAAAAAAAAAAAAAAAAAAwzzzzz
  zzzzzunnnnnnnnuBBBunnnnnnnnuzzzzz
  zzzzzzzzzzzzzzzfBfzzzzzzzzzzzzzzz
  zzzzzzzzzzzzzzzfBfzzzzzzzzzzzzzzz
  zzzzzzzzzzzzzzzfBfzzzzzzzzzzzzzzz
  zzzzzzzzzzzzzzzfBfzzzzzzzzzzzzzzz
  zzzzzzzzzzzzzzzfBfzzzzzzzzzzzzzzz
  zzzzzzzzzzzzzzzfBfzzzzzzzzzzzzzzz
  zzzzzzzzzzzzzzzfBfzzzzzzzzzzzzzzz
  HHHHHHHH#NNNNNujGjuNNNNN#RLLLLLLR
  HHgQQgHH#,,,,,,333,,,,,,#RooooooR
  HddddddHW,,,,,,222,,,,s,WRooooooe
  gddddddH#,,,,,,111,,,,s,#RooooooR
  HmmmmmmH#,,ss,,===,,,,,,#RooooooR
  HImrrmIHW,,s,,,===,,,,,,WRReRDRRR
  gmmrrmmH#,,,,,,===,,,,,,#RooooooR
  HmmrrmmHb,,,,,,===,,,,,,bRooooooR
  Hmmrrmm.D===============Voooooooe
  gmmrrmmHb,,,,,,===,,,,,,bRooooooR
  HmmrrmmH#,,,,,,===,,,s,,#RooooooR
  HImrrmIHW,,,,,,===,,ss,,WRReRDRRR
  gmmrrmmH#,s,,,,===,,,,,,#R>oooovR
  HmmrrmmH#,,,,,,===,,,,,,#RohhhhoR
  HmmrrmmH####W##bDb##W####Rohhhhoe
  gmmrrmmP...###SS.SS#RRRRRRohRRhoR
  HmmrrmmH....##S...S#RoooRRohRRhoR
  HHHHHHHH#...##S...S#RooooRohhhhoe
  HHHHHHHH######S...S#RRoooMohhhhoR
  ##############S...S#RRRRRR!oooo<R
  ##############SSSSS######RRRRRRRR

place:
  # The head of the lift
  - {thing: box of shot, at: [15.5, 44.5]}
  - {thing: potion, at: [17.5, 44.5]}
  - {thing: blunderbuss, at: [16.5, 42.5]}
  - {thing: brazier, at: [15.5, 41.5]}
  - {thing: brazier, at: [17.5, 41.5]}
  # The yard
  - {thing: pine, at: [10.5, 27.5]}
  - {thing: pine, at: [13.5, 31.5]}
  - {thing: pine, at: [10.5, 35.5]}
  - {thing: pine, at: [13.5, 37.5]}
  - {thing: pine, at: [22.5, 30.5]}
  - {thing: pine, at: [19.5, 31.5]}
  - {thing: pine, at: [22.5, 37.5]}
  - {thing: pine, at: [19.5, 36.5]}
  - {thing: brazier, at: [14.5, 26.5]}
  - {thing: brazier, at: [18.5, 26.5]}
  - {thing: brazier, at: [14.5, 38.5]}
  - {thing: brazier, at: [18.5, 38.5]}
  - {thing: hound, at: [11.5, 27.5], facing: south}
  - {thing: hound, at: [21.5, 28.5], facing: south}
  - {thing: hound, at: [13.5, 27.5], facing: south, skill: 2}
  - {thing: hound, at: [20.5, 27.5], facing: south, skill: 3}
  - {thing: sentry, at: [16.5, 26.5], facing: south, deaf: true}
  - {thing: shot, at: [9.5, 38.5]}
  - {thing: shot, at: [23.5, 26.5]}
  - {thing: goblet, at: [9.5, 26.5]}
  - {thing: bread, at: [23.5, 38.5]}
  # The chapel, and its vestry
  - {thing: silver key, at: [4, 27.5]}
  - {thing: candles, at: [1.5, 27.5]}
  - {thing: candles, at: [6.5, 27.5]}
  - {thing: chandelier, at: [4, 33.5]}
  - {thing: chandelier, at: [4, 37.5]}
  - {thing: goblet, at: [2.5, 27.5]}
  - {thing: goblet, at: [5.5, 27.5]}
  - {thing: wraith, at: [3.5, 28.5], facing: south, deaf: true}
  - {thing: wraith, at: [4.5, 41.5], facing: north, deaf: true, skill: 2}
  - {thing: skeleton, at: [1.5, 31.5], facing: east, deaf: true}
  - {thing: skeleton, at: [1.5, 38.5], facing: east, deaf: true}
  - {thing: skeleton, at: [6.5, 40.5], facing: north, deaf: true, skill: 3}
  - {thing: potion, at: [1.5, 41.5]}
  - {thing: box of shot, at: [2.5, 41.5]}
  - {thing: chest, at: [11.5, 42.5]}
  - {thing: potion, at: [10.5, 42.5]}
  # The barracks, and the powder store
  - {thing: sentry, at: [30.5, 32.5], facing: west, deaf: true}
  - {thing: sentry, at: [30.5, 34.5], facing: west, deaf: true, skill: 2}
  - {thing: lantern, at: [28.5, 33.5]}
  - {thing: lantern, at: [29.5, 28.5]}
  - {thing: repeater, at: [27.5, 27.5]}
  - {thing: skeleton, at: [31.5, 26.5], facing: south, deaf: true}
  - {thing: skeleton, at: [26.5, 29.5], facing: south, deaf: true}
  - {thing: box of shot, at: [26.5, 26.5]}
  - {thing: bread, at: [28.5, 26.5]}
  - {thing: bread, at: [29.5, 26.5]}
  - {thing: gold key, at: [29, 43.5]}
  - {thing: sentry, at: [31.5, 40.5], facing: south, patrol: true}
  - {thing: sentry, at: [26.5, 41.5], facing: north, patrol: true}
  - {thing: hound, at: [29.5, 42.5], facing: north, deaf: true, skill: 3}
  - {thing: barrel, at: [31.5, 31.5]}
  - {thing: barrel, at: [31.5, 35.5]}
  - {thing: barrel, at: [26.5, 35.5]}
  - {thing: potion, at: [28.5, 39.5]}
  - {thing: box of shot, at: [21.5, 41.5]}
  - {thing: box of shot, at: [22.5, 41.5]}
  - {thing: chest, at: [23.5, 41.5]}
  # The roof of the clock
  - {thing: castellan, at: [16.5, 5.5], facing: south, deaf: true}
  - {thing: wraith, at: [7.5, 4.5], facing: east, deaf: true, skill: 3}
  - {thing: wraith, at: [25.5, 4.5], facing: west, deaf: true, skill: 4}
  - {thing: skeleton, at: [12.5, 3.5], facing: east, deaf: true, skill: 2}
  - {thing: skeleton, at: [20.5, 3.5], facing: west, deaf: true, skill: 2}
  - {thing: brazier, at: [14.5, 3.5]}
  - {thing: brazier, at: [18.5, 3.5]}
  - {thing: brazier, at: [14.5, 17.5]}
  - {thing: brazier, at: [18.5, 17.5]}
  - {thing: brazier, at: [5.5, 9.5]}
  - {thing: brazier, at: [27.5, 9.5]}
  - {thing: brazier, at: [5.5, 2.5]}
  - {thing: brazier, at: [27.5, 2.5]}
  - {thing: potion, at: [6.5, 16.5]}
  - {thing: potion, at: [26.5, 16.5]}
  - {thing: potion, at: [6.5, 3.5]}
  - {thing: box of shot, at: [6.5, 9.5]}
  - {thing: box of shot, at: [26.5, 9.5]}
  - {thing: box of shot, at: [16.5, 21.5]}
  - {thing: box of shot, at: [26.5, 3.5]}
