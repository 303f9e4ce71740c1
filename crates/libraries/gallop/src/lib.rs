#![doc = include_str!("../README.md")]

mod body;
mod breed;
mod canvas;
mod gait;
mod hair;
mod head;
mod horse;
mod legs;
mod mesh;
mod pose;
mod rider;
mod strips;
mod sweep;
mod weapons;

use bevy::prelude::*;
pub use breed::{Breed, Species};
pub use gait::Pace;
pub use horse::{Act, FollowTransform, Horse};
use keshik_content::Content;
pub use mesh::GallopSystems;
pub use pose::Pose;
pub use rider::Rider;
pub use weapons::Weapon;

/// The built-in rider's art.
pub fn files() -> Content {
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
    Content::from(&FILES)
}

/// Moves and draws every [`Horse`].
pub struct GallopPlugin;

impl Plugin for GallopPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<Self>() {
            app.add_plugins((keshik_shared::CameraShiftPlugin, mesh::plugin));
        }
    }

    fn is_unique(&self) -> bool {
        false
    }
}
