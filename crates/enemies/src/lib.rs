//! The horde. Each enemy rides for a goal behind the hero, by the hero's own rules of momentum, and keeps
//! its distance from its neighbours.
//!
//! Insert the [`Bestiary`] that [`Bestiary::load`] reads, and add [`EnemiesPlugin`]. To see them, add
//! [`EnemiesViewPlugin`] too. See the example `enemies`.

mod bestiary;
mod muster;
mod pursuit;
mod spacing;
mod view;
mod wounds;

pub use bestiary::Bestiary;
use bevy::{math::DVec2, prelude::*};
use keshik_core::{Phase, StateApp, Tick};
use serde::{Deserialize, Serialize};
pub use spacing::overlap;
pub use view::EnemiesViewPlugin;

/// One of the horde. Its entity also has an `Id`, a `Body`, a `Gait` and `Health`, and nothing for drawing.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Enemy {
    /// Its index in the bestiary.
    kind: u16,
    goal: DVec2,
    /// The tick at which it came into the world.
    arrived: u32,
    /// Ticks left of the flash from a hit.
    smarting: u8,
}

impl Enemy {
    /// The place that it is riding for.
    pub fn goal(&self) -> DVec2 {
        self.goal
    }
}

/// Musters the horde, moves it, and lets it take hits.
pub struct EnemiesPlugin;

impl Plugin for EnemiesPlugin {
    fn build(&self, app: &mut App) {
        app.state_component::<Enemy>("enemies")
            .state_resource::<muster::Muster>("muster")
            .add_message::<wounds::Slain>()
            .add_systems(Tick, (pursuit::pursue, spacing::keep_apart).chain().in_set(Phase::Pursue))
            .add_systems(Tick, (wounds::take_hits, muster::muster).chain().in_set(Phase::Wound));
    }
}
