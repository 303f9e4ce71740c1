//! What a run starts from.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Boosts, RunStart, SeededRng, ledger};

/// The kind of run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Free the camps and beat the warlord.
    Story,
    /// The story, from a seed that is the date.
    Daily,
    /// The horde grows until the hero falls.
    #[default]
    Endless,
    /// The hero cannot die, and the horde is held at this many, up to a million.
    Horde(u32),
}

impl Mode {
    /// The size of the horde, in a [`Horde`](Self::Horde) run.
    pub fn horde(self) -> Option<u32> {
        if let Self::Horde(count) = self { Some(count.min(1_000_000)) } else { None }
    }

    /// The half axes of the plain that a [`Horde`](Self::Horde) manoeuvres on, or else zero.
    pub fn field(self) -> Vec2 {
        Vec2::new(1.0, 0.7) * (self.horde().unwrap_or(0) as f32).sqrt() * 74.0
    }
}

/// How hard the enemy is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its name")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// All that a run starts from. With the [`PlayerInput`](crate::PlayerInput) of each tick, it decides the whole run.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RunConfig {
    /// The source of all chance in the run.
    pub seed: u64,
    /// The kind of run.
    pub mode: Mode,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The hero's key in `riders.toml`. Any other word is the first rider.
    pub rider: String,
    /// What the town gives.
    pub perks: Boosts,
}

impl RunConfig {
    /// A run of this kind, from this seed.
    pub fn new(seed: u64, mode: Mode) -> Self {
        Self { seed, mode, ..default() }
    }
}

/// Ends any run in progress and starts this one.
impl Command for RunConfig {
    type Out = ();

    fn apply(self, world: &mut World) {
        ledger::reset(world);
        world.insert_resource(SeededRng::new(self.seed));
        world.insert_resource(self.perks.clone());
        world.insert_resource(self);
        world.run_schedule(RunStart);
    }
}

/// Ends the run in progress, and leaves the world empty.
pub fn end_run(world: &mut World) {
    ledger::reset(world);
}
