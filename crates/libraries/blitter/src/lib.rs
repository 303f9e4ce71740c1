#![doc = include_str!("../README.md")]

mod atlas;
mod bobs;
mod depth;
mod options;
mod quads;
mod render;
mod standing;
mod tile;

pub use atlas::{Atlas, AtlasFull, Picture};
use bevy::prelude::*;
pub use bobs::{Bobs, Sheet, Sway, SwayingBobs};
pub use options::{Blend, YUp};
pub use quads::{Quad, QuadPose, Quads, Shading};
pub use standing::Standing;
pub use tile::Tile;

/// Draws every [`Bobs`], [`SwayingBobs`] and [`Quads`] in each 2D camera that shares its render layers.
pub struct BlitterPlugin;

impl Plugin for BlitterPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<Self>() {
            app.init_resource::<standing::Cuts>()
                .add_systems(PostUpdate, standing::place_entities.before(TransformSystems::Propagate))
                .add_systems(Last, (standing::rank_quads, quads::sort, standing::slice).chain())
                .add_plugins(render::plugin);
        }
    }

    /// Every plugin that draws with it adds it, and so may the app.
    fn is_unique(&self) -> bool {
        false
    }
}
