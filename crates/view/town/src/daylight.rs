//! The day's cycle.

use bevy::prelude::*;

/// The seconds in a day.
const DAY: f32 = 200.0;
/// The colour of the light at some hours.
const LIGHTS: [(f32, Vec3); 9] = [
    (0.0, Vec3::new(0.06, 0.1, 0.3)),
    (4.5, Vec3::new(0.06, 0.1, 0.3)),
    (6.0, Vec3::new(0.72, 0.52, 0.52)),
    (8.0, Vec3::new(1.04, 0.98, 0.9)),
    (15.5, Vec3::new(1.06, 1.0, 0.9)),
    (18.0, Vec3::new(1.05, 0.7, 0.45)),
    (19.5, Vec3::new(0.3, 0.22, 0.36)),
    (21.0, Vec3::new(0.06, 0.1, 0.3)),
    (24.0, Vec3::new(0.06, 0.1, 0.3)),
];

/// The time in the town.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Daylight {
    /// From 0 up to 24.
    pub hour: f32,
}

impl Default for Daylight {
    fn default() -> Self {
        Self { hour: 9.0 }
    }
}

impl Daylight {
    pub(crate) fn is_night(&self) -> bool {
        !(5.5..20.5).contains(&self.hour)
    }

    pub(crate) fn light(&self) -> Vec3 {
        let span = LIGHTS.windows(2).find(|span| self.hour < span[1].0);
        span.map_or(LIGHTS[0].1, |span| {
            span[0].1.lerp(span[1].1, (self.hour - span[0].0) / (span[1].0 - span[0].0))
        })
    }

    /// How far a shadow leans for each unit of height: left in the morning, and right in the evening.
    pub(crate) fn lean(&self) -> f32 {
        ((self.hour - 12.0) / 6.0).clamp(-1.2, 1.2)
    }

    /// How dark shadows are, from 0 to 1.
    pub(crate) fn sunshine(&self) -> f32 {
        (7.3 - (self.hour - 12.0).abs()).clamp(0.0, 1.0)
    }

    /// The share of the way across the town, from the gate, that the lanterns are lit.
    pub(crate) fn lit(&self) -> f32 {
        ((self.hour - 18.0) / 2.2).max((6.5 - self.hour) / 1.2).clamp(0.0, 1.0)
    }
}

pub(crate) fn pass(time: Res<Time>, mut daylight: ResMut<Daylight>) {
    // The night goes by faster, since it is harder to build in.
    let haste = if daylight.is_night() { 1.8 } else { 1.0 };
    daylight.hour = (daylight.hour + time.delta_secs() * 24.0 / DAY * haste).rem_euclid(24.0);
}
