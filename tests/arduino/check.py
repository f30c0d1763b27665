"""Builds the zip's sketches with Arduino's own builder, for a made-up board, and runs them."""

import subprocess
import tempfile
import zipfile
from pathlib import Path

import numpy
from PIL import Image

PICTURES = Path("build/arduino")
# Its dram0_0_seg, which the core's own variables share; and the --ram that the sketch suggests.
ESP32_STATIC_BYTES = 124580
OWN_GAME_BYTES = 80 * 1024


def check(work: Path, sketch: str, size: tuple[int, int], mask: tuple[int, ...],
          *how: str) -> None:
    libraries = work / "libraries"
    (work / "build").mkdir(exist_ok=True)
    subprocess.run(
        ["arduino-builder", "-compile", "-hardware", "/usr/share/arduino-builder", "-hardware",
         "tests/arduino/hardware", "-tools", libraries, "-libraries", libraries, "-fqbn",
         "slat:desktop:any", "-build-path", work / "build",
         libraries / "Slat/examples" / sketch / f"{sketch}.ino"], check=True)
    sizes = subprocess.check_output(["size", work / "build/program"]).splitlines()[1].split()
    assert int(sizes[2]) + OWN_GAME_BYTES < ESP32_STATIC_BYTES, f"{sketch} outgrows an ESP32"
    sent = subprocess.run([work / "build/program"], check=True, stdout=subprocess.PIPE).stdout
    first, later = numpy.frombuffer(sent, "u1").reshape(2, size[1], size[0], 3)
    Image.fromarray(numpy.hstack([first, later])).save(PICTURES / f"{sketch}.png")

    picture = work / "expected.png"
    subprocess.run(["build/slat", "render", *how, "--size", "%dx%d" % size, "-o", picture],
                   check=True)
    assert (first == numpy.array(Image.open(picture).convert("RGB")) & mask).all(), sketch
    assert (first != later).mean() > 0.1, f"{sketch} does not walk"
    print(f"{sketch}: its first frame is what slat render draws, and it walks")


def check_own_level(work: Path) -> None:
    """By the sketch's own command, with the effects that a new game starts with."""
    sketch = work / "libraries/Slat/examples/ST7789"
    options = (sketch / "ST7789.ino").read_text().split("my.yaml")[1].split("-o")[0].split()
    room = Path("ports/cortex-m0/room.yaml").read_text()
    (work / "my.yaml").write_text(room + "skyline: true\nmipmaps: true\n")
    subprocess.run(["build/slat", "export", work / "my.yaml", *options, "-o", sketch / "level.c"],
                   check=True, capture_output=True)
    check_room(work)


def check_room(work: Path) -> None:
    check(work, "ST7789", (240, 240), (0xF8, 0xFC, 0xF8), "ports/cortex-m0/room.yaml", "--paletted")


with tempfile.TemporaryDirectory() as folder:
    zipfile.ZipFile("build/arduino/Slat.zip").extractall(Path(folder, "libraries"))
    check_room(Path(folder))
    check_own_level(Path(folder))
    check(Path(folder), "SSD1306", (128, 64), (0xFF,), "ports/ti89/demo.yaml", "--tiny",
          "--dither", "--fov", "90")
