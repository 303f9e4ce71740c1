//! A drawing: a picture in characters, and a map of its colours.
//!
//! ```text
//! version 1
//! tiles 1x1
//! [palette]
//! r #c8553d #8c1c13
//! w #ffe9a0 none glow
//! [picture]
//!  /^^\
//! [colours]
//!  rwwr
//! ```

use std::collections::BTreeMap;

use bevy::{color::ColorToPacked, prelude::*};
use keshik_content::{ContentError, Source};
use unicode_width::UnicodeWidthChar;

const VERSION: &str = "1";
/// The most tiles on a side, tiles' worth of overhang, and frames.
const LARGEST: u32 = 8;
const OVERHANG: u32 = 2;
const MOST_FRAMES: usize = 16;

/// One character's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) character: char,
    /// Whether this is the right half of a wide character.
    pub(crate) tail: bool,
    pub(crate) ink: [u8; 3],
    pub(crate) paper: Option<[u8; 3]>,
    pub(crate) glows: bool,
    pub(crate) water: bool,
}

impl Cell {
    pub(crate) fn is_wide(&self) -> bool {
        self.character.width() == Some(2)
    }

    /// This cell, with whatever was under it showing through.
    pub(crate) fn over(self, under: Option<Self>) -> Self {
        Self { paper: self.paper.or(under.and_then(|under| under.paper)), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    /// The tiles that it stands on. A walker stands on none.
    pub(crate) tiles: UVec2,
    /// In cells.
    pub(crate) size: UVec2,
    pub(crate) frames: Vec<Vec<Option<Cell>>>,
}

/// A line, and its number from 1.
type Line<'a> = (usize, &'a str);

impl Drawing {
    /// Reads a drawing whose tiles are `tile` cells each.
    pub(crate) fn parse(source: &Source, tile: UVec2) -> Result<Self, ContentError> {
        // A space of any kind is a space, and a wide one is two.
        let spaced = |letter: char| match letter {
            '\u{3000}' => "  ".into(),
            '\t' | '\n' => letter.into(),
            _ if letter.is_whitespace() || letter == '\u{2800}' => " ".into(),
            _ => letter.into(),
        };
        let text: String = source.text().chars().map::<String, _>(spaced).collect();
        let lines: Vec<Line> = (1..).zip(text.lines().map(|line| line.trim_end_matches(' '))).collect();
        if let Some((number, column)) =
            lines.iter().find_map(|(number, line)| Some((number, line.chars().position(|c| c == '\t')?)))
        {
            return Err(source.fault("a tab has no fixed width; use spaces").at(*number, column + 1));
        }
        let is_heading = |line: &Line| {
            ["[palette]", "[picture]", "[colours]"].iter().any(|heading| line.1.eq_ignore_ascii_case(heading))
        };
        let mut blocks = lines.chunk_by(|_, next| !is_heading(next));
        let tiles = header(source, blocks.next().unwrap_or_default())?;
        let mut block = |name: &str| {
            blocks.next().map(|block| match block[0] {
                (_, heading) if heading.eq_ignore_ascii_case(name) => Ok(block),
                (number, _) => Err(source.fault(format!("expected {name}")).at(number, 1)),
            })
        };
        let missing = |name: &str| source.fault(format!("expected {name} after this")).at(lines.len(), 1);
        let palette = palette(source, &block("[palette]").ok_or_else(|| missing("[palette]"))??[1..])?;

        let mut drawing = Self { tiles, size: UVec2::ZERO, frames: Vec::new() };
        let (width, heights) = match tiles {
            UVec2::ZERO => (tile.x, 1..=tile.y),
            _ => (tile.x * tiles.x, tile.y * tiles.y..=tile.y * (tiles.y + OVERHANG)),
        };
        while let Some(picture) = block("[picture]").transpose()? {
            let (number, colours) = (picture[0].0, block("[colours]").ok_or_else(|| missing("[colours]"))??);
            // Empty lines at the end of both blocks are only room between them, unless the tiles need them.
            let filled = |block: &[Line]| block.iter().rposition(|line| !line.1.is_empty()).unwrap_or(0);
            let (rows, room) = (filled(picture).max(filled(colours)), picture.len().min(colours.len()) - 1);
            let least = (*heights.start()).max(drawing.size.y) as usize;
            let rows = rows.max(least.min(picture.len() - 1));
            let fault = |cause: String| Err(source.fault(cause).at(number, 1));
            if rows >= picture.len() || filled(picture) > room {
                return fault(format!(
                    "this picture has {} rows, but its colours have {}",
                    filled(picture),
                    filled(colours)
                ));
            } else if !heights.contains(&(rows as u32)) {
                return fault(format!(
                    "this picture has {rows} rows, and needs from {} to {}",
                    heights.start(),
                    heights.end()
                ));
            } else if drawing.size.y != 0 && rows as u32 != drawing.size.y {
                return fault(format!("this picture has {rows} rows, but the first has {}", drawing.size.y));
            } else if drawing.frames.len() == MOST_FRAMES {
                return fault(format!("a drawing may have at most {MOST_FRAMES} frames"));
            }
            let mut cells = Vec::new();
            for (index, &line) in picture.iter().enumerate().skip(1).take(rows) {
                cells.extend(row(
                    source,
                    line,
                    colours.get(index).copied().unwrap_or(line),
                    &palette,
                    width as usize,
                )?);
            }
            drawing.size = UVec2::new(width, rows as u32);
            drawing.frames.push(cells);
        }
        if drawing.frames.is_empty() { Err(missing("[picture]")) } else { Ok(drawing) }
    }

