//! How everything on legs moves: momentum, and a gait that follows the distance covered.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use crate::TICKS_PER_SECOND;

/// The simulation's own name for an entity, which survives saving.
#[derive(
    Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Id(pub u32);

/// The source of new [`Id`]s.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ids(u32);

impl Ids {
    /// An id that this run has not used.
    pub fn fresh(&mut self) -> Id {
        self.0 += 1;
        Id(self.0)
    }
}

/// Where an archer points the bow.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    /// Of length 1, or `None` to look ahead.
    pub direction: Option<Vec2>,
    /// From 0, just loosed, to 1, at full draw.
    pub draw: f32,
}

/// What a figure can still take.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Health {
    /// The figure falls when this reaches zero.
    pub left: f32,
    /// The most that it can have.
    pub full: f32,
}

impl Health {
    /// Unhurt.
    pub fn new(full: f32) -> Self {
        Self { left: full, full }
    }

    /// From 0, fallen, to 1, unhurt.
    pub fn share(&self) -> f32 {
        (self.left / self.full).clamp(0.0, 1.0)
    }
}

/// How hard a figure accelerates and how quickly it coasts to a stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Momentum {
    speed: f32,
    brake: f32,
}

impl Momentum {
    /// Momentum that levels off at `top_speed` units a second along x, and keeps `brake` of its velocity
    /// each tick.
    #[inline]
    pub fn new(top_speed: f32, brake: f32) -> Self {
        Self { speed: top_speed / TICKS_PER_SECOND * (1.0 - brake) / brake, brake }
    }
}

/// A place on the ground and the motion through it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// Where the feet are.
    pub place: DVec2,
    /// Units a tick.
    pub velocity: Vec2,
    /// How far the last tick moved it, shoves included.
    step: Vec2,
}

impl Body {
    /// At rest at this place.
    pub fn at(place: DVec2) -> Self {
        Self { place, ..default() }
    }

    /// The mean place and motion of some bodies. That of one is exactly itself.
    pub fn mean<'a>(bodies: impl Iterator<Item = &'a Self>) -> Self {
        let (sum, count) = bodies.fold((Self::default(), 0u16), |(sum, count), body| {
            let (place, velocity) = (sum.place + body.place, sum.velocity + body.velocity);
            (Self { place, velocity, step: sum.step + body.step }, count + 1)
        });
        let count = f32::from(count.max(1));
        Self { place: sum.place / f64::from(count), velocity: sum.velocity / count, step: sum.step / count }
    }

    /// One tick of riding. An `urge` shorter than 1 is a half-pushed stick, and a longer one is no faster.
    /// Vertical acceleration is halved, which gives the ground its tilt.
    #[inline]
    pub fn ride(&mut self, urge: Vec2, momentum: Momentum) {
        let push = urge / urge.length().max(1.0) * momentum.speed;
        self.velocity = (self.velocity + Vec2::new(push.x, push.y / 2.0)) * momentum.brake;
        self.coast();
    }

    /// One tick at a constant velocity.
    #[inline]
    pub fn coast(&mut self) {
        self.step = Vec2::ZERO;
        self.shift(self.velocity);
    }

    /// Moves it within the current tick, leaving its velocity alone.
    #[inline]
    pub fn shift(&mut self, offset: Vec2) {
        self.place += offset.as_dvec2();
        self.step += offset;
    }

    /// Moves it out of any obstacle and turns it along the edge, so that it slides past.
    #[inline(always)]
    pub fn avoid(&mut self, obstacles: &crate::Obstacles, radius: f32) {
        if let Some((way, velocity)) = obstacles.deflect(self.place, self.velocity, radius) {
            self.shift(way);
            self.velocity = velocity;
        }
    }

    /// Its velocity over the ground, where a vertical unit on screen counts double.
    pub fn course(&self) -> Vec2 {
        self.velocity * Vec2::new(1.0, 2.0)
    }

    /// The way from here to `place`.
    #[inline]
    pub fn offset_to(&self, place: DVec2) -> Vec2 {
        (place - self.place).as_vec2()
    }

    /// Units a second over the ground, where a vertical unit on screen counts double.
    #[inline]
    pub fn ground_speed(&self) -> f32 {
        over_ground(self.velocity) * TICKS_PER_SECOND
    }

    /// Where to draw it, `blend` of the way from the tick before to the latest.
    #[inline]
    pub fn between_ticks(&self, blend: f32) -> DVec2 {
        self.place - (self.step * (1.0 - blend)).as_dvec2()
    }
}

#[inline]
fn over_ground(step: Vec2) -> f32 {
    Vec2::new(step.x, step.y * 2.0).length()
}

/// Where a figure is in its stride. It advances with distance, not time, so hooves do not slide.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stride {
    phase: f32,
    facing: f32,
    standing: bool,
}

/// Below this many units a tick, a figure stands.
const STANDING_SPEED: f32 = 0.35;
/// How much of a turn, from −1 to 1, one tick makes.
const TURN_RATE: f32 = 0.3;

