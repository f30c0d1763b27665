slat: 1
font: font.ttf
title: {text: HOX, subtitle: Frozen, picture: check.png, music: tune.flac, asks_skill: true}
ending: {text: "You left with {coins}.", picture: check.png}
credits: [First line, Second line]
window_name: Frozen window
icon: check.png
colours: {ink: "#f0f0f1", faint_ink: "#a0a0a2", accent: "#f0b003", alarm: "#ff0004", background: "#000005", panel: "#101016"}
show: {teaching_view: false, plan: false, tally: true, skill: true}
episodes: [{name: Yard}, {name: Cellar, level: cellar.yaml}]
high_scores: 3
hud_size: [96, 60]
hud_aspect: 1.25
hud:
  - {box: "#203040", anchor: bottom, width: 96, height: 6, ends_view: true}
  - {picture: {image: sprite.png, frames: 2}, frame: power, anchor: bottom_right, width: 6, height: 6, lifts_weapon: true}
  - {bar: health, most: 500, vertical: true, anchor: left, at: [2, 0], width: 3, height: 20, colour: "#e04030", background: "#000000"}
  - {number: shells, digits: &glyphs {image: glyphs.png, frames: 11, columns: 11}, places: 3, align: left, anchor: bottom_left, at: [2, 1]}
  - {time: seconds, letters: *glyphs, characters: "0123456789:", proportional: true, anchor: top_right}
  - {text: HOX, anchor: right, height: 10, if: coins > 0}
  - {keys: true, anchor: top_left, if: has(gold)}
  - {crosshair: "#ffffff", width: 2, height: 2}
screens:
  - screen: tally
    size: [48, 30]
    aspect: 1.25
    background: "#102030"
    music: tune.flac
    elements:
      - {number: bonus, digits: *glyphs, anchor: centre, after: 0.5, count_up: 1, sound: click.wav}
      - {bar: treasure_percent, anchor: top, width: 40, height: 4}
  - screen: pause
    elements:
      - {rows: sprite.png, at: [100, 40], row_height: 16, indent: 12, chosen_colour: "#00ff00"}
      - {box: "#ff0000", width: 4, height: 4, choice: 2}
  - {screen: episodes, elements: [{rows: true}]}
  - {screen: skills, elements: [{rows: true}]}
  - {screen: scores, elements: [{rows: true}]}
  - {screen: menu, elements: [{rows: true}]}
  - {screen: title, elements: [{picture: check.png}]}
  - {screen: ending, elements: [{text: HOX}]}
