//! Bots. They see what a player sees and hold the input, and have nothing else.

mod choosing;
mod riding;

use bevy::prelude::*;
use keshik_core::{RunState, Steer};
use keshik_replay::ReplaySystems;

/// While this resource exists, a bot is in the saddle.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Bot {
    /// Never moves, and passes on every choice
    Idle,
    /// Rides for the gaps and the camps, and builds round one weapon, which its seed decides
    Skilled,
}

pub(crate) fn plugin(app: &mut App) {
    let skilled = resource_exists_and_equals(Bot::Skilled).and_then(resource_equals(RunState::Riding));
    let steer = (choosing::choose.run_if(resource_exists::<Bot>), riding::ride.run_if(skilled));
    app.add_systems(Steer, steer.chain().before(ReplaySystems));
}
