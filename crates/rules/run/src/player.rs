//! A player is an entity, and all that is theirs is on it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Boosts, Choices, Levels, PlayerInput};

/// Marks a player's entity: a rider whom the view and the horde follow.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[require(Player, Choices, PerPlayer<Boosts>, PerPlayer<Levels>)]
pub struct Hero;

/// Which player, counted from 0. One who is no [`Hero`] is a rival, and commands the enemy.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
#[require(PerPlayer<PlayerInput>)]
pub struct Player(u8);

impl Player {
    /// The one who starts every run.
    pub const FIRST: Self = Self(0);
    /// Everyone who can play at once.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Their place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The colour of their ring, their banner and their panel. No two differ only in red and green.
    pub fn colour(self) -> Srgba {
        let [red, green, blue] =
            [[0x2f, 0x7f, 0xd1], [0xf2, 0xc1, 0x2e], [0x1f, 0xd6, 0xb5], [0xc9, 0x7c, 0xf2]][self.index()];
        Srgba::rgb_u8(red, green, blue)
    }
}

impl TryFrom<u8> for Player {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(index)).copied().ok_or("there are at most four players")
    }
}

impl From<Player> for u8 {
    fn from(player: Player) -> Self {
        player.0
    }
}

/// One player's own `T`, such as their input, boosts or warband.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PerPlayer<T: Send + Sync + 'static>(pub T);

/// Marks a player during the step in which they enter the run, so that each crate can equip them.
#[derive(Component, Clone, Copy, Debug)]
#[component(storage = "SparseSet")]
pub struct Newcomer;

/// A player who is out of the saddle until another rides past.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Fallen {
    /// The tick of the fall.
    pub since: u32,
}

/// What a player's warband does for them.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Escort {
    /// The share of each blow that it turns aside.
    pub cover: f32,
    /// How many of it could fall in their place.
    pub troops: u32,
}
