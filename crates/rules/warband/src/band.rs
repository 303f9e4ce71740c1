//! A player's troops.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Aim, Body, Stride};
use serde::{Deserialize, Serialize};

use crate::{WarbandRules, Wing};

/// The most troops that a warband can have.
pub(crate) const MOST: usize = 300;

/// The most that a small warband and the largest turn in a tick, in radians.
const WHEEL: [f32; 2] = [0.035, 0.01];

/// One rider of a warband.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Trooper {
    /// Where he is.
    pub body: Body,
    /// How his horse stands.
    pub gait: Stride,
    /// Where his bow points.
    pub aim: Aim,
    /// From 0, unhurt, to 1, fallen.
    pub(crate) wounds: f32,
    /// A companion shoots harder, and cannot fall.
    pub companion: bool,
    /// Its index among the kinds of troop.
    #[serde(default)]
    pub kind: u8,
    /// A veteran strikes harder, and bears more.
    #[serde(default)]
    pub veteran: bool,
}

impl Trooper {
    pub(crate) fn seasoning(&self) -> f32 {
        if self.veteran { keshik_run::Levy::VETERAN } else { 1.0 }
    }
}

/// A player's troops, in the order of their places.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Warband {
    /// Its riders.
    pub riders: Vec<Trooper>,
    /// The bows, the lances and the guards. One with no riders does nothing.
    #[serde(default)]
    pub wings: [Wing; 3],
    /// The way that those who follow the player face, in radians.
    pub(crate) heading: f32,
    most: u32,

    #[serde(default)]
    pub(crate) lost: u32,
    /// What each wing has done.
    #[serde(default)]
    pub deeds: [keshik_run::Deeds; 3],
    /// Whether its player commands the enemy, and so has divisions in place of wings.
    #[serde(default)]
    pub rival: bool,
}

impl Warband {
    pub(crate) fn of_rival() -> Self {
        Self { rival: true, ..default() }
    }

    /// The wing that a corps is, unless it is a division.
    pub fn wing(&self, corps: keshik_run::Corps) -> Option<&Wing> {
        self.wings.get(corps as usize).filter(|_| !self.rival)
    }

    /// How many ride with the player.
    pub fn count(&self) -> usize {
        self.riders.len()
    }

    /// The most that have ridden at once in this run.
    pub fn peak(&self) -> u32 {
        self.most
    }

    /// How many have fallen.
    pub fn lost(&self) -> u32 {
        self.lost
    }

    /// How many are in each wing.
    pub fn counts(&self, rules: &WarbandRules) -> [u16; 3] {
        let mut counts = [0; 3];
        self.riders.iter().for_each(|rider| counts[rules.troop(rider.kind).corps() as usize] += 1);
        counts
    }

    /// Turns the heading towards the player's course, the slower the more there are, and gives it.
    pub(crate) fn wheel(&mut self, leader: &Body) -> Vec2 {
        if leader.ground_speed() > 40.0 {
            let most = WHEEL[0].lerp(WHEEL[1], (self.count() as f32 / MOST as f32).sqrt());
            self.heading = Vec2::from_angle(self.heading).rotate_towards(leader.course(), most).to_angle();
        }
        Vec2::from_angle(self.heading)
    }

    /// Where each of them is.
    pub fn places(&self) -> impl Iterator<Item = DVec2> {
        self.riders.iter().map(|rider| rider.body.place)
    }

    /// Adds troops of the first kind around a place, up to 300 in all.
    pub fn recruit(&mut self, count: u32, place: DVec2) {
        self.enlist(0, count, place);
    }

    pub(crate) fn enlist(&mut self, kind: u8, count: u32, place: DVec2) {
        for rank in (0..count).take(MOST.saturating_sub(self.count())) {
            let offset =
                Vec2::from_angle(rank as f32 * 2.4) * (rank as f32 + 3.0).sqrt() * Vec2::new(48.0, 34.0);
            let (gait, aim) = (
                Stride::new(rank as f32 * 0.37 % 1.0),
                Aim { direction: None, draw: rank as f32 * 0.61 % 1.0 },
            );
            self.riders.push(Trooper {
                body: Body::at(place + offset.as_dvec2()),
                gait,
                aim,
                wounds: 0.0,
                companion: false,
                kind,
                veteran: false,
            });
        }
        // Each kind rides together, and the later kinds in front.
        self.riders.sort_by_key(|rider| (!rider.companion, std::cmp::Reverse(rider.kind)));
        self.most = self.most.max(self.count() as u32);
    }

    /// Takes over the troops of a player who leaves, as far as there is room.
    pub(crate) fn inherit(&mut self, riders: Vec<Trooper>) {
        self.riders.extend(riders);
        self.riders.truncate(MOST);
        self.enlist(0, 0, DVec2::ZERO);
    }

    /// Adds a companion, who takes the first place.
    pub fn befriend(&mut self, place: DVec2) {
        self.riders.truncate(MOST - 1);
        self.recruit(1, place);
        let last = self.count() - 1;
        self.riders[last].companion = true;
        self.riders[..].rotate_right(1);
    }
}
