//! The best that the player has done.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, Tally};
use keshik_core::{Clock, Difficulty, Hardship, Mode, Outcome, PerPlayer, Player, RunConfig};
use keshik_save::Stored;
use serde::{Deserialize, Serialize};

use crate::{
    Achievements,
    achievements::{Achievement, Feat},
    widgets::own,
};

/// This many rides are listed.
const RECENT: usize = 7;
/// The bytes of replays that nobody has asked to keep. Past this, the oldest are deleted.
const REPLAY_BUDGET: usize = 30 << 20;

/// A ride that is over.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ridden {
    pub(crate) mode: Mode,
    pub(crate) difficulty: Difficulty,
    pub(crate) seed: u64,
    pub(crate) outcome: Outcome,
    pub(crate) score: u64,
    pub(crate) seconds: f32,
    /// Its recording's path within the player's folder.
    pub(crate) replay: String,
    pub(crate) rank: u8,
    /// The keys of the first player's rider and weapons.
    pub(crate) rider: String,
    pub(crate) weapons: Vec<String>,
    /// Whether its rules were not the game's own.
    pub(crate) modded: bool,
}

impl Ridden {
    /// The run that this world holds.
    pub(crate) fn of(world: &World, replay: String) -> Self {
        let (config, armoury) = (world.resource::<RunConfig>(), world.resource::<Armoury>());
        let build = own::<PerPlayer<Build>>(world, Player::FIRST);
        Self {
            mode: config.mode,
            difficulty: config.difficulty,
            seed: config.seed,
            outcome: *world.resource(),
            score: world.resource::<Tally>().score(),
            seconds: world.resource::<Clock>().seconds(),
            replay,
            rank: config.rank,
            modded: false,
            rider: rider_key(armoury, &config.rider).to_owned(),
            weapons: build
                .iter()
                .flat_map(|build| build.weapons(armoury))
                .map(|weapon| weapon.key.to_owned())
                .collect(),
        }
    }
}

/// The key of the rider that this word chooses.
pub(crate) fn rider_key<'a>(armoury: &'a Armoury, word: &str) -> &'a str {
    let riders = armoury.riders();
    &riders.iter().find(|(key, _)| key.eq_ignore_ascii_case(word)).unwrap_or(&riders[0]).0
}

#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// The best ride of each mode and difficulty.
    pub(crate) bests: Vec<Ridden>,
    /// The latest first.
    pub(crate) recent: Vec<Ridden>,
    /// The keys of the achievements that are earned.
    pub(crate) earned: BTreeSet<String>,
    most: BTreeMap<Feat, u64>,
    totals: BTreeMap<Feat, u64>,
    /// The progress of each achievement that is for one rider, by its key.
    own: BTreeMap<String, u64>,
    /// The highest rank that is open to each rider.
    ranks: BTreeMap<String, u8>,
    /// The path and size of each replay that may be deleted, the oldest first. No other ever is.
    spare: Vec<(String, usize)>,
}

impl Stored for Records {
    const NAME: &'static str = "records";
    const VERSION: u32 = 2;
}

impl Records {
    pub(crate) fn total(&self, feat: Feat) -> u64 {
        self.totals.get(&feat).copied().unwrap_or(0)
    }

    /// Notes a new replay, and gives those that no longer fit the budget. That of a listed ride stays.
    pub(crate) fn shelve(&mut self, file: &str, bytes: usize) -> Vec<String> {
        self.keep(file);
        let mut over =
            (self.spare.iter().map(|(_, bytes)| bytes).sum::<usize>() + bytes).saturating_sub(REPLAY_BUDGET);
        let listed = |file: &str| self.bests.iter().chain(&self.recent).any(|ride| ride.replay == file);
        let goes = |(file, bytes): &mut (String, usize)| {
            let goes = over > 0 && !listed(file);
            over = over.saturating_sub(*bytes * usize::from(goes));
            goes
        };
        let gone = self.spare.extract_if(.., goes).map(|(file, _)| file).collect();
        self.spare.push((file.to_owned(), bytes));
        gone
    }

    pub(crate) fn keep(&mut self, file: &str) {
        self.spare.retain(|(spare, _)| spare != file);
    }

    pub(crate) fn is_kept(&self, file: &str) -> bool {
        self.spare.iter().all(|(spare, _)| spare != file)
    }

