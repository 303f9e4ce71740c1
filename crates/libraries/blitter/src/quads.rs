//! Layers of pictures that each have their own place, shape, tint and depth.

use bevy::{math::U16Vec2, prelude::*};
use bytemuck::{Pod, Zeroable};
use half::f16;

use crate::{Tile, depth::DepthOrder, render::Revision};

/// The gain that leaves a tint as it is. `blitter.wgsl` has the same number.
const UNIT_GAIN: f32 = 256.0;

/// The part of a [`Quad`] that is cheap to change in every frame. The vertex shader does the trigonometry.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct QuadPose {
    /// Where the tile's anchor is, in the layer's units.
    pub position: Vec2,
    /// Radians from x towards y, about the anchor. It turns the quad's shape.
    pub angle: f32,
    /// From 0 to 1. It multiplies the tint's.
    pub opacity: f32,
}

/// The rest of a quad, in the layout that `blitter.wgsl` unpacks.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Look {
    anchor: Vec2,
    /// The top and left edges, as half floats.
    edges: [u16; 4],
    source: [U16Vec2; 2],
    tint: [u8; 4],
    flash: u16,
    gain: u16,
}

/// One picture, ready for the GPU.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    pose: QuadPose,
    look: Look,
}

impl Quad {
    /// `tile` with its anchor at `position`. `shape` takes the tile's pixels to the layer's units, and so
    /// scales, mirrors, turns or skews it.
    #[inline]
    pub fn new(tile: Tile, position: Vec2, shape: Mat2) -> Self {
        let (top, left) = (shape.x_axis * f32::from(tile.size.x), shape.y_axis * f32::from(tile.size.y));
        let look = Look {
            anchor: tile.anchor,
            edges: [top.x, top.y, left.x, left.y].map(|part| f16::from_f32(part).to_bits()),
            source: [tile.corner, tile.size],
            tint: [255; 4],
            flash: 0,
            gain: UNIT_GAIN as u16,
        };
        Self { pose: QuadPose { position, angle: 0.0, opacity: 1.0 }, look }
    }

    /// The same picture at another position.
    #[inline]
    #[must_use]
    pub fn at(mut self, position: Vec2) -> Self {
        self.pose.position = position;
        self
    }

    /// Multiplies its colours and opacity. Colours may be above 1, up to 255, for glow and bloom.
    #[inline]
    #[must_use]
    pub fn tinted(mut self, tint: Srgba) -> Self {
        let gain = tint.red.max(tint.green).max(tint.blue).max(1.0);
        // Adding a half and truncating avoids four calls to `round`.
        self.look.tint = (tint.to_vec4() * Vec3::splat(255.0 / gain).extend(255.0) + 0.5)
            .to_array()
            .map(|part| part as u8);
        self.look.gain = (gain * UNIT_GAIN) as u16;
        self
    }