impl Stride {
    /// Standing, facing right, and `phase` of the way (0 to 1) through a stride.
    pub fn new(phase: f32) -> Self {
        Self { phase, facing: 1.0, standing: true }
    }

    /// Follows one tick of `body`, for a figure whose whole stride covers `stride` units.
    #[inline]
    pub fn follow(&mut self, body: &Body, stride: f32) {
        let covered = over_ground(body.velocity);
        self.standing = covered < STANDING_SPEED;
        let phase = self.phase + covered / stride;
        self.phase = phase - (phase as i32) as f32;
        let wanted = if body.velocity.x.abs() > STANDING_SPEED { body.velocity.x } else { self.facing };
        self.facing = (self.facing + TURN_RATE.copysign(wanted)).clamp(-1.0, 1.0);
    }

    /// Turns it the way of this x, against any turn that its motion has just given it.
    #[inline]
    pub fn face(&mut self, x: f32) {
        if x.abs() > 0.1 {
            self.facing = (self.facing + (2.0 * TURN_RATE * x.abs().max(1.0)).copysign(x)).clamp(-1.0, 1.0);
        }
    }

    /// The frame to show, of art whose last frame stands and whose others are one stride.
    pub fn frame(&self, frames: usize) -> usize {
        let moving = frames.saturating_sub(1);
        if self.standing {
            moving
        } else {
            ((self.phase * moving as f32) as usize).min(moving.saturating_sub(1))
        }
    }

    /// How far it is through a stride, from 0 to 1, unless it stands.
    pub fn phase(&self) -> Option<f32> {
        (!self.standing).then_some(self.phase)
    }

    /// The horizontal scale to draw at: 1 faces right, −1 left, and a turning figure is narrower.
    pub fn facing(&self) -> f32 {
        self.facing.abs().max(0.45).copysign(self.facing)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const MOMENTUM: Momentum = Momentum { speed: 0.08, brake: 0.99 };

    fn settled(urge: Vec2, momentum: Momentum) -> Vec2 {
        let mut body = Body::default();
        (0..3000).for_each(|_| body.ride(urge, momentum));
        body.velocity
    }

    proptest! {
        #[test]
        fn a_step_follows_the_riding_formula(dx in -9f32..9.0, dy in -9f32..9.0, ax in 1f32..5.0, ay in -5f32..5.0) {
            let mut body = Body { velocity: Vec2::new(dx, dy), ..default() };
            body.ride(Vec2::new(ax, ay), MOMENTUM);
            let da = (ax * ax + ay * ay).sqrt();
            let expected = Vec2::new((dx + ax / da * 0.08) * 0.99, (dy + ay / da * 0.08 / 2.0) * 0.99);
            prop_assert!(body.velocity.abs_diff_eq(expected, 1e-5));
            prop_assert_eq!(body.place, body.velocity.as_dvec2());
        }

        #[test]
        fn no_direction_is_faster_than_a_straight_line(x in -1f32..1.0, y in -1f32..1.0) {
            prop_assert!(settled(Vec2::new(x, y) * 2.0, MOMENTUM).length() <= settled(Vec2::X, MOMENTUM).x + 1e-3);
        }
    }

    #[test]
    fn with_no_input_only_the_brake_applies() {
        let mut body = Body { velocity: Vec2::new(4.0, -2.0), ..default() };
        body.ride(Vec2::ZERO, MOMENTUM);
        assert_eq!(body.velocity, Vec2::new(4.0, -2.0) * 0.99);
    }

    #[test]
    fn top_speed_is_halved_vertically_and_by_a_half_pushed_stick() {
        let momentum = Momentum::new(600.0, 0.97);
        assert!(settled(Vec2::X, momentum).abs_diff_eq(Vec2::new(10.0, 0.0), 0.01));
        assert!(settled(Vec2::Y, momentum).abs_diff_eq(Vec2::new(0.0, 5.0), 0.01));
        assert!(settled(Vec2::X / 2.0, momentum).abs_diff_eq(Vec2::new(5.0, 0.0), 0.01));
    }

    #[test]
    fn the_frame_depends_on_distance_and_not_on_time() {
        let frame_after = |speed: f32, ticks: u32| {
            let mut gait = Stride::new(0.0);
            (0..ticks).for_each(|_| gait.follow(&Body { velocity: Vec2::X * speed, ..default() }, 220.0));
            gait.frame(12)
        };
        assert_eq!([frame_after(10.0, 15), frame_after(1.0, 150), frame_after(10.0, 37)], [7, 7, 7]);
        assert_eq!(frame_after(0.0, 10), 11);
    }

    #[test]
    fn steps_stay_exact_ten_million_units_out() {
        let mut body = Body::at(DVec2::splat(1e7));
        body.shift(Vec2::new(0.01, 0.0));
        assert!((body.between_ticks(0.5).x - 1e7 - 0.005).abs() < 1e-6);
    }
}
