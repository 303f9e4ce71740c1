"""Builds the interface's fonts in crates/base/theme/assets/fonts, and their licence texts, from OFL families.

`display.ttf` and `text.ttf` hold fixed ranges of Latin, Greek and Cyrillic. `script-CODE.ttf` holds
the space and what `text.ttf` lacks of one language: its alphabet, its name in
cards/languages.toml, its deck cards/CODE.csv and its translation lang/CODE.ftl.

So run this after decks.py, and again whenever a deck or a translation changes. Nothing is written
unless the fonts can show every translation. Run, with `npm` on the PATH:

    pip install -r tools/requirements.txt
    python tools/decks.py
    python tools/fonts.py
"""

import csv
import io
import re
import sys
import tomllib
import unicodedata
from pathlib import Path
from typing import NamedTuple

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from npm import Package

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "crates" / "base" / "theme" / "assets"
CARDS = ROOT / "crates" / "libraries" / "scratch" / "assets" / "cards"
FACES = {
    "display": ("@expo-google-fonts/alegreya-sc@0.2.3", "AlegreyaSC_800ExtraBold.ttf"),
    "text": ("@expo-google-fonts/fira-sans@0.4.1", "500Medium/FiraSans_500Medium.ttf"),
}
UNICODES = (
    "20-24F,2B9-2DD,300-36F,"  # Latin and its accents
    "370-3FF,400-52F,1E00-1EFF,"  # Greek, Cyrillic, Vietnamese
    "2000-206F,20A0-20BF,2116,2122,2190-2199,2212,221E,2248,2260,2264,2265"
)
# Characters that both families lack, and the look-alikes that stand in for them.
ALIASES = {0x2011: 0x2D, 0x202F: 0xA0}


class Script(NamedTuple):
    """The source of a fallback font, and what is kept of it whatever the texts hold."""

    package: str
    file: str
    alphabet: str = ""
    # The OpenType script whose default shaping is kept. Without one, there are no layout tables.
    shaping: str | None = None


SCRIPTS = {
    "zh": Script("@expo-google-fonts/noto-sans-sc@0.4.3", "500Medium/NotoSansSC_500Medium.ttf"),
    "ja": Script(
        "@expo-google-fonts/noto-sans-jp@0.4.3",
        "500Medium/NotoSansJP_500Medium.ttf",
        alphabet="3041-3096,3099-30FF",
    ),
    "ko": Script("@expo-google-fonts/noto-sans-kr@0.4.3", "500Medium/NotoSansKR_500Medium.ttf"),
    "ar": Script(
        "@expo-google-fonts/noto-sans-arabic@0.4.3",
        "500Medium/NotoSansArabic_500Medium.ttf",
        alphabet="621-63A,641-64A",
        shaping="arab",
    ),
    "hi": Script(
        "@expo-google-fonts/noto-sans-devanagari@0.4.2",
        "500Medium/NotoSansDevanagari_500Medium.ttf",
        # The letters and signs of Hindi, without those that only other languages use.
        alphabet="901-903,905-90B,90F-911,913-928,92A-930,932,935-939,93C,93E-943,947-949,94B-94D",
        shaping="dev2",
    ),
}
# The features that a shaper applies unasked to horizontal Arabic or Devanagari.
SHAPING = [
    "ccmp", "locl", "rlig", "rclt", "calt", "liga", "clig", "kern", "dist", "curs", "mark", "mkmk",
    "isol", "init", "medi", "fina",
    "nukt", "akhn", "rphf", "rkrf", "pref", "blwf", "abvf", "half", "pstf", "vatu", "cjct",
    "pres", "abvs", "blws", "psts", "haln", "abvm", "blwm",
]  # fmt: skip


def load(package: Package, file: str) -> TTFont:
    return TTFont(io.BytesIO(package.read(file)), recalcTimestamp=False)


def characters(font: TTFont) -> set[str]:
    return {chr(code) for code in font.getBestCmap()}


def lining_figures(font: TTFont) -> dict[str, str]:
    """The glyph substitutions of the `lnum` feature."""
    gsub = font["GSUB"].table
    return {
        old: new
        for record in gsub.FeatureList.FeatureRecord
        if record.FeatureTag == "lnum"
        for index in record.Feature.LookupListIndex
        for table in gsub.LookupList.Lookup[index].SubTable
        for old, new in getattr(table, "ExtSubTable", table).mapping.items()
    }


def cut_face(font: TTFont) -> None:
    """Makes the font a subset whose default figures are lining."""
    lining = lining_figures(font)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap = {code: lining.get(name, name) for code, name in table.cmap.items()}
            table.cmap |= {new: table.cmap[old] for new, old in ALIASES.items()}
    features = ["ccmp", "kern", "liga", "mark", "mkmk", "tnum"]
    options = subset.Options(
        layout_features=features, hinting=False, name_IDs=["*"], notdef_outline=True
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(UNICODES))
    subsetter.subset(font)


