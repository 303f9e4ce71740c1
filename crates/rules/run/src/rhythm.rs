//! Fights and lulls. What a player earns is banked, and opens in a lull or when they ask.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Choices, Clock, Outcome, PerPlayer, Player, PlayerInput, Prompt};

/// A lull begins this many ticks after a fight.
const SETTLE: u32 = 150;
/// Levels and chests open by themselves only this many ticks after the last stop.
const APART: u32 = 2400;
/// Choices that come within this many ticks of each other are one stop.
const IN_A_ROW: u32 = 4;

/// When choices may open.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rhythm {
    /// The latest ticks at which there was a fight, and at which a player was asked something.
    pub(crate) fought: Option<u32>,
    asked: Option<u32>,
    /// Camps and traders that wait for a lull.
    pub(crate) banked: Vec<(Player, Prompt)>,
    fighting: bool,
    open: bool,
    stops: u32,
}

impl Rhythm {
    /// Whether the players are in a fight, or have only just left one.
    pub fn is_fighting(&self) -> bool {
        self.fighting
    }

    /// Whether levels and chests may be opened on this tick.
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// How often play has stopped for a choice, or for several in a row.
    pub fn stops(&self) -> u32 {
        self.stops
    }

    /// How many camps and traders wait for a player.
    pub fn banked(&self, player: Player) -> usize {
        self.banked.iter().filter(|(whose, _)| *whose == player).count()
    }

    pub(crate) fn note_stop(&mut self, tick: u32) {
        self.stops +=
            u32::from(self.asked.replace(tick).is_none_or(|last| tick.saturating_sub(last) > IN_A_ROW));
    }
}

pub(crate) fn keep_time(
    mut players: Query<(&Player, &PerPlayer<PlayerInput>, &mut Choices)>,
    (clock, outcome): (Res<Clock>, Res<Outcome>),
    mut rhythm: ResMut<Rhythm>,
) {
    let since = |tick: Option<u32>| tick.map_or(u32::MAX, |tick| clock.tick().saturating_sub(tick));
    let wanted = players.iter().any(|(_, input, _)| input.open) || since(rhythm.asked) < IN_A_ROW;
    rhythm.fighting = since(rhythm.fought) < SETTLE;
    rhythm.open = wanted || !rhythm.fighting && since(rhythm.asked) >= APART;
    if (wanted || !rhythm.fighting) && *outcome == Outcome::Running {
        for (whose, prompt) in std::mem::take(&mut rhythm.banked) {
            players
                .iter_mut()
                .filter(|(player, ..)| **player == whose)
                .for_each(|(.., mut choices)| choices.0.push_back(prompt));
            rhythm.note_stop(clock.tick());
        }
    }
}
