//! Makes columns of bobs from a TrueType font, for the characters that the bob font lacks.

use std::sync::Arc;

use swash::{
    FontRef,
    scale::{Render, ScaleContext, Source},
};

/// A glyph's em in rows, and the row under its baseline: for a letter, and for a square character of Chinese,
/// Japanese or Korean.
const LETTER: (f32, i32) = (20.0, 15);
const SQUARE: (f32, i32) = (17.0, 14);
const FIRST_SQUARE: char = '\u{2e80}';
/// A pixel that is covered at least this much is a bob.
const LIT: u8 = 105;

/// Font files, in the order that they are tried.
#[derive(Clone, Debug, Default)]
pub(crate) struct Typefaces(pub(crate) Vec<Arc<[u8]>>);

impl Typefaces {
    pub(crate) fn columns(&self, letter: char) -> Option<Vec<u16>> {
        let fonts = self.0.iter().filter_map(|file| FontRef::from_index(file, 0));
        let (font, glyph) =
            fonts.map(|font| (font, font.charmap().map(letter))).find(|(_, glyph)| *glyph != 0)?;
        let (size, baseline) = if letter < FIRST_SQUARE { LETTER } else { SQUARE };
        let mut context = ScaleContext::new();
        let image =
            Render::new(&[Source::Outline]).render(&mut context.builder(font).size(size).build(), glyph)?;
        let (width, height) = (image.placement.width as usize, image.placement.height as i32);
        // What is too tall, as an accented capital is, is squeezed into the rows.
        let (top, rows) = ((baseline - image.placement.top).clamp(0, (16 - height).max(0)), height.min(16));
        let lit = |x: usize, row: i32| {
            image.data[(row * (height - 1) / (rows - 1).max(1)) as usize * width + x] >= LIT
        };
        Some((0..width).map(|x| (0..rows).map(|row| u16::from(lit(x, row)) << (top + row)).sum()).collect())
    }
}
