slat: 1
name: Frozen page
high_scores: 3
bonus: {finish: 700}
show: {tally: false}
things: {guard: {sprite: "#4060c0", enemy: {}}}
tiles: {x: {exit: true}}
grid: |
  #########
  #E.....x#
  #.#######
  #.......#
  #########
