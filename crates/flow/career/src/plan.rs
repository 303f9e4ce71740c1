//! What the next run is to be.

use std::collections::BTreeSet;

use bevy::prelude::*;
use keshik_buildings::Town;
use keshik_combat::Armoury;
use keshik_run::{Difficulty, Mode, SeededRng};
use keshik_save::Stored;
use serde::{Deserialize, Serialize};

use crate::Records;

/// Where each new run's seed comes from.
#[derive(Resource, Clone, Copy, Debug)]
pub enum Seeds {
    /// Every run has this one.
    Fixed(u64),
    /// Each run has another, starting from this one.
    From(u64),
}

impl Seeds {
    pub(crate) fn next(&mut self) -> u64 {
        match self {
            Self::Fixed(seed) => *seed,
            Self::From(state) => {
                *state = SeededRng::new(*state).draw("seeds").bits();
                // Short enough to read out to a friend.
                *state % 1_000_000
            }
        }
    }
}

/// Gives the date in UTC as a number, such as 20261225. That is the daily ride's seed.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Today(pub fn() -> u64);

/// The ride that the player last chose.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct RidePlan {
    /// The kind of ride.
    pub mode: Mode,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The first player's rider.
    pub rider: String,
    /// The rank that was asked for. A rider to whom it is not open rides at the highest that is.
    pub rank: u8,
    /// The rider of each further player.
    pub partners: Vec<String>,
    /// The player who picks a rider next.
    #[serde(skip)]
    picking: usize,
    /// A seed that the player has typed.
    #[serde(skip)]
    pub seed: Option<u64>,
    /// A horde or a battle that is to be ridden in its place, this once.
    #[serde(skip)]
    pub once: Option<Mode>,
    /// If that battle is between the players in a room, whether the host's side takes the general's place.
    #[serde(skip)]
    pub versus: Option<bool>,
}

impl RidePlan {
    /// The kind of the next run.
    pub fn mode(&self) -> Mode {
        self.once.unwrap_or(self.mode)
    }

    /// Gives a rider to each player in turn.
    pub fn choose_rider(&mut self, key: &str) {
        let turn = self.picking % (self.partners.len() + 1);
        *turn.checked_sub(1).map_or(&mut self.rider, |partner| &mut self.partners[partner]) = key.to_owned();
        self.picking = turn + 1;
    }

    /// The rank of the ride, and the highest that is open to its rider.
    pub fn ranks(&self, world: &World) -> (u8, u8) {
        let ranked =
            self.mode().rules().counts && self.mode() != Mode::Daily && self.difficulty != Difficulty::Easy;
        let open = world.resource::<Records>().rank(world.resource::<Armoury>().rider_key(&self.rider))
            * u8::from(ranked);
        (self.rank.min(open), open)
    }

    /// The daily ride is the same for everyone.
    pub fn difficulty(&self) -> Difficulty {
        if self.mode() == Mode::Daily { Difficulty::Normal } else { self.difficulty }
    }
}

impl Default for RidePlan {
    fn default() -> Self {
        Self {
            mode: Mode::Story,
            difficulty: default(),
            rider: String::new(),
            rank: 0,
            partners: Vec::new(),
            picking: 0,
            seed: None,
            once: None,
            versus: None,
        }
    }
}

impl Stored for RidePlan {
    const NAME: &'static str = "plan";
    const VERSION: u32 = 2;
}

/// All that this player's achievements and town have yet to unlock.
pub fn locked(world: &World) -> BTreeSet<String> {
    let mut locked = world.resource::<Records>().locked(world.resource());
    locked.extend(world.resource::<Town>().unopened(world.resource()));
    locked
}
