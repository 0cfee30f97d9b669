"""Remakes the icons in this folder from resources/art/icon.svg. Needs rsvg-convert (Debian: librsvg2-bin)."""

import functools
import struct
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent.parent / "resources/art/icon.svg"


@functools.cache
def png(size):
    return subprocess.check_output(["rsvg-convert", "-w", str(size), "-h", str(size), SOURCE])


def ico(sizes):
    """A Windows icon: a directory, then a PNG for each size. 256 is written as 0."""
    directory, images = struct.pack("<3H", 0, 1, len(sizes)), b""
    for size in sizes:
        offset = 6 + 16 * len(sizes) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png(size)), offset)
        images += png(size)
    return directory + images


def icns(sizes):
    """A macOS icon: a chunk of tagged chunks, each a PNG."""
    def chunk(tag, data):
        return tag + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(tag, png(size)) for tag, size in sizes.items()))


for side in (32, 48, 64, 128, 256):
    (HERE / f"{side}.png").write_bytes(png(side))
(HERE / "parlour.ico").write_bytes(ico((16, 24, 32, 48, 64, 256)))
(HERE / "parlour.icns").write_bytes(
    icns({b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}))
