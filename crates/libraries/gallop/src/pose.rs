//! Where a horse is in its stride and its turn, and how that follows what it is told.

use std::f32::consts::{PI, TAU};

use bevy::{math::ops, prelude::*};

use crate::{
    Act, Horse, Pace,
    gait::{Gait, Step},
};

/// Below this many units a second it stands.
const STILL: f32 = 110.0;
/// Radians a second that it can turn.
const TURNING: f32 = 9.0;
/// It skids when it loses this many units a second, each second.
const BRAKING: f32 = 7500.0;

/// A horse at one moment. The plugin keeps it up to date.
#[derive(Component, Clone, Debug, Default)]
pub struct Pose {
    phase: f32,
    pace: f32,
    /// Radians from the right of the screen, towards the viewer.
    pub(crate) heading: f32,
    /// The air's velocity as the hair has felt it lately.
    pub(crate) air: Vec2,
    /// Radians of the wave that runs through hair and cloth.
    pub(crate) flutter: f32,
    /// From 0 to 1, how far it is into each of these.
    moving: f32,
    pub(crate) skid: f32,
    pub(crate) rear: f32,
    pub(crate) swim: f32,
    pub(crate) fall: f32,
    pub(crate) aiming: f32,
    /// From −1, left, to 1: the way that the rider's chest faces.
    pub(crate) twist: f32,
    /// The way that the rider last aimed.
    pub(crate) aim: Vec2,
    seconds: f32,
    speed: f32,
    braking: f32,
    landed: u8,
}

impl Pose {
    /// That of a horse which has been going as it is for some time, at this share of a stride.
    pub fn settled(horse: &Horse, phase: f32) -> Self {
        let mut pose = Self::default();
        (0..3).for_each(|_| pose.advance(horse, 2.0));
        Self { phase, flutter: phase * TAU * 2.0, seconds: phase, ..pose }
    }

    /// Puts it at this share of its stride.
    pub(crate) fn start_at(&mut self, phase: f32) {
        self.phase = phase;
    }

    /// Moves it on by some seconds.
    pub fn advance(&mut self, horse: &Horse, seconds: f32) {
        self.landed = 0;
        if seconds <= 0.0 || !horse.velocity.is_finite() {
            return;
        }
        let (speed, before) = (horse.velocity.length(), self.phase);
        let approach = |value: &mut f32, wanted: f32, rate: f32| {
            *value += (wanted - *value).clamp(-rate * seconds, rate * seconds)
        };
        approach(&mut self.pace, f32::from(Pace::at(speed) as u8), 4.5);
        approach(&mut self.moving, f32::from(speed > STILL || horse.act == Act::Swim), 6.0);
        self.braking.smooth_nudge(
            &((std::mem::replace(&mut self.speed, speed) - speed) / seconds),
            22.0,
            seconds,
        );
        let skids = self.braking > BRAKING * (1.0 - self.skid * 0.4) && horse.act == Act::Go;
        approach(&mut self.skid, f32::from(skids), if skids { 9.0 } else { 5.0 });
        approach(&mut self.rear, f32::from(horse.act == Act::Rear), 3.0);
        approach(&mut self.swim, f32::from(horse.act == Act::Swim), 4.0);
        approach(&mut self.fall, f32::from(horse.act == Act::Fall), 1.8);
        approach(&mut self.aiming, f32::from(horse.aim.is_some()), 7.0);

        // At rest it shows its side.
        let wanted =
            if speed > STILL { -horse.velocity.to_angle() } else { (self.heading / PI).round() * PI };
        let turn = (wanted - self.heading + PI).rem_euclid(TAU) - PI;
        let most = if speed > STILL { TURNING } else { 2.5 } * seconds;
        self.heading = (self.heading + turn.clamp(-most, most)).rem_euclid(TAU);
        let aim =
            horse.aim.and_then(Vec2::try_normalize).unwrap_or(Vec2::X * ops::cos(self.heading).signum());
        self.aim = self.aim.normalize_or(aim).rotate_towards(aim, 22.0 * seconds);
        approach(&mut self.twist, self.aim.x.signum(), 16.0);

        let gait = self.gait();
        let strides = speed.max(self.swim * 500.0) * seconds / gait.stride;
        let passed = |landing: &f32| (landing - before).rem_euclid(1.0) < strides;
        self.landed = gait
            .landings
            .to_array()
            .iter()
            .filter(|landing| passed(landing) && self.moving > 0.5 && self.swim < 0.5)
            .count() as u8;
        self.phase = (before + strides).fract();
        self.air.smooth_nudge(&(horse.wind - horse.velocity), 5.0, seconds);
        self.flutter =
            (self.flutter + seconds * (2.5 + self.air.length().min(5000.0) / 210.0)) % (TAU * 60.0);
        self.seconds = (self.seconds + seconds) % (TAU * 100.0);
    }

    /// How many hooves came down in the last [`advance`](Self::advance).
    pub fn landed(&self) -> u8 {
        self.landed
    }

    /// From 0 to 1, how far it is into a skid.
    pub fn skid(&self) -> f32 {
        self.skid
    }

    fn gait(&self) -> Gait {
        Gait::between(self.pace)
    }

    fn wave(&self, times: f32, peak: f32) -> f32 {
        ops::cos((self.phase - peak) * times * TAU)
    }

