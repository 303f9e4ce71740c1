//! The scene that every part of the ride draws into: a few blitter layers that share one atlas of poses.
//!
//! Each frame, systems in `Update` take a [`Figure`] from the [`PoseCache`] and put it on the [`Stage`].
//! However many they put there, it is a draw call for each layer.

mod budget;
mod camera;
mod gallery;
mod icons;
mod layers;
mod lighting;
mod particles;
mod poses;

use bevy::prelude::*;
pub use camera::{RideCamera, Shake};
pub use gallery::{ART_SCALE, Gallery};
pub use layers::{Placement, Stage, StageLayer};
pub use particles::{Particle, Particles};
pub use poses::{CachedPose, Figure, PoseCache};

/// The effects that a player may turn off.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accessibility {
    /// Whether figures and the screen flash.
    pub flashes: bool,
    /// Whether hits show their damage.
    pub numbers: bool,
    /// Whether danger and the enemy are marked in colours that do not rest on telling red from green.
    pub colour_blind: bool,
}

impl Accessibility {
    /// The colour of whatever is about to hurt, and that of the ground under it.
    pub fn danger(&self) -> [Srgba; 2] {
        if self.colour_blind {
            [Srgba::rgb(1.0, 0.95, 0.1), Srgba::rgb(0.12, 0.02, 0.2)]
        } else {
            [Srgba::rgb(1.0, 0.353, 0.212); 2]
        }
    }

    /// The colour of the enemy's flags and fronts.
    pub fn theirs(&self) -> Srgba {
        if self.colour_blind { Srgba::rgb(0.1, 0.07, 0.1) } else { Srgba::rgb(0.72, 0.13, 0.1) }
    }
}

/// How much is drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    /// Everything.
    #[default]
    High,
    /// No lights at night, no glow, no shadows in a crowd, no multisampling, and fewer particles.
    Low,
}

/// Holds the picture for this many seconds, as a heavy blow lands. The simulation only waits.
#[derive(Message, Clone, Copy, Debug)]
pub struct HitStop(pub f32);

impl Default for Accessibility {
    fn default() -> Self {
        Self { flashes: true, numbers: true, colour_blind: false }
    }
}

/// Draws the [`Stage`]. It needs a [`Gallery`] resource, and adds the blitter, live art and camera shift.
pub struct StagePlugin;

impl Plugin for StagePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(keshik_blitter::BlitterPlugin);
        app.init_resource::<Accessibility>()
            .init_resource::<Quality>()
            .add_message::<HitStop>()
            .add_plugins((keshik_vector::LiveArtPlugin, camera::plugin))
            .add_plugins((poses::plugin, layers::plugin, lighting::plugin, particles::plugin));
    }
}