    pub(crate) fn best(&self, mode: Mode, difficulty: Difficulty, modded: bool) -> u64 {
        self.bests
            .iter()
            .find(|best| (best.mode, best.difficulty, best.modded) == (mode, difficulty, modded))
            .map_or(0, |best| best.score)
    }

    /// How far the player has come towards an achievement's goal.
    pub(crate) fn progress(&self, achievement: &Achievement) -> u64 {
        let counts = if achievement.in_all { &self.totals } else { &self.most };
        if achievement.only.is_some() {
            self.own.get(&achievement.key)
        } else {
            counts.get(&achievement.feat)
        }
        .copied()
        .unwrap_or(0)
    }

    /// The same, from 0 to 1.
    pub(crate) fn share(&self, achievement: &Achievement) -> f32 {
        (self.progress(achievement) as f32 / achievement.goal.get() as f32).min(1.0)
    }

    /// Whether the next ride can earn it.
    pub(crate) fn is_open(&self, achievement: &Achievement) -> bool {
        !self.earned.contains(&achievement.key)
            && achievement.after.iter().all(|earlier| self.earned.contains(earlier.get_ref()))
    }

    /// Those that the next ride can earn, the nearest first.
    pub(crate) fn nearest<'a>(&self, achievements: &'a Achievements) -> Vec<&'a Achievement> {
        let mut open: Vec<_> =
            achievements.0.iter().filter(|achievement| self.is_open(achievement)).collect();
        open.sort_by(|a, b| self.share(b).total_cmp(&self.share(a)));
        open
    }

    pub(crate) fn locked(&self, achievements: &Achievements) -> BTreeSet<String> {
        achievements
            .0
            .iter()
            .filter(|achievement| !self.earned.contains(&achievement.key))
            .filter_map(Achievement::prize)
            .collect()
    }

    pub(crate) fn rank(&self, rider: &str) -> u8 {
        self.ranks.get(rider).copied().unwrap_or(0).min(Hardship::ALL.len() as u8)
    }

    /// Enters a ride, and gives the achievements that it has earned. A modded one earns nothing.
    pub(crate) fn enter(
        &mut self,
        ride: Ridden,
        feats: &[(Feat, u32)],
        achievements: &Achievements,
    ) -> Vec<Achievement> {
        if ride.score > self.best(ride.mode, ride.difficulty, ride.modded) {
            self.bests.retain(|best| {
                (best.mode, best.difficulty, best.modded) != (ride.mode, ride.difficulty, ride.modded)
            });
            self.bests.push(ride.clone());
        }
        self.recent.insert(0, ride.clone());
        self.recent.truncate(RECENT);
        if ride.modded {
            return Vec::new();
        }
        if ride.outcome == Outcome::Won && ride.difficulty >= Difficulty::Normal {
            let open = self.ranks.entry(ride.rider.clone()).or_default();
            *open = ride.rank.saturating_add(1).max(*open);
        }
        for achievement in achievements.0.iter().filter(|achievement| {
            achievement.only.as_ref().is_some_and(|rider| rider.eq_ignore_ascii_case(&ride.rider))
        }) {
            let count = feats
                .iter()
                .find(|(feat, _)| *feat == achievement.feat)
                .map_or(0, |(_, count)| u64::from(*count));
            let own = self.own.entry(achievement.key.clone()).or_default();
            *own = if achievement.in_all { own.saturating_add(count) } else { count.max(*own) };
        }

        for &(feat, count) in feats {
            let (most, total) = (self.most.entry(feat).or_default(), self.totals.entry(feat).or_default());
            (*most, *total) = ((*most).max(count.into()), total.saturating_add(count.into()));
        }
        let reached = |achievement: &&Achievement| {
            self.is_open(achievement) && self.progress(achievement) >= achievement.goal.get()
        };
        let earned: Vec<_> = achievements.0.iter().filter(reached).cloned().collect();
        self.earned.extend(earned.iter().map(|achievement| achievement.key.clone()));
        earned
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keshik_save::keep::<Records>);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_old_replays_that_are_neither_listed_nor_kept_are_deleted() {
        let (mut records, third) = (Records::default(), REPLAY_BUDGET / 3);
        records.bests.push(Ridden { replay: "best".into(), ..default() });
        for file in ["kept", "best", "old"] {
            assert!(records.shelve(file, third).is_empty());
        }
        records.keep("kept");
        assert!(records.shelve("newer", third).is_empty());
        assert_eq!(records.shelve("newest", third), ["old"]);
    }
}
