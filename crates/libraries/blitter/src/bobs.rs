//! Layers of equal tiles: those that the program moves, and those that the vertex shader moves.

use bevy::{math::I16Vec2, prelude::*};
use bytemuck::{Pod, Zeroable};
use half::f16;

use crate::render::Revision;

/// A picture cut into equal tiles, numbered row by row from 0.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(crate) image: Handle<Image>,
    pub(crate) tile: UVec2,
    pub(crate) drawn: Vec2,
    pub(crate) verbatim: bool,
}

impl Sheet {
    /// Tiles of this many pixels, each drawn one unit to the pixel.
    pub fn new(image: Handle<Image>, tile: UVec2) -> Self {
        Self { image, tile: tile.max(UVec2::ONE), drawn: tile.as_vec2(), verbatim: false }
    }

    /// Draws each tile at this size instead.
    #[must_use]
    pub fn drawn_at(self, size: Vec2) -> Self {
        Self { drawn: size, ..self }
    }

    /// Copies the pixels with no conversion, since they are already in the camera's `CompositingSpace`. For an
    /// sRGB camera, that is sRGB bytes in an `Rgba8Unorm` image. It saves two conversions for each pixel drawn.
    #[must_use]
    pub fn verbatim(self) -> Self {
        Self { verbatim: true, ..self }
    }
}

/// Bobs that the program moves. A position is a bob's top left corner in whole units; for finer steps,
/// scale the layer's `Transform` down. Later bobs cover earlier ones.
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility)]
pub struct Bobs {
    pub(crate) sheet: Sheet,
    pub(crate) positions: Vec<I16Vec2>,
    pub(crate) tiles: Vec<u8>,
    pub(crate) tiles_revision: Revision,
}

impl Bobs {
    /// An empty layer.
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, positions: Vec::new(), tiles: Vec::new(), tiles_revision: Revision::fresh() }
    }

    /// Adds a bob on top.
    pub fn push(&mut self, position: I16Vec2, tile: u8) {
        self.positions.push(position);
        self.tiles.push(tile);
        self.tiles_revision.advance();
    }

    /// Keeps only the first `count` bobs.
    pub fn truncate(&mut self, count: usize) {
        self.positions.truncate(count);
        self.tiles.truncate(count);
    }

    /// Removes a bob, and gives its number to the last.
    ///
    /// # Panics
    /// When there is none of this number.
    pub fn swap_remove(&mut self, index: usize) {
        self.positions.swap_remove(index);
        self.tiles.swap_remove(index);
        self.tiles_revision.advance();
    }

    /// Where every bob is.
    pub fn positions(&self) -> &[I16Vec2] {
        &self.positions
    }

    /// Where every bob is, to move them.
    pub fn positions_mut(&mut self) -> &mut [I16Vec2] {
        &mut self.positions
    }

    /// Every bob's tile. Tiles are sent again only after this has been called.
    pub fn tiles_mut(&mut self) -> &mut [u8] {
        self.tiles_revision.advance();
        &mut self.tiles
    }
}

/// An ellipse around a bob's home. With `angle = phase + rate * time`, the bob is
/// `(swing.x * cos(angle), swing.y * sin(angle))` from home, rounded to whole units.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sway {
    /// The ellipse's half axes. Leave one at 0 for a plain wave.
    pub swing: I16Vec2,
    /// The angle at time 0, in radians.
    pub phase: f32,
    /// Radians for each unit of time. It is kept to three digits.
    pub rate: f32,
}

/// The layout that `blitter.wgsl` unpacks.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedSway {
    home: I16Vec2,
    swing: I16Vec2,
    phase: f32,
    rate: u16,
    tile: u16,
}

/// Bobs that the vertex shader moves, from data sent once. A frame costs the CPU the same for any count.
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility)]
pub struct SwayingBobs {
    /// The time that every [`Sway`] reads, in any unit. Set it each frame.
    pub time: f32,
    pub(crate) sheet: Sheet,
    pub(crate) bobs: Vec<PackedSway>,
    pub(crate) revision: Revision,
}

impl SwayingBobs {
    /// An empty layer.
    pub fn new(sheet: Sheet) -> Self {
        Self { time: 0.0, sheet, bobs: Vec::new(), revision: Revision::fresh() }
    }

    /// Adds a bob on top, whose top left corner sways around `home`.
    pub fn push(&mut self, home: I16Vec2, tile: u8, sway: Sway) {
        let rate = f16::from_f32(sway.rate).to_bits();
        let phase = sway.phase % std::f32::consts::TAU;
        self.bobs.push(PackedSway { home, swing: sway.swing, phase, rate, tile: tile.into() });
        self.revision.advance();
    }

    /// Keeps only the first `count` bobs.
    pub fn truncate(&mut self, count: usize) {
        self.bobs.truncate(count);
    }

    /// Removes a bob, and gives its number to the last.
    ///
    /// # Panics
    /// When there is none of this number.
    pub fn swap_remove(&mut self, index: usize) {
        self.bobs.swap_remove(index);
        self.revision.advance();
    }

    /// How many bobs there are.
    pub fn count(&self) -> usize {
        self.bobs.len()
    }
}
