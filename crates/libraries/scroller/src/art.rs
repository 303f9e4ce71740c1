//! The font and the bobs' pictures.

use std::io::Cursor;

use bevy::prelude::*;
use image::{DynamicImage, GenericImageView, ImageDecoder, codecs::png::PngDecoder};
use keshik_blitter::{Atlas, Picture};
use keshik_content::{Content, ContentError};

use crate::{BobFont, typefaces::Typefaces};

/// The tiles' names, in their order in `tiles.png`. The `pearl` is white, to take a palette's colours.
pub const TILES: [&str; 16] = [
    "yellow",
    "blue",
    "purple",
    "germany",
    "france",
    "belgium",
    "britain",
    "sweden",
    "netherlands",
    "scotland",
    "spain",
    "australia",
    "portugal",
    "switzerland",
    "luxembourg",
    "pearl",
];
pub(crate) const PEARL: usize = 15;
/// A plain white square, which follows the tiles in the atlas.
pub(crate) const PLAIN: usize = TILES.len();
/// The side of a tile, in pixels.
pub(crate) const SIDE: u32 = 64;

/// The built-in font and tiles.
pub fn files() -> Content {
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
    Content::from(&FILES)
}

/// What every scroller is drawn with.
#[derive(Resource, Clone, Debug)]
pub struct BobArt {
    pub(crate) font: BobFont,
    pub(crate) atlas: Atlas,
    pub(crate) typefaces: Typefaces,
}

impl Default for BobArt {
    fn default() -> Self {
        Self::load(&Content::default()).expect("the built-in pictures are sound")
    }
}

impl BobArt {
    /// Reads `scroller/font.png`, and `scroller/tiles.png`: a row of 16 tiles, each 64 pixels square. The built-in ones
    /// stand in for any that is missing. `fonts/text.ttf` and each `fonts/script-*.ttf` become a [typeface](Self::with_typeface).
    ///
    /// # Errors
    /// When one is not a PNG of its size.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let content = &content.or(files());
        let font = content.decode("scroller/font.png", BobFont::from_png)?;
        let atlas = content.decode("scroller/tiles.png", |bytes| {
            let sheet = read_png(Cursor::new(bytes), "the row of tiles", (SIDE * TILES.len() as u32, SIDE))?;
            let tile =
                |pixels| Picture { size: UVec2::splat(SIDE), anchor: Vec2::splat(SIDE as f32 / 2.0), pixels };
            let cut =
                |index| sheet.view(index * SIDE, 0, SIDE, SIDE).pixels().map(|(.., pixel)| pixel.0).collect();
            let tiles = (0..TILES.len() as u32).map(cut).chain([vec![[255; 4]; (SIDE * SIDE) as usize]]);
            Atlas::pack(&tiles.map(tile).collect::<Vec<_>>()).map_err(|full| full.to_string())
        })?;
        let mut art = Self { font, atlas, typefaces: default() };
        let scripts = content.names("fonts", "ttf").filter(|name| name.starts_with("script-"));
        for name in content.has("fonts/text.ttf").then_some("text").into_iter().chain(scripts) {
            art = art.with_typeface(
                &content.decode(&format!("fonts/{name}.ttf"), |bytes| Ok::<_, &str>(bytes.to_vec()))?,
            );
        }
        Ok(art)
    }

    /// Adds a TrueType or OpenType file, from whose glyphs bobs are made for characters that the font lacks.
    #[must_use]
    pub fn with_typeface(mut self, file: &[u8]) -> Self {
        self.typefaces.0.push(file.into());
        self
    }

    /// The font.
    pub fn font(&self) -> &BobFont {
        &self.font
    }
}

/// Refuses a picture of another size before decoding it.
pub(crate) fn read_png(bytes: Cursor<&[u8]>, what: &str, size: (u32, u32)) -> Result<DynamicImage, String> {
    let unreadable = |error| format!("this is not a readable PNG picture ({error})");
    let decoder = PngDecoder::new(bytes).map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if (width, height) != size {
        return Err(format!("{what} must be {} × {} pixels, and this is {width} × {height}", size.0, size.1));
    }
    DynamicImage::from_decoder(decoder).map_err(unreadable)
}
