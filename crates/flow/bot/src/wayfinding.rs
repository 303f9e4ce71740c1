//! How the skilled bot reads the land: it looks for the quickest way over the ground that is in sight.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::{math::DVec2, prelude::*};
use keshik_terrain::{Locomotion, Terrain};

/// It plans over squares of this side, this many to each side of the rider.
const SQUARE: f32 = 80.0;
const REACH: i32 = 20;
const SIDE: i32 = REACH * 2 + 1;
/// It rides for the square that is this far along the way.
const LEAD: usize = 5;

/// The time that it takes to cross a place, as a multiple of open ground's, unless it cannot be crossed.
fn toil(terrain: &Terrain, place: DVec2) -> Option<f32> {
    let cell = terrain.at(place);
    (!cell.ground.blocks(Locomotion::Horse)).then(|| (1.0 / cell.going(Vec2::ZERO).speed).max(1.0))
}

/// The place to ride for now, on the way from `from` to `to`.
pub(super) fn waypoint(terrain: &Terrain, from: DVec2, to: DVec2) -> DVec2 {
    let way = (to - from).as_vec2();
    let ahead = |step: u8| from + way.clamp_length_max(f32::from(step) * SQUARE / 2.0).as_dvec2();
    if (1..30).all(|step| toil(terrain, ahead(step)).is_some_and(|toil| toil < 1.5)) {
        return to;
    }
    let place = |square: Vec2| from + (square * SQUARE).as_dvec2();
    let left = |square: IVec2| square.as_vec2().distance(way / SQUARE);
    let index = |square: IVec2| ((square.y + REACH) * SIDE + square.x + REACH) as usize;
    // For each square, the least toil to reach it and the square before it.
    let mut best = vec![(f32::MAX, IVec2::ZERO); (SIDE * SIDE) as usize];
    best[index(IVec2::ZERO)].0 = 0.0;
    let mut open = BinaryHeap::from([Reverse((0, [0, 0]))]);
    while let Some(Reverse((_, square))) = open.pop() {
        let square = IVec2::from(square);
        if left(square) < 1.5 || square.abs().max_element() == REACH {
            let back = |square: &IVec2| (*square != IVec2::ZERO).then(|| best[index(*square)].1);
            let path: Vec<_> = std::iter::successors(Some(square), back).collect();
            return if path.len() > LEAD { place(path[path.len() - LEAD].as_vec2()) } else { to };
        }
        for step in (0..9).map(|step| IVec2::new(step % 3 - 1, step / 3 - 1)) {
            let (next, between) = (square + step, square.as_vec2() + step.as_vec2() / 2.0);
            let toils = toil(terrain, place(between)).zip(toil(terrain, place(next.as_vec2())));
            let Some((first, second)) = toils else { continue };
            let total = best[index(square)].0 + first.max(second) * step.as_vec2().length();
            if total < best[index(next)].0 {
                best[index(next)] = (total, square);
                open.push(Reverse((((total + left(next)) * 64.0) as u64, next.to_array())));
            }
        }
    }
    to
}
