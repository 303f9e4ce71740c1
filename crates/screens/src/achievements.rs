//! What there is to achieve, as `achievements.toml` describes it.

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, Tally};
use keshik_core::{
    Clock, Difficulty, Mode, Outcome, Party, PerPlayer, RunConfig,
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
    let (tally, config, won) = (
        world.resource::<Tally>(),
        world.resource::<RunConfig>(),
        *world.resource::<Outcome>() == Outcome::Won,
    );
    let party = world.resource::<Party>();
    let most = |count: fn(EntityRef, &Armoury) -> Option<usize>| {
        party
            .iter()
            .filter_map(|member| count(world.entity(member.entity), world.resource()))
            .max()
            .unwrap_or(0) as u32
    };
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
        (Feat::Riders, most(|player, _| Some(player.get::<PerPlayer<Warband>>()?.peak() as usize))),
        (
            Feat::Evolutions,
            most(|player, armoury| {
                Some(
                    player
                        .get::<PerPlayer<Build>>()?
                        .weapons(armoury)
                        .filter(|weapon| weapon.evolved)
                        .count(),
                )
            }),
        ),
        (Feat::Level, party.level()),
        (Feat::Silver, tally.silver()),
        (Feat::Seconds, world.resource::<Clock>().seconds() as u32),
    ]
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Achievement {
    #[serde(default)]
    pub(crate) name: String,
    #[serde(default)]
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
        let mut list: Vec<(_, Achievement)> = source.listed()?;
        for (key, Achievement { name, about, .. }) in &mut list {
            keshik_text::fill(name, &format!("achievement-{key}"), key);
            keshik_text::fill(about, &format!("achievement-{key}.about"), "");
        }
        for rider in list.iter().flat_map(|(_, achievement)| &achievement.rider) {
            source.refer(rider, "rider", armoury.riders().iter().map(|(key, _)| key.as_str()))?;
        }
        Ok(Self(list))
    }
}
