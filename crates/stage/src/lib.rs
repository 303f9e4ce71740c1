//! The scene that every part of the ride draws into: four blitter layers that share one atlas of poses.
//!
//! Each frame, systems in `Update` take a [`Figure`] from the [`PoseCache`] and put it on the [`Stage`].
//! However many they put there, it is four draw calls.

mod gallery;
mod layers;
mod particles;
mod poses;
mod released;

use bevy::prelude::*;
pub use gallery::{ART_SCALE, Gallery};
pub use layers::{Placement, Stage, StageLayer};
pub use particles::{Particle, Particles};
pub use poses::{Figure, Pose, PoseCache};
pub use released::*;

/// The effects that a player may turn off.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accessibility {
    /// Whether figures and the screen flash.
    pub flashes: bool,
    /// Whether hits show their damage.
    pub numbers: bool,
}

impl Default for Accessibility {
    fn default() -> Self {
        Self { flashes: true, numbers: true }
    }
}

/// Draws the [`Stage`]. It needs a [`Gallery`] resource, and adds the blitter, live art and camera shift.
pub struct StagePlugin;

impl Plugin for StagePlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<keshik_blitter::BlitterPlugin>() {
            app.add_plugins(keshik_blitter::BlitterPlugin);
        }
        app.init_resource::<Accessibility>()
            .add_plugins((keshik_vector::LiveArtPlugin, keshik_core::CameraShiftPlugin))
            .add_plugins((poses::plugin, layers::plugin, particles::plugin));
    }
}
