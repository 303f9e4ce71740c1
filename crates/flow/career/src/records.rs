//! The best that the player has done.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use keshik_run::{Difficulty, Mode, Outcome, RankRule};
use keshik_save::Stored;
use serde::{Deserialize, Serialize};

use crate::{Achievements, Feat, RunResult, achievements::Achievement};

/// This many rides are listed.
const RECENT: usize = 7;
/// The bytes of replays that nobody has asked to keep. Past this, the oldest are deleted.
const REPLAY_BUDGET: usize = 30 << 20;

/// A ride that is over.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RideRecord {
    /// Its kind.
    pub mode: Mode,
    /// How hard it was.
    pub difficulty: Difficulty,
    pub(crate) seed: u64,
    /// How it ended.
    pub outcome: Outcome,
    /// Its points.
    pub score: u64,
    /// Its length.
    pub seconds: f32,
    /// Its recording's path within the player's folder.
    pub replay: String,
    /// Its rank.
    pub rank: u8,
    /// The key of the first player's rider.
    pub rider: String,
    /// The keys of the first player's weapons.
    pub weapons: Vec<String>,
    /// Whether its rules were not the game's own.
    pub modded: bool,
}

impl RideRecord {
    /// What is kept of a result.
    pub fn of(result: &RunResult, replay: String, modded: bool) -> Self {
        let RunResult { ref config, outcome, score, seconds, .. } = *result;
        Self {
            mode: config.mode,
            difficulty: config.difficulty,
            seed: config.seed,
            rank: config.rank,
            outcome,
            score,
            seconds,
            replay,
            modded,
            rider: result.rider.clone(),
            weapons: result.weapons.clone(),
        }
    }
}

/// A player's bests, latest rides and achievements.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The best ride of each mode and difficulty.
    pub bests: Vec<RideRecord>,
    /// The latest first.
    pub recent: Vec<RideRecord>,
    /// The keys of the achievements that are earned.
    pub earned: BTreeSet<String>,
    most: BTreeMap<Feat, u64>,
    totals: BTreeMap<Feat, u64>,
    /// The progress of each achievement that is for one rider, by its key.
    own: BTreeMap<String, u64>,
    /// The highest rank that is open to each rider.
    ranks: BTreeMap<String, u8>,
    /// The path and size of each replay that may be deleted, the oldest first. No other ever is.
    pub(crate) spare: Vec<(String, usize)>,
}

impl Stored for Records {
    const NAME: &'static str = "records";
    const VERSION: u32 = 3;
}

impl Records {
    /// A feat's count over all rides.
    pub fn total(&self, feat: Feat) -> u64 {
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

    pub(crate) fn lists(&self, file: &str) -> bool {
        self.bests.iter().chain(&self.recent).any(|ride| ride.replay == file)
    }

    pub(crate) fn rename_replay(&mut self, from: &str, to: &str) {
        let listed = self.bests.iter_mut().chain(&mut self.recent).map(|ride| &mut ride.replay);
        listed
            .chain(self.spare.iter_mut().map(|(file, _)| file))
            .filter(|file| *file == from)
            .for_each(|file| to.clone_into(file));
    }

    /// Has a replay never deleted.
    pub fn keep(&mut self, file: &str) {
        self.spare.retain(|(spare, _)| spare != file);
    }

    /// Whether a replay is never deleted.
    pub fn is_kept(&self, file: &str) -> bool {
        self.spare.iter().all(|(spare, _)| spare != file)
    }

    /// The best score of this kind, or 0.
    pub fn best(&self, mode: Mode, difficulty: Difficulty, modded: bool) -> u64 {
        self.bests
            .iter()
            .find(|best| (best.mode, best.difficulty, best.modded) == (mode, difficulty, modded))
            .map_or(0, |best| best.score)
    }

    /// How far the player has come towards an achievement's goal.
    pub fn progress(&self, achievement: &Achievement) -> u64 {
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
    pub fn share(&self, achievement: &Achievement) -> f32 {
        (self.progress(achievement) as f32 / achievement.goal.get() as f32).min(1.0)
    }

    /// Whether it can be earned now.
    pub fn is_open(&self, achievement: &Achievement) -> bool {
        !self.earned.contains(&achievement.key)
            && achievement.after.iter().all(|earlier| self.earned.contains(earlier.get_ref()))
    }

    /// Those that can be earned now, the nearest first.
    pub fn nearest<'a>(&self, achievements: &'a Achievements) -> Vec<&'a Achievement> {
        let mut open: Vec<_> =
            achievements.0.iter().filter(|achievement| self.is_open(achievement)).collect();
        open.sort_by(|a, b| self.share(b).total_cmp(&self.share(a)));
        open
    }

    /// All that achievements have yet to unlock.
    pub fn locked(&self, achievements: &Achievements) -> BTreeSet<String> {
        achievements
            .0
            .iter()
            .filter(|achievement| !self.earned.contains(&achievement.key))
            .filter_map(Achievement::prize)
            .collect()
    }

    /// The highest rank that is open to a rider.
    pub fn rank(&self, rider: &str) -> u8 {
        self.ranks.get(rider).copied().unwrap_or(0).min(RankRule::ALL.len() as u8)
    }

    /// Enters a ride, and gives the achievements that it has earned. A battle, a horde and a modded ride earn none.
    pub fn enter(
        &mut self,
        ride: RideRecord,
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
        if ride.modded || !ride.mode.rules().counts {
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
        // One that this ride opens is paid at once, if it is met.
        let mut earned = Vec::new();
        while let Some(met) =
            achievements.0.iter().find(|own| self.is_open(own) && self.progress(own) >= own.goal.get())
        {
            self.earned.insert(met.key.clone());
            earned.push(met.clone());
        }
        earned
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_old_replays_that_are_neither_listed_nor_kept_are_deleted() {
        let (mut records, third) = (Records::default(), REPLAY_BUDGET / 3);
        records.bests.push(RideRecord { replay: "best".into(), ..default() });
        for file in ["kept", "best", "old"] {
            assert!(records.shelve(file, third).is_empty());
        }
        records.keep("kept");
        assert!(records.shelve("newer", third).is_empty());
        assert_eq!(records.shelve("newest", third), ["old"]);
    }
}
