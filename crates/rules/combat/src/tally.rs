//! What the run has earned.

use std::{collections::BTreeMap, sync::OnceLock};

use bevy::prelude::*;
use keshik_run::{Boosts, Falls, Hits, Player, Stat, Striker};
use serde::{Deserialize, Serialize};

/// The score, the silver, and who did the damage.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// Enemies felled.
    pub kills: u32,
    /// Those of them that were bosses.
    pub bosses: u32,
    /// Those felled by a critical hit.
    #[serde(rename = "keen_kills")]
    pub critical_kills: u32,
    /// Those that the horse ran down.
    pub trampled: u32,
    /// Those that fire felled.
    #[serde(default)]
    pub burned: u32,
    /// Those that the warband felled.
    #[serde(default)]
    pub warband_kills: u32,
    /// Those that carried a banner.
    #[serde(default)]
    pub captains: u32,
    /// Great chests opened.
    #[serde(default)]
    pub chests: u32,
    /// What struck the latest blow that a player took.
    #[serde(default)]
    pub last_blow: Option<crate::Cause>,
    /// The health that each of each player's strikers has taken from the enemy.
    #[serde(default)]
    pub dealt: BTreeMap<(Player, Striker), f64>,
    silver: u32,
    spent: u32,
    /// By the key of what they were given for.
    pub(crate) points: Vec<(String, u64)>,
    /// The same in words, which are no part of the state.
    #[serde(skip)]
    worded: OnceLock<Vec<(String, u64)>>,
}

impl Tally {
    /// All the points.
    pub fn score(&self) -> u64 {
        self.points.iter().fold(0, |sum, (_, points)| sum.saturating_add(*points))
    }

    /// The points, by what they were given for.
    pub fn breakdown(&self) -> &[(String, u64)] {
        let words =
            |key: &String| keshik_text::lookup(&format!("points-{key}")).unwrap_or_else(|| key.clone());
        self.worded.get_or_init(|| self.points.iter().map(|(key, points)| (words(key), *points)).collect())
    }

    /// Gives points. The reason is shown as the message `points-REASON`, or else as it is.
    pub fn award(&mut self, reason: &str, points: u64) {
        self.worded.take();
        match self.points.iter_mut().find(|(known, _)| known == reason) {
            Some((_, sum)) => *sum += points,
            None => self.points.push((reason.to_owned(), points)),
        }
    }

    /// All the silver won. What the traders took still counts, so that buying never costs the town.
    pub fn silver(&self) -> u32 {
        self.silver
    }

    /// The part of it that has gone to traders.
    pub fn spent(&self) -> u32 {
        self.spent
    }

    /// The silver that a player with these boosts can spend.
    pub fn purse(&self, boosts: &Boosts) -> u32 {
        self.silver.saturating_add(boosts.count(Stat::Purse)).saturating_sub(self.spent)
    }

    /// Adds silver.
    pub fn earn(&mut self, silver: u32) {
        self.silver = self.silver.saturating_add(silver);
    }

    /// Pays a trader.
    pub fn spend(&mut self, silver: u32) {
        self.spent = self.spent.saturating_add(silver);
    }
}

pub(crate) fn count(
    hits: Res<Hits>,
    falls: Res<Falls>,
    routs: Res<keshik_run::Routs>,
    mut tally: ResMut<Tally>,
) {
    for hit in hits.iter() {
        *tally.dealt.entry((hit.player, hit.by)).or_default() += f64::from(hit.damage);
    }
    routs.iter().for_each(|rout| tally.award("routs", u64::from(rout.score) * 2));
    for fall in falls.iter() {
        tally.kills += 1;
        tally.bosses += u32::from(fall.boss);
        tally.critical_kills += u32::from(fall.hit.critical);
        tally.burned += u32::from(fall.hit.burning);
        tally.warband_kills += u32::from(fall.hit.by == Striker::Warband);
        tally.captains += u32::from(fall.captain);
        tally.trampled += u32::from(fall.hit.by == Striker::Hooves);
        tally.award(if fall.boss { "bosses" } else { "kills" }, fall.score.into());
        if fall.hit.critical {
            tally.award("riding", u64::from(fall.score / 2));
        }
    }
}
