//! The four gaits: when each hoof lands, and the path that it takes.

use std::f32::consts::PI;

use bevy::{math::ops, prelude::*};

/// A way of going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pace {
    /// Four even beats, with two or three hooves always down.
    #[default]
    Walk,
    /// Two beats, on the diagonals.
    Trot,
    /// Three beats, and a moment in the air.
    Canter,
    /// Four quick beats, and a long moment in the air.
    Gallop,
}

impl Pace {
    /// The one for this many units a second.
    pub fn at(speed: f32) -> Self {
        match speed {
            ..950.0 => Self::Walk,
            ..1900.0 => Self::Trot,
            ..3000.0 => Self::Canter,
            _ => Self::Gallop,
        }
    }

    /// The units that one stride covers.
    pub fn stride(self) -> f32 {
        GAITS[self as usize].stride
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gait {
    pub(crate) stride: f32,
    /// The share of a stride that each hoof is down for.
    pub(crate) duty: f32,
    /// The share of a stride at which each lands: left hind, left fore, right hind, right fore.
    pub(crate) landings: Vec4,
    /// How high a hind hoof and a fore hoof are lifted.
    lift: Vec2,
    /// How far the body sinks, how far it rises once in a stride and twice, and the radians that it rocks.
    pub(crate) carriage: Vec4,
    /// The radians that the neck is lowered by, and that it nods once in a stride and twice.
    pub(crate) neck: Vec3,
}

const fn gait(
    stride: f32,
    duty: f32,
    landings: [f32; 4],
    lift: [f32; 2],
    carriage: [f32; 4],
    neck: [f32; 3],
) -> Gait {
    Gait {
        stride,
        duty,
        landings: Vec4::from_array(landings),
        lift: Vec2::from_array(lift),
        carriage: Vec4::from_array(carriage),
        neck: Vec3::from_array(neck),
    }
}

const GAITS: [Gait; 4] = [
    gait(520.0, 0.62, [0.0, 0.25, 0.5, 0.75], [38.0, 50.0], [8.0, 0.0, 3.0, 0.0], [0.16, 0.0, 0.05]),
    gait(900.0, 0.38, [0.0, 0.5, 0.5, 1.0], [75.0, 115.0], [10.0, 0.0, 13.0, 0.0], [0.04, 0.0, 0.02]),
    gait(1350.0, 0.29, [0.0, 0.3, 0.28, 0.56], [95.0, 130.0], [14.0, 20.0, 0.0, 0.1], [0.2, 0.1, 0.0]),
    gait(1980.0, 0.21, [0.0, 0.33, 0.11, 0.47], [150.0, 170.0], [26.0, 18.0, 0.0, 0.065], [0.44, 0.11, 0.0]),
];

/// Where a hoof is, beside where it would stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) offset: Vec2,
    /// The radians that the pastern points forward of straight down.
    pub(crate) pastern: f32,
    /// From 0, bearing weight, to 1, hanging free.
    pub(crate) free: f32,
}

impl Step {
    pub(crate) const STANDING: Self = Self::new(0.0, 0.0, 0.42, 0.0);

    pub(crate) const fn new(x: f32, y: f32, pastern: f32, free: f32) -> Self {
        Self { offset: Vec2::new(x, y), pastern, free }
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        Self {
            offset: self.offset.lerp(other.offset, share),
            pastern: self.pastern.lerp(other.pastern, share),
            free: self.free.lerp(other.free, share),
        }
    }
}

pub(crate) fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Gait {
    /// From 0, the walk, to 3, the gallop.
    pub(crate) fn between(pace: f32) -> Self {
        let (a, b, share) = (GAITS[(pace as usize).min(3)], GAITS[(pace as usize + 1).min(3)], pace.fract());
        Self {
            stride: a.stride.lerp(b.stride, share),
            duty: a.duty.lerp(b.duty, share),
            landings: a.landings.lerp(b.landings, share),
            lift: a.lift.lerp(b.lift, share),
            carriage: a.carriage.lerp(b.carriage, share),
            neck: a.neck.lerp(b.neck, share),
        }
    }

    /// While a hoof is down it goes back exactly as fast as the ground does.
    pub(crate) fn step(&self, leg: usize, phase: f32) -> Step {
        let (cycle, sweep) = ((phase - self.landings[leg]).rem_euclid(1.0), self.stride * self.duty);
        if cycle < self.duty {
            let along = cycle / self.duty;
            return Step::new(
                sweep * (0.5 - along),
                0.0,
                0.6 + 0.25 * ops::sin(along * PI) - 0.95 * smooth(along * 2.5 - 1.5),
                0.0,
            );
        }
        let along = (cycle - self.duty) / (1.0 - self.duty);
        // It leaves and meets the ground still going backwards, so a fast leg trails and then reaches.
        let overshoot =
            ((1.0 - self.duty) / self.duty).min(3.6) * along * (1.0 - along) * (1.0 - 2.0 * along);
        let (lift, arc) = (self.lift[leg % 2], ops::sin(along * PI).max(0.0));
        let curl = (0.7 + lift / 130.0) * ops::sin(smooth(along * 1.15) * PI);
        Step::new(
            sweep * (smooth(along) - 0.5 - overshoot),
            lift * ops::powf(arc, 0.7),
            -0.35 + 0.95 * smooth(along) - curl,
            smooth(arc * 2.5),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which hooves are down, at each hundredth of a stride.
    fn supports(pace: Pace) -> Vec<[bool; 4]> {
        let down =
            |phase: f32| std::array::from_fn(|leg| GAITS[pace as usize].step(leg, phase).offset.y == 0.0);
        (0..100u8).map(|step| down((f32::from(step) + 0.5) / 100.0)).collect()
    }

    #[test]
    fn a_hoof_that_is_down_does_not_slide_and_none_jumps() {
        for (gait, leg, step) in GAITS
            .iter()
            .flat_map(|gait| (0..4000u16).map(move |n| (gait, usize::from(n % 4), f32::from(n / 4))))
        {
            let [now, next] = [step, step + 1.0].map(|step| gait.step(leg, step / 1000.0).offset);
            assert!(now.distance(next) < 8.0);
            if now.y == 0.0 && next.y == 0.0 {
                assert!((next.x - now.x + gait.stride / 1000.0).abs() < 0.05);
            }
        }
    }

    #[test]
    fn each_gait_has_its_footfalls() {
        let count = |down: &[bool; 4]| down.iter().filter(|down| **down).count();
        assert!(supports(Pace::Walk).iter().all(|down| (2..=3).contains(&count(down))));
        assert!(
            supports(Pace::Trot)
                .iter()
                .all(|down| down[0] == down[3] && down[1] == down[2] && !(down[0] && down[1]))
        );
        let aloft = |pace| supports(pace).iter().filter(|down| count(down) == 0).count();
        assert!(0 < aloft(Pace::Canter) && aloft(Pace::Canter) < aloft(Pace::Gallop));
        let first_down = |leg: usize| supports(Pace::Gallop).iter().position(|down| down[leg]);
        assert!([0, 2, 1, 3].map(first_down).is_sorted());
    }
}
