//! What happens when the hero and an enemy touch.

use bevy::prelude::*;
use keshik_core::{Body, Clock, Crowd, Health, Hero, Hit, Hits, Mode, Outcome, Setup, Shake, ticks};
use keshik_horse::{Spur, Steed};
use serde::{Deserialize, Serialize};

use crate::Rules;

/// A spurred horse strikes once in this many ticks, so that it hits each enemy about once.
const TRAMPLE_EVERY: u32 = 4;

/// The ticks left in which no blow lands.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Guard(pub(crate) u32);

/// Speed is armour.
fn damage_taken(harm: f32, gallop: f32, armour: f32) -> f32 {
    harm * (1.0 - armour * gallop)
}

pub(crate) fn trample(
    hero: Single<(&Body, &Spur), With<Hero>>,
    rules: Res<Rules>,
    steed: Res<Steed>,
    crowd: Res<Crowd>,
    clock: Res<Clock>,
    mut hits: ResMut<Hits>,
) {
    let (body, spur) = *hero;
    if spur.bursting() && clock.tick().is_multiple_of(TRAMPLE_EVERY) {
        crowd.touching(body.place, steed.radius * 2.0, |offset, foe| {
            let shove = offset.normalize_or_zero() * 9.0 + body.velocity * 0.3;
            hits.push(Hit { target: foe.entity, damage: rules.trample, shove });
        });
    }
}

pub(crate) fn take_blows(
    hero: Single<(&Body, &Spur, &mut Health), With<Hero>>,
    rules: Res<Rules>,
    steed: Res<Steed>,
    crowd: Res<Crowd>,
    setup: Res<Setup>,
    mut guard: ResMut<Guard>,
    mut outcome: ResMut<Outcome>,
    mut shakes: MessageWriter<Shake>,
) {
    let (body, spur, mut health) = hero.into_inner();
    guard.0 = guard.0.saturating_sub(1);
    if guard.0 > 0 || spur.bursting() || matches!(setup.mode, Mode::Horde(_)) {
        return;
    }
    let mut harm = 0f32;
    crowd.touching(body.place, steed.radius, |_, foe| harm = harm.max(foe.harm));
    if harm > 0.0 {
        health.left -= damage_taken(harm, steed.gallop(body), rules.armour);
        guard.0 = ticks(rules.respite);
        shakes.write(Shake((0.3 + harm / 50.0).min(1.0)));
        if health.left <= 0.0 {
            (*outcome, guard.0) = (Outcome::Died, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_falls_with_speed_to_half_at_a_full_gallop() {
        assert_eq!([0.0, 0.5, 1.0].map(|gallop| damage_taken(20.0, gallop, 0.5)), [20.0, 15.0, 10.0]);
    }
}
