//! Each land's own danger, which falls ahead of the hero and spares no one.

use bevy::prelude::*;
use keshik_content as content;
use keshik_run::{
    Clock, HazardKind, Party, RankRule, RunConfig, SeededRng, TICKS_PER_SECOND, Telegraph, Telegraphs, ticks,
};
use serde::Deserialize;

use crate::{Land, Landscapes};

/// A run's first seconds have no hazard.
const GRACE: f32 = 40.0;
const SCATTER: Vec2 = Vec2::new(1300.0, 700.0);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hazard {
    #[serde(rename = "menace")]
    kind: HazardKind,
    #[serde(deserialize_with = "content::seconds")]
    every: f32,
    #[serde(deserialize_with = "content::seconds")]
    warning: f32,
    #[serde(default, deserialize_with = "content::seconds_or_none")]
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
    (party, config): (Res<Party>, Res<RunConfig>),
    (landscapes, land, clock): (Res<Landscapes>, Res<Land>, Res<Clock>),
    mut rng: ResMut<SeededRng>,
    mut telegraphs: ResMut<Telegraphs>,
) {
    let hero = party.centre();
    let Some(hazard) = &landscapes.of(*land).hazard else { return };
    if clock.every(hazard.every / if config.has(RankRule::Storms) { 3.0 } else { 1.0 }, 0)
        && clock.seconds() > GRACE
    {
        let (mut dice, telegraph) = (rng.draw("hazards"), telegraphs.push_mut(Telegraph::default()));
        (telegraph.kind, telegraph.radius, telegraph.harm, telegraph.blind) =
            (hazard.kind, hazard.radius, hazard.harm, true);
        (telegraph.fuse, telegraph.lasts) = (ticks(hazard.warning), ticks(hazard.lasts));
        telegraph.place =
            hero.place + (hero.velocity * telegraph.fuse as f32 + dice.square() * SCATTER).as_dvec2();
        telegraph.drift =
            dice.direction() * Vec2::new(1.0, Telegraph::TILT) * hazard.drift / TICKS_PER_SECOND;
    }
}
