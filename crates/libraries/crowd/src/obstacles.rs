//! Round things that stand in the way.

use bevy::{math::DVec2, prelude::*};

use crate::{Grid, grid::Lattice};

/// A circle under this radius learns from one bit that it is in the open, as nearly all of a horde is.
const SMALL: f32 = 40.0;
/// The most bits that are kept for each obstacle.
const BITS_EACH: f32 = 64.0;

/// Circles that agents go round.
#[derive(Resource, Debug, Default)]
pub struct Obstacles {
    grid: Grid<(u32, f32)>,
    patches: Lattice,
    /// A bit for each patch of ground, set where a small circle might touch something.
    wooded: Vec<u64>,
}

impl Obstacles {
    /// Replaces them with these places and radii, which lie around `origin`.
    pub fn replace(&mut self, origin: DVec2, circles: impl Iterator<Item = (DVec2, f32)>) {
        let ranked = circles.zip(0..).map(|((place, radius), rank)| (place, (rank, radius)));
        self.grid.rebuild(origin, 128.0, ranked);
        let circles = &self.grid.items;
        let bounds = circles.iter().fold(Rect::default(), |bounds, (point, _)| bounds.union_point(*point));
        self.patches = Lattice::over(bounds, SMALL, (circles.len() + 1) as f32 * BITS_EACH);
        self.wooded.clear();
        self.wooded.resize(self.patches.count().div_ceil(64), 0);
        for (point, (_, radius)) in circles {
            for patch in self.patches.rows(*point, radius + SMALL + 1.0).flatten() {
                self.wooded[patch / 64] |= 1 << (patch % 64);
            }
        }
    }

    /// The shortest move that takes a circle clear of the obstacles, if it touches any.
    #[inline(always)]
    pub fn way_out(&self, place: DVec2, radius: f32) -> Option<Vec2> {
        let patch = self.patches.number((place - self.grid.origin).as_vec2());
        if radius < SMALL && self.wooded.get(patch / 64)? >> (patch % 64) & 1 == 0 {
            return None;
        }
        self.way_out_of_trunks(place, radius)
    }

    fn way_out_of_trunks(&self, place: DVec2, radius: f32) -> Option<Vec2> {
        let mut way = None;
        self.grid.touching(place, radius, |offset, (_, other)| {
            *way.get_or_insert(Vec2::ZERO) -=
                offset.normalize_or(Vec2::Y) * (radius + other - offset.length());
        });
        way
    }

    /// For a circle that touches an obstacle: the move that frees it, and its velocity turned along the edge.
    #[inline(always)]
    pub fn deflect(&self, place: DVec2, velocity: Vec2, radius: f32) -> Option<(Vec2, Vec2)> {
        let way = self.way_out(place, radius)?;
        let outward = way.normalize_or_zero();
        let along = outward.perp() * 1f32.copysign(velocity.dot(outward.perp()));
        Some((way, velocity + (outward + along * 0.35) * (-velocity.dot(outward)).max(0.0)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_circle_has_a_way_out_just_when_it_touches_a_trunk(
            trunks in prop::collection::vec((-900.0..900.0, -500.0..500.0, 5f32..60.0), 0..40),
            radius in 0f32..60.0,
        ) {
            let trunks = trunks.iter().map(|&(x, y, radius)| (DVec2::new(x, y), radius));
            let mut obstacles = Obstacles::default();
            obstacles.replace(DVec2::new(70.0, 0.0), trunks.clone());
            for step in 0..2000 {
                let place = DVec2::new(f64::from(step % 50) * 41.0 - 1000.0, f64::from(step / 50) * 31.0 - 600.0);
                let gap = trunks.clone().map(|(at, trunk)| at.distance(place) as f32 - trunk - radius).fold(9.0, f32::min);
                prop_assert!(gap.abs() < 0.01 || obstacles.way_out(place, radius).is_some() == (gap < 0.0));
            }
        }
    }
}
