//! A layer's lines set in the font, end to end, and the bobs that are in view at a given frame.
//!
//! A line is 34 blank columns, its glyphs, and 26 blank. It ends with its last 26 in view, and those lie
//! under the next line's first 34. So the lines make one ribbon that moves a column every four frames:
//!
//! ```text
//!   │ 34 blank │ glyphs │ 34 blank │ glyphs │ …
//!          └ view ┘ →
//! ```
//!
//! A view can therefore be of any width, and a frame costs the same however long the text is.

use std::{collections::BTreeSet, ops::Range};

use crate::{BobFont, Cell, Line, Spot, TILES, typefaces::Typefaces};

const LEAD_IN: i64 = 34;
const FRAMES_A_COLUMN: i64 = 4;
/// The columns that the 821 × 552 stage shows.
const STAGE_COLUMNS: Range<i64> = 0..27;
pub(crate) const COLUMN_WIDTH: i64 = 32;

#[derive(Clone, Debug)]
pub(crate) struct SetLine {
    pub(crate) line: Line,
    pub(crate) columns: Vec<u16>,
    /// Where its lead-in begins on the ribbon.
    start: i64,
}

/// One column of text at one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column<'a> {
    pub(crate) line: &'a Line,
    pub(crate) bits: u16,
    /// Its place on the stage, in columns.
    pub(crate) x: i64,
    /// Frames since its line began.
    pub(crate) i: i64,
}

impl Column<'_> {
    pub(crate) fn rows(self) -> impl Iterator<Item = u8> {
        (0..16).filter(move |y| self.bits >> y & 1 == 1)
    }

    pub(crate) fn spot(self, y: u8) -> Spot {
        (self.line.effect)(Cell { x: self.x as f64, y: y.into(), t: (self.x + self.i) as f64 })
    }

    /// Its left edge on the stage, as it scrolls.
    pub(crate) fn left(self) -> i64 {
        self.x * COLUMN_WIDTH - self.i.rem_euclid(FRAMES_A_COLUMN) * (COLUMN_WIDTH / FRAMES_A_COLUMN)
    }
}

/// Lines that are ready to show.
#[derive(Clone, Debug)]
pub struct Ribbon {
    pub(crate) lines: Vec<SetLine>,
    length: i64,
    lacking: BTreeSet<char>,
}

impl Ribbon {
    /// Sets the lines in a font.
    pub fn new(lines: &[Line], font: &BobFont) -> Self {
        Self::with_typefaces(lines, font, &Typefaces::default())
    }

    pub(crate) fn with_typefaces(lines: &[Line], font: &BobFont, typefaces: &Typefaces) -> Self {
        let mut ribbon = Self { lines: Vec::new(), length: 0, lacking: BTreeSet::new() };
        for line in lines {
            let (columns, start) = (font.set(&line.text, typefaces, &mut ribbon.lacking), ribbon.length);
            ribbon.length += LEAD_IN + columns.len() as i64;
            // The text is now in the columns.
            let line = Line { text: String::new(), palette: line.palette.clone(), ..*line };
            ribbon.lines.push(SetLine { line, columns, start });
        }
        ribbon
    }

    /// One warning for all the characters in these ribbons that the font lacks, if there are any.
    pub fn warning<'a>(ribbons: impl IntoIterator<Item = &'a Self>) -> Option<String> {
        let lacking: BTreeSet<_> = ribbons.into_iter().flat_map(|ribbon| &ribbon.lacking).collect();
        let named: Vec<_> = lacking.iter().take(20).map(|letter| format!("{letter:?}")).collect();
        let more = if lacking.len() > named.len() { " and others" } else { "" };
        (!named.is_empty()).then(|| {
            format!(
                "the font lacks {}{more}; each is shown as its unaccented letter, or else as ?",
                named.join(" ")
            )
        })
    }

    /// The frames after which it loops.
    pub fn frames(&self) -> u64 {
        (self.length * FRAMES_A_COLUMN).max(1) as u64
    }

    /// The tile's name and each bob's top left corner on the stage, this many frames from the start.
    pub fn stage(&self, frame: u64) -> (&'static str, Vec<[i64; 2]>) {
        let frame = (frame % self.frames()) as i64;
        let tile = self.line_at(frame / FRAMES_A_COLUMN).and_then(|set| TILES.get(set.line.tile));
        let bobs = self.columns(frame, STAGE_COLUMNS).flat_map(|column| {
            column.rows().map(move |y| {
                let spot = column.spot(y);
                [column.left() + spot.shift.round() as i64, spot.posy.round() as i64 * 2]
            })
        });
        (tile.copied().unwrap_or_default(), bobs.collect())
    }

    fn line_at(&self, place: i64) -> Option<&SetLine> {
        self.lines.get(self.lines.partition_point(|set| set.start <= place).checked_sub(1)?)
    }

    /// The columns of text among those of `view`. Before frame 0 there was nothing.
    pub(crate) fn columns(&self, frame: i64, view: Range<i64>) -> impl Iterator<Item = Column<'_>> {
        view.filter_map(move |x| {
            let place = frame / FRAMES_A_COLUMN + x;
            let within = place.checked_rem(self.length)?;
            let set = self.line_at(within)?;
            let bits = *set.columns.get(usize::try_from(within - set.start - LEAD_IN).ok()?)?;
            Some(Column {
                line: &set.line,
                bits,
                x,
                i: frame - (place - within + set.start) * FRAMES_A_COLUMN,
            })
        })
    }
}

