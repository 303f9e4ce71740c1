//! Draws the front: a line between a warband and the enemies who press it, with teeth in the enemy's colour.
//!
//! It follows the warband's edge, and crossed sabres mark where the most men stand against it.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::{math::DVec2, prelude::*};
use keshik_core::{CameraShift, Crowd, PerPlayer, Player};
use keshik_stage::{Accessibility, Placement, PoseCache, Stage, StageLayer};

use crate::Warband;

/// The bearings from the warband's middle along which the front is measured, and the pieces drawn for each.
const BEARINGS: usize = 32;
const PIECES: usize = 4;
/// An enemy presses from this far beyond the warband's edge, and the line stands at most this far out to meet him.
const REACH: f32 = 720.0;
const ADVANCE: f32 = 190.0;
/// The men on one bearing at which the line begins. At twice as many it has its full width.
const PRESSURE: f32 = 1.0;
/// A bearing with less than this share of the greatest pressure has no line, so that the main front stands out.
const MINOR: f32 = 0.22;
/// Those who are out of sight, or within this many 720ths of the view's edge, do not count.
const MARGIN: f32 = 30.0;
/// The edge of a scattered warband is taken to be at most this far from its middle.
const WIDEST: f32 = 2000.0;
const FEWEST_RIDERS: usize = 12;
/// The seconds in which the line follows a change.
const LAG: f32 = 0.3;
/// The unit of the stripes' widths, and the scale of the sabres, in 720ths of the view's height.
const STRIPE: f32 = 9.5;
const SABRES: f32 = 0.6;

/// For each bearing, the men who press there, each counted by his nearness, and how far out the line runs.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Front {
    middle: DVec2,
    pressure: [f32; BEARINGS],
    radius: [f32; BEARINGS],
}

fn way(bearing: f32) -> Vec2 {
    Vec2::from_angle(bearing / BEARINGS as f32 * TAU)
}

fn blurred(values: [f32; BEARINGS]) -> [f32; BEARINGS] {
    std::array::from_fn(|at| {
        let around = (at + BEARINGS - 2..).map(|at| values[at % BEARINGS]);
        around.zip([1.0, 2.0, 3.0, 2.0, 1.0]).map(|(value, weight)| value * weight / 9.0).sum()
    })
}

/// A value between two bearings.
fn between(values: &[f32; BEARINGS], bearing: f32) -> f32 {
    let whole = bearing as usize;
    values[whole % BEARINGS].lerp(values[(whole + 1) % BEARINGS], bearing.fract())
}

impl Front {
    /// The warband's edge is the ellipse that its riders' spread gives, so a straggler hardly moves it.
    fn measure(riders: &[DVec2], foes: impl FnOnce(DVec2, f32, &mut dyn FnMut(Vec2))) -> Self {
        let count = riders.len().max(1) as f32;
        let middle = riders.iter().sum::<DVec2>() / f64::from(count);
        let offsets = riders.iter().map(|rider| (*rider - middle).as_vec2());
        let spread: Mat2 = offsets.map(|to| Mat2::from_cols(to * to.x, to * to.y) / count).sum();
        let inverse = (spread + Mat2::IDENTITY * 3000.0).inverse();
        let edge: [f32; BEARINGS] =
            std::array::from_fn(|at| (1.9 / way(at as f32).dot(inverse * way(at as f32)).sqrt()).min(WIDEST));
        let (mut pressure, mut gaps) = ([0.0; BEARINGS], [0.0; BEARINGS]);
        if riders.len() >= FEWEST_RIDERS {
            foes(middle, edge.into_iter().fold(0.0, f32::max) + REACH, &mut |offset| {
                let at =
                    (offset.to_angle().rem_euclid(TAU) / TAU * BEARINGS as f32).round() as usize % BEARINGS;
                let gap = offset.length() - edge[at];
                let weight = (1.0 - gap / REACH).clamp(0.0, 1.0);
                pressure[at] += weight;
                gaps[at] += weight * gap;
            });
        }
        let (pressure, gaps) = (blurred(pressure), blurred(gaps));
        let radius = blurred(std::array::from_fn(|at| {
            edge[at] + (gaps[at] / (pressure[at] + 0.3) * 0.4).clamp(-edge[at] / 2.0, ADVANCE)
        }));
        Self { middle, pressure, radius }
    }

    fn follow(&mut self, now: &Self, share: f32) {
        self.middle = now.middle;
        for at in 0..BEARINGS {
            self.pressure[at] = self.pressure[at].lerp(now.pressure[at], share);
            self.radius[at] = self.radius[at].lerp(now.radius[at], share);
        }
    }

    fn point(&self, bearing: f32) -> DVec2 {
        self.middle + (way(bearing) * between(&self.radius, bearing)).as_dvec2()
    }

    /// The bearing of the greatest pressure.
    fn thickest(&self) -> usize {
        (0..BEARINGS).max_by(|a, b| self.pressure[*a].total_cmp(&self.pressure[*b])).unwrap_or(0)
    }

    /// The line's share of its full width.
    fn width(&self, bearing: f32) -> f32 {
        let least = PRESSURE.max(self.pressure[self.thickest()] * MINOR);
        (between(&self.pressure, bearing) / least - 1.0).clamp(0.0, 1.0).sqrt()
    }
}

