//! The hero's bow.

use bevy::prelude::*;
use keshik_core::{Aim, Body, Crowd, Hero, Outcome, Reins, TICKS_PER_SECOND, content};
use keshik_horse::Steed;
use serde::{Deserialize, Serialize};

use crate::{
    Rules,
    arrows::{Arrow, Arrows},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BowRules {
    #[serde(deserialize_with = "content::positive")]
    damage: f32,
    #[serde(deserialize_with = "content::positive")]
    seconds: f32,
    #[serde(deserialize_with = "content::positive")]
    range: f32,
    #[serde(deserialize_with = "content::positive")]
    speed: f32,
    #[serde(deserialize_with = "content::not_negative")]
    shove: f32,
    #[serde(deserialize_with = "content::positive")]
    over_the_tail: f32,
}

#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bow {
    /// From 0, just loosed, to 1, ready.
    draw: f32,
}

/// How much of the bonus a shot earns: all of it within 45° of the tail at a gallop, none to the side.
fn over_the_tail(shot: Vec2, velocity: Vec2, gallop: f32) -> f32 {
    (-shot.dot(velocity.normalize_or_zero()) * std::f32::consts::SQRT_2).clamp(0.0, 1.0)
        * (gallop / 0.8).min(1.0)
}

pub(crate) fn shoot(
    hero: Single<(&Body, &mut Aim), With<Hero>>,
    rules: Res<Rules>,
    steed: Res<Steed>,
    reins: Res<Reins>,
    crowd: Res<Crowd>,
    outcome: Res<Outcome>,
    mut bow: ResMut<Bow>,
    mut arrows: ResMut<Arrows>,
) {
    let ((body, mut aim), rules) = (hero.into_inner(), &rules.bow);
    let speed = rules.speed / TICKS_PER_SECOND;
    let nearest = || {
        let (offset, foe) = crowd.nearest(body.place, rules.range, |_, _| true)?;
        Some(offset + foe.velocity * offset.length() / speed)
    };
    let target =
        reins.aim().map(|way| way * rules.range).or_else(nearest).filter(|_| *outcome == Outcome::Running);

    bow.draw = (bow.draw + 1.0 / (rules.seconds * TICKS_PER_SECOND)).min(1.0);
    *aim = Aim {
        direction: target.and_then(Vec2::try_normalize),
        draw: bow.draw.min(if target.is_some() { 1.0 } else { 0.4 }),
    };
    if let Some((target, way)) = target.zip(aim.direction).filter(|_| bow.draw >= 1.0) {
        bow.draw = 0.0;
        let bonus = over_the_tail(way, body.velocity, steed.gallop(body));
        let mut arrow = Arrow::new(body.place, way * speed, target.length() + 90.0);
        arrow.damage = rules.damage * 1f32.lerp(rules.over_the_tail, bonus);
        (arrow.shove, arrow.keen) = (rules.shove, bonus > 0.6);
        arrows.push(arrow);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_shot_behind_from_a_moving_horse_earns_the_bonus() {
        let bonus = |shot, gallop| over_the_tail(shot, Vec2::X * 9.0, gallop);
        assert_eq!(
            [bonus(Vec2::NEG_X, 1.0), bonus(Vec2::NEG_X, 0.4), bonus(Vec2::NEG_X, 0.0)],
            [1.0, 0.5, 0.0]
        );
        assert_eq!([bonus(Vec2::X, 1.0), bonus(Vec2::Y, 1.0)], [0.0, 0.0]);
    }
}
