//! How far a run has come. Each of these has one owner, and any crate may read it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Choice, Player, TICKS_PER_SECOND};

/// The only time that the simulation knows.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    pub(crate) tick: u32,
}

impl Clock {
    /// Ticks completed in this run.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Seconds since the run began.
    pub fn seconds(&self) -> f32 {
        self.tick as f32 / TICKS_PER_SECOND
    }

    /// Whether something that happens once in `seconds` is due. Different `offset`s fall on different ticks.
    pub fn every(&self, seconds: f32, offset: u32) -> bool {
        self.tick.wrapping_add(offset).is_multiple_of(crate::ticks(seconds).max(1))
    }
}

/// How the run stands.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Not yet decided.
    #[default]
    Running,
    /// Every player has fallen.
    Died,
    /// The players have won.
    Won,
}

/// What the run is waiting for. While it waits the clock stands, and only a [`Choice`](crate::Choice) moves it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RunState {
    /// Nothing.
    #[default]
    Riding,
    /// The pick that a new level brings.
    LevelUp,
    /// The result of a freed camp's scratch card.
    Card,
    /// Purchases from its trader.
    Shop,
}

/// The one player whose [`Choice`] the run takes while it waits.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chooser(pub Player);

/// The choice that [`Choose`](crate::Choose) is to carry out.
#[derive(Resource, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Decision {
    /// What the run was waiting for.
    pub state: RunState,
    /// Who chose.
    pub player: Player,
    /// Their entity.
    pub entity: Entity,
    /// What they chose.
    pub choice: Choice,
}

/// The levels that a player has gained. The first level is 0 gained.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Levels(pub u32);

/// The index of the landscape that the players are in. Past the last it wraps round.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Land(pub u32);
