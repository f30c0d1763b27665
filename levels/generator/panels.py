"""Doors, switches, and panels with holes."""

from typing import Iterator

import numpy as np

from palette import Array, Ramp
from relief import Relief
from walls import ashlar, planks, recess


def door(lock: Ramp | None = None) -> Relief:
    leaf = planks("door", 8, 0.55 if lock is None else 0.36)
    metal, tone = (Ramp.IRON, 0.4) if lock is None else (lock, 0.66)
    leaf.add(-leaf.box(3, 3, 61, 61), metal, tone, 1.5)
    for top in (11, 47):
        leaf.add(leaf.box(0, top, 64, top + 6), metal, tone + leaf.noise(2) * 0.03, 2)
        for x in range(8, 64, 12):
            leaf.rivet(x, top + 3, metal)
    if lock is None:
        leaf.add(leaf.disc(13, 29, 4), Ramp.IRON, 0.4, 1.5)
        leaf.add(1.3 - abs(leaf.disc(13, 34, 5)), Ramp.BRASS, 0.68, 3)
    else:
        leaf.add(leaf.cog(32, 32, 11, 10), metal, tone + 0.06, 2, 2)
        keyhole = np.maximum(leaf.disc(32, 29, 3.2), leaf.box(30.4, 29, 33.6, 39))
        leaf.add(keyhole, Ramp.IRON, 0.02, 1)
    return leaf


def jamb() -> Relief:
    wall = Relief("jamb")
    wall.masonry(wall.courses([[0]] * 4), Ramp.STONE, 0.58, 0.7)
    wall.add(wall.box(22, -9, 42, 99), Ramp.IRON, 0.42 + wall.noise(1, 5) * 0.03, 2)
    wall.add(wall.box(29, -9, 35, 99), Ramp.IRON, 0.08, -1)
    for y in range(8, 64, 16):
        wall.rivet(25.5, y)
        wall.rivet(38.5, y)
    return wall


def switch() -> Relief:
    """The way out of a level."""
    wall = ashlar()
    opening = wall.arch(17, 30, 58)
    recess(wall, opening, Ramp.BRASS)
    wall.paint(opening > 0, Ramp.GHOST, 0.72 - opening * 0.045 + wall.noise(1.5) * 0.04, True)
    wall.add(wall.cog(32, 42, 9, 8), Ramp.BRASS, 0.6, 1)
    wall.add(wall.line(32, 42, 32, 21, 2), Ramp.IRON, 0.68, 3, 2)
    wall.add(wall.disc(32, 20, 4.5), Ramp.CRIMSON, 0.72, 3, 3.5)
    wall.rivet(32, 42, Ramp.IRON, 3.5)
    return wall


def lever(pulled: bool) -> Relief:
    wall = ashlar()
    wall.add(wall.box(21, 14, 43, 54), Ramp.BRASS, 0.5 + wall.noise(2) * 0.03, 2)
    wall.add(wall.box(29, 19, 35, 49), Ramp.IRON, 0.06, 1)
    for x in (24.5, 39.5):
        for y in (17.5, 50.5):
            wall.rivet(x, y, Ramp.IRON, 1.4)
    end = 50 if pulled else 18
    wall.add(wall.line(32, 34, 32, end, 1.8), Ramp.IRON, 0.72, 4, 2)
    wall.add(wall.disc(32, end, 4.5), Ramp.GHOST if pulled else Ramp.CRIMSON, 0.72, 4, 3.5)
    wall.rivet(32, 34, Ramp.IRON, 3.5)
    return wall


def bars(gate: bool) -> Relief:
    grate = Relief("bars")
    tone = 0.42 + grate.noise(1, 3) * 0.04
    grate.add(1.5 - abs(grate.x % (64 / 6) - 64 / 12), Ramp.IRON, tone, 0)
    for y in (2, 22, 42, 62) if gate else (2, 46, 62):
        grate.add(2 - abs(grate.y - y), Ramp.IRON, tone, 1)
        for n in range(6):
            grate.rivet((n + 0.5) * 64 / 6, y, Ramp.BRASS if gate else Ramp.IRON, 1.3)
    if gate:
        grate.add(-grate.box(3, -9, 61, 99), Ramp.BRASS, 0.5, 2)
    grate.paint((grate.ramp == Ramp.IRON) & (grate.noise(2) > 1.2), Ramp.BRICK, 0.35)
    return grate


def fence() -> Relief:
    rail = Relief("fence")
    across = abs(rail.x % 16 - 8)
    rail.add(np.minimum(1 - across, rail.y - 34), Ramp.IRON, 0.36, 0, 1)
    for x in range(0, 64, 16):
        rail.add(0.7 - abs(rail.disc(x, 48, 5.6)), Ramp.IRON, 0.36, 0, 1)
    for y in (41, 55):
        rail.add(1 - abs(rail.y - y), Ramp.IRON, 0.4, 1, 1)
    rail.add(np.minimum((rail.y - 30) * 0.45, (39 - rail.y) * 0.9) - across, Ramp.BRASS, 0.65, 0)
    return rail


def battlement() -> Relief:
    wall = ashlar()
    gap = (wall.y < 32) | ((wall.y < 48) & (abs(wall.x % 32 - 16) > 9))
    wall.tone += (np.roll(gap, 2, axis=0) & ~gap) * 0.14
    wall.paint(gap, Ramp.NONE, 0)
    return wall


def archway(ramp: Ramp) -> Relief:
    """The spandrels over a passage, which bodies walk under."""
    wall = ashlar(ramp, 0.56)
    opening = 29 - np.hypot(wall.x - 32, np.maximum(32 - wall.y, 0) * 1.15)
    recess(wall, opening, ramp)
    wall.paint(opening > 0, Ramp.NONE, 0)
    return wall


def pictures() -> Iterator[tuple[str, Array]]:
    named = {
        "door": door(), "gold-door": door(Ramp.BRASS), "silver-door": door(Ramp.SNOW),
        "jamb": jamb(), "switch": switch(), "bars": bars(False), "gate": bars(True),
        "lever": lever(False), "lever-pulled": lever(True),
        "fence": fence(), "battlement": battlement(), "arch": archway(Ramp.STONE),
    }
    for name, panel in named.items():
        yield name, panel.lit()
