//! What can linger on an enemy after a hit.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Player, Striker};

/// A condition that wears off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It loses health.
    Burning,
    /// It loses health, the faster the more it moves.
    Bleeding,
    /// It cannot move.
    Tangled,
    /// It moves at half its speed.
    Chilled,
    /// It runs away, and does no harm.
    Afraid,
}

impl Status {
    /// Every status.
    pub const ALL: [Self; 5] = [Self::Burning, Self::Bleeding, Self::Tangled, Self::Chilled, Self::Afraid];
}

/// Which statuses an enemy has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StatusSet(u8);

impl StatusSet {
    /// Whether it has this one.
    #[inline]
    pub fn has(self, status: Status) -> bool {
        self.0 >> status as u8 & 1 != 0
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds or removes one.
    pub fn set(&mut self, status: Status, on: bool) {
        self.0 = self.0 & !(1 << status as u8) | u8::from(on) << status as u8;
    }
}

/// A status that is to be put on an enemy.
#[derive(Clone, Copy, Debug)]
pub struct Affliction {
    /// The enemy.
    pub target: Entity,
    /// What it gets.
    pub status: Status,
    /// For how long.
    pub seconds: f32,
    /// The health that it loses each second, if it burns or bleeds.
    pub damage: f32,
    /// Who is credited with that.
    pub by: (Player, Striker),
}

/// This tick's afflictions.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Afflictions(Vec<Affliction>);
