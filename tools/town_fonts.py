"""Builds the town's two fonts in assets/fonts, and their licence texts.

`signs.ttf` holds the Chinese characters on the signs. `town.ttf` holds every other character that
a drawing may use, each inside a cell of x 0..1000 and y 0..1500, with y up.

Run, with `npm` on the PATH:

    pip install -r tools/requirements.txt
    python tools/town_fonts.py
"""

import io
import unicodedata
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.boundsPen import ControlBoundsPen  # type: ignore[import-untyped]
from fontTools.pens.recordingPen import DecomposingRecordingPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from npm import Package

Point = tuple[int, int]
Contour = list[Point]

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SERIF = ("@expo-google-fonts/noto-serif-tc@0.4.4", "700Bold/NotoSerifTC_700Bold.ttf")
MONO = ("dejavu-fonts-ttf@2.37.3", "ttf/DejaVuSansMono-Bold.ttf")
FAMILY = "Keshik Town"

SIGNS = "市倉井廟鹽鐵未央廄弓矢冶甲驛酒茶藥學書錢陶織鷹營門樓舍磨革庫"
LETTERS = "".join(map(chr, range(0x20, 0x7F))) + "·•°≈∩≡○●◊♣♠▲▼¤§¦«»"
GEOMETRIC = "".join(map(chr, range(0x25A0, 0x2600)))

WIDTH, HEIGHT = 1000, 1500
# The heights in the source font that become the cell's bottom and top: from the descenders to the
# brackets, leaving out the room for accents.
SOURCE_BOTTOM, SOURCE_TOP = -430, 1600

# Half the width of a light and of a heavy line, and the distance from the middle to the outer edge
# of a double line.
LINE, HEAVY, DOUBLE = 80, 180, 230
# The words of a box-drawing character's Unicode name: the ways that lines leave the cell, their
# styles, and the number of dashes.
NORTH, EAST, SOUTH, WEST = (0, 1), (1, 0), (0, -1), (-1, 0)
WAYS = {
    "UP": [NORTH], "RIGHT": [EAST], "DOWN": [SOUTH], "LEFT": [WEST],
    "VERTICAL": [NORTH, SOUTH], "HORIZONTAL": [EAST, WEST],
}  # fmt: skip
STYLES = {"LIGHT": "light", "SINGLE": "light", "HEAVY": "heavy", "DOUBLE": "double"}
DASHES = {"DOUBLE": 2, "TRIPLE": 3, "QUADRUPLE": 4}
# The solid lines, and the dashed ones.
BOXES = "".join(map(chr, [*range(0x2500, 0x2504), *range(0x250C, 0x254C), *range(0x2550, 0x256D), *range(0x2574, 0x2580)]))
DASHED = "┄┅┆┇┈┉┊┋╌╍╎╏"
# The signs of x and y on the two edges that each arc joins.
ARCS = {"╭": (1, -1), "╮": (-1, -1), "╰": (1, 1), "╯": (-1, 1)}
# Bitmaps that are stretched over the cell, top row first.
BLOCKS = {
    "█": ["#"], "▀": ["#", "."], "▐": [".#"],
    "▖": ["..", "#."], "▗": ["..", ".#"], "▘": ["#.", ".."], "▝": [".#", ".."],
    "▙": ["#.", "##"], "▛": ["##", "#."], "▜": ["##", ".#"], "▟": [".#", "##"],
    "▚": ["#.", ".#"], "▞": [".#", "#."], "▔": ["#"] + ["."] * 7, "▕": [".......#"],
    "░": ["#.#.#.#.", "........", ".#.#.#.#", "........"] * 3,
    "▒": ["#.#.#.#.", ".#.#.#.#"] * 6,
    "▓": [".#.#.#.#", "########", "#.#.#.#.", "########"] * 3,
    **{bar: ["."] * (8 - n) + ["#"] * n for n, bar in enumerate("▁▂▃▄▅▆▇", 1)},
    **{bar: ["#" * n + "." * (8 - n)] for n, bar in enumerate("▏▎▍▌▋▊▉", 1)},
}  # fmt: skip


def outline(squares: set[Point], xs: Sequence[int], ys: Sequence[int]) -> list[Contour]:
    """The contours around squares of the grid with lines at `xs` and `ys`, free of overlaps."""
    edges = set()
    for x, y in squares:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges |= set(zip(corners, corners[1:] + corners[:1]))
    edges -= {(end, start) for start, end in edges}
    contours = []
    while edges:
        contour = []
        (x0, y0), (x, y) = first = min(edges)
        dx, dy = x - x0, y - y0
        while True:
            # Trying the right turn first keeps apart two squares that touch only at a corner.
            turns = [(dy, -dx), (dx, dy), (-dy, dx)]
            tx, ty = next((i, j) for i, j in turns if ((x, y), (x + i, y + j)) in edges)
            if (tx, ty) != (dx, dy):
                contour.append((xs[x], ys[y]))
            edge = ((x, y), (x + tx, y + ty))
            edges.remove(edge)
            if edge == first:
                break
            x, y, dx, dy = x + tx, y + ty, tx, ty
        contours.append(contour)
    return contours


