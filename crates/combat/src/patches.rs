//! Fire and caltrops: ground that hurts the enemies who cross it.

use std::collections::VecDeque;

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Crowd, Hits, Telegraph, Striker, ticks};
use serde::{Deserialize, Serialize};

use crate::Style;

/// A patch bites once in this many ticks.
const PULSE: u32 = 20;
const FIRE_SECONDS: f32 = 3.0;
const CALTROP_SECONDS: f32 = 9.0;
/// The enemies that one handful of caltrops can lame.
const SPIKES: u32 = 5;
/// Past this many, the oldest go.
const MOST: usize = 200;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Patch {
    pub(crate) style: Style,
    pub(crate) place: DVec2,
    pub(crate) radius: f32,
    /// Ticks left.
    pub(crate) left: u32,
    by: Striker,
    damage: f32,
    bites: u32,
}

impl Patch {
    pub(crate) fn new(style: Style, by: Striker, damage: f32, place: DVec2, radius: f32) -> Self {
        let (seconds, bites) =
            if style == Style::Fire { (FIRE_SECONDS, u32::MAX) } else { (CALTROP_SECONDS, SPIKES) };
        Self { style, place, radius, left: ticks(seconds), by, damage, bites }
    }
}

#[derive(Resource, Debug, Default, Deref, Serialize, Deserialize)]
pub(crate) struct Patches(VecDeque<Patch>);

impl Patches {
    pub(crate) fn add(&mut self, patch: Patch) {
        if self.0.len() >= MOST {
            self.0.pop_front();
        }
        self.0.push_back(patch);
    }
}

pub(crate) fn bite(crowd: Res<Crowd>, mut patches: ResMut<Patches>, mut hits: ResMut<Hits>) {
    patches.0.retain_mut(|patch| {
        if patch.left.is_multiple_of(PULSE) {
            crowd.touching(patch.place, patch.radius, |offset, foe| {
                if patch.bites > 0 && offset.y.abs() < patch.radius * Telegraph::TILT + foe.radius {
                    patch.bites -= 1;
                    hits.strike(foe, patch.by, patch.damage, Vec2::ZERO);
                }
            });
        }
        patch.left = patch.left.saturating_sub(1);
        patch.left > 0 && patch.bites > 0
    });
}
