//! The walls of a town: a rectangle of sections, each of which is a cliff until it falls.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{Cell, Ground};

/// Half a wall's thickness.
const THICK: f32 = 60.0;
/// How far from an opening, on each side, a way through it begins.
const MOUTH: f32 = 280.0;

/// A town's walls. The default is none.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Walls {
    /// The town's middle.
    pub centre: DVec2,
    /// Half its size.
    pub half: Vec2,
    /// Whether each of its [`ways`](Self::ways) is open.
    pub open: [bool; 4],
}

impl Walls {
    /// Half the width of a gate or a breach.
    pub const GAP: f32 = 200.0;
    /// The first two ways in are gates, and the others are where stones can breach it.
    pub const GATES: usize = 2;

    /// Whether there are any.
    pub fn stand(&self) -> bool {
        self.half.min_element() > 0.0
    }

    /// The west gate, the east gate, and a weak place in the south wall and in the north. Each has the way outward.
    pub fn ways(&self) -> [(DVec2, Vec2); 4] {
        [Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y].map(|out| {
            let along = Vec2::X * out.y.abs() * (Self::GAP * 2.0 - self.half.x);
            (self.centre + (out * self.half + along).as_dvec2(), out)
        })
    }

    /// The ways that are open.
    pub fn openings(&self) -> impl Iterator<Item = (DVec2, Vec2)> + use<> {
        self.ways().into_iter().zip(self.open).filter_map(|(way, open)| open.then_some(way))
    }

    /// Whether a place is within them.
    pub fn contain(&self, place: DVec2) -> bool {
        (place - self.centre).as_vec2().abs().cmplt(self.half).all()
    }

    /// The index of the way in that a place on the wall is part of.
    pub fn way_at(&self, place: DVec2) -> Option<usize> {
        self.ways().iter().position(|(way, _)| way.distance(place) < f64::from(Self::GAP))
    }

    /// Whether a step from one place to another would pass through standing wall.
    pub fn bar(&self, from: DVec2, to: DVec2) -> bool {
        self.contain(from) != self.contain(to) && !self.way_at(to).is_some_and(|way| self.open[way])
    }

    /// The cell at a place, if wall stands there.
    pub(crate) fn cell(&self, place: DVec2) -> Option<Cell> {
        let from = (place - self.centre).as_vec2();
        let beyond = from.abs() - self.half;
        let across = beyond.max_element();
        let out = if beyond.x > beyond.y { Vec2::X * from.x.signum() } else { Vec2::Y * from.y.signum() };
        (self.stand() && across.abs() < THICK && !self.way_at(place).is_some_and(|way| self.open[way]))
            .then(|| Cell::new(Ground::Cliff, 0.0, out * 1f32.copysign(across)))
    }

    /// Where to make for, on the way from one place to another, if a wall lies between: round a corner, to the mouth
    /// of an opening, or through it. With no opening, that is where one stands.
    pub fn waypoint(&self, from: DVec2, to: DVec2) -> Option<DVec2> {
        let inside = self.contain(from);
        if !self.stand() || inside && self.contain(to) {
            return None;
        } else if !inside && !self.contain(to) {
            return self.corner(from, to);
        }
        let length = |(way, _): &(DVec2, Vec2)| from.distance(*way) + way.distance(to) * 0.5;
        let Some((way, out)) = self.openings().min_by(|a, b| length(a).total_cmp(&length(b))) else {
            return Some(from);
        };
        let (near, offset) = (if inside { -out } else { out }, (from - way).as_vec2());
        let lined_up = offset.perp_dot(out).abs() < Self::GAP * 0.6 && offset.length() < MOUTH * 2.0;
        let mouth = way + (near * MOUTH * if lined_up { -1.5 } else { 1.0 }).as_dvec2();
        Some(self.corner(from, mouth).filter(|_| !inside && !lined_up).unwrap_or(mouth))
    }

    /// The best corner to go round by, if the town lies between two places outside it.
    fn corner(&self, from: DVec2, to: DVec2) -> Option<DVec2> {
        let beyond = |place: DVec2| ((place - self.centre).as_vec2().abs() - self.half).max_element();
        // One who is already close under the wall may go along it.
        let berth = (THICK * 2.0).min(beyond(from) - 1.0).min(beyond(to) - 1.0);
        let crosses = |to: DVec2| (1..64).any(|step| beyond(from.lerp(to, f64::from(step) / 64.0)) < berth);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|sign| self.centre + (Vec2::from(sign) * (self.half + MOUTH)).as_dvec2());
        let length = |corner: &DVec2| from.distance(*corner) + (*corner - to).abs().element_sum();
        corners
            .into_iter()
            .filter(|corner| crosses(to) && !crosses(*corner) && corner.distance(from) > 150.0)
            .min_by(|a, b| length(a).total_cmp(&length(b)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_in_is_by_an_opening_and_never_through_the_wall() {
        let mut walls = Walls { centre: DVec2::ZERO, half: Vec2::new(900.0, 700.0), open: [false; 4] };
        assert_eq!(walls.waypoint(DVec2::X * 2000.0, DVec2::ZERO), Some(DVec2::X * 2000.0));
        for (way, start) in (0..4).flat_map(|way| (0..12u8).map(move |start| (way, start))) {
            walls.open = std::array::from_fn(|index| index == way);
            let mut place = DVec2::from_angle(f64::from(start) / 2.0) * 1900.0;
            for _ in 0..900 {
                place +=
                    (walls.waypoint(place, DVec2::ZERO).unwrap_or_default() - place).clamp_length_max(12.0);
                assert!(walls.cell(place).is_none(), "{way} {start} {place}");
            }
            assert!(place.length() < 1.0, "{way} {start} {place}");
        }
    }
}
