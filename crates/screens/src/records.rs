//! The best that the player has done.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use keshik_core::{Difficulty, Mode, Outcome};
use keshik_save::Stored;
use serde::{Deserialize, Serialize};

use crate::{
    Achievements,
    achievements::{Achievement, Feat},
};

/// This many rides are listed. The replays of older ones stay in their folder.
const RECENT: usize = 7;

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
}

impl Stored for Records {
    const NAME: &'static str = "records";
    const VERSION: u32 = 1;
}

impl Records {
    pub(crate) fn total(&self, feat: Feat) -> u64 {
        self.totals.get(&feat).copied().unwrap_or(0)
    }

    pub(crate) fn best(&self, mode: Mode, difficulty: Difficulty) -> u64 {
        self.bests
            .iter()
            .find(|best| (best.mode, best.difficulty) == (mode, difficulty))
            .map_or(0, |best| best.score)
    }

    /// How far the player has come towards an achievement's goal.
    pub(crate) fn progress(&self, achievement: &Achievement) -> u64 {
        if achievement.in_all { &self.totals } else { &self.most }
            .get(&achievement.feat)
            .copied()
            .unwrap_or(0)
    }

    /// The achievement that still stands between the player and a rider.
    pub(crate) fn lock<'a>(&self, rider: &str, achievements: &'a Achievements) -> Option<&'a Achievement> {
        let mut unearned = achievements.0.iter().filter(|(key, _)| !self.earned.contains(key));
        unearned.find(|(_, achievement)| achievement.unlocks(rider)).map(|(_, achievement)| achievement)
    }

    /// Enters a ride, and gives the achievements that it has earned.
    pub(crate) fn enter(
        &mut self,
        ride: Ridden,
        feats: &[(Feat, u32)],
        achievements: &Achievements,
    ) -> Vec<Achievement> {
        if ride.score > self.best(ride.mode, ride.difficulty) {
            self.bests.retain(|best| (best.mode, best.difficulty) != (ride.mode, ride.difficulty));
            self.bests.push(ride.clone());
        }
        self.recent.insert(0, ride);
        self.recent.truncate(RECENT);
        for &(feat, count) in feats {
            let (most, total) = (self.most.entry(feat).or_default(), self.totals.entry(feat).or_default());
            (*most, *total) = ((*most).max(count.into()), total.saturating_add(count.into()));
        }
        let new = achievements.0.iter().filter(|(key, achievement)| {
            self.progress(achievement) >= achievement.goal.get() && self.earned.insert(key.clone())
        });
        new.map(|(_, achievement)| achievement.clone()).collect()
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keshik_save::keep::<Records>);
}
