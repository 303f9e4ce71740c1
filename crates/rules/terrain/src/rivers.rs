//! Rivers. Two cross each leg of the road, from north to south, and each has side streams that join it.

use bevy::{math::DVec2, prelude::*};

use crate::{
    noise::{Noise, ease, split},
    roads::LEG,
};

/// How far west of a column of crossroads its two rivers run, before they wind.
const WEST: [f64; 2] = [10_800.0, 2500.0];
/// The length of river that has one side stream, and how far from the river that reaches.
const REACH: f64 = 5200.0;
const SIDE: f32 = 2100.0;
/// A river has a ford this often, besides those of the roads.
const FORDS: f64 = 1500.0;
const FORD: f32 = 125.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rivers(pub(crate) Noise);

impl Rivers {
    /// The x of a river's middle. River `2 * n + 1` is the one just before column `n + 1`.
    #[inline]
    pub(crate) fn middle(&self, river: i64, y: f64) -> f64 {
        let noise = self.0.field(river);
        let winding = noise.along(y / 2600.0) * 560.0 + noise.field(1).along(y / 720.0) * 130.0;
        (river.div_euclid(2) + 1) as f64 * LEG - WEST[river.rem_euclid(2) as usize] + f64::from(winding)
    }

    /// How far a place is within the bank, which is negative on dry land, and how far it is from a ford.
    /// `braids` turns side streams into channels that leave the river and come back.
    #[inline]
    pub(crate) fn water(&self, place: DVec2, width: f32, braids: f32) -> (f32, f32) {
        let river = split((place.x - 3300.0) / (LEG / 2.0)).0;
        let (noise, aside) = (self.0.field(river).field(2), (place.x - self.middle(river, place.y)) as f32);
        let width = width * (1.0 + 0.22 * noise.along(place.y / 950.0));
        let mut water = width - aside.abs();
        if aside.abs() < SIDE + 700.0 {
            let (reach, along) = split(place.y / REACH + f64::from(noise.at(0, 1)));
            // The ground before a crossroads is kept clear, so that river's streams all lie to the west.
            let side = if river.rem_euclid(2) == 1 { -1.0 } else { noise.at(reach, 2).signum() };
            let (up, wiggle) = (1.0 - along, noise.field(3).along(place.y / 480.0) * 90.0);
            let out = (up * (2.0 - up)).lerp(3.0 * up * along, braids) * (SIDE + wiggle);
            let own = (width * 0.72 + 60.0) * ease(0.0, 0.45, along).lerp(1.0, braids) - 60.0;
            water = water.max(own - (aside - side * out).abs() * 0.85);
        }
        let (stretch, along) = split(place.y / FORDS);
        (water, (along - 0.5 - noise.at(stretch, 3) * 0.28).abs() * FORDS as f32 - FORD)
    }
}
