slat: 1
grid: picture.png
start: [1.5, 1.5]
tiles: {"#000000": {wall: "#808080"}, "#ffffff": {}, "#ff0000": {door: true}}
