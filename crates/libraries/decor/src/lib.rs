#![doc = include_str!("../README.md")]

mod cells;
mod scatter;
mod view;

use bevy::prelude::*;
pub use cells::{cells, gust, patchiness};
pub use scatter::{Decor, Prop, Scatter, Scenery};

/// Draws every [`Decor`] and [`Scatter`] around the camera shift.
pub struct DecorPlugin;

impl Plugin for DecorPlugin {
    fn build(&self, app: &mut App) {
        bevy::asset::embedded_asset!(app, "art/grass.png");
        bevy::asset::embedded_asset!(app, "art/trees.png");
        bevy::asset::embedded_asset!(app, "art/blot.png");
        app.add_plugins((keshik_blitter::BlitterPlugin, keshik_shared::CameraShiftPlugin, view::plugin));
    }
}
