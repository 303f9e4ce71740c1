//! The kinds of file that art is read from and written to.

use std::{io::Cursor, path::Path};

use bevy::prelude::*;
use image::{ImageFormat, RgbaImage};
use keshik_content::{Content, ContentError, Source, read_file};

use crate::{Art, svg};

/// A sprite sheet's cells are at most this many pixels on a side, and the sheet at most this many wide.
const CELL: f32 = 512.0;
const SHEET: u32 = 4096;

/// A kind of art file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `.ron`, the editable form, which keeps everything.
    Editable,
    /// `.kart`, with its corners on a grid of 10.
    Packed,
    /// `.svg`.
    Svg,
    /// `.png`, with the frames side by side. It can only be written.
    SpriteSheet,
}

impl Format {
    /// The format that a file's ending names.
    ///
    /// # Errors
    /// When it names none.
    pub fn of(path: &Path) -> Result<Self, ContentError> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "ron" => Ok(Self::Editable),
            "kart" => Ok(Self::Packed),
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::SpriteSheet),
            _ => Err(ContentError::new(
                path.display(),
                "art is .ron, .kart or .svg, and a sprite sheet is .png",
            )),
        }
    }
}

impl Art {
    /// The built-in horse: eleven frames of a gallop, and one that stands.
    pub fn horse() -> Self {
        files()
            .source("art/horse.ron")
            .and_then(|source| Self::parse(&source))
            .expect("the built-in horse is sound")
    }

    /// Reads a file by its ending, and names whatever in it could not be kept.
    ///
    /// # Errors
    /// When it cannot be read, is malformed, or is past the limits.
    pub fn open(path: &Path) -> Result<(Self, Vec<String>), ContentError> {
        let fault = |cause: String| ContentError::new(path.display(), cause);
        match Format::of(path)? {
            Format::Editable => Ok((Self::parse(&Source::open(path)?)?, Vec::new())),
            Format::Packed => Ok((Self::unpack(&read_file(path)?).map_err(fault)?, Vec::new())),
            Format::Svg => svg::import(&Source::open(path)?),
            Format::SpriteSheet => Err(fault("a picture is not outlines; trace it in the editor".into())),
        }
    }

    /// Its file in a format.
    ///
    /// # Errors
    /// When it is too large for that format.
    pub fn encode(&self, format: Format) -> Result<Vec<u8>, String> {
        match format {
            Format::Editable => Ok(self.to_ron().into()),
            Format::Packed => self.pack(),
            Format::Svg => Ok(svg::export(self).into()),
            Format::SpriteSheet => {
                let mut png = Cursor::new(Vec::new());
                self.sprite_sheet()
                    .write_to(&mut png, ImageFormat::Png)
                    .map_err(|error| error.to_string())?;
                Ok(png.into_inner())
            }
        }
    }

    /// Equal cells in rows, with the hot spot at the same place in each.
    fn sprite_sheet(&self) -> RgbaImage {
        let (extent, frames) = (self.page().unwrap_or_else(|| self.extent()), self.frames().len() as u32);
        let scale = (CELL / extent.size().max_element()).min(1.0);
        let cell = (extent.size() * scale).round().as_uvec2().max(UVec2::ONE);
        let columns = frames.min(SHEET / cell.x);
        let mut sheet = RgbaImage::new(columns * cell.x, frames.div_ceil(columns) * cell.y);
        for frame in 0..frames {
            let (raster, corner) = (
                self.paint(frame as usize, scale, cell, (self.hot_spot() - extent.min) * scale),
                UVec2::new(frame % columns, frame / columns) * cell,
            );
            for (index, pixel) in (0..).zip(raster.pixels) {
                sheet[(corner.x + index % cell.x, corner.y + index / cell.x)].0 = pixel;
            }
        }
        sheet
    }
}

/// The built-in horse.
pub fn files() -> Content {
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
    Content::from(&FILES)
}
