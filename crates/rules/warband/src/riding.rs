//! How the troops keep their places, and keep out of the enemy.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use keshik_riding::HorseRules;
use keshik_run::{Body, Crowd, Grid, Momentum, Obstacles, PerPlayer, TICKS_PER_SECOND};
use keshik_terrain::{Locomotion, Paths, Terrain};

use crate::{Order, Warband, WarbandFormation, WarbandRules, band::MOST};

/// Half a trooper's width.
pub(crate) const RADIUS: f32 = 20.0;
/// Half the distance within which two troopers push each other apart.
const ELBOW_ROOM: f32 = 24.0;
/// The ground's tilt: a formation is this much shorter up the screen than across it.
pub(crate) const TILT: Vec2 = Vec2::new(1.0, 0.62);
/// The most that a small formation and the largest turn in a tick, in radians.
const WHEEL: [f32; 2] = [0.05, 0.016];
/// A trooper can go this many times as fast as the player, and keeps this share of his velocity each tick.
const HASTE: f32 = 2.0;
const BRAKE: f32 = 0.92;
/// The share of the way to his place that a trooper wants to cover in a tick.
const EAGERNESS: f32 = 0.035;
/// The gap that a trooper keeps from the enemy, and that one who holds the line does.
const GAP: [f32; 2] = [105.0, 14.0];

/// Turns what a trooper wants so that he goes round the enemy, and not in among them.
fn keep_clear(wanted: Vec2, body: &Body, gap: f32, charging: bool, crowd: &Crowd) -> Vec2 {
    let mut away = Vec2::ZERO;
    crowd.touching(body.place, RADIUS + gap, |offset, foe| {
        if !foe.fleeing && (!charging || foe.spooks) {
            away -= offset.normalize_or_zero()
                * (1.0 - (offset.length() - RADIUS - foe.radius) / gap).clamp(0.0, 1.5);
        }
    });
    let Some(out) = away.try_normalize() else { return wanted };
    let inward = (-wanted.dot(out)).max(0.0);
    let along = out.perp() * 1f32.copysign(wanted.dot(out.perp()));
    wanted + (out + along * 0.6) * inward + away.clamp_length_max(1.0) * 7.0
}

pub(crate) fn ride(
    mut players: Query<(&Body, &mut PerPlayer<Warband>)>,
    (horse, rules, crowd): (Res<HorseRules>, Res<WarbandRules>, Res<Crowd>),
    (obstacles, terrain, paths): (Res<Obstacles>, Res<Terrain>, Res<Paths>),
    mut places: Local<[Vec<Vec2>; 3]>,
    mut grid: Local<Grid<(u32, f32)>>,
) {
    for (player, mut warband) in &mut players {
        let warband = &mut warband.0;
        let (leader, formation, spread) = match warband.order {
            Order::Charge { .. } => (warband.standard, WarbandFormation::Wedge, 0.8),
            Order::Wait { .. } => (warband.standard, WarbandFormation::Circle, 0.62),
            _ => (*player, warband.formation, 1.0),
        };
        let (places, charging) =
            (&mut places[formation as usize], matches!(warband.order, Order::Charge { .. }));
        if places.is_empty() {
            places.extend(formation.places().take(MOST));
        }
        // A circle faces every way already, so it need not wheel.
        if leader.ground_speed() > 40.0 && formation != WarbandFormation::Circle {
            let most = WHEEL[0].lerp(WHEEL[1], (warband.count() as f32 / MOST as f32).sqrt());
            let turn = Vec2::from_angle(warband.heading).angle_to(leader.course());
            warband.heading = (warband.heading + turn.clamp(-most, most) + PI).rem_euclid(TAU) - PI;
        }
        let (heading, top_speed) =
            (Vec2::from_angle(warband.heading), horse.top_speed.max(leader.ground_speed()) * HASTE);
        let lying_low = warband.order == Order::Wait { hidden: true };
        for (rider, place) in warband.riders.iter_mut().zip(&*places) {
            let body = &mut rider.body;
            let cell = terrain.at(body.place);
            let way = body.offset_to(leader.place) + heading.rotate(*place) * TILT * spread;
            let detour = paths
                .detour(body.place, Locomotion::Horse)
                .filter(|_| leader == *player && way.length() > 260.0);
            let mut wanted = detour.map_or(leader.velocity + way * EAGERNESS, |detour| detour * 14.0);
            if !lying_low {
                let gap = GAP[usize::from(rules.troop(rider.kind).holds && !charging)];
                wanted = keep_clear(wanted, body, gap, charging, &crowd);
            }
            let top_speed = top_speed * cell.going(body.velocity).speed;
            body.ride(
                wanted * Vec2::new(1.0, 2.0) * TICKS_PER_SECOND / top_speed,
                Momentum::new(top_speed, BRAKE),
            );
            body.avoid(&obstacles, RADIUS);
            cell.turn_back(body, Locomotion::Horse);
            rider.gait.follow(body, horse.stride * 0.8);
        }

        let circles =
            warband.riders.iter().zip(0..).map(|(rider, rank)| (rider.body.place, (rank, ELBOW_ROOM)));
        grid.rebuild(
            player.place,
            ELBOW_ROOM * 2.0,
            circles.chain([(player.place, (u32::MAX, RADIUS * 2.0))]),
        );
        for position in 0..grid.count() {
            let (index, push) = grid.clearance(position, RADIUS * 2.0);
            if let Some(rider) = warband.riders.get_mut(index) {
                rider.body.shift(push * 0.6);
            }
        }
    }
}
