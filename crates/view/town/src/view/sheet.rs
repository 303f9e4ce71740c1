//! Every frame of every drawing, as one table of cells for the shader.

use bevy::{
    asset::RenderAssetUsages,
    math::U16Vec2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_blitter::Tile;

use crate::{Detail, Plans, drawing::Drawing, glyphs::Glyphs};

const WIDTH: u32 = 1024;
/// Cells that glow within this many of each other share one halo.
const CLUSTER: f32 = 7.0;

/// One drawing in the table. Each tile's anchor is its bottom left corner.
#[derive(Debug, Default)]
pub(super) struct Entry {
    frames: Vec<Tile>,
    /// From the anchor, in cells.
    pub(super) lamps: Vec<Vec2>,
    /// The middle of what is drawn, from the left.
    pub(super) middle: f32,
}

impl Entry {
    pub(super) fn frame(&self, frame: usize) -> Tile {
        self.frames[frame % self.frames.len()]
    }
}

#[derive(Resource, Debug, Default)]
pub(super) struct Sheet {
    pub(super) glyphs: Glyphs,
    pub(super) atlas: Handle<Image>,
    pub(super) table: Handle<Image>,
    /// By the index of the look.
    pub(super) entries: Vec<Entry>,
    detail: Option<Detail>,
}

pub(super) fn table(size: UVec2, cells: &[[u32; 2]]) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let bytes = cells.as_flattened().iter().flat_map(|word| word.to_le_bytes()).collect();
    Image::new(extent, TextureDimension::D2, bytes, TextureFormat::Rg32Uint, RenderAssetUsages::RENDER_WORLD)
}

fn lamps(drawing: &Drawing) -> Vec<Vec2> {
    let mut clusters: Vec<(Vec2, f32)> = Vec::new();
    for (at, _) in drawing.cells(0).filter(|(_, cell)| cell.glows) {
        let at = at.as_vec2() + 0.5 - Vec2::Y * drawing.size.y as f32;
        match clusters.iter_mut().find(|(sum, count)| (*sum / *count).distance(at) < CLUSTER) {
            Some((sum, count)) => (*sum, *count) = (*sum + at, *count + 1.0),
            None => clusters.push((at, 1.0)),
        }
    }
    clusters.into_iter().map(|(sum, count)| sum / count).collect()
}

pub(super) fn lay_out(
    plans: Res<Plans>,
    style: Res<super::TownStyle>,
    mut sheet: ResMut<Sheet>,
    mut images: ResMut<Assets<Image>>,
) {
    if plans.is_changed() {
        *sheet = default();
    } else if sheet.detail == Some(style.detail()) {
        return;
    }
    let Sheet { glyphs, atlas, table: handle, entries, detail } = &mut *sheet;
    let (known, mut cells, mut pen) = (glyphs.count(), Vec::new(), UVec2::ONE);
    entries.clear();
    for drawing in plans.looks.iter().map(|look| look.at(style.detail())) {
        let middle = drawing.cells(0).map(|(at, _)| at.x + 1).max().unwrap_or(0) as f32 / 2.0;
        let entry = entries.push_mut(Entry { frames: Vec::new(), lamps: lamps(drawing), middle });
        for frame in 0..drawing.frames.len() {
            // A clear cell all round lets the shader find each drawing's edges.
            if pen.x + drawing.size.x >= WIDTH {
                pen = UVec2::new(1, cells.len() as u32 / WIDTH);
            }
            cells.resize(cells.len().max(((pen.y + drawing.size.y + 1) * WIDTH) as usize), [0; 2]);
            for (at, cell) in drawing.cells(frame).map(|(at, cell)| (pen + at.as_uvec2(), cell)) {
                cells[(at.y * WIDTH + at.x) as usize] = glyphs.encode(Some(cell), &plans.fonts);
            }
            let (corner, size): (U16Vec2, _) = (pen.as_u16vec2(), drawing.size.as_u16vec2());
            entry.frames.push(Tile { corner, size, anchor: Vec2::Y * drawing.size.y as f32 });
            pen.x += drawing.size.x + 1;
        }
    }
    (*handle, *detail) =
        (images.add(table(UVec2::new(WIDTH, cells.len() as u32 / WIDTH), &cells)), Some(style.detail()));
    if glyphs.count() != known {
        *atlas = images.add(glyphs.image());
    }
}
