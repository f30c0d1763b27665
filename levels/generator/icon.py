"""The program's icon: a corridor, in the upright slats that a raycaster draws it with."""

from pathlib import Path

import numpy as np
from PIL import Image

import palette
from palette import Ramp

SIDE = 16
# The middle slats are the lit far end. Each wall is six slats, which grow towards the edge.
HALF_HEIGHTS = np.array([7, 7, 5, 5, 3, 3, 2, 2])
TONES = np.array([0.85, 0.8, 0.65, 0.6, 0.45, 0.4, 0.8, 0.8])


def picture() -> palette.Array:
    y, x = np.mgrid[0:SIDE, 0:SIDE]
    slat, row = np.minimum(x, SIDE - 1 - x), np.minimum(y, SIDE - 1 - y)
    is_wall = SIDE // 2 - row <= HALF_HEIGHTS[slat]
    walls = np.where(slat >= 6, Ramp.FIRE, Ramp.BRICK)
    ramps = np.where(is_wall, walls, np.where(y < SIDE // 2, Ramp.SLATE, Ramp.STONE))
    shade = np.where((x >= SIDE // 2) & (slat < 6), 0.15, 0)
    tones = np.where(is_wall, TONES[slat] - shade, 0.45 - 0.05 * row)
    return palette.colour(np.where(slat + row == 0, Ramp.NONE, ramps), tones)


def write(path: Path) -> None:
    """As bitmaps, not PNG, so that an exported game's icon can be painted over them."""
    art = Image.fromarray(picture())
    sides = (256, 48, 32, 16)
    largest, *rest = (art.resize((side, side), Image.NEAREST) for side in sides)
    sizes = [(side, side) for side in sides]
    largest.save(path, sizes=sizes, append_images=rest, bitmap_format="bmp")