    /// The weights of the stride, the skid, the rear and the fall.
    fn weights(&self) -> [f32; 4] {
        [self.moving, self.skid, self.rear, self.fall].map(crate::gait::smooth)
    }

    /// How far the body is raised, and the radians that its front is.
    pub(crate) fn carriage(&self) -> (f32, f32) {
        let ([sink, once, twice, rock], [moving, skid, rear, fall]) =
            (self.gait().carriage.to_array(), self.weights());
        let going = Vec2::new(
            once * self.wave(1.0, 0.86) + twice * self.wave(2.0, 0.44) - sink,
            rock * self.wave(1.0, 0.08),
        );
        let breathing = Vec2::X * 1.5 * ops::sin(self.seconds * 2.0);
        let stumble = -0.5 * ops::sin(fall * PI);
        let carriage = breathing
            .lerp(going, moving)
            .lerp(Vec2::new(-92.0, 0.2), skid)
            .lerp(Vec2::new(-50.0, 0.86), rear)
            .lerp(Vec2::new(-250.0, stumble), fall);
        (carriage.x - self.swim * 350.0, carriage.y.lerp(0.14, self.swim))
    }

    /// The radians that the neck is lowered by.
    pub(crate) fn neck(&self) -> f32 {
        let (neck, [moving, skid, rear, fall]) = (self.gait().neck, self.weights());
        let going = neck.x - neck.y * self.wave(1.0, 0.05) - neck.z * self.wave(2.0, 0.1);
        (0.04 * ops::sin(self.seconds * 0.7))
            .lerp(going, moving)
            .lerp(-0.1, skid)
            .lerp(0.3, rear)
            .lerp(1.05, fall * fall)
            .lerp(0.2, self.swim)
    }

    /// Legs 0 and 2 are hind, and 0 and 1 are on the left.
    pub(crate) fn step(&self, leg: usize) -> Step {
        let ([moving, skid, rear, fall], apart) = (self.weights(), if leg < 2 { -1.0 } else { 1.0 });
        let paw = Vec2::from_angle(self.seconds * -8.0 + apart * 1.5);
        let [standing, skidding, rearing, fallen] = if leg % 2 == 1 {
            [
                Step::new(apart * 16.0, 0.0, 0.42, 0.0),
                Step::new(165.0 + apart * 32.0, 0.0, 0.8, 0.0),
                Step::new(75.0 + paw.x * 42.0, 430.0 + paw.y * 48.0, -0.5 + paw.x * 0.5, 1.0),
                Step::new(20.0 + apart * 30.0, 8.0, -1.5, 1.0),
            ]
        } else {
            let down = |x: f32, pastern: f32| Step::new(x - apart * 32.0, 0.0, pastern, 0.0);
            [down(0.0, Step::STANDING.pastern), down(225.0, 0.95), down(85.0, 0.6), down(150.0, 1.4)]
        };
        standing
            .towards(self.gait().step(leg, self.phase), moving)
            .towards(skidding, skid)
            .towards(rearing, rear)
            .towards(fallen, fall)
    }

    /// From 0, hanging, to 1, streaming, and the way that it streams in the horse's own frame.
    pub(crate) fn stream(&self) -> (f32, Vec3) {
        let air = Vec2::from_angle(-self.heading).rotate(self.air * Vec2::new(1.0, -1.0));
        ((air.length() / 2600.0).min(1.0).sqrt(), Vec3::new(air.x, 0.0, air.y).normalize_or(Vec3::NEG_X))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(pose: &mut Pose, horse: &Horse, frames: u32) -> u32 {
        (0..frames)
            .map(|_| {
                pose.advance(horse, 1.0 / 120.0);
                u32::from(pose.landed())
            })
            .sum()
    }

    #[test]
    fn four_hooves_land_in_each_stride_at_any_pace() {
        for speed in [600.0, 1500.0, 2500.0, 4000.0] {
            let horse = Horse { velocity: Vec2::X * speed, ..default() };
            let landed = run(&mut Pose::settled(&horse, 0.0), &horse, 1200);
            assert!(
                (landed as f32 - speed * 10.0 / Pace::at(speed).stride() * 4.0).abs() <= 3.0,
                "{speed}: {landed}"
            );
        }
    }

    #[test]
    fn it_turns_about_through_a_narrow_view_and_its_tail_lags() {
        let mut horse = Horse { rider: None, banner: None, ..default() };
        let mut pose = Pose::settled(&horse, 0.0);
        horse.velocity = -horse.velocity;
        let mut widths = Vec::new();
        for _ in 0..60 {
            run(&mut pose, &horse, 1);
            widths.push(keshik_vector::Art::still(horse.outlines(&pose)).bounds(0).width());
            assert!(widths.len() != 10 || pose.air.x < 0.0);
        }
        assert!(widths.iter().any(|width| *width < 450.0) && widths[59] > 850.0, "{widths:?}");
        assert!(widths.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 130.0), "{widths:?}");
    }

    #[test]
    fn it_skids_when_it_brakes_hard_and_not_when_it_coasts() {
        for (loss, skids) in [(25.0, false), (100.0, true)] {
            let mut horse = Horse::default();
            let mut pose = Pose::settled(&horse, 0.0);
            for _ in 0..30 {
                horse.velocity.x -= loss;
                run(&mut pose, &horse, 1);
            }
            assert_eq!(pose.skid() > 0.5, skids);
        }
    }
}
