//! How far a run has come. Each of these has one owner, and any crate may read it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::TICKS_PER_SECOND;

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

/// How the run stands. Ask for its end with [`Requests::end`](crate::Requests::end).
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

/// The levels that a player has gained. The first level is 0 gained.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Levels(pub u32);
