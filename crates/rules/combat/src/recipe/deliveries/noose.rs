//! A line of pegs along the rider's track. When the track meets itself, or the cord runs out and is drawn
//! tight from end to end, all within the loop are struck.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, Crowd, Foe, ticks};
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Missile, Origin, Sort, Stroke};

/// The least distance between pegs, and the widest loop.
const SPACING: f32 = 50.0;
const WIDEST: f32 = 2500.0;
/// The gap that the cord spans is at most this share of the loop's width.
const GAP: f32 = 0.7;
/// The cord has run out when its first peg has this many ticks left.
const SLACK: u16 = 20;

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

/// The pegs from the oldest that the rider has left and come back to. They are given from where he is, oldest first.
fn widest_loop(pegs: &[Vec2], reach: f32) -> &[Vec2] {
    let (mut width, mut first) = (0f32, pegs.len());
    for (index, peg) in pegs.iter().enumerate().rev() {
        width = width.max(peg.length());
        if peg.length() < reach.min(width * GAP) {
            first = index;
        }
    }
    &pegs[first..]
}

/// The enemies within a loop, and those whom its edge whips. Its corners and their offsets are from `place`.
fn catch(corners: &[Vec2], place: DVec2, reach: f32, crowd: &Crowd) -> Vec<(Vec2, Foe)> {
    let mut caught = Vec::new();
    if corners.is_empty() {
        return caught;
    }
    let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
    let radius = corners.iter().map(|corner| corner.distance(middle)).fold(0.0, f32::max).min(WIDEST);
    // The broader the loop, the further out its edge whips, so a straight track catches nobody.
    let area = corners.windows(2).map(|side| side[0].perp_dot(side[1]).abs() / 2.0).sum::<f32>();
    let whip = reach.min(area / radius.max(SPACING));
    crowd.visit(place + middle.as_dvec2(), radius + whip, |offset, _, foe| {
        let at = middle + offset;
        if encloses(corners, at) || corners.iter().any(|corner| corner.distance_squared(at) < whip * whip) {
            caught.push((at, *foe));
        }
    });
    caught
}

impl Delivery for Noose {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        let place = origin.body.place;
        let own = |peg: &Missile| (peg.cast.recipe, peg.cast.by) == (cast.recipe, cast.by);
        let pegs = field.missiles.0.iter().filter(|peg| own(peg));
        let pegs: Vec<_> = pegs.map(|peg| origin.body.offset_to(peg.body.place)).collect();
        if pegs.last().is_some_and(|last| last.length() < SPACING) {
            return false;
        }
        let run_out =
            field.missiles.0.iter().any(|peg| own(peg) && peg.life.saturating_sub(peg.age) <= SLACK);
        let corners = if run_out { &pegs } else { widest_loop(&pegs, cast.reach) };
        let caught = catch(corners, place, cast.reach, field.crowd);
        // A loop that holds nobody leaves the cord out, for a wider one.
        if caught.is_empty() {
            field.launch(Missile::at(*cast, place, ticks(cast.count.into())));
            return true;
        }
        let cast = field.prepare(cast, origin.ahead, origin);
        let middle = caught.iter().map(|(offset, _)| *offset).sum::<Vec2>() / caught.len() as f32;
        for (offset, foe) in &caught {
            field.strike(&cast, foe, place, *offset, (*offset - middle).normalize_or_zero());
        }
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
