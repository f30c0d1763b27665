"""against.py OLD NEW [WOLF3D]: how many times as fast one slat command draws as another."""

import json
import statistics
import subprocess
import sys

TURNS = 21
KEEP = ["bench/level/keep.yaml", "--poses", "bench/poses.txt"]
GRATES = ["bench/level/grates.yaml", "--at", "0.5,20.5"]


def milliseconds(program: str, words: list[str]) -> float:
    printed = subprocess.check_output([program, "bench", *words, "--rounds", "1", "--json"])
    return float(json.loads(printed)[0]["ms"])


def compare(name: str, level: list[str], scene: str, size: str, cpu: str = "best") -> None:
    """The two take turns. A shared host has slow spells, so each pair of turns gives a ratio."""
    words = [*level, "--scene", scene, "--size", size] + ["--cpu", cpu] * (cpu != "best")
    turns = [[milliseconds(program, words) for program in sys.argv[1:3]] for _ in range(TURNS)]
    old, new = (min(times) for times in zip(*turns))
    ratio = statistics.median(before / after for before, after in turns)
    print(f"{name:12}{scene:8}{size:10}{cpu:7}{old:8.4f} ms {new:8.4f} ms {ratio:6.2f} times",
          flush=True)


if len(sys.argv) > 3:
    first_floor = [sys.argv[3], "--poses", "bench/e1m1-poses.txt"]
    compare("Wolfenstein", first_floor, "classic", "320x200")
    compare("Wolfenstein", first_floor, "full", "320x200")
    compare("Wolfenstein", first_floor, "full", "1920x1080")
    compare("Wolfenstein", first_floor, "full", "1920x1080", "scalar")
compare("keep", KEEP, "classic", "64x64")
for frame in "64x64", "320x200", "1920x1080":
    compare("keep", KEEP, "level", frame)
compare("grates", GRATES, "level", "1920x1080")
