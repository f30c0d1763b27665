"""make_uf2.py IMAGE OUTPUT: turns a flash image into the file that a Pico takes over USB."""

import struct
import sys
import zlib
from pathlib import Path

FLASH = 0x10000000
PAGE = 256
HAS_FAMILY = 0x2000
RP2040_FAMILY = 0xE48BFF56


def mirrored(value: int, bits: int) -> int:
    return int(f"{value:0{bits}b}"[::-1], 2)


def boot_checksum(code: bytes) -> int:
    """The ROM's CRC is zlib's with the bits in the other order, and not inverted at the end."""
    return mirrored(zlib.crc32(bytes(mirrored(byte, 8) for byte in code)) ^ 0xFFFFFFFF, 32)


def uf2_of(image: bytes) -> bytes:
    image = image[:PAGE - 4] + struct.pack("<I", boot_checksum(image[:PAGE - 4])) + image[PAGE:]
    starts = range(0, len(image), PAGE)
    return b"".join(
        struct.pack("<8I476sI", 0x0A324655, 0x9E5D5157, HAS_FAMILY, FLASH + start, PAGE, index,
                    len(starts), RP2040_FAMILY, image[start:start + PAGE], 0x0AB16F30)
        for index, start in enumerate(starts))


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(uf2_of(Path(sys.argv[1]).read_bytes()))
