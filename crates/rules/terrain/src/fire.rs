//! Tall grass burns. The fire runs with the wind, stops at anything that is not grass, and leaves a scar.

use std::collections::{BTreeMap, VecDeque};

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};
use keshik_run::{Clock, HazardKind, Party, SeededRng, Telegraphs};
use serde::{Deserialize, Serialize};

use crate::{
    Ground, Terrain,
    noise::Noise,
    window::{cell_of, middle_of},
};

/// The ticks between one chance to spread and the next, and those for which a cell burns.
const PULSE: u32 = 10;
const BURNS: u32 = 170;
/// The chance of spreading to a neighbour in still air, and what a following wind adds.
const CREEP: f32 = 0.07;
const GALE: f32 = 0.5;
const MOST_BURNING: usize = 1200;
/// A scar further than this from the players grows over.
const FORGOTTEN: f32 = 9000.0;

/// The wind, which veers slowly through a run.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Wind {
    /// Radians that are added to the way that the seed gives it.
    pub turned: f32,
    way: Vec2,
}

impl Wind {
    /// The way that it blows, of length 1.
    pub fn way(&self) -> Vec2 {
        self.way.normalize_or(Vec2::X)
    }
}

type Key = (i64, i64);

/// What burns, and what has burnt.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Wildfire {
    /// The tick at which each cell caught.
    scorched: BTreeMap<Key, u32>,
    /// The oldest first.
    burning: VecDeque<(Key, u32)>,
    sparks: Vec<DVec2>,
    now: u32,
}

impl Wildfire {
    /// Lights the grass at a place, if there is any.
    pub fn spark(&mut self, place: DVec2) {
        if self.sparks.len() < MOST_BURNING {
            self.sparks.push(place);
        }
    }

    /// The middle of each burning cell, and the share of its burning that is over.
    pub fn flames(&self) -> impl ExactSizeIterator<Item = (DVec2, f32)> {
        self.burning
            .iter()
            .map(|&(cell, lit)| (middle_of(cell.into()), self.now.saturating_sub(lit) as f32 / BURNS as f32))
    }

    /// Whether a place is in flames.
    pub fn burns(&self, place: DVec2) -> bool {
        !self.burning.is_empty()
            && self
                .scorched
                .get(&cell_of(place).into())
                .is_some_and(|lit| self.now.saturating_sub(*lit) < BURNS)
    }

    /// Whether the middle of any burning cell is this near to a place.
    pub fn burns_within(&self, place: DVec2, reach: f64) -> bool {
        let (from, to) = (cell_of(place - reach), cell_of(place + reach));
        let cells = (from.x..=to.x).flat_map(|x| (from.y..=to.y).map(move |y| middle_of(I64Vec2::new(x, y))));
        !self.burning.is_empty()
            && cells.filter(|middle| middle.distance(place) < reach).any(|middle| self.burns(middle))
    }

    /// Whether the grass at a place has caught, now or before.
    pub fn is_scorched(&self, place: DVec2) -> bool {
        self.scorched.contains_key(&cell_of(place).into())
    }

    /// Whether a place has standing grass to hide in.
    pub fn hides(&self, terrain: &Terrain, place: DVec2) -> bool {
        terrain.at(place).ground == Ground::Grass && !self.is_scorched(place)
    }

    fn light(&mut self, terrain: &Terrain, cell: I64Vec2) {
        if self.burning.len() < MOST_BURNING
            && terrain.cell(cell).ground == Ground::Grass
            && !self.scorched.contains_key(&cell.into())
        {
            self.scorched.insert(cell.into(), self.now);
            self.burning.push_back((cell.into(), self.now));
        }
    }
}

pub(crate) fn spread(
    (terrain, telegraphs, party, clock): (Res<Terrain>, Res<Telegraphs>, Res<Party>, Res<Clock>),
    (mut fire, mut wind, mut rng): (ResMut<Wildfire>, ResMut<Wind>, ResMut<SeededRng>),
) {
    let fire = &mut *fire;
    fire.now = clock.tick();
    let struck = telegraphs
        .iter()
        .filter(|telegraph| matches!(telegraph.kind, HazardKind::Fire | HazardKind::Lightning));
    fire.sparks
        .extend(struck.filter(|telegraph| telegraph.age == telegraph.fuse).map(|telegraph| telegraph.place));
    while let Some(place) = fire.sparks.pop() {
        fire.light(&terrain, cell_of(place));
    }
    if !clock.tick().is_multiple_of(PULSE) || terrain.geography().is_flat() {
        return;
    }
    wind.way = Vec2::from_angle(
        wind.turned + Noise(rng.fixed("wind").bits()).along(f64::from(clock.seconds()) / 70.0) * 2.2,
    );
    let (mut dice, now) = (rng.draw("fire"), fire.now);
    fire.burning.retain(|(_, lit)| now.saturating_sub(*lit) < BURNS);
    for index in 0..fire.burning.len() {
        for step in [I64Vec2::X, I64Vec2::NEG_X, I64Vec2::Y, I64Vec2::NEG_Y] {
            let following = step.as_vec2().dot(wind.way);
            if dice.unit() < CREEP * (1.0 + following.min(0.0) * 0.9) + GALE * following.max(0.0) {
                fire.light(&terrain, I64Vec2::from(fire.burning[index].0).wrapping_add(step));
            }
        }
    }
    if clock.every(10.0, 0) {
        fire.scorched
            .retain(|cell, _| party.centre().offset_to(middle_of((*cell).into())).length() < FORGOTTEN);
    }
}
