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
    Rank,
    Routs,
    Finds,
    Chests,
    Relics,
    Burned,
    Captains,
    WarbandKills,
    Spent,
    Caravans,
    Herds,
    Fords,
    Messengers,
    Sieges,
}

/// Each feat of the run in progress.
pub(crate) fn feats(world: &World) -> Vec<(Feat, u32)> {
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
    let quest = world.resource::<Quest>();
    let won_of = |kind: &str| {
        quest.route().iter().take(quest.freed() as usize).filter(|key| *key == kind).count() as u32
    };
    vec![
        (Feat::Rank, u32::from(won) * u32::from(config.rank)),
        (Feat::Routs, world.resource::<keshik_enemies::Regiments>().broken()),
        (Feat::Finds, world.resource::<keshik_story::Finds>().taken()),
        (Feat::Chests, tally.chests),
        (
            Feat::Relics,
            most(|player, armoury| {
                Some(
                    player
                        .get::<PerPlayer<Build>>()?
                        .relics(armoury)
                        .filter(|relic| armoury.rarity(relic.key).is_some())
                        .count(),
                )
            }),
        ),
        (Feat::Burned, tally.burned),
        (Feat::Captains, tally.captains),
        (Feat::WarbandKills, tally.warband_kills),
        (Feat::Spent, tally.spent()),
        (Feat::Caravans, won_of("caravan")),
        (Feat::Herds, won_of("herd")),
        (Feat::Fords, won_of("ford")),
        (Feat::Messengers, won_of("messenger")),
        (Feat::Sieges, won_of("siege")),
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
    #[serde(skip)]
    pub(crate) key: String,
    #[serde(default)]
    pub(crate) trick: String,
    #[serde(default)]
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) about: String,
    pub(crate) feat: Feat,
    pub(crate) goal: std::num::NonZeroU64,
    /// Whether all rides count together, and not only the best.
    #[serde(default)]
    pub(crate) in_all: bool,
    /// The rider whose rides alone count.
    #[serde(rename = "as")]
    pub(crate) only: Option<String>,
    /// The achievement that an earlier ride must have earned.
    pub(crate) after: Option<Spanned<String>>,
    rider: Option<Spanned<String>>,
    unlocks: Option<Spanned<String>>,
}

impl Achievement {
    /// What it unlocks, as a kind and a key.
    pub(crate) fn prize(&self) -> Option<String> {
        let rider = self.rider.as_ref().map(|rider| format!("rider/{}", rider.get_ref()));
        rider.or(self.unlocks.as_ref().map(|thing| thing.get_ref().clone()))
    }
}

/// The contents of `achievements.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Achievements(pub(crate) Vec<Achievement>);

impl Achievements {
    /// Reads the file.
    ///
    /// # Errors
    /// When it is wrong, or names a rider, a weapon, a relic or an achievement that there is not.
    pub fn load(content: &Content, armoury: &Armoury) -> Result<Self, ContentError> {
        let source = content.source("achievements.toml")?;
        let list: Vec<(String, Achievement)> = source.listed()?;
        let keys: Vec<_> = list.iter().map(|(key, _)| key.clone()).collect();
        let riders: Vec<_> = armoury.riders().iter().map(|(key, _)| key.clone()).collect();
        let weapons = armoury.weapons().map(|(key, _)| format!("weapon/{key}"));
        let things: Vec<_> = weapons.chain(armoury.relics().map(|key| format!("relic/{key}"))).collect();
        let mut all = Vec::new();
        for (key, mut achievement) in list {
            let Achievement { name, about, trick, rider, unlocks, after, goal, .. } = &mut achievement;
            keshik_text::fill(name, &format!("achievement-{key}"), &key);
            let message = format!("achievement-{key}.about");
            if about.is_empty() && keshik_text::lookup(&message).is_some() {
                *about = keshik_text::tr!(message, goal = keshik_text::grouped(goal.get()));
            }
            keshik_text::fill(trick, &format!("achievement-{key}.trick"), "");
            for (reference, what, known) in [
                (rider, "rider", &riders),
                (unlocks, "weapon or relic", &things),
                (after, "achievement", &keys),
            ] {
                let Some(name) = reference else { continue };
                match source.refer(name, what, known.iter().map(String::as_str)) {
                    Ok(index) => name.get_mut().clone_from(&known[index]),
                    Err(fault) if content.is_overridden("achievements.toml") => return Err(fault),
                    // A mod need not have all that the game's own achievements unlock.
                    Err(_) => *reference = None,
                }
            }
            all.push(Achievement { key, ..achievement });
        }
        Ok(Self(all))
    }

    /// The key of each.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|achievement| achievement.key.as_str())
    }
}
