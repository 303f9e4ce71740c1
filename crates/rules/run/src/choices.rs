//! What each player has yet to choose, and how the run ends. This crate alone writes both; the others ask.
//!
//! The rules never wait for a choice. Whatever drives the tick may: see [`Paused`](crate::Paused).

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Choice, Clock, Outcome, Player, Rhythm};

/// Something that a player is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prompt {
    /// The pick that a new level brings.
    LevelUp,
    /// The result of a great chest's scratch card.
    Chest,
    /// The pick among its relics.
    Relics,
    /// The result of a won objective's scratch card.
    Camp,
    /// Purchases from a trader.
    Shop,
}

/// What a player has yet to choose. Their next [`Choice`] answers the first.
#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Choices(pub(crate) VecDeque<Prompt>);

impl Choices {
    /// What is asked now.
    pub fn current(&self) -> Option<Prompt> {
        self.0.front().copied()
    }
}

/// The choice that [`Choose`](crate::Choose) is to carry out.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Decision {
    /// What was asked.
    pub prompt: Prompt,
    /// Who chose.
    pub player: Player,
    /// Their entity.
    pub entity: Entity,
    /// What they chose.
    pub choice: Choice,
}

#[derive(Clone, Copy, Debug)]
enum Request {
    Ask(Player, Prompt),
    Answered(Player, Option<Prompt>),
    Bank(Player, Prompt),
    Fight,
    End(Outcome),
}

/// What other crates ask of this one. It is granted after each of the last three [`Phase`](crate::Phase)s.
#[derive(Resource, Debug, Default)]
pub struct Requests(Vec<Request>);

impl Requests {
    /// Adds to the end of a player's [`Choices`].
    pub fn ask(&mut self, player: Player, prompt: Prompt) {
        self.0.push(Request::Ask(player, prompt));
    }

    /// The same, but not until the fight is over or a player asks.
    pub fn bank(&mut self, player: Player, prompt: Prompt) {
        self.0.push(Request::Bank(player, prompt));
    }

    /// Says that a fight is going on.
    pub fn fight(&mut self) {
        self.0.push(Request::Fight);
    }

    /// Takes away the first of a player's [`Choices`], and puts `next` in its place.
    pub fn answered(&mut self, player: Player, next: Option<Prompt>) {
        self.0.push(Request::Answered(player, next));
    }

    /// Ends the run, unless it is over already.
    pub fn end(&mut self, outcome: Outcome) {
        self.0.push(Request::End(outcome));
    }
}

/// Where the last of a step's [`Requests`] are granted.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Granting;

pub(crate) fn grant(
    mut requests: ResMut<Requests>,
    (mut outcome, mut rhythm, clock): (ResMut<Outcome>, ResMut<Rhythm>, Res<Clock>),
    mut players: Query<(&Player, &mut Choices)>,
) {
    for request in requests.0.drain(..) {
        match request {
            _ if *outcome != Outcome::Running => {}
            Request::End(end) => *outcome = end,
            Request::Ask(..) => rhythm.note_stop(clock.tick()),
            Request::Bank(player, prompt) => rhythm.banked.push((player, prompt)),
            Request::Fight => rhythm.fought = Some(clock.tick()),
            Request::Answered(..) => {}
        }
        for (&player, mut choices) in &mut players {
            match request {
                _ if *outcome != Outcome::Running => choices.0.clear(),
                Request::Ask(whom, prompt) if whom == player => choices.0.push_back(prompt),
                Request::Answered(who, next) if who == player => {
                    choices.0.pop_front();
                    next.into_iter().for_each(|next| choices.0.push_front(next));
                }
                _ => {}
            }
        }
    }
}
