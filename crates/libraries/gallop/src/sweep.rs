//! The outline of a row of ellipses and all that lies between each two.
//!
//! It runs up their common tangents on one side and back down the other. Where the row bends it may cross itself, and
//! its winding is still above zero exactly inside, so lyon's non-zero rule fills it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

/// The most radians of an ellipse between two corners of the outline.
const STEP: f32 = TAU / 12.0;

/// The unit circle, moved and stretched on screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ellipse {
    centre: Vec2,
    axes: Mat2,
}

impl Ellipse {
    pub(crate) fn new(centre: Vec2, a: Vec2, b: Vec2) -> Self {
        Self { centre, axes: Mat2::from_cols(a, if a.perp_dot(b) < 0.0 { -b } else { b }) }
    }

    pub(crate) fn circle(centre: Vec2, radius: f32) -> Self {
        Self { centre, axes: Mat2::IDENTITY * radius.max(0.01) }
    }

    /// How far it reaches along a direction.
    fn reach(&self, way: Vec2) -> f32 {
        self.centre.dot(way) + (self.axes.transpose() * way).length()
    }

    /// Adds its rim between the points that lie furthest along two directions. A `cap` always goes anticlockwise.
    fn arc(&self, ways: [Vec2; 2], cap: bool, corners: &mut Vec<Vec2>) {
        let [from, to] = ways.map(|way| (self.axes.transpose() * way).normalize_or(way));
        let turn = if cap { from.angle_to(to).rem_euclid(TAU) } else { from.angle_to(to) };
        self.rim(from, turn, corners);
    }

    fn rim(&self, from: Vec2, turn: f32, corners: &mut Vec<Vec2>) {
        let steps = (turn.abs() / STEP + 0.5) as u8;
        let share = |step: u8| if steps == 0 { 0.5 } else { f32::from(step) / f32::from(steps) };
        corners.extend(
            (0..=steps)
                .map(|step| self.centre + self.axes * Vec2::from_angle(turn * share(step)).rotate(from)),
        );
    }

    /// The outward directions of the tangents that it shares with the next, on the right and the left. Where there
    /// are none, the error says whether the next is the larger.
    fn tangents(&self, next: &Self) -> Result<[Vec2; 2], bool> {
        let (ahead, gain) =
            ((next.centre - self.centre).normalize_or(Vec2::X), |way| next.reach(way) - self.reach(way));
        if gain(ahead) <= 0.0 || gain(-ahead) >= 0.0 {
            return Err(gain(ahead) > 0.0);
        }
        Ok([-ahead.perp(), ahead.perp()].map(|mut way| {
            let (mut front, mut back) = (ahead, -ahead);
            for _ in 0..9 {
                *if gain(way) > 0.0 { &mut front } else { &mut back } = way;
                way = (front + back).normalize_or(way);
            }
            way
        }))
    }
}

/// The corners of the outline, anticlockwise.
pub(crate) fn outline(row: impl IntoIterator<Item = Ellipse>) -> Vec<Vec2> {
    // Each that counts, and its tangents with the one before.
    let mut kept: Vec<(Ellipse, [Vec2; 2])> = Vec::new();
    for next in row.into_iter().filter(|next| next.centre.is_finite() && next.axes.is_finite()) {
        loop {
            match kept.last().map_or(Ok([Vec2::X; 2]), |(last, _)| last.tangents(&next)) {
                Ok(tangents) => break kept.push((next, tangents)),
                Err(true) => _ = kept.pop(),
                Err(false) => break,
            }
        }
    }
    let mut corners = Vec::new();
    match &kept[..] {
        [] => {}
        [(only, _)] => only.rim(Vec2::X, 2.0 * PI - STEP, &mut corners),
        [(first, _), rest @ ..] => {
            let ([right, left], (last, end)) = (rest[0].1, rest[rest.len() - 1]);
            first.arc([left, right], true, &mut corners);
            rest.array_windows()
                .for_each(|[(own, before), (_, after)]| own.arc([before[0], after[0]], false, &mut corners));
            last.arc(end, true, &mut corners);
            rest.array_windows()
                .rev()
                .for_each(|[(own, before), (_, after)]| own.arc([after[1], before[1]], false, &mut corners));
        }
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bent_limb_winds_round_all_of_itself_and_nothing_else() {
        let balls = [(0.0, 0.0, 30.0), (5.0, 0.0, 10.0), (100.0, 0.0, 20.0), (40.0, 70.0, 10.0)];
        let corners = outline(balls.map(|(x, y, radius)| Ellipse::circle(Vec2::new(x, y), radius)));
        let inside = |x, y| {
            let (point, next) = (Vec2::new(x, y), corners.iter().cycle().skip(1));
            corners.iter().zip(next).map(|(a, b)| (*a - point).angle_to(*b - point)).sum::<f32>() > PI
        };
        assert!(inside(-25.0, 0.0) && inside(115.0, 0.0) && inside(88.0, 6.0) && inside(40.0, 75.0));
        assert!(!inside(-33.0, 0.0) && !inside(30.0, 42.0) && !inside(125.0, 0.0));
    }
}
