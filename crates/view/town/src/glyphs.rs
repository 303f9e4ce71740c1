//! The two fonts, and the atlas that each character enters when it is first seen.
//!
//! A character is filled once, at one size, with smaller copies. So no zooming can make the atlas grow.

use std::{collections::BTreeSet, sync::Arc};

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_content::{Content, ContentError};
use resvg::tiny_skia::{FillRule, Mask, PathBuilder, Transform};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

use crate::drawing::Cell;

/// The pixels of one cell, and the cells of the atlas. `town.wgsl` has the same numbers.
const SLOT: UVec2 = UVec2::new(32, 64);
const SLOTS: UVec2 = UVec2::new(32, 16);
const MIP_LEVELS: u32 = 6;

/// The face of ordinary characters, in which a cell is 1,000 × 1,500, and that of the signs.
#[derive(Clone, Debug)]
pub(crate) struct Fonts {
    files: [Arc<[u8]>; 2],
    characters: BTreeSet<char>,
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.cubic_to(ax, ay, bx, by, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

impl Fonts {
    pub(crate) fn load(content: &Content) -> Result<Self, ContentError> {
        let mut characters = BTreeSet::from([' ']);
        let mut read = |path: &str| {
            content.decode(path, |bytes| {
                let font = FontRef::new(bytes).map_err(|_| "this is not a TrueType or OpenType font")?;
                characters.extend(font.charmap().mappings().filter_map(|(code, _)| char::from_u32(code)));
                Ok::<_, &str>(Arc::from(bytes))
            })
        };
        Ok(Self { files: [read("fonts/town.ttf")?, read("fonts/signs.ttf")?], characters })
    }

    pub(crate) fn has(&self, character: char) -> bool {
        self.characters.contains(&character)
    }

    /// The same as [`fill`](Self::fill), from 0 to 1, in a slot of this smaller size.
    pub(crate) fn coverage(&self, cell: &Cell, size: UVec2) -> Vec<f32> {
        let mut cover = vec![0.0; size.element_product() as usize];
        let share = size.element_product() as f32 / (SLOT.element_product() * 255) as f32;
        for (index, value) in (0..).zip(self.fill(cell).iter().flat_map(Mask::data)) {
            let at = UVec2::new(index % SLOT.x, index / SLOT.x) * size / SLOT;
            cover[(at.y * size.x + at.x) as usize] += f32::from(*value) * share;
        }
        cover
    }

    /// How much of each of a slot's pixels the cell's character covers.
    fn fill(&self, cell: &Cell) -> Option<Mask> {
        let font = FontRef::new(&self.files[usize::from(cell.is_wide())]).ok()?;
        let (mut pen, mut mask) = (Pen(PathBuilder::new()), Mask::new(SLOT.x, SLOT.y)?);
        let outline = font.outline_glyphs().get(font.charmap().map(cell.character)?)?;
        outline.draw((Size::new(1000.0), LocationRef::default()), &mut pen).ok()?;
        // A sign is square, in the middle of its two cells.
        let (corner, size) = match (cell.is_wide(), cell.tail) {
            (false, _) => (Vec2::new(0.0, 1500.0), Vec2::new(1000.0, 1500.0)),
            (true, tail) => (Vec2::new(if tail { 500.0 } else { -130.0 }, 880.0), Vec2::new(630.0, 1000.0)),
        };
        let scale = SLOT.as_vec2() / size;
        let placing =
            Transform::from_row(scale.x, 0.0, 0.0, -scale.y, -corner.x * scale.x, corner.y * scale.y);
        mask.fill_path(&pen.0.finish()?, FillRule::Winding, true, placing);
        Some(mask)
    }
}

/// The characters that have been seen. Slot 0 is blank.
#[derive(Debug, Default)]
pub(crate) struct Glyphs {
    slots: HashMap<(char, bool), u32>,
    pixels: Vec<u8>,
}

impl Glyphs {
    /// The cell as `town.wgsl` reads it.
    pub(crate) fn encode(&mut self, cell: Option<Cell>, fonts: &Fonts) -> [u32; 2] {
        let Some(cell) = cell else { return [0; 2] };
        let (size, next) = (SLOT * SLOTS, self.slots.len() as u32 + 1);
        self.pixels.resize(size.element_product() as usize, 0);
        let slot = *self.slots.entry((cell.character, cell.tail)).or_insert_with(|| {
            let Some(mask) = fonts.fill(&cell).filter(|_| next < SLOTS.element_product()) else { return 0 };
            let corner = UVec2::new(next % SLOTS.x, next / SLOTS.x) * SLOT;
            for (y, row) in (corner.y..).zip(mask.data().chunks_exact(SLOT.x as usize)) {
                self.pixels[(y * size.x + corner.x) as usize..][..row.len()].copy_from_slice(row);
            }
            next
        });
        let marks =
            [slot >= 256, true, cell.paper.is_some(), cell.glows, cell.water, cell.is_wide(), cell.tail];
        let marks = marks.iter().rev().fold(0, |bits, mark| bits << 1 | u8::from(*mark));
        let word = |[r, g, b]: [u8; 3], top: u8| u32::from_le_bytes([r, g, b, top]);
        [word(cell.ink, slot as u8), word(cell.paper.unwrap_or_default(), marks)]
    }

    /// How many there are.
    pub(crate) fn count(&self) -> usize {
        self.slots.len()
    }

    pub(crate) fn image(&self) -> Image {
        let size = SLOT * SLOTS;
        let mut levels = vec![self.pixels.clone()];
        levels[0].resize(size.element_product() as usize, 0);
        for level in 0..MIP_LEVELS as usize - 1 {
            let width = size.x as usize >> level;
            let mean = |rows: &[u8], x: usize| {
                ([x, x + 1, width + x, width + x + 1].iter().map(|at| u16::from(rows[*at])).sum::<u16>() / 4)
                    as u8
            };
            levels.push(
                levels[level]
                    .chunks_exact(width * 2)
                    .flat_map(|rows| (0..width).step_by(2).map(move |x| mean(rows, x)))
                    .collect(),
            );
        }
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let mut image = Image::new_uninit(
            extent,
            TextureDimension::D2,
            TextureFormat::R8Unorm,
            RenderAssetUsages::RENDER_WORLD,
        );
        (image.data, image.sampler) = (Some(levels.concat()), ImageSampler::linear());
        image.texture_descriptor.mip_level_count = MIP_LEVELS;
        image
    }
}
