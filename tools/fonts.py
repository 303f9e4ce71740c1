"""Builds assets/fonts/*.ttf and their licence texts from two OFL families.

Run, with `npm` on the PATH:

    pip install -r tools/requirements.txt
    python tools/fonts.py
"""

import io
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from npm import Package

ASSETS = Path(__file__).resolve().parent.parent / "assets"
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


def build(font: TTFont, path: Path) -> None:
    """Saves a subset whose default figures are lining."""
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
    font.save(path)


def main() -> None:
    packages = {face: Package(spec) for face, (spec, _) in FACES.items()}
    # Only one of the packages holds the licence, whose terms are the same for both.
    licence = packages["text"].read("LICENSE_FONT").decode()
    terms = licence[licence.index("This Font Software is licensed") :].splitlines()
    for face, (_, file) in FACES.items():
        font = TTFont(io.BytesIO(packages[face].read(file)), recalcTimestamp=False)
        build(font, ASSETS / "fonts" / f"{face}.ttf")
        notice, name = (font["name"].getDebugName(i) for i in (0, 4))
        lines = [f"fonts/{face}.ttf is a subset of {name}.", "", notice, "", *terms]
        text = "".join(f"{line.rstrip()}\n" for line in lines)
        (ASSETS / "licences" / f"font-{face}.txt").write_bytes(text.encode())


if __name__ == "__main__":
    main()
