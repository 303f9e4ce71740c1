//! What a run has come to.

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, Tally};
use keshik_run::{Clock, Difficulty, Mode, Outcome, Party, PerPlayer, RunConfig};
use keshik_story::Quest;
use keshik_warband::Warband;
use serde::{Deserialize, Serialize};

/// Something that is counted in each ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is its name")]
pub enum Feat {
    Rides,
    Wins,
    HardWins,
    DailyWins,
    Camps,
    Bosses,
    Kills,
    #[serde(rename = "keen_kills")]
    CriticalKills,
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

/// All that the records, the unlocks and the pay need to know of a run.
#[derive(Clone, Debug)]
pub struct RunResult {
    /// What it started from.
    pub config: RunConfig,
    /// How it ended for those at this screen. One that was left is still running.
    pub outcome: Outcome,
    /// Its points.
    pub score: u64,
    /// Its length.
    pub seconds: f32,
    /// All the silver won.
    pub silver: u32,
    /// The key of the first player's rider.
    pub rider: String,
    /// The keys of their weapons.
    pub weapons: Vec<String>,
    /// What achievements count.
    pub feats: Vec<(Feat, u32)>,
}

impl RunResult {
    /// That of the run which this world holds.
    pub fn of(world: &World) -> Self {
        let (config, armoury, tally) =
            (world.resource::<RunConfig>(), world.resource::<Armoury>(), world.resource::<Tally>());
        let build =
            world.resource::<Party>().first().and_then(|first| world.get::<PerPlayer<Build>>(first.entity));
        let rival = world.resource::<Party>().is_rivals_screen();
        Self {
            config: config.clone(),
            outcome: match (*world.resource(), rival) {
                (Outcome::Won, true) => Outcome::Died,
                (Outcome::Died, true) => Outcome::Won,
                (outcome, _) => outcome,
            },
            score: tally.score(),
            seconds: world.resource::<Clock>().seconds(),
            silver: if rival { 0 } else { tally.silver() },
            rider: armoury.rider_key(&config.rider).to_owned(),
            weapons: build
                .iter()
                .flat_map(|build| build.weapons(armoury))
                .map(|weapon| weapon.key.to_owned())
                .collect(),
            feats: feats(world),
        }
    }
}

/// Each feat of the run in progress.
fn feats(world: &World) -> Vec<(Feat, u32)> {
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
        quest.route().iter().take(quest.objectives_won() as usize).filter(|key| *key == kind).count() as u32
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
        (Feat::Camps, world.resource::<Quest>().objectives_won()),
        (Feat::Bosses, tally.bosses),
        (Feat::Kills, tally.kills),
        (Feat::CriticalKills, tally.critical_kills),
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
