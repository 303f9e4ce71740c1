//! Makes the terrain from the seed and the landscapes, and keeps its window on the players.

use bevy::prelude::*;
use keshik_run::{Party, RunConfig, SeededRng};
use serde::{Deserialize, Serialize};

use crate::{Geography, Landscapes, Terrain};

/// How far the window reaches from the players. Nothing is simulated much further off.
const REACH: Vec2 = Vec2::new(4800.0, 2900.0);

/// The landscape that the players are in.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Land {
    pub(crate) index: u32,
    /// Whether it is the only one that there is.
    pub(crate) everywhere: bool,
}

impl Land {
    /// Its index among the [`Landscapes`]. Past the last it wraps round.
    pub fn index(self) -> usize {
        self.index as usize
    }
}

/// Set this to have one landscape lie everywhere, from the next tick on.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct LandWanted(pub Option<u32>);

/// What the terrain was made from, and how many times it has been made.
#[derive(Resource, Debug, Default)]
pub struct Charted {
    from: Option<(u64, Option<Land>, bevy::ecs::change_detection::Tick)>,
    edition: u32,
}

impl Charted {
    /// A number that changes whenever the terrain is made anew.
    pub fn edition(&self) -> u32 {
        self.edition
    }
}

pub(crate) fn settle(
    (terrain, party): (Res<Terrain>, Res<Party>),
    mut wanted: ResMut<LandWanted>,
    mut land: ResMut<Land>,
) {
    if let Some(index) = wanted.0.take() {
        *land = Land { index, everywhere: true };
    } else if !land.everywhere && !terrain.geography().is_flat() {
        land.index = terrain.geography().blend(party.centre().place).main() as u32;
    }
}

pub(crate) fn chart(
    (config, rng, party): (Res<RunConfig>, Res<SeededRng>, Res<Party>),
    (landscapes, land, walls): (Res<Landscapes>, Res<Land>, Res<crate::Walls>),
    (mut terrain, mut charted): (ResMut<Terrain>, ResMut<Charted>),
) {
    let only = land.everywhere.then_some(*land);
    if charted.from.replace((config.seed, only, landscapes.last_changed())) != charted.from {
        *terrain = Terrain::new(Geography::new(&rng, landscapes.reliefs(), only.map(Land::index)));
        charted.edition += 1;
    }
    if terrain.walls() != &*walls {
        terrain.build(*walls);
    }
    // A great army stays on its field, wherever the players ride.
    let field = config.mode.field();
    let centre = if field.cmpgt(REACH).any() { default() } else { party.centre().place };
    if !party.is_empty() {
        terrain.slide(centre, REACH.max(field * 1.15));
    }
}
