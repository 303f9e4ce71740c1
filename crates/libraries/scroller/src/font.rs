//! The font, scanned from a picture into columns of bits.

use std::{collections::BTreeSet, io::Cursor};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::typefaces::Typefaces;

const CELL: (u32, u32) = (12, 17);
const CELLS: (u32, u32) = (10, 6);
const FIRST: char = ' ';
const SPACE_COLUMNS: usize = 8;
/// Letters whose accent is a stroke, which Unicode does not take apart.
const STROKED: [(char, char); 6] = [('Ø', 'O'), ('Ł', 'L'), ('Đ', 'D'), ('Ð', 'D'), ('Ħ', 'H'), ('Ŧ', 'T')];

/// A glyph for each of ASCII 32 to 91. In a column, bit `y` is row `y`.
#[derive(Clone, Debug)]
pub struct BobFont(Vec<Vec<u16>>);

impl BobFont {
    /// Scans a 120 × 102 PNG of 10 × 6 cells. A pixel is lit when its red is above zero.
    ///
    /// # Errors
    /// When it is not a PNG of that size.
    pub fn from_png(bytes: &[u8]) -> Result<Self, String> {
        let picture =
            crate::art::read_png(Cursor::new(bytes), "a font", (CELL.0 * CELLS.0, CELL.1 * CELLS.1))?
                .to_rgba16();
        Ok(Self::scan(|x, y| picture.get_pixel(x, y)[0] > 0))
    }

    pub(crate) fn scan(lit: impl Fn(u32, u32) -> bool) -> Self {
        let glyph = |index: u32| {
            let (left, top) = (index % CELLS.0 * CELL.0, index / CELLS.0 * CELL.1);
            let column = |x: u32| (0..CELL.1).map(|y| u32::from(lit(left + x, top + y)) << y).sum::<u32>();
            let width = (0..CELL.0).rfind(|&x| column(x) != 0).map_or(0, |last| last + 1);
            // The 17th row counts towards the width, but is not drawn.
            (0..width).map(|x| column(x) as u16).collect()
        };
        Self([vec![0; SPACE_COLUMNS]].into_iter().chain((1..CELLS.0 * CELLS.1).map(glyph)).collect())
    }

    fn glyph(&self, letter: char) -> Option<&[u16]> {
        self.0.get((letter as usize).checked_sub(FIRST as usize)?).map(Vec::as_slice)
    }

    /// The columns of `text` in capitals. Each character that needs a stand-in is added to `lacking`.
    pub(crate) fn set(&self, text: &str, typefaces: &Typefaces, lacking: &mut BTreeSet<char>) -> Vec<u16> {
        let mut columns = Vec::new();
        for letter in text.nfc().filter(|letter| *letter != '\r').flat_map(char::to_uppercase) {
            let shown = if letter.is_whitespace() {
                ' '
            } else if self.glyph(letter).is_some() {
                letter
            } else if let Some(made) = typefaces.columns(letter) {
                columns.extend(made.into_iter().chain([0]));
                continue;
            } else {
                lacking.insert(letter);
                if is_combining_mark(letter) {
                    continue;
                }
                Some(unaccented(letter)).filter(|plain| plain.is_ascii_uppercase()).unwrap_or('?')
            };
            columns.extend(self.glyph(shown).unwrap_or_default());
            // With no gap, a run of `#` makes a solid block.
            columns.extend((shown != '#').then_some(0));
        }
        columns
    }
}

fn unaccented(letter: char) -> char {
    let base = letter.nfd().next().unwrap_or(letter);
    STROKED.iter().find(|(stroked, _)| *stroked == base).map_or(base, |(_, plain)| *plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each glyph's second column spells its index, and `!` also lights only the 17th row of its fourth.
    fn font() -> BobFont {
        BobFont::scan(|x, y| {
            let index = y / 17 * 10 + x / 12;
            (x % 12 == 1 && index >> (y % 17) & 1 == 1) || (x, y) == (15, 16)
        })
    }

    fn set(text: &str) -> (Vec<u16>, String) {
        let mut lacking = BTreeSet::new();
        (font().set(text, &Typefaces::default(), &mut lacking), lacking.into_iter().collect())
    }

    #[test]
    fn a_glyph_runs_to_its_last_lit_column_and_only_a_block_has_no_gap() {
        assert_eq!(set("a##").0, [0, 33, 0, 0, 3, 0, 3]);
        assert_eq!(set("!").0, [0, 1, 0, 0, 0]);
        assert_eq!(set(" ").0, [0; 9]);
    }

    #[test]
    fn a_lacking_character_becomes_its_plain_letter_or_a_question_mark() {
        assert_eq!(set("ée\u{301}øß~馬≠"), (set("EEOSS???").0, "~ÉØ≠馬".into()));
        assert_eq!(set("a\r\nb"), set("A B"));
    }
}
