//! The map. Stages lie round the sea, each with a place on the shore, one inland and one between.

use std::f32::consts::TAU;

use bevy::prelude::*;
use keshik_run::{HashRng, Layout};
use serde::{Deserialize, Serialize};

use crate::{CampaignRules, rules::pick};

/// The acts of a campaign.
pub const ACTS: u8 = 3;
/// The stages of an act. The last is its general's, and the middle one has no field battle.
pub const STAGES: u8 = 5;
/// The lands of each act, by their numbers in `landscapes.toml`: on the shore, between, and inland.
const LANDS: [[u8; 3]; ACTS as usize] = [[3, 0, 1], [0, 4, 4], [3, 0, 0]];
const GORGE: u8 = 4;

/// What is at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    /// Where the raid begins.
    Home,
    /// An army in the field.
    Field,
    /// A walled town.
    Town,
    /// Riders who may join.
    Clan,
    /// Grass and game.
    Pasture,
}

/// The way to a place of the next stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Road {
    /// That place's index.
    pub to: u8,
    /// Its length, for a light army on dry ground.
    pub weeks: u8,
    /// Whether it crosses a river.
    pub river: bool,
}

/// One place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// Its name.
    pub name: String,
    /// Where it is, from 0 to 1 each way.
    pub at: Vec2,
    /// Its stage. Home is 0.
    pub stage: u8,
    /// The number of its land.
    pub land: u8,
    /// What is there.
    pub site: Site,
    /// The key of its people.
    pub people: String,
    /// How they would draw up.
    pub layout: Layout,
    /// What their numbers and their plunder are multiplied by.
    pub wealth: f32,
    /// The roads onward.
    pub roads: Vec<Road>,
}

impl Place {
    /// Its act, from 1.
    pub fn act(&self) -> u8 {
        self.stage.div_ceil(STAGES).clamp(1, ACTS)
    }

    /// The silver that a victory there brings.
    pub fn plunder(&self) -> i32 {
        (35.0
            * f32::from(self.act())
            * self.wealth
            * self.wealth
            * self.wealth
            * if self.site == Site::Town { 3.0 } else { 1.0 }) as i32
    }

    /// Whether an act ends there.
    pub fn ends_act(&self) -> bool {
        self.stage > 0 && self.stage.is_multiple_of(STAGES)
    }
}

/// Every place, in the order of their stages. The first is home.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Atlas {
    /// The places.
    pub places: Vec<Place>,
    /// How the shore swells and sinks.
    bays: [f32; 3],
}

impl Atlas {
    pub(crate) fn new(rules: &CampaignRules, mut dice: HashRng) -> Self {
        let mut atlas = Self { places: Vec::new(), bays: [(); 3].map(|()| dice.unit() * TAU) };
        let siege = 1 + dice.below(2) as u8;
        for stage in 0..=ACTS * STAGES {
            let (act, step, turn) = (stage.div_ceil(STAGES).max(1), stage % STAGES, dice.below(3));
            for lane in if step == 0 { 1..2 } else { 0..3 } {
                let site = match step {
                    _ if stage == 0 => Site::Home,
                    0 if act == siege => Site::Town,
                    3 => [Site::Clan, Site::Pasture, Site::Town][(lane + turn) % 3],
                    _ => Site::Field,
                };
                // The raid goes clockwise, from the east.
                let angle =
                    (f32::from(stage) + dice.within(-0.14..0.14)) / f32::from(ACTS * STAGES + 1) * TAU - 0.2;
                let shore = atlas.shore(angle) + 0.05;
                let radius = shore.lerp(0.455, lane as f32 / 2.0 + dice.within(-0.06..0.04));
                let land = LANDS[usize::from(act) - 1][if dice.unit() < 0.7 { lane } else { dice.below(3) }];
                let land = if site != Site::Field && land == GORGE { 0 } else { land };
                let layouts = [Layout::Lines, Layout::Horns, Layout::Echelon, Layout::Column];
                let unused = || {
                    rules
                        .places
                        .iter()
                        .filter(|(name, _)| atlas.places.iter().all(|place| place.name != **name))
                };
                let name =
                    pick(&mut dice, unused().filter(|(_, own)| **own == land)).or_else(|| unused().next());
                let people = pick(&mut dice, rules.peoples.iter().filter(|(_, people)| people.act == act));
                let place = Place {
                    name: name.map_or_else(|| stage.to_string(), |(name, _)| name.clone()),
                    at: 0.5 + Vec2::from_angle(angle) * radius,
                    stage,
                    land,
                    site,
                    people: people.map(|(key, _)| key.clone()).unwrap_or_default(),
                    layout: if site == Site::Town {
                        Layout::Siege
                    } else {
                        layouts[dice.below(if step == 0 { 3 } else { 4 })]
                    },
                    wealth: if step == 0 { 1.0 } else { 0.88 + 0.12 * ((lane + turn) % 3) as f32 },
                    roads: Vec::new(),
                };
                atlas.places.push(place);
            }
        }
        atlas.lay_roads(&mut dice);
        atlas
    }

    /// Each place leads to its own lane and its neighbours, so there is always a choice.
    fn lay_roads(&mut self, dice: &mut HashRng) {
        let stages: Vec<_> = self.places.iter().map(|place| place.stage).collect();
        let row = |stage: u8| -> Vec<u8> {
            (0..).zip(&stages).filter(|(_, own)| **own == stage).map(|(index, _)| index).collect()
        };
        for (index, place) in (0u8..).zip(&mut self.places) {
            let (own, next) = (row(place.stage), row(place.stage + 1));
            let lane = usize::from(index - own[0]);
            for (other, &to) in next.iter().enumerate() {
                if own.len() == 1 || next.len() == 1 || lane.abs_diff(other) < 2 {
                    let inland = u8::from(other == 2 || dice.unit() < 0.3);
                    place.roads.push(Road {
                        to,
                        weeks: 2 + inland,
                        river: dice.unit() < if other == 0 { 0.45 } else { 0.15 },
                    });
                }
            }
        }
    }

    /// The distance from the map's middle to the shore, this way.
    pub fn shore(&self, angle: f32) -> f32 {
        let swell = |wave: f32, bay: usize| ops::sin(angle * wave + self.bays[bay]);
        0.185 - 0.03 * ops::cos(angle * 2.0)
            + 0.018 * swell(3.0, 0)
            + 0.011 * swell(5.0, 1)
            + 0.006 * swell(11.0, 2)
    }

    /// The place of this index, or else home.
    pub fn place(&self, index: u8) -> &Place {
        self.places.get(usize::from(index)).unwrap_or(&self.places[0])
    }

    /// The places that a road joins to this one, either way.
    pub(crate) fn neighbours(&self, index: u8) -> impl Iterator<Item = u8> {
        let behind = (0..=u8::MAX)
            .zip(&self.places)
            .filter(move |(_, place)| place.roads.iter().any(|road| road.to == index));
        behind.map(|(from, _)| from).chain(self.place(index).roads.iter().map(|road| road.to))
    }
}
