//! Roads. Crossroads stand in columns and lanes, and each leads to the three nearest of the next column.
//!
//! ```text
//!   ●──────────●──────────●     lane −1
//!    ╲ ╱        ╲ ╱
//!    ╱ ╲        ╱ ╲
//!   ●──────────●──────────●     lane 0
//!   column 0   1          2
//! ```
//!
//! The whole lattice is bent by noise, so that no road is straight.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use crate::noise::{Noise, split};

/// The distance from one column to the next, and from one lane to the next.
pub(crate) const LEG: f64 = 18_000.0;
pub(crate) const LANE: f64 = 4200.0;
/// The shares of a leg at which roads part, and at which they have met again.
const FORK: [f32; 2] = [0.05, 0.7];

/// A place where roads meet. A ride starts at the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crossroads {
    /// Counted eastward.
    pub column: i32,
    /// Counted southward.
    pub lane: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Roads {
    noise: Noise,
    /// The bend at the origin, which is taken off so that a road passes there.
    level: f32,
}

impl Roads {
    pub(crate) fn new(noise: Noise) -> Self {
        Self { noise, level: Self { noise, level: 0.0 }.bend(DVec2::ZERO) }
    }

    #[inline]
    fn bend(&self, place: DVec2) -> f32 {
        self.noise.over(place / DVec2::new(5200.0, 9000.0)) * 620.0
            + self.noise.field(1).along(place.x / 1250.0) * 95.0
            - self.level
    }

    /// The place's y in the straight lattice, in lanes.
    #[inline]
    pub(crate) fn lane(&self, place: DVec2) -> f64 {
        (place.y - f64::from(self.bend(place))) / LANE
    }

    /// The point of a lane's straight road at this x.
    pub(crate) fn on_lane(&self, x: f64, lane: i32) -> DVec2 {
        let y = f64::from(lane) * LANE;
        (0..5).fold(DVec2::new(x, y), |guess, _| DVec2::new(x, y + f64::from(self.bend(guess))))
    }

    /// How far up or down the nearest road is, from a place at this x and `lane`.
    #[inline]
    pub(crate) fn distance(x: f64, lane: f64) -> f32 {
        let along = ((split(x / LEG).1 - FORK[0]) / (FORK[1] - FORK[0])).clamp(0.0, 1.0);
        let (parted, across) = (along * (2.0 - along), split(lane).1);
        let off = |lanes: f32| (lanes - (lanes + 2.5) as i32 as f32 + 2.0).abs();
        off(across).min(off(across - parted)).min(off(across + parted)) * LANE as f32
    }

    /// About how far a place is outside the open ground around the nearest crossroads. Within it, it is negative.
    #[inline]
    pub(crate) fn clearing(x: f64, lane: f64) -> f32 {
        let from = Vec2::new(split(x / LEG + 0.5).1, split(lane + 0.5).1) - 0.5;
        (from * Vec2::new(LEG as f32 * 0.6, LANE as f32)).length() - 720.0
    }
}
