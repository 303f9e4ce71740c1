//! A line of pegs along the rider's track. When the track meets itself, all within the loop are struck.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Body, ticks};
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Missile, Origin, Sort, Stroke};

/// The least distance between pegs, and the widest loop.
const SPACING: f32 = 50.0;
const WIDEST: f32 = 2500.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Noose {}

/// Whether a point is within a polygon.
fn encloses(corners: &[Vec2], point: Vec2) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|(from, to)| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.x.lerp(to.x, (point.y - from.y) / (to.y - from.y))
    });
    crossed.count() % 2 == 1
}

impl Delivery for Noose {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        let (place, crowd) = (origin.body.place, field.crowd);
        let own = |peg: &Missile| (peg.cast.recipe, peg.cast.by) == (cast.recipe, cast.by);
        let pegs = field.missiles.0.iter().filter(|peg| own(peg));
        let pegs: Vec<_> = pegs.map(|peg| origin.body.offset_to(peg.body.place)).collect();
        if pegs.last().is_some_and(|last| last.length() < SPACING) {
            return false;
        }
        // The rider must have gone well away from a peg before he can come back to it.
        let left = pegs.iter().rposition(|peg| peg.length() > cast.reach * 1.3).unwrap_or(0);
        let Some(first) = pegs[..left].iter().position(|peg| peg.length() < cast.reach) else {
            field.launch(Missile::at(*cast, place, ticks(cast.count.into())));
            return true;
        };
        let (corners, cast) = (&pegs[first..], field.prepare(cast, origin.ahead, origin));
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let radius = corners.iter().map(|corner| corner.distance(middle)).fold(0.0, f32::max).min(WIDEST);
        let centre: DVec2 = place + middle.as_dvec2();
        crowd.visit(centre, radius, |offset, _, foe| {
            if encloses(corners, middle + offset) {
                field.strike(&cast, foe, centre, offset, offset.normalize_or_zero());
            }
        });
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            field.show(&cast, Stroke::Cord, Body::at(place + from.as_dvec2()), *to - *from);
        }
        field.missiles.0.retain(|peg| !own(peg));
        true
    }

    fn fly(&self, peg: &mut Missile, _: &mut Field) -> bool {
        peg.lasts()
    }

    fn sort(&self) -> Sort {
        Sort::Placed
    }
}
