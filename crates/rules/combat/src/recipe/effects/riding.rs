//! Damage that depends on how the player rides. Each can make a hit critical.

use bevy::prelude::*;
use keshik_content as content;
use keshik_run::{Boosts, Stat};
use serde::Deserialize;

use crate::recipe::{Cast, Effect, Field, Origin, Role};

/// A shot behind, from a gallop, is multiplied by `over_the_tail` of `combat.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OverTheTail {}

/// How much of the bonus a shot earns: all of it within 45° of the tail at a gallop, none to the side.
fn over_the_tail(shot: Vec2, ahead: Vec2, gallop: f32) -> f32 {
    (-shot.dot(ahead) * std::f32::consts::SQRT_2).clamp(0.0, 1.0) * (gallop / 0.8).min(1.0)
}

impl Effect for OverTheTail {
    fn role(&self) -> Role {
        Role::Scales
    }

    fn prepare(&self, cast: &mut Cast, way: Vec2, origin: &Origin, boosts: &Boosts, field: &Field) {
        let bonus = over_the_tail(way.normalize_or_zero(), origin.ahead, origin.gallop);
        cast.damage *= 1f32.lerp(field.armoury.rules.over_the_tail + boosts.of(Stat::Tail), bonus);
        cast.critical |= bonus > 0.6;
    }
}

/// The damage grows with the horse's speed, from a share of `least` at rest to all of it at a gallop.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Momentum {
    #[serde(default, deserialize_with = "content::not_negative")]
    least: f32,
    /// Whether it grows with the square of the speed.
    #[serde(default)]
    squared: bool,
    /// The share of a gallop above which it is critical.
    #[serde(default = "super::always", deserialize_with = "content::share")]
    critical: f32,
}

impl Effect for Momentum {
    fn role(&self) -> Role {
        Role::Scales
    }

    fn prepare(&self, cast: &mut Cast, _: Vec2, origin: &Origin, _: &Boosts, _: &Field) {
        cast.damage *= self.least.lerp(1.0, origin.gallop * if self.squared { origin.gallop } else { 1.0 })
            * crate::downhill(origin.descent);
        cast.critical |= origin.gallop > self.critical;
    }
}

/// The damage grows with the distance, and is double at this one.
#[derive(Debug, Deserialize)]
pub(super) struct LongShot(#[serde(deserialize_with = "content::distance")] f32);

impl Effect for LongShot {
    fn role(&self) -> Role {
        Role::Scales
    }

    fn prepare(&self, cast: &mut Cast, way: Vec2, _: &Origin, _: &Boosts, _: &Field) {
        let far = (way.length() / self.0).min(1.0);
        cast.damage *= 1.0 + far;
        cast.critical |= far > 0.8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_shot_behind_from_a_moving_horse_earns_the_bonus() {
        let bonus = |shot, gallop| over_the_tail(shot, Vec2::X, gallop);
        assert_eq!(
            [bonus(Vec2::NEG_X, 1.0), bonus(Vec2::NEG_X, 0.4), bonus(Vec2::NEG_X, 0.0)],
            [1.0, 0.5, 0.0]
        );
        assert_eq!([bonus(Vec2::X, 1.0), bonus(Vec2::Y, 1.0)], [0.0, 0.0]);
    }
}