pub(crate) fn draw_front(
    warbands: Query<(&Player, &PerPlayer<Warband>)>,
    (crowd, view, time): (Res<Crowd>, Res<CameraShift>, Res<Time>),
    (cache, accessibility): (Res<PoseCache>, Res<Accessibility>),
    mut fronts: Local<[(Front, Vec2); Player::ALL.len()]>,
    mut stage: ResMut<Stage>,
) {
    if stage.is_afar() {
        return;
    }
    let [block, sabre] = ["block", "icons/sabre"].map(|art| cache.figure(art).pose(0));
    // What stands below the view is in front of the whole crowd, and still behind the heroes and the bosses.
    let (foot, share) =
        (view.centre() + DVec2::Y * f64::from(view.size().y * 0.7), (time.delta_secs() / LAG).min(1.0));
    let (stripe, daylight) = (STRIPE * stage.pixel(), stage.daylight().to_vec4());
    for (player, warband) in &warbands {
        let riders: Vec<_> =
            warband.riders.iter().map(|rider| rider.body.between_ticks(stage.blend())).collect();
        let now = Front::measure(&riders, |middle, range, press| {
            crowd.visit(middle, range, |offset, _, foe| {
                if !foe.fleeing && stage.sees(middle + offset.as_dvec2(), -MARGIN * stage.pixel()) {
                    press(offset);
                }
            });
        });
        let (front, heading) = &mut fronts[player.index()];
        front.follow(&now, share);
        // Each stripe has its width, its distance out from the line and its colour. The lowest is first, and the two
        // lowest are the enemy's teeth.
        let stripes = [
            (2.9, 0.6, Srgba::BLACK),
            (2.35, 0.6, accessibility.theirs()),
            (2.2, -0.4, Srgba::BLACK),
            (1.2, -0.65, player.colour()),
            (0.55, 0.2, Srgba::WHITE),
        ];
        for piece in 0..BEARINGS * PIECES {
            let [start, halfway, end] = [0.0, 0.5, 1.0].map(|part| (piece as f32 + part) / PIECES as f32);
            let width = front.width(halfway) * stripe;
            if width <= 0.0 {
                continue;
            }
            let (from, to) = (front.point(start), front.point(end));
            let (along, lift) = ((to - from).as_vec2(), (from.midpoint(to) - foot).as_vec2());
            for ((breadth, out, colour), above) in stripes.into_iter().zip(0u8..) {
                let (scale, turn) = match above {
                    0 | 1 if piece % 2 == 1 => continue,
                    0 | 1 => (Vec2::splat(breadth * width), FRAC_PI_4),
                    _ => (Vec2::new(along.length() + 3.0, breadth * width), 0.0),
                };
                let place = foot + DVec2::Y * f64::from(above) * 8.0;
                let at = Placement {
                    lift: lift - (place - foot).as_vec2() - along.perp().normalize_or_zero() * out * width,
                    scale: scale / 10.0,
                    angle: along.to_angle() + turn,
                    tint: Srgba::from_vec4(colour.to_vec4() * daylight),
                    ..Placement::at(place)
                };
                stage.draw(StageLayer::Crowd, block, &at);
            }
            if piece.is_multiple_of(PIECES * 3) {
                stage.shine(from, 260.0, Srgba::new(1.0, 0.9, 0.8, width / stripe));
            }
        }
        *heading = heading.lerp(way(front.thickest() as f32), share);
        let bearing = heading.to_angle().rem_euclid(TAU) / TAU * BEARINGS as f32;
        for side in [-1.0, 1.0] {
            let scale = Vec2::new(side, 1.0) * front.width(bearing) * stage.pixel() * SABRES;
            let at = Placement { scale, ..Placement::at(front.point(bearing)) };
            stage.outline(sabre, &at, 2.0 * front.width(bearing));
            stage.draw(StageLayer::Air, sabre, &at);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(side: i32, at: Vec2) -> impl Iterator<Item = Vec2> + Clone {
        (0..side * side).map(move |man| at + (IVec2::new(man % side, man / side) - side / 2).as_vec2() * 30.0)
    }

    fn front(riders: i32, foes: impl Iterator<Item = Vec2>) -> Front {
        let riders: Vec<_> = square(riders, Vec2::ZERO).map(|rider| rider.as_dvec2()).collect();
        Front::measure(&riders, |_, _, press| foes.for_each(press))
    }

    #[test]
    fn the_line_runs_between_the_warband_and_a_regiment_and_nowhere_else() {
        let front = front(9, square(11, Vec2::X * 480.0));
        assert_eq!((front.thickest(), front.width(0.0)), (0, 1.0));
        assert!((120.0..330.0).contains(&front.point(0.0).x), "{front:?}");
        assert!((6..=26).all(|bearing| front.width(bearing as f32) == 0.0));
    }

    #[test]
    fn a_few_men_a_far_regiment_or_a_tiny_warband_make_no_line() {
        for (riders, foes, distance) in [(9, 2, 300.0), (9, 11, 1100.0), (3, 11, 300.0)] {
            let front = front(riders, square(foes, Vec2::X * distance));
            assert!((0..BEARINGS).all(|bearing| front.width(bearing as f32) == 0.0), "{front:?}");
        }
    }
}
