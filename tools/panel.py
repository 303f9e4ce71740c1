"""Draws the theme's ui/panel.png: a 192 x 192 nine-slice with 48 px corners, whose edges tile.

Run:

    pip install -r tools/requirements.txt
    python tools/panel.py
"""

from pathlib import Path

from PIL import Image, ImageDraw

OUT = Path(__file__).resolve().parent.parent / "crates" / "base" / "theme" / "assets" / "ui" / "panel.png"
INK, FELT, LACQUER, GOLD = "#1d1a1c", "#efe6cf", "#8c1c13", "#e0b040"
UNIT = 2  # pixels in one square of the pattern; all other lengths are in these squares
SIZE = 192 // UNIT
RINGS = {0: INK, 1: LACQUER, 12: GOLD, 13: FELT}  # by inset
INSET = 3  # of the pattern
# One turn of the meander. Its width divides the 48 squares of an edge.
KEY = [
    "#######.",
    "#.....#.",
    "#.###.#.",
    "#.#...#.",
    "#.#####.",
    "#.......",
    "########",
]
CORNER = [
    "#######",
    "#.....#",
    "#.###.#",
    "#.###.#",
    "#.###.#",
    "#.....#",
    "#######",
]


def main() -> None:
    image = Image.new("RGBA", (SIZE, SIZE))
    draw = ImageDraw.Draw(image)
    for inset, colour in RINGS.items():
        draw.rectangle((inset, inset, SIZE - 1 - inset, SIZE - 1 - inset), colour)
    length = SIZE - 2 * (INSET + len(CORNER) + 2)
    for row, (corner, key) in enumerate(zip(CORNER, KEY, strict=True)):
        run = (key * SIZE)[:length]
        for column, cell in enumerate(f"{corner}..{run}"):
            x, y = INSET + column, INSET + row
            for _ in range(4):
                if cell == "#":
                    draw.point((x, y), GOLD if column < len(corner) else FELT)
                x, y = SIZE - 1 - y, x
    image.resize((SIZE * UNIT, SIZE * UNIT), Image.Resampling.NEAREST).save(OUT, optimize=True)


if __name__ == "__main__":
    main()