def block(rows: list[str]) -> list[Contour]:
    width, height = len(rows[0]), len(rows)
    squares = {(x, y) for x, y in product(range(width), range(height)) if rows[-1 - y][x] == "#"}
    xs = [round(WIDTH * x / width) for x in range(width + 1)]
    ys = [round(HEIGHT * y / height) for y in range(height + 1)]
    return outline(squares, xs, ys)


def arms(char: str) -> dict[Point, str]:
    """The style of each line that leaves the cell, from a name such as DOWN LIGHT AND RIGHT HEAVY."""
    styles: dict[Point, str] = {}
    style = ""
    for part in unicodedata.name(char).split(" AND "):
        words = part.split()
        style = next((STYLES[word] for word in words if word in STYLES), style)
        styles |= {way: style for word in words for way in WAYS.get(word, [])}
    return styles


def box(char: str) -> list[Contour]:
    """A box-drawing character, on a 5 x 5 grid whose middle three lanes hold the lines."""
    styles = arms(char)
    bands: set[Point] = set()
    gaps: set[Point] = set()
    lines: set[Point] = set()
    for (dx, dy), style in styles.items():
        # From the far one of the three lanes to the cell's edge.
        spine = [(2 + dx * step, 2 + dy * step) for step in range(-1, 3)]
        across = [styles.get((dy, dx)), styles.get((-dy, -dx))]
        if style == "light":
            # Unless it goes on, it reaches the far line of a double corner, or the near line of a double wall.
            doubles = 0 if (-dx, -dy) in styles else across.count("double")
            lines |= set(spine[(1, 0, 2)[doubles] :])
        else:
            reach = spine if style in across else spine[1:]
            bands |= {(x + dy * side, y + dx * side) for x, y in reach for side in (-1, 0, 1)}
            if style == "double":
                gaps |= set(spine[1:])
    outer = HEAVY if "heavy" in styles.values() else DOUBLE
    xs, ys = (
        [0, *(size // 2 + offset for offset in (-outer, -LINE, LINE, outer)), size]
        for size in (WIDTH, HEIGHT)
    )
    return outline((bands - gaps) | lines, xs, ys)


def dashed(char: str) -> list[Contour]:
    """A dashed line, with half a gap at each end so that the dashes keep step from cell to cell."""
    weight, count, _, way = unicodedata.name(char).split()[2:]
    half, dashes = HEAVY if weight == "HEAVY" else LINE, DASHES[count]
    length, breadth = (WIDTH, HEIGHT) if way == "HORIZONTAL" else (HEIGHT, WIDTH)
    along = [round(length * (dash + end) / dashes) for dash in range(dashes) for end in (0.2, 0.8)]
    across = [breadth // 2 - half, breadth // 2 + half]
    if way == "HORIZONTAL":
        return outline({(2 * dash, 0) for dash in range(dashes)}, along, across)
    return outline({(0, 2 * dash) for dash in range(dashes)}, across, along)


def slopes() -> dict[str, list[Contour]]:
    """The triangles and the diagonals, which run from corner to corner."""
    w, h = WIDTH, HEIGHT
    x, y = 96, 144  # Where a diagonal as thick as a line meets the cell's edges.
    cross = [
        (0, 0), (0, y), (w // 2 - x, h // 2), (0, h - y), (0, h), (x, h), (w // 2, h // 2 + y),
        (w - x, h),
    ]  # fmt: skip
    return {
        "◢": [[(0, 0), (w, h), (w, 0)]],
        "◣": [[(0, 0), (0, h), (w, 0)]],
        "◤": [[(0, 0), (0, h), (w, h)]],
        "◥": [[(0, h), (w, h), (w, 0)]],
        "╱": [[(0, 0), (0, y), (w - x, h), (w, h), (w, h - y), (x, 0)]],
        "╲": [[(w, 0), (w - x, 0), (0, h - y), (0, h), (x, h), (w, y)]],
        "╳": [cross + [(w - i, h - j) for i, j in cross]],
    }


def polygons(contours: list[Contour]) -> Any:
    pen = TTGlyphPen(None)
    for first, *rest in contours:
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def arc(x_sign: int, y_sign: int) -> Any:
    glyph = TTGlyphPen(None)
    pen = TransformPen(glyph, (x_sign, 0, 0, y_sign, WIDTH // 2, HEIGHT // 2))
    radius, top = WIDTH // 2, HEIGHT // 2
    # Mirroring reverses a contour, so such an arc is drawn from its other side to stay clockwise.
    side = LINE * x_sign * y_sign
    pen.moveTo((side, top))
    pen.lineTo((side, radius))
    pen.qCurveTo((side, side), (radius, side))
    pen.lineTo((radius, -side))
    pen.qCurveTo((-side, -side), (-side, radius))
    pen.lineTo((-side, top))
    pen.closePath()
    return glyph.glyph()


def fit(low: float, high: float, scale: float, shift: float, size: int) -> tuple[float, float]:
    """The scale and shift, changed just enough to bring `low..high` inside `0..size`."""
    scale = min(scale, size / (high - low))
    return scale, min(max(shift, -low * scale), size - high * scale)


def letter(source: TTFont, name: str) -> Any:
    """A glyph of the source font, stretched to the cell."""
    glyphs = source.getGlyphSet()
    drawing, bounds, pen = DecomposingRecordingPen(glyphs), ControlBoundsPen(None), TTGlyphPen(None)
    glyphs[name].draw(drawing)
    drawing.replay(bounds)
    if bounds.bounds:
        left, bottom, right, top = bounds.bounds
        scale = HEIGHT / (SOURCE_TOP - SOURCE_BOTTOM)
        x_scale, x_shift = fit(left, right, WIDTH / glyphs[name].width, 0, WIDTH)
        y_scale, y_shift = fit(bottom, top, scale, -SOURCE_BOTTOM * scale, HEIGHT)
        drawing.replay(TransformPen(pen, (x_scale, 0, 0, y_scale, x_shift, y_shift)))
    return pen.glyph()


def build_town(source: TTFont, path: Path) -> None:
    cmap = source.getBestCmap()
    shapes = {char: letter(source, cmap[ord(char)]) for char in LETTERS}
    shapes |= {char: letter(source, cmap[ord(char)]) for char in GEOMETRIC if ord(char) in cmap}
    shapes |= {char: polygons(block(rows)) for char, rows in BLOCKS.items()}
    shapes |= {char: polygons(box(char)) for char in BOXES}
    shapes |= {char: polygons(dashed(char)) for char in DASHED}
    shapes |= {char: polygons(contours) for char, contours in slopes().items()}
    shapes |= {char: arc(*signs) for char, signs in ARCS.items()}
    names = {ord(char): f"uni{ord(char):04X}" for char in sorted(shapes)}
    glyphs = {".notdef": letter(source, ".notdef")}
    glyphs |= {name: shapes[chr(code)] for code, name in names.items()}

    builder = FontBuilder(unitsPerEm=1000)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (WIDTH, glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=HEIGHT, descent=0)
    builder.setupNameTable(
        {
            "copyright": source["name"].getDebugName(0).strip(),
            "familyName": FAMILY,
            "styleName": "Regular",
            "fullName": FAMILY,
            "psName": FAMILY.replace(" ", ""),
        },
        mac=False,
    )
    builder.setupOS2(sTypoAscender=HEIGHT, usWinAscent=HEIGHT, fsType=0)
    builder.setupPost(keepGlyphNames=False, isFixedPitch=1)
    builder.save(path)


def build_signs(font: TTFont, path: Path) -> None:
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "STAT", "vhea", "vmtx"]
    options.ignore_missing_unicodes = False
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=SIGNS)
    subsetter.subset(font)
    font.save(path)


def write_licence(face: str, heading: list[str], terms: str) -> None:
    lines = [*heading, "", *terms.strip().splitlines()]
    text = "".join(f"{line.rstrip()}\n" for line in lines)
    (ASSETS / "licences" / f"font-{face}.txt").write_bytes(text.encode())


def main() -> None:
    package = Package(SERIF[0])
    font = TTFont(io.BytesIO(package.read(SERIF[1])), recalcTimestamp=False)
    notice, name = (font["name"].getDebugName(i) for i in (0, 4))
    build_signs(font, ASSETS / "fonts" / "signs.ttf")
    heading = [f"fonts/signs.ttf is a subset of {name}.", "", notice]
    write_licence("signs", heading, package.read("LICENSE_FONT").decode())

    package = Package(MONO[0])
    font = TTFont(io.BytesIO(package.read(MONO[1])))
    build_town(font, ASSETS / "fonts" / "town.ttf")
    heading = [
        f"fonts/town.ttf, {FAMILY}, is a stretched subset of {font['name'].getDebugName(4)}",
        "with its own lines, blocks, shades and triangles.",
    ]
    write_licence("town", heading, package.read("LICENSE").decode())


if __name__ == "__main__":
    main()
