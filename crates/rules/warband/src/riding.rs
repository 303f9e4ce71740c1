//! How the troops keep their places, and keep out of the enemy.

use bevy::prelude::*;
use keshik_riding::HorseRules;
use keshik_run::{Body, Crowd, Grid, Momentum, Obstacles, Order, PerPlayer, TICKS_PER_SECOND};
use keshik_terrain::{Locomotion, Paths, Terrain};

use crate::{Warband, WarbandRules, formation::Array};

/// Half a trooper's width.
pub(crate) const RADIUS: f32 = 20.0;
/// Half the distance within which two troopers push each other apart.
const ELBOW_ROOM: f32 = 25.0;
/// The ground's tilt: a formation is this much shorter up the screen than across it.
pub(crate) const TILT: Vec2 = Vec2::new(1.1, 0.62);

/// A trooper can go this many times as fast as the player, and keeps this share of his velocity each tick.
const HASTE: f32 = 2.0;
const BRAKE: f32 = 0.92;
/// The share of the way to his place that a trooper wants to cover in a tick.
const EAGERNESS: f32 = 0.05;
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

    (mut grid, mut before): (Local<Grid<(u32, f32)>>, Local<Vec<bevy::math::DVec2>>),
) {
    for (player, mut warband) in &mut players {
        let warband = &mut warband.0;
        before.clear();
        before.extend(warband.places().take_while(|_| terrain.walls().stand()));
        let (counts, mut placed, top_speed) =
            (warband.counts(&rules), [0; 3], horse.top_speed.max(player.ground_speed()) * HASTE);
        for rider in &mut warband.riders {
            let (corps, body) = (rules.troop(rider.kind).corps(), &mut rider.body);
            let (wing, number) = (&warband.wings[corps as usize], &mut placed[corps as usize]);
            let array = Array::of(corps, wing.order);
            // A ring faces every way already, so it need not wheel.
            let heading = if array == Array::Ring { Vec2::X } else { Vec2::from_angle(wing.heading) };
            let place = heading.rotate(array.place(*number, counts[corps as usize]))
                * TILT
                * if wing.is_lying_low() { 0.75 } else { 1.0 };
            *number += 1;
            let (cell, way, charging) =
                (terrain.at(body.place), body.offset_to(wing.standard.place) + place, wing.is_charging());
            let detour = paths
                .detour(body.place, Locomotion::Horse)
                .filter(|_| wing.order == Order::Follow && way.length() > 260.0);
            let mut wanted = detour.map_or(wing.standard.velocity + way * EAGERNESS, |detour| detour * 14.0);
            if !wing.is_lying_low() {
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
        // The press behind a rider could push him through a wall.
        for (rider, before) in warband.riders.iter_mut().zip(&*before) {
            if terrain.walls().bar(*before, rider.body.place) {
                rider.body = Body::at(*before);
            }
        }
    }
}
