#![doc = include_str!("../README.md")]

mod agents;
mod fighting;
mod formation;
mod grid;
mod moving;
mod obstacles;
mod parallel;
#[cfg(test)]
mod tests;
#[cfg(feature = "view")]
mod view;

pub use agents::{Agent, Crowd, Obstacle, Side, Target, Traits, Who};
use bevy::prelude::*;
pub use fighting::{Died, Routed, Strike, Wounded};
pub use formation::{Formation, Shape};
pub use grid::{Grid, GridItem};
pub use moving::Nearby;
pub use obstacles::Obstacles;
pub use parallel::{batch, share_out};
#[cfg(feature = "view")]
pub use view::CrowdSprite;

/// The systems in `FixedUpdate` that move the agents and let them fight.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CrowdSystems;

/// Runs every [`Agent`] and [`Crowd`], at the app's own fixed timestep.
pub struct CrowdPlugin;

impl Plugin for CrowdPlugin {
    fn build(&self, app: &mut App) {
        app.world_mut().get_resource_or_insert_with(keshik_shared::SeededRng::random);
        let step = (moving::survey, moving::lead, moving::advance, fighting::fight);
        app.init_resource::<Nearby>()
            .add_message::<Strike>()
            .add_message::<Wounded>()
            .add_message::<Died>()
            .add_message::<Routed>()
            .add_systems(FixedUpdate, step.chain().in_set(CrowdSystems));
        #[cfg(feature = "view")]
        app.add_plugins(view::plugin);
    }
}
