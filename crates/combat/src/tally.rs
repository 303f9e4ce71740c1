//! What the run has earned.

use std::collections::BTreeMap;

use bevy::prelude::*;
use keshik_core::{Falls, Hits, Striker};
use serde::{Deserialize, Serialize};

/// The score, the silver, and who did the damage.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// Enemies felled.
    pub kills: u32,
    /// Those of them that were bosses.
    pub bosses: u32,
    /// Those felled by a hit that good riding had sharpened.
    pub keen_kills: u32,
    /// Those that the horse ran down.
    pub trampled: u32,
    /// The health that each striker has taken from the enemy.
    pub damage: BTreeMap<Striker, f64>,
    silver: u32,
    spent: u32,
    points: Vec<(String, u64)>,
}

impl Tally {
    /// All the points.
    pub fn score(&self) -> u64 {
        self.points.iter().fold(0, |sum, (_, points)| sum.saturating_add(*points))
    }

    /// The points, by what they were given for.
    pub fn breakdown(&self) -> &[(String, u64)] {
        &self.points
    }

    /// Gives points.
    pub fn award(&mut self, reason: &str, points: u64) {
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

    /// Adds silver.
    pub fn earn(&mut self, silver: u32) {
        self.silver = self.silver.saturating_add(silver);
    }

    /// Pays a trader.
    pub fn spend(&mut self, silver: u32) {
        self.spent = self.spent.saturating_add(silver);
    }
}

pub(crate) fn count(hits: Res<Hits>, falls: Res<Falls>, mut tally: ResMut<Tally>) {
    for hit in hits.iter() {
        *tally.damage.entry(hit.by).or_default() += f64::from(hit.damage);
    }
    for fall in falls.iter() {
        tally.kills += 1;
        tally.bosses += u32::from(fall.boss);
        tally.keen_kills += u32::from(fall.hit.keen);
        tally.trampled += u32::from(fall.hit.by == Striker::Hooves);
        tally.award(if fall.boss { "Bosses" } else { "Enemies felled" }, fall.score.into());
        if fall.hit.keen {
            tally.award("Fine riding", u64::from(fall.score / 2));
        }
    }
}
