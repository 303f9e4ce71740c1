//! A battle between armies that are given man by man, as a campaign's are.

use serde::{Deserialize, Serialize};

use crate::{Corps, Tactic};

/// How the enemy is drawn up. The players' army is always in lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Line behind line.
    #[default]
    Lines,
    /// Beyond the river.
    River,
    /// With both wings forward.
    Horns,
    /// Two regiments wide and very deep, as if caught on the march.
    Column,
    /// Half in front, and half behind.
    Pincer,
    /// One wing forward and the other refused.
    Echelon,
    /// Within the walls of a town.
    Siege,
}

/// The men of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levy {
    /// A key in `enemies.toml`, or for riders that of a troop in `warband.toml`.
    pub kind: String,
    /// How many there are.
    pub men: u32,
    /// How many of those are veterans.
    pub veterans: u32,
}

impl Levy {
    /// What a veteran's blows, health and resolve are multiplied by.
    pub const VETERAN: f32 = 1.35;
}

/// How a wing or a division carries out its orders. Each number is a share that is added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Leadership {
    /// Its speed under an order.
    pub pace: f32,
    /// The force of its charge, or of a division's blows.
    pub shock: f32,
    /// The force of its volleys.
    pub volley: f32,
    /// How soon it is ready again, or gets its order back.
    pub recovery: f32,
    /// The losses that it bears before it gives way.
    pub nerve: f32,
    /// How long it keeps up a volley or a feint.
    pub stamina: f32,
    /// The force of a charge from hiding.
    pub ambush: f32,
    /// The wounds that its men bear.
    pub mettle: f32,
    /// Whether even a wary general takes its feints.
    pub lures: bool,
    /// Whether it can hide on open ground.
    pub hides: bool,
    /// Whether it charges home on braced pikes.
    pub reckless: bool,
    /// Whether it swims after its target unbidden.
    pub swims: bool,
}

impl Leadership {
    /// What one of its shares multiplies by, from a quarter to four.
    pub fn factor(share: f32) -> f32 {
        if share.is_nan() { 1.0 } else { (1.0 + share).clamp(0.25, 4.0) }
    }
}

/// What a wing or a division has done in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deeds {
    /// The regiments that it has broken.
    pub broken: u16,
    /// The men of the largest, and how it was done.
    pub best: Option<(u16, Option<Tactic>)>,
}

impl Deeds {
    /// Counts a regiment of this strength.
    pub fn add(&mut self, strength: u16, how: Option<Tactic>) {
        self.broken = self.broken.saturating_add(1);
        if self.best.is_none_or(|(most, _)| strength > most) {
            self.best = Some((strength, how));
        }
    }
}

/// The two armies, their leaders and their field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Engagement {
    /// The slot of the campaign that it belongs to.
    pub slot: u8,
    /// The index of its land.
    pub land: u8,
    /// How the enemy stands.
    pub layout: Layout,
    /// The key of his general's habits, such as `fox`.
    pub general: String,
    /// The trick that he has seen before, and that now frightens his men less.
    pub wary: Option<Tactic>,
    /// His regiments, from the front line back.
    pub enemy: Vec<Levy>,
    /// The same for each column that comes up later.
    pub columns: Vec<Vec<Levy>>,
    /// The players' regiments.
    pub allied: Vec<Levy>,
    /// Their warband.
    pub riders: Vec<Levy>,
    /// The leader of each [`Corps`].
    pub leaders: [Leadership; 6],
    /// Their stone throwers.
    pub engines: u8,
    /// Whether the wings begin behind the enemy.
    pub encircling: bool,
    /// Whether their horses are blown.
    pub blown: bool,
    /// What every soldier's health is multiplied by.
    pub health: f32,
    /// The same for the resolve of the enemy's regiments, and of the players'.
    pub resolve: [f32; 2],
}

impl Engagement {
    /// The seconds after which night ends it, and the players draw off.
    pub const DAYLIGHT: f32 = 720.0;

    /// The leader of a corps.
    pub fn leader(&self, corps: Corps) -> Leadership {
        self.leaders[corps as usize]
    }
}
