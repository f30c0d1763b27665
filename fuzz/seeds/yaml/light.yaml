skyline: true
mipmaps: true
light: 0.2
vars: {power: 1}
player: {glow: {colour: "#fff", cone: 50, radius: 9, if: power}}
things:
  ghost: {sprite: {image: "#8fc", opacity: 0.5}, translucent: true, glow: {flicker: true, height: 1}}
tiles:
  "T": {wall: "#a00", ceiling_height: 3, roof: "#333", glow: "#f80"}
  "G": {wall: {image: "#0af", opacity: 0.3}, thin: true, translucent: true}
  "o": {sky: true, thing: ghost}
  "r": {roof_height: 2, on_enter: [{change: self, to: T}]}
grid: |
  EoG.T
  r#oDr
