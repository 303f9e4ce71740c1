"""Writes the word decks, cards/<language>.csv, from Unicode CLDR's emoji names.

deck_emoji.txt chooses the emoji, and deck_words.txt the plainer names. Nothing is written unless
every deck passes its checks.

Run this before fonts.py, which cuts each script font down to the characters of its deck. So a
character passes here if text.ttf, the deck's script font or that font's source has it. Run, with
`npm` on the PATH:

    pip install -r tools/requirements.txt
    python tools/decks.py
    python tools/fonts.py
"""

import csv
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import fonts
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from npm import Package

TOOLS = Path(__file__).resolve().parent
ASSETS = TOOLS.parent / "crates" / "libraries" / "scratch" / "assets"
CLDR = "cldr-annotations-full@49.0.0"
LANGUAGES = ["en", "es", "fr", "de", "it", "pt", "nl", "sv", "pl", "ru", "uk", "mn", "zh", "ja", "ko", "ar", "hi"]
MIN_CARDS = 600


class Card(NamedTuple):
    emoji: str
    word: str
    category: str


def rows(path: Path) -> list[list[str]]:
    """The words of each line that is not empty or a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def deck(cldr: Package, language: str, categories: dict[str, str]) -> list[Card]:
    data = json.loads(cldr.read(f"annotations/{language}/annotations.json"))
    plainer = {r[1]: " ".join(r[2:]) for r in rows(TOOLS / "deck_words.txt") if r[0] == language}
    cards: dict[str, Card] = {}
    for emoji, category in categories.items():
        entry = data["annotations"]["annotations"][emoji.replace("\ufe0f", "")]
        # Many Hindi names are lists, such as "grapes, fruit".
        word = plainer.get(emoji, entry["tts"][0].split(", ")[0])
        if word == "-":
            continue
        vocabulary = " ".join(entry["tts"] + entry["default"]).replace(", ", " ").casefold().split()
        if not set(word.casefold().split()) <= set(vocabulary):
            sys.exit(f"{language}: CLDR does not call {emoji} {word!r}")
        first = cards.setdefault(word.casefold(), Card(emoji, word, category))
        if first.emoji != emoji:
            print(f"{language}: left out {emoji}, as {first.emoji} is also {word!r}")
    return list(cards.values())


def showable(language: str, cards: list[Card]) -> set[str]:
    """The characters that the game can show in this deck, once fonts.py has run."""
    glyphs = fonts.characters(TTFont(fonts.ASSETS / "fonts" / "text.ttf"))
    if script := fonts.SCRIPTS.get(language):
        if (path := fonts.ASSETS / "fonts" / f"script-{language}.ttf").exists():
            glyphs |= fonts.characters(TTFont(path))
        if any(set(card.word) - glyphs for card in cards):
            print(f"{language}: the deck has characters that {path.name} lacks, so run fonts.py next")
            glyphs |= fonts.characters(fonts.load(Package(script.package), script.file))
    return glyphs


def faults(cards: list[Card], glyphs: set[str], alike: list[list[str]]) -> Iterator[str]:
    if len(cards) < MIN_CARDS:
        yield f"only {len(cards)} cards"
    for card in cards:
        if missing := set(card.word) - glyphs:
            yield f"the fonts lack {sorted(missing)} of {card.word!r}"
        barred = {card.emoji}.union(*(group for group in alike if card.emoji in group))
        if sum(c.category == card.category and c.emoji not in barred for c in cards) < 3:
            yield f"{card.emoji} has fewer than three wrong answers"


def main() -> None:
    cldr = Package(CLDR)
    categories = {emoji: row[0].replace("-", " ") for row in rows(TOOLS / "deck_emoji.txt") for emoji in row[1:]}
    alike = rows(ASSETS / "cards" / "alike.txt")
    if unknown := {emoji for group in alike for emoji in group} - categories.keys():
        sys.exit(f"alike.txt has emoji that are in no deck: {sorted(unknown)}")
    decks = {language: deck(cldr, language, categories) for language in LANGUAGES}
    found = [f"{code}: {f}" for code, cards in decks.items() for f in faults(cards, showable(code, cards), alike)]
    if found:
        sys.exit("\n".join(found))
    for language, cards in decks.items():
        with (ASSETS / "cards" / f"{language}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([Card._fields, *cards])
        print(f"{language}: {len(cards)} cards")
    notice = b"The words in cards/*.csv come from the emoji annotations of Unicode CLDR.\n\n"
    (ASSETS / "licences" / "unicode.txt").write_bytes(notice + cldr.read("LICENSE"))


if __name__ == "__main__":
    main()
