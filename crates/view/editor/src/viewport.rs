//! The pan and zoom between the art's units and the window's pixels, and the view's switches.

use bevy::prelude::*;

/// How the art is shown.
#[derive(Resource, Debug)]
pub(crate) struct Viewport {
    /// The logical pixel of the window that the origin is on.
    pub(crate) origin: Vec2,
    /// Logical pixels to the unit.
    pub(crate) zoom: f32,
    /// Set to bring all the art into view.
    pub(crate) refit: bool,
    pub(crate) onion: bool,
    pub(crate) snap: bool,
    pub(crate) window: Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { origin: Vec2::ZERO, zoom: 1.0, refit: true, onion: false, snap: false, window: Vec2::ONE }
    }
}

impl Viewport {
    pub(crate) fn to_pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.zoom
    }

    pub(crate) fn to_art(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.zoom
    }

    /// The nearest point that a corner may be put on: of the codec's grid, or else about a pixel apart.
    pub(crate) fn snapped(&self, point: Vec2) -> Vec2 {
        let steps = if self.snap {
            0.1
        } else if self.zoom > 3.0 {
            10.0
        } else {
            1.0
        };
        ((point * steps).round() / steps + 0.0).clamp(Vec2::splat(-99_000.0), Vec2::splat(99_000.0))
    }

    pub(crate) fn magnify(&mut self, ratio: f32, pixel: Vec2) {
        let still = self.to_art(pixel);
        self.zoom = (self.zoom * ratio).clamp(0.002, 100.0);
        self.origin = pixel - still * self.zoom;
    }
}
