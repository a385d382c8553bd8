format: 1
name: Stored shop
takes: png
safe: 0.125in
cards:
  poker: {size: 2.5x3.5in, pixels: 825x1125}
  euro poker: {size: 63x88mm, pixels: 825x1125}
  bridge: {size: 2.25x3.5in, pixels: 750x1125}
  business: {size: 2x3.5in, pixels: 675x1125}
  mini: {size: 1.75x2.5in, pixels: 600x825}
  square: {size: 3.5x3.5in, pixels: 1125x1125}
  small square: {size: 2.5x2.5in, pixels: 825x825}
  euro square: {size: 70x70mm, pixels: 900x900}
  tarot: {size: 2.75x4.75in, pixels: 900x1500}
disc: {size: 1x1in, pixels: 375x375}
front: "{name}[face,{copies}]"
back: "{name}[back]"
