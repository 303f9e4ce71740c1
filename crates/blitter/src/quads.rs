//! Layers of pictures that each have their own place, shape, tint and depth.

use bevy::{math::U16Vec2, prelude::*, render::sync_world::SyncToRenderWorld};
use bytemuck::{Pod, Zeroable};
use half::f16;

use crate::depth::DepthSort;

/// A rectangle of a layer's image.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile {
    /// The top left corner, in pixels.
    pub corner: U16Vec2,
    /// The width and height, in pixels.
    pub size: U16Vec2,
    /// The point, in pixels from the corner, that lands on a quad's position.
    pub anchor: Vec2,
}

/// One picture, ready for the GPU. This is the layout that `blitter.wgsl` unpacks.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    corner: Vec2,
    /// The top and left edges, as half floats.
    edges: [u16; 4],
    source: [U16Vec2; 2],
    tint: [u8; 4],
    flash: f32,
}

impl Quad {
    /// `tile` with its anchor at `position`. `shape` takes the tile's pixels to the layer's units, and so
    /// scales, mirrors, turns or skews it.
    #[inline]
    pub fn new(tile: Tile, position: Vec2, shape: Mat2) -> Self {
        let (top, left) = (shape.x_axis * f32::from(tile.size.x), shape.y_axis * f32::from(tile.size.y));
        Self {
            corner: position - shape * tile.anchor,
            edges: [top.x, top.y, left.x, left.y].map(|part| f16::from_f32(part).to_bits()),
            source: [tile.corner, tile.size],
            tint: [255; 4],
            flash: 0.0,
        }
    }

    /// Multiplies its colours and opacity.
    #[inline]
    #[must_use]
    pub fn tinted(self, tint: Srgba) -> Self {
        // Adding a half and truncating avoids four calls to `round`.
        Self { tint: (tint.to_vec4() * 255.0 + 0.5).to_array().map(|part| part as u8), ..self }
    }

    /// Fades it towards white, from 0 to 1.
    #[inline]
    #[must_use]
    pub fn flashed(self, flash: f32) -> Self {
        Self { flash, ..self }
    }
}

/// A fragment shader of your own, for a layer of [`Quads`].
///
/// It imports `Corner`, `layer`, `table`, `image` and `image_sampler` from `keshik_blitter::layer`. A corner's
/// `uv` is then in the tiles' own pixels, and its `place` in the layer's units.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shading {
    /// The shader.
    pub fragment: Handle<Shader>,
    /// An image of unsigned integers for it to read.
    pub table: Handle<Image>,
    /// It reads these as `layer.numbers`.
    pub numbers: [Vec4; 4],
}

impl Shading {
    /// With every number at zero.
    pub fn new(fragment: Handle<Shader>, table: Handle<Image>) -> Self {
        Self { fragment, table, numbers: default() }
    }
}

/// A layer of [`Quad`]s from one image. They stay until [`clear`](Self::clear) is called.
#[derive(Component, Debug)]
#[require(Transform, Visibility, SyncToRenderWorld)]
pub struct Quads {
    /// The image that every tile is cut from.
    pub image: Handle<Image>,
    /// Multiplies the whole layer.
    pub tint: Color,
    /// What colours the quads, in place of the plain picture.
    pub shading: Option<Shading>,
    pub(crate) quads: Vec<Quad>,
    depths: Vec<f32>,
    sort: DepthSort,
}

impl Quads {
    /// An empty layer.
    pub fn new(image: Handle<Image>) -> Self {
        Self {
            image,
            tint: Color::WHITE,
            shading: None,
            quads: Vec::new(),
            depths: Vec::new(),
            sort: DepthSort::default(),
        }
    }

    /// Adds a quad. It covers those of a lesser `depth`, and earlier ones of the same.
    #[inline]
    pub fn push(&mut self, quad: Quad, depth: f32) {
        self.quads.push(quad);
        self.depths.push(depth);
    }

    /// Removes every quad.
    pub fn clear(&mut self) {
        self.quads.clear();
        self.depths.clear();
    }

    /// How many quads there are.
    pub fn count(&self) -> usize {
        self.quads.len()
    }
}

pub(crate) fn sort(mut layers: Query<&mut Quads, Changed<Quads>>) {
    for mut layer in &mut layers {
        let Quads { quads, depths, sort, .. } = layer.bypass_change_detection();
        sort.sort(quads, depths);
    }
}