    /// Each cell of a frame that is not transparent, with its place. Past the last frame it wraps round.
    pub(crate) fn cells(&self, frame: usize) -> impl Iterator<Item = (IVec2, Cell)> {
        let place = |index: u32| UVec2::new(index % self.size.x, index / self.size.x).as_ivec2();
        (0..)
            .zip(&self.frames[frame % self.frames.len()])
            .filter_map(move |(index, cell)| Some((place(index), (*cell)?)))
    }
}

/// The tiles that the lines before the palette name. Any other line there is a title or a note.
fn header(source: &Source, lines: &[Line]) -> Result<UVec2, ContentError> {
    let field = |name: &str| {
        lines.iter().find_map(|(number, line)| {
            Some((*number, line.trim().to_lowercase().strip_prefix(name)?.replace(' ', "")))
        })
    };
    match field("version") {
        Some((_, version)) if version == VERSION => {}
        Some((number, other)) => {
            return Err(source
                .fault(format!("this Keshik reads drawings of version {VERSION}, not {other}"))
                .at(number, 1));
        }
        None => return Err(source.fault("a drawing begins with `version 1`").at(1, 1)),
    }
    let Some((number, tiles)) = field("tiles") else {
        return field("walker")
            .map(|_| UVec2::ZERO)
            .ok_or_else(|| source.fault("expected `tiles 1x1` or `walker`").at(2, 1));
    };
    let side = |side: &str| side.parse().ok().filter(|side| (1..=LARGEST).contains(side));
    let tiles = tiles
        .split_once(['x', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    tiles.ok_or_else(|| {
        source.fault(format!("give the tiles as 2x1, from 1 to {LARGEST} each way")).at(number, 7)
    })
}

fn palette(source: &Source, lines: &[Line]) -> Result<BTreeMap<char, Cell>, ContentError> {
    let entry = |line: &str| {
        let words: Vec<_> = line.split_whitespace().collect();
        let [letter, ink, paper, marks @ ..] = &words[..] else { return None };
        let colour = |text: &str| Some(Srgba::hex(text).ok()?.to_u8_array_no_alpha());
        let paper = if paper.eq_ignore_ascii_case("none") { None } else { Some(colour(paper)?) };
        let [glows, water] =
            ["glow", "water"].map(|name| marks.iter().any(|mark| mark.eq_ignore_ascii_case(name)));
        let cell = Cell { character: ' ', tail: false, ink: colour(ink)?, paper, glows, water };
        (marks.len() == usize::from(glows) + usize::from(water)).then_some((letter.parse().ok()?, cell))
    };
    let help =
        "expected a letter, a colour such as #8c1c13, a background or `none`, and perhaps `glow` or `water`";
    let lines = lines.iter().filter(|line| !line.1.is_empty());
    lines.map(|(number, line)| entry(line).ok_or_else(|| source.fault(help).at(*number, 1))).collect()
}

fn row(
    source: &Source,
    picture: Line,
    colours: Line,
    palette: &BTreeMap<char, Cell>,
    width: usize,
) -> Result<Vec<Option<Cell>>, ContentError> {
    let too_wide =
        |line: Line| source.fault(format!("this line is wider than {width} columns")).at(line.0, width + 1);
    let mut characters = Vec::new();
    for character in picture.1.chars().take(width + 1) {
        let no_width =
            || source.fault(format!("{character:?} has no width")).at(picture.0, characters.len() + 1);
        let columns = character.width().filter(|columns| *columns > 0).ok_or_else(no_width)?;
        characters.extend((0..columns).map(|column| (character, column > 0)));
    }
    if characters.len() > width {
        return Err(too_wide(picture));
    } else if colours.1.chars().nth(width).is_some() {
        return Err(too_wide(colours));
    }
    characters.resize(width, (' ', false));
    let letters = colours.1.chars().chain(std::iter::repeat(' '));
    let cell =
        |(((character, tail), letter), column): (((char, bool), char), usize)| match palette.get(&letter) {
            Some(cell) => Ok(Some(Cell { character, tail, ..*cell })),
            None if letter != ' ' => Err(source
                .fault(format!("there is no colour `{letter}` in the palette"))
                .at(colours.0, column)),
            None if character != ' ' => {
                Err(source.fault(format!("`{character}` has no colour letter")).at(picture.0, column))
            }
            None => Ok(None),
        };
    characters.into_iter().zip(letters).zip(1..).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SAMPLE: &str = include_str!("../samples/drawing-v1.txt");

    fn parse(text: &str) -> Result<Drawing, ContentError> {
        Drawing::parse(&Source::new("hut.txt", text.as_bytes())?, UVec2::new(10, 5))
    }

    #[test]
    fn the_sample_of_version_1_opens_whole() {
        let hut = parse(SAMPLE).unwrap();
        assert_eq!((hut.tiles, hut.size, hut.frames.len()), (UVec2::ONE, UVec2::new(10, 6), 1));
        let at = |x: usize, y: usize| hut.frames[0][y * 10 + x];
        assert_eq!(
            [at(4, 3), at(5, 3)].map(|cell| cell.map(|cell| (cell.character, cell.tail))),
            [Some(('井', false)), Some(('井', true))]
        );
        assert!(at(0, 0).is_none() && at(2, 4).unwrap().glows && at(9, 5).unwrap().paper.is_some());
    }

    #[test]
    fn a_file_as_editors_save_it_loads_the_same() {
        let padded: String = SAMPLE.lines().map(|line| format!("{line:14}\n")).collect();
        for text in [
            SAMPLE.replace('\n', "\r\n"),
            format!("\u{feff}{SAMPLE}"),
            padded,
            format!("My hut\n\n{SAMPLE}\n\n"),
            SAMPLE.replace("[pic", "\n[PIC"),
        ] {
            assert_eq!(parse(&text), parse(SAMPLE), "{text}");
        }
    }

    #[test]
    fn each_mistake_is_named_with_its_line_and_column() {
        for (from, to, expected) in [
            ("/^^^^^^^^\\", "/^^^^^^^^^\\", "hut.txt:10:11: this line is wider than 10"),
            ("   /^^\\", "\t/^^\\", "hut.txt:8:1: a tab"),
            ("rrrrrrrrrr", "rrrqrrrrrr", "hut.txt:17:4: there is no colour `q`"),
            ("tiles 1x1", "tiles 1x2", "hut.txt:7:1: this picture has 6 rows, and needs from 10"),
            (" wgwwwwww\nwwwwwwwwww\n", "", "hut.txt:7:1: this picture has"),
            ("version 1", "version 2", "hut.txt:1:1: this Keshik reads drawings of version 1"),
        ] {
            let fault = parse(&SAMPLE.replacen(from, to, 1)).unwrap_err().to_string();
            assert!(fault.starts_with(expected), "{fault}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(2000))]
        #[test]
        fn no_damage_to_a_file_gives_a_drawing_of_the_wrong_size(at in 0..300usize, cut in 0..30usize, new in "[\n \\[\\]a-z井\u{301}]{0,4}") {
            let mut text: Vec<char> = SAMPLE.chars().collect();
            text.splice(at.min(text.len())..(at + cut).min(text.len()), new.chars());
            if let Ok(drawing) = parse(&String::from_iter(text)) {
                prop_assert!(drawing.frames.iter().all(|frame| frame.len() as u32 == drawing.size.element_product()));
            }
        }
    }
}
