//! How the riders keep their places.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use keshik_core::{Body, Grid, Momentum, Obstacles, PerPlayer, PlayerInput, TICKS_PER_SECOND};
use keshik_horse::HorseRules;

use crate::{Formation, Warband};

/// Half a rider's width.
pub(crate) const RADIUS: f32 = 20.0;
/// Half the distance within which two riders push each other apart.
const ELBOW_ROOM: f32 = 24.0;
/// The ground's tilt: a formation is this much shorter up the screen than across it.
pub(crate) const TILT: Vec2 = Vec2::new(1.0, 0.62);
/// The most that a small formation and the largest turn in a tick, in radians.
const WHEEL: [f32; 2] = [0.05, 0.016];
/// A rider can go this many times as fast as the hero, and keeps this share of his velocity each tick.
const HASTE: f32 = 2.0;
const BRAKE: f32 = 0.92;
/// The share of the way to his place that a rider wants to cover in a tick.
const EAGERNESS: f32 = 0.035;

pub(crate) fn ride(
    mut players: Query<(&Body, &PerPlayer<PlayerInput>, &mut PerPlayer<Warband>)>,
    (horse, obstacles): (Res<HorseRules>, Res<Obstacles>),
    mut places: Local<(Formation, Vec<Vec2>)>,
    mut grid: Local<Grid<(u32, f32)>>,
) {
    for (hero, input, mut warband) in &mut players {
        if input.reform {
            warband.formation = warband.formation.next();
        }
        if places.0 != warband.formation || places.1.is_empty() {
            *places = (warband.formation, warband.formation.places().take(crate::MOST).collect());
        }
        // A circle faces every way already, so it need not wheel.
        if hero.ground_speed() > 40.0 && warband.formation != Formation::Circle {
            let most = WHEEL[0].lerp(WHEEL[1], (warband.count() as f32 / crate::MOST as f32).sqrt());
            let turn = Vec2::from_angle(warband.heading).angle_to(hero.course());
            warband.heading = (warband.heading + turn.clamp(-most, most) + PI).rem_euclid(TAU) - PI;
        }
        let (heading, top_speed) =
            (Vec2::from_angle(warband.heading), horse.top_speed.max(hero.ground_speed()) * HASTE);
        for (rider, place) in warband.riders.iter_mut().zip(&places.1) {
            let way = rider.body.offset_to(hero.place) + heading.rotate(*place) * TILT;
            let wanted = hero.velocity + way * EAGERNESS;
            rider.body.ride(
                wanted * Vec2::new(1.0, 2.0) * TICKS_PER_SECOND / top_speed,
                Momentum::new(top_speed, BRAKE),
            );
            obstacles.deflect(&mut rider.body, RADIUS);
            rider.gait.follow(&rider.body, horse.stride * 0.8);
        }

        let circles =
            warband.riders.iter().zip(0..).map(|(rider, rank)| (rider.body.place, (rank, ELBOW_ROOM)));
        grid.rebuild(hero.place, ELBOW_ROOM * 2.0, circles.chain([(hero.place, (u32::MAX, RADIUS * 2.0))]));
        for position in 0..grid.count() {
            let (index, push) = grid.clearance(position, RADIUS * 2.0);
            if let Some(rider) = warband.riders.get_mut(index) {
                rider.body.shift(push * 0.6);
            }
        }
    }
}
