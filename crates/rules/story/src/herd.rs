//! A stolen herd. It runs after a player who stays near it, and stands when it is left behind or an enemy is among it.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, Crowd, Momentum, Party, Stride};
use keshik_terrain::{Locomotion, Paths, Terrain};
use serde::{Deserialize, Serialize};

const HORSES: u8 = 14;
/// It follows from this near, at this many units a second.
const CALL: f32 = 640.0;
const SPEED: f32 = 400.0;
/// Half the width of the pen that it is driven to.
pub const PEN: f32 = 430.0;

/// The horses of a herd that is to be driven home.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Herd(pub Vec<(Body, Stride)>);

fn place_in_herd(horse: usize) -> Vec2 {
    Vec2::from_angle(horse as f32 * 2.4) * (horse as f32 + 1.5).sqrt() * Vec2::new(62.0, 40.0)
}

impl Herd {
    pub(crate) fn at(place: DVec2) -> Self {
        Self(
            (0..HORSES.into())
                .map(|horse| {
                    (
                        Body::at(place + place_in_herd(horse).as_dvec2()),
                        Stride::new(horse as f32 * 0.37 % 1.0),
                    )
                })
                .collect(),
        )
    }

    /// The hindmost of those that are not yet home, unless most are.
    pub(crate) fn straggler(&self, home: DVec2) -> Option<DVec2> {
        let distance = |body: &&Body| body.offset_to(home).length();
        let out = self.0.iter().map(|(body, _)| body).filter(|body| distance(body) > PEN);
        out.clone()
            .max_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|_| out.count() * 4 > self.0.len())
            .map(|body| body.place)
    }

    pub(crate) fn is_called(place: DVec2, party: &Party) -> bool {
        party.target(place).offset_to(place).length() < CALL
    }

    pub(crate) fn run(
        &mut self,
        home: DVec2,
        (party, crowd): (&Party, &Crowd),
        (terrain, paths): (&Terrain, &Paths),
    ) {
        for (horse, (body, gait)) in self.0.iter_mut().enumerate() {
            let frightened = crowd.nearest(body.place, 70.0, |_, foe| !foe.fleeing).is_some();
            let urge = if body.offset_to(home).length() < PEN {
                (body.offset_to(home) + place_in_herd(horse)) / 300.0
            } else if Self::is_called(body.place, party) && !frightened {
                let way = body.offset_to(party.target(body.place).place) + place_in_herd(horse);
                paths.detour(body.place, Locomotion::Horse).unwrap_or(way / 120.0) * Vec2::new(1.0, 2.0)
            } else {
                Vec2::ZERO
            };
            let cell = terrain.at(body.place);
            body.ride(urge, Momentum::new(SPEED * cell.going(body.velocity).speed, 0.95));
            cell.turn_back(body, Locomotion::Horse);
            gait.follow(body, 218.0);
        }
    }
}
