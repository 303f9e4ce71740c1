//! Bots. They see what a player sees and hold the input, and have nothing else.

mod choosing;
mod errand;
mod leading;
mod riding;
mod wayfinding;

use bevy::prelude::*;
use keshik_core::{Clock, RunState, Steer};
use keshik_replay::ReplaySystems;

/// A bot decides once in this many ticks, about as often as a player.
const REACTION: u32 = 6;

/// While this resource exists, a bot is in the saddle.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Bot {
    /// Never moves, and passes on every choice
    Idle,
    /// Rides straight for the nearest objective, takes the first offer, and never spurs or gives an order
    Straight,
    /// The skilled bot, but it never gives an order or changes formation
    Solo,
    /// Reads the land, takes finds, rides round regiments, leads its warband, and builds round one weapon
    Skilled,
}

fn deciding(bots: &'static [Bot]) -> impl Fn(Option<Res<Bot>>, Res<RunState>, Res<Clock>) -> bool {
    move |bot, state, clock| {
        bot.is_some_and(|bot| bots.contains(&bot))
            && *state == RunState::Riding
            && clock.tick().is_multiple_of(REACTION)
    }
}

pub(crate) fn plugin(app: &mut App) {
    let steer = (
        choosing::choose.run_if(resource_exists::<Bot>),
        riding::ride_straight.run_if(deciding(&[Bot::Straight])),
        riding::ride.run_if(deciding(&[Bot::Solo, Bot::Skilled])),
        leading::lead.run_if(deciding(&[Bot::Skilled])),
    );
    app.add_systems(Steer, steer.chain().before(ReplaySystems));
}
