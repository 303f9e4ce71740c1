//! What a run starts from.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Boosts, Corps, Engagement, Leadership, Player, RankRule};

/// The kind of run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// Two armies, until one breaks.
    Battle(Battle),
}

/// Which battle, and how large.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    enemies: u32,
    allies: u32,
    /// Its place in `battles.toml`, or `None` for a random one.
    pub set: Option<u8>,
}

impl Battle {
    /// The most men on each side.
    pub const LARGEST: u32 = 100_000;

    /// A random one, between armies of these sizes.
    pub fn new(enemies: u32, allies: u32) -> Self {
        Self { enemies, allies, set: None }
    }

    /// The enemy's men, and the players'.
    pub fn sizes(self) -> (u32, u32) {
        (self.enemies.min(Self::LARGEST), self.allies.min(Self::LARGEST))
    }
}

/// What sets a [`Mode`] apart. Every crate asks these, and none asks which mode it is.
#[derive(Clone, Copy, Debug)]
pub struct ModeRules {
    /// The mode's name in files and in the keys of messages.
    pub key: &'static str,
    /// Whether players and their troops can fall.
    pub mortal: bool,
    /// Whether players start small and gain levels. If not, they start with a full warband and a seasoned weapon.
    pub grows: bool,
    /// Whether they start with every weapon.
    pub every_weapon: bool,
    /// Whether enemies keep arriving.
    pub waves: bool,
    /// Whether there are objectives.
    pub objectives: bool,
    /// Whether the objectives come round again after the warlord.
    pub loops: bool,
    /// Whether the run counts for achievements and ranks.
    pub counts: bool,
    /// Whether it is saved as it goes, and pays the town.
    pub saved: bool,
    /// Whether it has so many men that the view may pull right back, and a slow machine may slow it down.
    pub massed: bool,
    /// What a blow to a player is multiplied by. One who cannot grow has no armour to match the enemy.
    pub harm: f32,
    /// Whether another player can join while it runs.
    pub drop_in: bool,
    /// The second of a ride whose enemies it always has, if they do not grow with the clock.
    pub frozen_at: Option<f32>,
}

const STORY: ModeRules = ModeRules {
    key: "story",
    mortal: true,
    grows: true,
    every_weapon: false,
    waves: true,
    objectives: true,
    loops: false,
    counts: true,
    saved: true,
    massed: false,
    harm: 1.0,
    drop_in: true,
    frozen_at: None,
};
const HORDE: ModeRules = ModeRules {
    key: "horde",
    mortal: false,
    grows: false,
    every_weapon: true,
    waves: false,
    objectives: false,
    counts: false,
    saved: false,
    massed: true,
    harm: 0.3,
    frozen_at: Some(330.0),
    ..STORY
};

impl Mode {
    /// Its rules.
    pub fn rules(self) -> ModeRules {
        match self {
            Self::Story => STORY,
            Self::Daily => ModeRules { key: "daily", ..STORY },
            Self::Endless => ModeRules { key: "endless", loops: true, ..STORY },
            Self::Horde(_) => HORDE,
            Self::Battle(_) => {
                ModeRules { key: "battle", mortal: true, saved: true, every_weapon: false, ..HORDE }
            }
        }
    }

    /// The size of the horde, in a [`Horde`](Self::Horde) run.
    pub fn horde(self) -> Option<u32> {
        if let Self::Horde(count) = self { Some(count.min(1_000_000)) } else { None }
    }

    /// The half axes of the plain that a [`Horde`](Self::Horde) or a [`Battle`] takes up, or else zero.
    pub fn field(self) -> Vec2 {
        if let Self::Battle(battle) = self {
            return Vec2::new(58.0, 52.0) * ((battle.sizes().0 + battle.sizes().1) as f32).sqrt()
                + Vec2::new(3000.0, 1500.0);
        }
        Vec2::new(1.0, 0.7) * (self.horde().unwrap_or(0) as f32).sqrt() * 74.0
    }
}

/// How hard the enemy is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
pub struct RunConfig {
    /// The source of all chance in the run.
    pub seed: u64,
    /// The kind of run.
    pub mode: Mode,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The first player's key in `riders.toml`. Any other word is the first rider.
    pub rider: String,
    /// What the town gives.
    pub perks: Boosts,
    /// The rider of each further player who is there from the start. Past three they are left out.
    pub partners: Vec<String>,
    /// From 0, Normal, to 10.
    pub rank: u8,
    /// What does not turn up in this run, each as a kind and a key, such as `relic/paiza`.
    pub locked: BTreeSet<String>,
    /// Whether each player has a screen of their own, and so may ride apart.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub apart: bool,
    /// In a battle, a bit for each player who takes the enemy general's place.
    #[serde(skip_serializing_if = "is_zero")]
    pub rivals: u8,
    /// In a battle, the armies themselves, in place of a set battle's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engagement: Option<Engagement>,
}

fn is_zero(bits: &u8) -> bool {
    *bits == 0
}

impl RunConfig {
    /// A run of this kind, from this seed.
    pub fn new(seed: u64, mode: Mode) -> Self {
        Self { seed, mode, ..default() }
    }

    /// Whether it is a battle with players on both sides.
    pub fn is_versus(&self) -> bool {
        let commands = |player: Player| self.rivals >> player.index() & 1 != 0;
        matches!(self.mode, Mode::Battle(_)) && self.rivals != 0 && !self.players().all(commands)
    }

    /// Whether this player commands the enemy.
    pub fn is_rival(&self, player: Player) -> bool {
        self.is_versus() && self.rivals >> player.index() & 1 != 0
    }

    /// How a corps is led.
    pub fn leader(&self, corps: Corps) -> Leadership {
        self.engagement.as_ref().map(|engagement| engagement.leader(corps)).unwrap_or_default()
    }

    /// Whether its rank has this rule.
    pub fn has(&self, rule: RankRule) -> bool {
        (rule as u8) < self.rank
    }

    /// Whether the weapon, relic, ware or find of this key is kept out of it.
    pub fn is_locked(&self, kind: &str, key: &str) -> bool {
        self.locked.contains(&format!("{kind}/{key}"))
    }

    /// Those who are there from the start.
    pub fn players(&self) -> impl Iterator<Item = Player> + use<> {
        Player::ALL.into_iter().take(1 + self.partners.len())
    }

    /// The key of a player's rider. One who joins later rides as the first player does.
    pub fn rider_of(&self, player: Player) -> &str {
        player.index().checked_sub(1).and_then(|seat| self.partners.get(seat)).unwrap_or(&self.rider)
    }
}
