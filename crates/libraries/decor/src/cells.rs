//! A landscape that stores nothing: what is in a cell follows from the seed and the cell's coordinates.

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};
use keshik_shared::HashRng;

/// Each cell of this size within `reach` of a place, each way, with its own dice. Cell (0, 0) is centred on the origin.
pub fn cells(
    seed: HashRng,
    size: DVec2,
    centre: DVec2,
    reach: DVec2,
) -> impl Iterator<Item = (I64Vec2, HashRng)> {
    let [low, high] = [centre - reach, centre + reach].map(|corner| (corner / size).round().as_i64vec2());
    (low.y..=high.y)
        .flat_map(move |y| (low.x..=high.x).map(move |x| (I64Vec2::new(x, y), seed.keyed(x).keyed(y))))
}

/// Smooth noise from 0 to 1, in patches this many cells across.
#[inline]
pub fn patchiness(seed: HashRng, cell: I64Vec2, across: i64) -> f32 {
    let patch = cell.div_euclid(I64Vec2::splat(across));
    let within = (cell - patch * across).as_vec2() / across as f32;
    let corner = |x: i64, y: i64| seed.keyed(!(patch.y + y)).keyed(patch.x + x).unit();
    corner(0, 0).lerp(corner(1, 0), within.x).lerp(corner(0, 1).lerp(corner(1, 1), within.x), within.y)
}

/// How hard the wind blows at a place, from 0 to 1. Gusts travel east.
#[inline]
pub fn gust(place: DVec2, seconds: f64) -> f32 {
    // Two parabolas are as good as a sine here, and every tuft asks in every frame.
    let wave = |length: f64, slant: f64, speed: f64| {
        let turns = (place.x + place.y * slant - seconds * speed) / length;
        let phase = (turns - turns as i64 as f64).abs() as f32 * 2.0 - 1.0;
        4.0 * phase * (phase.abs() - 1.0) * 1f32.copysign(turns as f32)
    };
    (0.5 + 0.5 * wave(1100.0, 0.8, 330.0)) * (0.7 + 0.3 * wave(260.0, -0.6, 240.0))
}