def cut_script(font: TTFont, code: str, wanted: set[str]) -> None:
    """Makes the font a subset with a family name of its own."""
    shaping = SCRIPTS[code].shaping
    options = subset.Options(layout_features=SHAPING, hinting=False, name_IDs=[0, 5, 14])
    options.drop_tables += ["BASE", "STAT", "gasp", "vhea", "vmtx"]
    if shaping:
        options.layout_scripts = [f"{shaping}.dflt"]
    else:
        options.drop_tables += ["GDEF", "GPOS", "GSUB"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, wanted))
    subsetter.subset(font)
    # The subsetter adds the mirror images of brackets, which must not be taken from text.ttf.
    for table in font["cmap"].tables:
        table.cmap = {point: name for point, name in table.cmap.items() if chr(point) in wanted}
    family = f"Keshik Script {code.upper()}"
    for name_id, name in {1: family, 2: "Regular", 4: family, 6: family.replace(" ", "")}.items():
        font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)


def translation(path: Path) -> set[str]:
    """The characters of a Fluent file outside its comments, with those that it writes as escapes."""
    lines = path.read_text(encoding="utf-8").split("\n")
    text = "".join(line for line in lines if not line.startswith("#"))
    escapes = re.findall(r"\\(?:u([0-9A-Fa-f]{4})|U([0-9A-Fa-f]{6}))", text)
    return set(text) | {chr(int(short or long, 16)) for short, long in escapes}


def vocabulary(code: str) -> set[str]:
    """The characters of a language's alphabet, name and deck."""
    languages = tomllib.loads((CARDS / "languages.toml").read_text(encoding="utf-8"))
    (name,) = (language["name"] for language in languages["languages"] if language["code"] == code)
    with (CARDS / f"{code}.csv").open(encoding="utf-8", newline="") as file:
        words = "".join(card["word"] + card["category"] for card in csv.DictReader(file))
    alphabet = map(chr, subset.parse_unicodes(SCRIPTS[code].alphabet))
    # The game composes the words as it reads them.
    return {*alphabet, *name, *unicodedata.normalize("NFC", words)}


def spell(missing: set[str]) -> str:
    return ", ".join(f"{char!r} (U+{ord(char):04X})" for char in sorted(missing))


def licence(face: str, font: TTFont, package: Package) -> bytes:
    text = package.read("LICENSE_FONT").decode()
    terms = text[text.index("This Font Software is licensed") :].splitlines()
    notice, name = (font["name"].getDebugName(i) for i in (0, 4))
    lines = [f"fonts/{face}.ttf is a subset of {name}.", "", notice, "", *terms]
    return "".join(f"{line.rstrip()}\n" for line in lines).encode()


def main() -> None:
    packages = {face: Package(spec) for face, (spec, _) in FACES.items()}
    fonts = {face: load(packages[face], file) for face, (_, file) in FACES.items()}
    # Only one of the packages holds the licence, whose terms are the same for both.
    licences = {face: licence(face, font, packages["text"]) for face, font in fonts.items()}
    for font in fonts.values():
        cut_face(font)
    in_text = characters(fonts["text"])
    in_both = in_text & characters(fonts["display"])

    faults = []
    translations = {path.stem: translation(path) for path in sorted(ROOT.glob("assets/lang/*.ftl"))}
    for code, script in SCRIPTS.items():
        face, package = f"script-{code}", Package(script.package)
        font = fonts[face] = load(package, script.file)
        licences[face] = licence(face, font, package)
        needed = vocabulary(code) - in_text
        if missing := needed - characters(font):
            faults.append(f"{code}: no font has these of the deck or the name: {spell(missing)}")
        cut_script(font, code, needed | (translations.get(code, set()) - in_text) | {" "})
    for code, used in translations.items():
        in_script = characters(fonts[f"script-{code}"]) if code in SCRIPTS else set()
        missing = used - in_both - in_script
        if missing - in_text:
            faults.append(f"lang/{code}.ftl: the text's fonts lack {spell(missing - in_text)}")
        if missing & in_text:
            faults.append(f"lang/{code}.ftl: display.ttf lacks {spell(missing & in_text)}")
    if faults:
        sys.exit("\n".join(faults))

    for face, font in fonts.items():
        path = ASSETS / "fonts" / f"{face}.ttf"
        font.save(path)
        (ASSETS / "licences" / f"font-{face}.txt").write_bytes(licences[face])
        print(f"{path.name}: {len(characters(font))} characters, {path.stat().st_size} bytes")


if __name__ == "__main__":
    main()
