"""Writes the art and sounds in levels/. Run it with `make art`, or `make art PARTS=sounds`."""

import argparse
from pathlib import Path

import enemies
import floors
import icon
import lighthouse
import palette
import panels
import props
import sky
import sounds
import walls
import weapons

LEVELS = Path(__file__).resolve().parent.parent
PAINTERS = {part.__name__: part for part in (walls, panels, floors, sky, props, weapons, enemies)}
PARTS = [*PAINTERS, "sounds", "lighthouse", "icon"]


def write(part: str) -> None:
    if part == "sounds":
        for name, samples, rate in sounds.sounds():
            sounds.save(LEVELS / "sounds" / f"{name}.wav", samples, rate)
    elif part == "lighthouse":
        lighthouse.write(LEVELS / "lighthouse")
    elif part == "icon":
        icon.write(LEVELS.parent / "ports" / "windows" / "slat.ico")
    else:
        for name, picture in PAINTERS[part].pictures():
            palette.save(LEVELS / "art" / f"{name}.png", picture)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}; there are {', '.join(PARTS)}")
    for part in parts:
        write(part)


if __name__ == "__main__":
    main()