#[cfg(test)]
#[expect(clippy::disallowed_methods, reason = "only the picture depends on these sines")]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Effects;

    /// The rules, followed to the letter: a line at a time, with all its blank columns.
    fn by_the_rules(lines: &[(usize, String)], font: &BobFont, mut i: usize) -> Vec<[i64; 2]> {
        for (effect, text) in lines.iter().cycle() {
            let columns =
                [vec![0; 34], font.set(text, &Typefaces::default(), &mut BTreeSet::new()), vec![0; 26]]
                    .concat();
            if i >= (columns.len() - 26) * 4 {
                i -= (columns.len() - 26) * 4;
                continue;
            }
            let lit = (0..27)
                .flat_map(|x| (0..16).map(move |y| (x, y)))
                .filter(|(x, y)| columns[i / 4 + x] >> y & 1 == 1);
            let bob = |(x, y): (usize, i32)| {
                let (t, y) = ((x + i) as f64, f64::from(y));
                let r = (y - 8.0) * 10.0;
                let posy = [
                    140.0 + r,
                    140.0 + 30.0 * (t / 8.0).sin() + r,
                    140.0 + 30.0 * (t / 6.0).sin() + r,
                    160.0 - 40.0 * (t / 8.75).sin().abs() + r,
                    160.0 - 40.0 * (t / 17.5).sin().abs() + r,
                    140.0 + r * (t / 8.0).sin(),
                    140.0 + r * (t / 5.0).sin(),
                    140.0 + 100.0 * ((t + y) / 8.75).sin(),
                    110.0 + 10.0 * (t / 8.0 % 12.0 - 6.0).abs() + r,
                    140.0 + (y - 8.0) * (10.0 + 3.0 * (t / 10.0).sin()),
                ];
                [x as i64 * 32 - i as i64 % 4 * 8, posy[*effect].round() as i64 * 2]
            };
            return lit.map(bob).collect();
        }
        unreachable!("the lines cycle")
    }

    fn ribbon(lines: &[(usize, String)], font: &BobFont) -> Ribbon {
        let line = |(effect, text): &(usize, String)| Line {
            effect: Effects::default().all()[*effect].1,
            ..Line::new(text, "")
        };
        Ribbon::new(&lines.iter().map(line).collect::<Vec<_>>(), font)
    }

    proptest! {
        #[test]
        fn any_font_and_script_give_the_bobs_of_the_rules(
            seed: i64,
            lines in prop::collection::vec((0..10usize, "[ -z]{0,9}"), 1..4),
            frame in 0..5000usize,
        ) {
            let font = BobFont::scan(|x, y| keshik_shared::HashRng::default().keyed(seed).keyed((x << 8 | y).into()).unit() < 0.1);
            prop_assert_eq!(ribbon(&lines, &font).stage(frame as u64).1, by_the_rules(&lines, &font, frame));
        }
    }

    #[test]
    fn the_end_of_a_million_characters_is_reached_without_passing_the_rest() {
        let ribbon = ribbon(&[(0, "#".repeat(1_000_000))], &BobFont::scan(|_, _| true));
        assert_eq!(ribbon.frames(), (34 + 12_000_000) * 4);
        assert_eq!(ribbon.stage(ribbon.frames() - 200).1.len(), 27 * 16);
        assert_eq!(ribbon.stage(u64::MAX - u64::MAX % ribbon.frames()).1.len(), 0);
    }
}
