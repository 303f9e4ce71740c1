//! Makes the terrain from the seed and the landscapes, and keeps its window on the players.

use bevy::prelude::*;
use keshik_core::{Land, Party, RunConfig, SeededRng};
use keshik_terrain::{Geography, OneLand, Terrain};
use serde::{Deserialize, Serialize};

use crate::Landscapes;

/// How far the window reaches from the players. Nothing is simulated much further off.
const REACH: Vec2 = Vec2::new(4800.0, 2900.0);

/// The [`Land`] as this crate last left it.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LastLand(pub(crate) Land);

/// What the terrain was made from, and how many times it has been made.
#[derive(Resource, Debug, Default)]
pub(crate) struct Charted {
    from: Option<(u64, Option<Land>, bevy::ecs::change_detection::Tick)>,
    pub(crate) edition: u32,
}

/// Keeps the [`Land`] the one that the players are in. Whoever else sets it has that land everywhere.
pub(crate) fn notice_land(
    (terrain, party): (Res<Terrain>, Res<Party>),
    (mut land, mut last, mut one): (ResMut<Land>, ResMut<LastLand>, ResMut<OneLand>),
) {
    if *land != last.0 {
        one.0 = true;
    } else if !one.0 && !terrain.geography().is_flat() {
        land.set_if_neq(Land(terrain.geography().blend(party.centre().place).main() as u32));
    }
    last.0 = *land;
}

pub(crate) fn chart(
    (config, rng, party): (Res<RunConfig>, Res<SeededRng>, Res<Party>),
    (landscapes, land, one): (Res<Landscapes>, Res<Land>, Res<OneLand>),
    (mut terrain, mut charted): (ResMut<Terrain>, ResMut<Charted>),
) {
    let only = one.0.then_some(*land);
    if charted.from.replace((config.seed, only, landscapes.last_changed())) != charted.from {
        *terrain = Terrain::new(Geography::new(&rng, landscapes.reliefs(), only.map(|land| land.0 as usize)));
        charted.edition += 1;
    }
    // A great army stays on its field, wherever the players ride.
    let field = config.mode.field();
    let centre = if field.cmpgt(REACH).any() { default() } else { party.centre().place };
    if !party.is_empty() {
        terrain.slide(centre, REACH.max(field * 1.15));
    }
}
