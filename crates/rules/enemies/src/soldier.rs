//! One man of either army.

use bevy::{math::DVec2, prelude::*};
use keshik_run::StatusSet;
use serde::{Deserialize, Serialize};

/// One man of either army. His entity also has an `Id`, a `Body`, a `Stride`, `Health`, and [`Enemy`] or [`Ally`].
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Soldier {
    /// His index in the bestiary.
    pub kind: u16,
    /// The place that he is making for.
    pub goal: DVec2,
    /// The tick at which he came into the world.
    pub arrived: u32,
    /// His regiment's number, counted from 1.
    #[serde(default)]
    pub regiment: u16,
    /// His place in it. The captain has 0.
    #[serde(default)]
    pub slot: u16,
    /// Ticks for which he stands, winding up an attack.
    pub(crate) wait: u16,
    /// Ticks for which he holds to his goal.
    pub(crate) rush: u16,
    /// Ticks left of the flash from a hit.
    pub smarting: u8,
    /// What lingers on him.
    #[serde(default)]
    pub statuses: StatusSet,
}

impl Soldier {
    /// In place of a regiment's number: he goes to his goal and stays there.
    pub const ERRAND: u16 = u16::MAX;
}

/// Marks a [`Soldier`] who is against the players.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Enemy;

/// Marks a [`Soldier`] who is on their side.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ally;
