//! How a recipe reaches the enemy.

mod burst;
mod chain;
mod companion;
mod lob;
mod noose;
mod orbit;
mod patch;
mod returning;
mod shot;
mod sweep;
mod thrust;

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Foe, Telegraph};

use super::{Field, Parts};

pub(super) fn add(parts: Parts) -> Parts {
    parts
        .with_delivery::<burst::Burst>("burst")
        .with_delivery::<chain::Chain>("chain")
        .with_delivery::<companion::Companion>("companion")
        .with_delivery::<lob::Lob>("lob")
        .with_delivery::<noose::Noose>("noose")
        .with_delivery::<orbit::Orbit>("orbit")
        .with_delivery::<patch::Patch>("patch")
        .with_delivery::<returning::Returning>("returning")
        .with_delivery::<shot::Shot>("shot")
        .with_delivery::<sweep::Sweep>("sweep")
        .with_delivery::<thrust::Thrust>("thrust")
}

/// Turns a direction by `fan` radians times 0, 1, −1, 2, −2 and so on.
fn fanned(direction: Vec2, index: u8, fan: f32) -> Vec2 {
    let outward = f32::from(index.div_ceil(2)) * if index.is_multiple_of(2) { -1.0 } else { 1.0 };
    Vec2::from_angle(outward * fan).rotate(direction)
}

/// Visits each enemy who touches a circle on the ground, which is an ellipse on screen.
fn on_ground(field: &mut Field, place: DVec2, radius: f32, mut visit: impl FnMut(&mut Field, Vec2, &Foe)) {
    let crowd = field.crowd;
    crowd.touching(place, radius, |offset, foe| {
        if offset.y.abs() < radius * Telegraph::TILT + foe.radius {
            visit(field, offset, foe);
        }
    });
}
