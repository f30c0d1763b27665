title: {asks_skill: true}
episodes: [{name: One}, {name: Two, level: screens.yaml}]
high_scores: 5
hud_aspect: 1.2
hud: [{box: "#048", height: 40, anchor: bottom, ends_view: true}, {time: seconds, after: 0.1}]
screens:
  - screen: menu
    size: [160, 100]
    aspect: 1.2
    background: "#800"
    elements:
      - {rows: a.png, at: [8, 8], row_height: 12, indent: 9, chosen_colour: "#ff0"}
      - {text: "b{score}", letters: {image: a.png, frames: 4}, characters: "ab0 ", proportional: true}
      - {number: health, count_up: 1, choice: 2, anchor: right}
  - {screen: scores, elements: [{rows: true, anchor: centre}]}
grid: |
  ###
  #E#
  ###
