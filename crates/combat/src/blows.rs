//! What happens when the hero and an enemy touch, and all that stands between a blow and the hero's health.

use bevy::prelude::*;
use keshik_core::{
    Body, Boosts, Circumstances, Clock, Crowd, Health, Hero, Hits, Levels, Outcome, Telegraphs, RunConfig, Stat,
    Striker, TICKS_PER_SECOND, ticks,
};
use keshik_horse::{Spur, HorseRules};
use serde::{Deserialize, Serialize};

use crate::{Armoury, feedback::Feedback};

/// A spurred horse strikes once in this many ticks, so that it hits each enemy about once.
const TRAMPLE_EVERY: u32 = 4;
/// Seconds that an empty shield takes to fill.
const RECHARGE: f32 = 3.0;
/// Seconds of safety after rising from a fall.
const REVIVAL: f32 = 3.0;

/// The hero's defences.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Guard {
    /// The share of each blow that an escort turns aside.
    pub escort: f32,
    shield: f32,
    /// Ticks left in which no blow lands.
    safe: u32,
    /// Ticks since the last blow.
    unhurt: u32,
    revived: u32,
}

impl Guard {
    /// The damage that the shield can still take.
    pub fn shield(&self) -> f32 {
        self.shield
    }
}

/// Speed is armour, except against a pike.
fn damage_taken(harm: f32, braced: bool, gallop: f32, armour: f32) -> f32 {
    harm * if braced { 0.4 + 1.2 * gallop } else { 1.0 - armour * gallop }
}

pub(crate) fn trample(
    hero: Single<(&Body, &Spur), With<Hero>>,
    (armoury, boosts, horse_rules): (Res<Armoury>, Res<Boosts>, Res<HorseRules>),
    (crowd, clock, levels): (Res<Crowd>, Res<Clock>, Res<Levels>),
    mut hits: ResMut<Hits>,
) {
    let (body, spur) = *hero;
    if spur.bursting() && clock.tick().is_multiple_of(TRAMPLE_EVERY) {
        let damage = armoury.rules.trample.value(&Circumstances::at(clock.seconds(), levels.0 + 1));
        crowd.touching(body.place, horse_rules.radius * 2.0, |offset, foe| {
            let shove = offset.normalize_or_zero() * 9.0 + body.velocity * 0.3;
            hits.strike(foe, Striker::Hooves, damage * boosts.factor(Stat::Trample), shove);
        });
    }
}

pub(crate) fn recover(
    mut health: Single<&mut Health, With<Hero>>,
    (armoury, boosts, horse_rules): (Res<Armoury>, Res<Boosts>, Res<HorseRules>),
    mut guard: ResMut<Guard>,
) {
    let full = (horse_rules.health + boosts.of(Stat::Health)).max(1.0);
    let gained = (full - health.full).max(0.0) + boosts.of(Stat::Mending).max(0.0) / TICKS_PER_SECOND;
    **health = Health { left: (health.left + gained).min(full), full };
    (guard.safe, guard.unhurt) = (guard.safe.saturating_sub(1), guard.unhurt.saturating_add(1));
    if guard.unhurt > ticks(armoury.rules.shield_wait) {
        let most = boosts.of(Stat::Shield).max(0.0);
        guard.shield = (guard.shield + most / (RECHARGE * TICKS_PER_SECOND)).min(most);
    }
}

pub(crate) fn take_blows(
    hero: Single<(&Body, &Spur, &mut Health), With<Hero>>,
    (armoury, boosts, horse_rules, config): (Res<Armoury>, Res<Boosts>, Res<HorseRules>, Res<RunConfig>),
    (crowd, telegraphs): (Res<Crowd>, Res<Telegraphs>),
    (mut guard, mut outcome): (ResMut<Guard>, ResMut<Outcome>),
    mut feedback_out: MessageWriter<Feedback>,
) {
    let ((body, spur, mut health), rules) = (hero.into_inner(), &armoury.rules);
    if guard.safe > 0 || config.mode.horde().is_some() {
        return;
    }
    let felt = |harm: f32, braced: bool| {
        if spur.bursting() && !braced {
            0.0
        } else {
            damage_taken(harm, braced, horse_rules.gallop(body), rules.armour)
        }
    };
    let mut worst = felt(telegraphs.harm_at(body.place), false);
    crowd.touching(body.place, horse_rules.radius, |offset, foe| {
        // A pike is only a pike from the front.
        worst = worst.max(felt(foe.harm, foe.braced && offset.dot(foe.velocity) < 0.0));
    });
    if worst <= 0.0 {
        return;
    }
    let damage = worst * (1.0 - guard.escort) / boosts.factor(Stat::Armour);
    let through = (damage - guard.shield).max(0.0);
    (health.left, guard.shield) = (health.left - through, (guard.shield - damage).max(0.0));
    (guard.safe, guard.unhurt) = (ticks(rules.respite * boosts.factor(Stat::Respite)), 0);
    feedback_out.write(Feedback::Hurt(through));
    if health.left <= 0.0 && guard.revived < boosts.count(Stat::Revivals) {
        (health.left, guard.safe, guard.revived) = (health.full / 2.0, ticks(REVIVAL), guard.revived + 1);
        feedback_out.write(Feedback::Revived);
    } else if health.left <= 0.0 {
        *outcome = Outcome::Died;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_falls_with_speed_to_half_at_a_full_gallop_but_a_pike_punishes_it() {
        assert_eq!([0.0, 0.5, 1.0].map(|gallop| damage_taken(20.0, false, gallop, 0.5)), [20.0, 15.0, 10.0]);
        assert_eq!([0.0, 1.0].map(|gallop| damage_taken(20.0, true, gallop, 0.5)), [8.0, 32.0]);
    }
}
