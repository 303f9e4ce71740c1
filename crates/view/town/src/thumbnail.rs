//! A small picture of a drawing, for a menu.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{drawing::Drawing, glyphs::Fonts};

/// The pixels of one cell.
const CELL: UVec2 = UVec2::new(4, 6);

/// How much of each of a cell's pixels each character covers, once that has been worked out.
#[derive(Default)]
pub(crate) struct Painter(HashMap<(char, bool), Vec<f32>>);

impl Painter {
    pub(crate) fn paint(&mut self, drawing: &Drawing, frame: usize, fonts: &Fonts) -> Image {
        let size = drawing.size * CELL;
        let mut pixels = vec![[0; 4]; size.element_product() as usize];
        for (at, cell) in drawing.cells(frame) {
            let cover =
                self.0.entry((cell.character, cell.tail)).or_insert_with(|| fonts.coverage(&cell, CELL));
            let [ink, paper] =
                [cell.ink, cell.paper.unwrap_or(cell.ink)].map(|colour| Vec3::from(colour.map(f32::from)));
            for (index, cover) in (0..).zip(cover) {
                let place = at.as_uvec2() * CELL + UVec2::new(index % CELL.x, index / CELL.x);
                let opacity = if cell.paper.is_some() { 1.0 } else { *cover };
                pixels[(place.y * size.x + place.x) as usize] =
                    paper.lerp(ink, *cover).extend(opacity * 255.0).to_array().map(|part| part as u8);
            }
        }
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        Image::new(
            extent,
            TextureDimension::D2,
            pixels.into_flattened(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }
}
