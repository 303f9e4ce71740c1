//! Each land's own danger, which falls ahead of the hero and spares no one.

use bevy::prelude::*;
use keshik_core::{
    Body, Clock, Hero, Land, Menace, Peril, Perils, SeededRng, TICKS_PER_SECOND, content, ticks,
};
use serde::Deserialize;

use crate::Landscapes;

/// A run's first seconds have no hazard.
const GRACE: f32 = 40.0;
const SCATTER: Vec2 = Vec2::new(1300.0, 700.0);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hazard {
    menace: Menace,
    #[serde(deserialize_with = "content::seconds")]
    every: f32,
    #[serde(deserialize_with = "content::seconds")]
    warning: f32,
    #[serde(default, deserialize_with = "content::seconds")]
    lasts: f32,
    #[serde(deserialize_with = "content::distance")]
    radius: f32,
    #[serde(default, deserialize_with = "content::not_negative")]
    harm: f32,
    /// Units a second.
    #[serde(default, deserialize_with = "content::not_negative")]
    drift: f32,
}

pub(crate) fn threaten(
    hero: Single<&Body, With<Hero>>,
    (landscapes, land, clock): (Res<Landscapes>, Res<Land>, Res<Clock>),
    mut rng: ResMut<SeededRng>,
    mut perils: ResMut<Perils>,
) {
    let Some(hazard) = &landscapes.of(*land).hazard else { return };
    if clock.every(hazard.every, 0) && clock.seconds() > GRACE {
        let (mut dice, peril) = (rng.draw("hazards"), perils.push_mut(Peril::default()));
        (peril.menace, peril.radius, peril.harm, peril.blind) =
            (hazard.menace, hazard.radius, hazard.harm, true);
        (peril.fuse, peril.lasts) = (ticks(hazard.warning), ticks(hazard.lasts));
        peril.place = hero.place + (hero.velocity * peril.fuse as f32 + dice.square() * SCATTER).as_dvec2();
        peril.drift = dice.direction() * Vec2::new(1.0, Peril::TILT) * hazard.drift / TICKS_PER_SECOND;
    }
}
