# A page with choices, a door, sprites and a fight, within a few steps of the start.
slat: 1
include: "builtin:lit-rules.yaml"
floor: "builtin:art/flags.png"
ceiling: "#383838"
on_start:
  - say: Who goes there?
    choices:
      - {text: A friend}
      - {text: Nobody, do: [{message: Then nobody may pass.}]}
tiles:
  "#": {wall: "builtin:art/wall6.png"}
  "D": {door: "builtin:art/door.png"}
  "b": {thing: barrel}
  "s": {thing: skeleton}
grid: |
  ########
  #.#..b.#
  #ED...s#
  #.#.b..#
  ########
