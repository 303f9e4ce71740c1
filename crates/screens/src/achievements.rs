//! What there is to achieve, as `achievements.toml` describes it.

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, Tally};
use keshik_core::{
    Clock, Difficulty, Levels, Mode, Outcome, RunConfig,
    content::{Content, ContentError},
};
use keshik_story::Quest;
use keshik_warband::Warband;
use serde::{Deserialize, Serialize};
use toml::Spanned;

/// Something that is counted in each ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feat {
    Rides,
    Wins,
    HardWins,
    DailyWins,
    Camps,
    Bosses,
    Kills,
    KeenKills,
    Trampled,
    Riders,
    Evolutions,
    Level,
    Silver,
    Seconds,
}

/// Each feat of the run in progress.
pub(crate) fn feats(world: &World) -> [(Feat, u32); 14] {
    let (tally, config, won) =
        (world.resource::<Tally>(), world.resource::<RunConfig>(), *world.resource::<Outcome>() == Outcome::Won);
    let evolved = world.resource::<Build>().weapons(world.resource()).filter(|weapon| weapon.evolved);
    [
        (Feat::Rides, 1),
        (Feat::Wins, won.into()),
        (Feat::HardWins, (won && config.difficulty == Difficulty::Hard).into()),
        (Feat::DailyWins, (won && config.mode == Mode::Daily).into()),
        (Feat::Camps, world.resource::<Quest>().freed()),
        (Feat::Bosses, tally.bosses),
        (Feat::Kills, tally.kills),
        (Feat::KeenKills, tally.keen_kills),
        (Feat::Trampled, tally.trampled),
        (Feat::Riders, world.resource::<Warband>().peak()),
        (Feat::Evolutions, evolved.count() as u32),
        (Feat::Level, world.resource::<Levels>().0 + 1),
        (Feat::Silver, tally.silver()),
        (Feat::Seconds, world.resource::<Clock>().seconds() as u32),
    ]
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Achievement {
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) feat: Feat,
    pub(crate) goal: std::num::NonZeroU64,
    /// Whether all rides count together, and not only the best.
    #[serde(default)]
    pub(crate) in_all: bool,
    rider: Option<Spanned<String>>,
}

impl Achievement {
    /// Whether it unlocks the rider of this key.
    pub(crate) fn unlocks(&self, key: &str) -> bool {
        self.rider.as_ref().is_some_and(|rider| rider.get_ref().trim().eq_ignore_ascii_case(key))
    }
}

/// The contents of `achievements.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Achievements(pub(crate) Vec<(String, Achievement)>);

impl Achievements {
    /// Reads the file.
    ///
    /// # Errors
    /// When it is wrong, or names a rider that there is not.
    pub fn load(content: &Content, armoury: &Armoury) -> Result<Self, ContentError> {
        let source = content.source("achievements.toml")?;
        let list: Vec<(_, Achievement)> = source.listed()?;
        for rider in list.iter().flat_map(|(_, achievement)| &achievement.rider) {
            source.refer(rider, "rider", armoury.riders().iter().map(|(key, _)| key.as_str()))?;
        }
        Ok(Self(list))
    }
}
