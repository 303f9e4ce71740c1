//! Which part of the town is in view.

use bevy::{math::ops, prelude::*};
use keshik_buildings::Survey;

/// A tile's height over its width.
const SHAPE: Vec2 = Vec2::new(1.0, 0.75);
/// The widths of a tile that the zoom rests at. At each, a cell is a whole number of pixels wide.
const STOPS: [f32; 8] = [32.0, 48.0, 64.0, 96.0, 128.0, 192.0, 256.0, 384.0];

/// The view of the town.
#[derive(Resource, Clone, Debug)]
pub struct Lens {
    /// The point in the middle of the window, in tiles.
    pub centre: Vec2,
    /// A tile's width in logical pixels, which glides to a stop.
    width: f32,
    stop: usize,
    /// The point that stays still as it does, in pixels from the middle.
    pivot: Vec2,
    window: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self { centre: Vec2::ZERO, width: STOPS[3], stop: 3, pivot: Vec2::ZERO, window: Vec2::ONE }
    }
}

impl Lens {
    /// Goes nearer by this many stops, or further if it is negative. The point under `pixel` stays where it is.
    pub fn zoom(&mut self, stops: isize, pixel: Option<Vec2>) {
        self.stop = self.stop.saturating_add_signed(stops).min(STOPS.len() - 1);
        self.pivot = pixel.map_or(Vec2::ZERO, |pixel| pixel - self.window / 2.0);
    }

    /// A tile's size in logical pixels.
    pub(crate) fn tile(&self) -> Vec2 {
        SHAPE * self.width
    }

    /// The point of the town at a pixel of the window, or at its middle.
    pub(crate) fn point(&self, pixel: Option<Vec2>) -> Vec2 {
        self.centre + pixel.map_or(Vec2::ZERO, |pixel| pixel - self.window / 2.0) / self.tile()
    }

    /// The tiles in view.
    pub(crate) fn area(&self) -> IRect {
        let half = self.window / 2.0 / self.tile();
        IRect::from_corners((self.centre - half).floor().as_ivec2(), (self.centre + half).ceil().as_ivec2())
    }
}

pub(super) fn glide(
    camera: Single<&Camera, With<Camera2d>>,
    survey: Res<Survey>,
    time: Res<Time<Real>>,
    mut lens: ResMut<Lens>,
) {
    lens.window = camera.logical_viewport_size().unwrap_or(lens.window).max(Vec2::ONE);
    let (wanted, before) = (STOPS[lens.stop], lens.pivot / lens.tile());
    let left = ops::ln(wanted / lens.width) * ops::exp(time.delta_secs() * -14.0);
    lens.width = if left.abs() < 0.004 { wanted } else { wanted / ops::exp(left) };
    lens.centre = (lens.centre + before - lens.pivot / lens.tile()).clamp(Vec2::ZERO, survey.size.as_vec2());
}
