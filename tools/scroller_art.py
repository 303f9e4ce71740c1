"""Draws scroller/font.png, from scroller_font.txt, and scroller/tiles.png.

Run:

    pip install -r tools/requirements.txt
    python tools/scroller_art.py
"""

import math
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw

TOOLS = Path(__file__).resolve().parent
OUT = TOOLS.parent / "crates" / "libraries" / "scroller" / "assets" / "scroller"
TILE = 64
RADIUS = TILE / 2 - 1
SIDE = 240  # of a flag, which is square
SAMPLES = 4  # along each side of a pixel
WHITE, RED, NAVY, GOLD = "#ffffff", "#e0182d", "#12308f", "#ffd21a"


def font() -> Image.Image:
    image = Image.new("RGB", (120, 102))
    bands = (TOOLS / "scroller_font.txt").read_text(encoding="utf-8").split("\n\n")[1:]
    for index, band in enumerate(bands):
        for y, row in enumerate(band.splitlines()[1:]):
            for x, cell in enumerate(row):
                if cell == "#":
                    image.putpixel((x, index * 17 + y), (255, 255, 255))
    return image


class Flag:
    """A ball's paint: equal stripes, with shapes added in a square of `SIDE`."""

    def __init__(self, *stripes: str, upright: bool = False) -> None:
        self.image = Image.new("RGB", (SIDE, SIDE))
        self.draw = ImageDraw.Draw(self.image)
        for i, colour in enumerate(stripes):
            start = SIDE * i // len(stripes)
            self.draw.rectangle((start * upright, start * (not upright), SIDE, SIDE), colour)

    def cross(self, colour: str, width: int, x: int = 120, reach: int = SIDE) -> "Flag":
        self.draw.line((x - reach, 120, x + reach, 120), colour, width)
        self.draw.line((x, 120 - reach, x, 120 + reach), colour, width)
        return self

    def saltire(self, colour: str, width: int) -> "Flag":
        self.draw.line((0, 0, SIDE, SIDE), colour, width)
        self.draw.line((0, SIDE, SIDE, 0), colour, width)
        return self

    def star(self, x: int, y: int, size: int) -> "Flag":
        spokes = [(i * math.pi / 7, size * (0.5 if i % 2 else 1)) for i in range(14)]
        self.draw.polygon([(x + r * math.sin(a), y - r * math.cos(a)) for a, r in spokes], WHITE)
        return self

    def shield(self, x: int, y: int, size: int, colour: str) -> "Flag":
        box = (x - size, y - size * 1.2, x + size, y + size * 1.2)
        self.draw.rounded_rectangle(box, size - 1, colour, corners=(False, False, True, True))
        return self


def flags() -> list[Flag]:
    britain = Flag(NAVY).saltire(WHITE, 38).saltire(RED, 14).cross(WHITE, 64).cross(RED, 38)

    spain = Flag(RED, GOLD, GOLD, RED).shield(88, 127, 21, RED).shield(88, 127, 6, NAVY)
    for box in ((70, 104, 86, 122), (90, 130, 105, 143)):
        spain.draw.rectangle(box, WHITE)
    for x in (53, 123):
        spain.draw.line((x, 100, x, 152), "#b8a48c", 8)
    spain.draw.chord((70, 80, 106, 112), 180, 360, "#c8501a")

    australia = Flag(NAVY).star(74, 174, 26)
    australia.image.paste(britain.image.resize((120, 96), Image.Resampling.LANCZOS), (12, 24))
    for x, y in ((170, 58), (148, 128), (202, 108), (172, 180)):
        australia.star(x, y, 16)

    portugal = Flag(*["#0a8038"] * 2, *[RED] * 3, upright=True)
    portugal.draw.circle((96, 120), 48, GOLD)
    portugal.shield(96, 122, 27, RED).shield(96, 121, 16, WHITE).shield(96, 120, 6, NAVY)

    return [
        Flag("#ffc414"),
        Flag("#2f8cf0"),
        Flag("#a548e6"),
        Flag("#242226", RED, GOLD),  # Germany
        Flag("#1444b8", WHITE, RED, upright=True),  # France
        Flag("#242226", GOLD, RED, upright=True),  # Belgium
        britain,
        Flag("#1274c4").cross(GOLD, 44, x=94),  # Sweden
        Flag("#c41c2a", WHITE, "#1c429c"),  # the Netherlands
        Flag("#0f68d0").saltire(WHITE, 42),  # Scotland
        spain,
        australia,
        portugal,
        Flag(RED).cross(WHITE, 44, reach=70),  # Switzerland
        Flag("#f5404a", WHITE, "#22b4f0"),  # Luxembourg
        Flag("#eeeeee"),  # pearl, for tinting
    ]


def shade(flag: Flag, x: float, y: float) -> tuple[int, ...]:
    """The colour at a point of the unit disc. Beyond it the rim's colour goes on."""
    beyond = max(1.0, math.hypot(x, y))
    x, y = x / beyond, y / beyond
    z = math.sqrt(max(0.0, 1 - x * x - y * y))
    bulge = (0.84 + 0.16 * (1 - z)) * (SIDE - 1) / 2
    paint = flag.image.getpixel((int(SIDE / 2 + x * bulge), int(SIDE / 2 + y * bulge)))
    assert isinstance(paint, tuple)
    key = max(0.0, -0.4 * x - 0.52 * y + 0.755 * z)
    bounce = max(0.0, 0.55 * x + 0.8 * y - 0.24 * z) ** 3
    light = (0.44 + 0.6 * key + 0.42 * bounce) * (0.6 + 0.4 * min(1.0, z * 2))
    facing = max(0.0, -0.36 * x - 0.48 * y + 0.8 * z)
    gloss = min(1.0, 1.15 * facing**90 + 0.2 * facing**9)
    return tuple(round(min(255, c * light) * (1 - gloss) + 255 * gloss) for c in paint)


def ball(flag: Flag) -> Image.Image:
    size = TILE * SAMPLES
    colour, alpha = Image.new("RGB", (size, size)), Image.new("L", (size, size))
    for at in product(range(size), range(size)):
        x, y = (((i + 0.5) / SAMPLES - TILE / 2) / RADIUS for i in at)
        colour.putpixel(at, shade(flag, x, y))
        alpha.putpixel(at, 255 * (math.hypot(x, y) <= 1))
    # Reduced apart, so that transparent pixels keep their colour for filtering.
    tile = colour.reduce(SAMPLES)
    tile.putalpha(alpha.reduce(SAMPLES))
    return tile


def main() -> None:
    font().save(OUT / "font.png", optimize=True)
    paints = flags()
    tiles = Image.new("RGBA", (TILE * len(paints), TILE))
    for i, flag in enumerate(paints):
        tiles.paste(ball(flag), (i * TILE, 0))
    tiles.save(OUT / "tiles.png", optimize=True)


if __name__ == "__main__":
    main()
