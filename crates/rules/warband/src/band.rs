//! A player's troops.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Aim, Body, Stride};
use serde::{Deserialize, Serialize};

use crate::{Order, WarbandFormation};

/// The most troops that a warband can have.
pub(crate) const MOST: usize = 300;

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
}

/// A player's troops, in the order of their places.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Warband {
    /// Its riders.
    pub riders: Vec<Trooper>,
    /// How they stand.
    pub formation: WarbandFormation,
    /// The way that the formation faces, in radians.
    pub(crate) heading: f32,
    most: u32,
    /// What they are doing.
    #[serde(default)]
    pub order: Order,
    /// Ticks until it can take another order.
    #[serde(default)]
    pub(crate) rest: u16,
    /// What the formation is drawn up on, while that is not the player.
    #[serde(default)]
    pub standard: Body,
    #[serde(default)]
    pub(crate) lost: u32,
}

impl Warband {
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

    /// How they stand.
    pub fn formation(&self) -> WarbandFormation {
        self.formation
    }

    /// What they are doing.
    pub fn order(&self) -> Order {
        self.order
    }

    /// From 0, just ordered, to 1, ready for another order.
    pub fn readiness(&self) -> f32 {
        1.0 - (f32::from(self.rest) / f32::from(crate::orders::REST)).min(1.0)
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
            });
        }
        // Each kind rides together, and the later kinds in front.
        self.riders.sort_by_key(|rider| (!rider.companion, std::cmp::Reverse(rider.kind)));
        self.most = self.most.max(self.count() as u32);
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