    /// Fades it towards white, from 0 to 1.
    #[inline]
    #[must_use]
    pub fn flashed(mut self, flash: f32) -> Self {
        self.look.flash = (flash * f32::from(u16::MAX)) as u16;
        self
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

/// A layer of [`Quad`]s from one image, numbered in the order that they were pushed.
///
/// Either [`clear`](Self::clear) and fill it in each frame, or fill it once and change its
/// [`poses_mut`](Self::poses_mut), which sends a third as much.
#[derive(Component, Debug)]
#[require(Transform, Visibility)]
pub struct Quads {
    /// The image that every tile is cut from.
    pub image: Handle<Image>,
    /// Multiplies the whole layer.
    pub tint: Color,
    /// What colours the quads, in place of the plain picture.
    pub shading: Option<Shading>,
    pub(crate) verbatim: bool,
    poses: Vec<QuadPose>,
    looks: Vec<Look>,
    depths: Vec<f32>,
    /// Whether more than the poses has changed since the last frame.
    rearranged: bool,
    pub(crate) looks_revision: Revision,
    order: DepthOrder,
    /// The quads from back to front, unless that is their own order.
    sorted: (Vec<QuadPose>, Vec<Look>),
    /// For a [`Standing`](crate::Standing) layer, the z and the quads of each draw call.
    pub(crate) slices: Vec<(f32, std::ops::Range<u32>)>,
}

impl Quads {
    /// An empty layer.
    pub fn new(image: Handle<Image>) -> Self {
        Self {
            image,
            tint: Color::WHITE,
            shading: None,
            verbatim: false,
            poses: Vec::new(),
            looks: Vec::new(),
            depths: Vec::new(),
            rearranged: false,
            looks_revision: Revision::fresh(),
            order: default(),
            sorted: default(),
            slices: Vec::new(),
        }
    }

    /// Draws with no conversion of colour, for an sRGB camera and sRGB bytes in an `Rgba8Unorm` image. It saves two
    /// conversions for each pixel drawn.
    #[must_use]
    pub fn verbatim(self) -> Self {
        Self { verbatim: true, ..self }
    }

    /// Adds a quad. It covers those of a lesser `depth`, and earlier ones of the same.
    #[inline]
    pub fn push(&mut self, quad: Quad, depth: f32) {
        self.poses.push(quad.pose);
        self.looks.push(quad.look);
        self.depths.push(depth);
        self.rearranged = true;
    }

    /// Replaces the quad of this number.
    ///
    /// # Panics
    /// When there is none.
    pub fn set(&mut self, index: usize, quad: Quad, depth: f32) {
        (self.poses[index], self.looks[index], self.depths[index]) = (quad.pose, quad.look, depth);
        self.rearranged = true;
    }

    /// Removes a quad, and gives its number to the last.
    ///
    /// # Panics
    /// When there is none of this number.
    pub fn swap_remove(&mut self, index: usize) {
        self.poses.swap_remove(index);
        self.looks.swap_remove(index);
        self.depths.swap_remove(index);
        self.rearranged = true;
    }

    /// Keeps only the first `count` quads.
    pub fn truncate(&mut self, count: usize) {
        self.rearranged |= count < self.count();
        self.poses.truncate(count);
        self.looks.truncate(count);
        self.depths.truncate(count);
    }

    /// Removes every quad.
    pub fn clear(&mut self) {
        self.truncate(0);
    }

    /// How many quads there are.
    pub fn count(&self) -> usize {
        self.poses.len()
    }

    /// Where every quad is.
    pub fn poses(&self) -> &[QuadPose] {
        &self.poses
    }

    /// Where every quad is, to move, turn and fade them.
    pub fn poses_mut(&mut self) -> &mut [QuadPose] {
        &mut self.poses
    }

    pub(crate) fn back_to_front(&self) -> (&[QuadPose], &[Look]) {
        if self.sorted.0.is_empty() { (&self.poses, &self.looks) } else { (&self.sorted.0, &self.sorted.1) }
    }

    pub(crate) fn rank_by_y(&mut self, down: f32) {
        self.depths.iter_mut().zip(&self.poses).for_each(|(depth, pose)| *depth = pose.position.y * down);
        self.rearranged = true;
    }

    fn sort(&mut self) {
        if std::mem::take(&mut self.rearranged) {
            self.looks_revision.advance();
            self.order.find(&self.depths);
            self.order.gather(&self.looks, &mut self.sorted.1);
        }
        self.order.gather(&self.poses, &mut self.sorted.0);
    }
}

pub(crate) fn sort(mut layers: Query<&mut Quads, Changed<Quads>>) {
    layers.iter_mut().for_each(|mut layer| layer.bypass_change_detection().sort());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(quads: &mut Quads) -> Vec<f32> {
        quads.sort();
        quads.back_to_front().0.iter().map(|pose| pose.position.x).collect()
    }

    #[test]
    fn a_quad_keeps_its_number_whatever_its_depth_and_moving_it_sends_no_looks() {
        let mut quads = Quads::new(default());
        for (x, depth) in [(0.0, 5.0), (1.0, -1.0), (2.0, 3.0)] {
            quads.push(Quad::new(default(), Vec2::X * x, Mat2::IDENTITY), depth);
        }
        assert_eq!(drawn(&mut quads), [1.0, 2.0, 0.0]);
        let sent = quads.looks_revision;
        quads.poses_mut()[0].position.x = 9.0;
        assert_eq!((drawn(&mut quads), quads.looks_revision), (vec![1.0, 2.0, 9.0], sent));
        quads.swap_remove(0);
        assert_eq!((drawn(&mut quads), quads.poses()[0].position.x), (vec![1.0, 2.0], 2.0));
        assert_ne!(quads.looks_revision, sent);
    }
}
