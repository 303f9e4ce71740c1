//! Draws and sounds what the rules hold, and changes none of it. Each folder shows one rule crate.
//!
//! Insert the [`Mounts`], and add [`BattlefieldPlugin`] beside `keshik_stage::StagePlugin`.

mod combat;
mod concealment;
mod hero;
mod land;
mod orders;
mod siege;
mod soldiers;
mod story;
mod warband;

use bevy::prelude::*;
pub use concealment::Concealment;
pub use hero::{LiveRider, Mounts};
pub use land::paint_map;

/// Draws the land, the players, both armies, the fight and the objectives.
pub struct BattlefieldPlugin;

impl Plugin for BattlefieldPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<keshik_sound::Cue>().add_plugins((
            concealment::plugin,
            land::plugin,
            hero::plugin,
            soldiers::plugin,
            combat::plugin,
            warband::plugin,
            orders::plugin,
            story::plugin,
            siege::plugin,
        ));
    }
}
