//! What a figure can stand on, and what that does to its going.

use bevy::{math::I8Vec2, prelude::*};
use keshik_run::{Ability, Body, Boosts};

/// The side of a [`Cell`], in units.
pub const CELL: f64 = 40.0;
/// The share of its top speed that the steepest slope gives or takes.
const SLOPE: f32 = 0.32;
/// Units a tick at which a figure is put out of ground that it cannot be on.
const EJECTION: f32 = 3.0;

/// What is underfoot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// Short grass, or whatever the land has for that.
    #[default]
    Plain,
    /// Fast.
    Road,
    /// Tall and dry. It hides riders, and burns.
    Grass,
    /// Slow, and it stops a horse short.
    Marsh,
    /// Slow to get going on.
    Sand,
    /// No one can turn or stop on it.
    Ice,
    /// A ford, or a river's edge.
    Shallows,
    /// Horses swim it, and those on foot go round.
    Deep,
    /// Only birds pass.
    Cliff,
}

/// How a figure gets about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locomotion {
    /// It cannot swim.
    Foot,
    /// It can.
    Horse,
}

/// What the ground multiplies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroundModifiers {
    /// The top speed.
    pub speed: f32,
    /// How quickly a figure turns, starts and stops.
    pub grip: f32,
}

impl Ground {
    /// Whether a figure has to go round it.
    #[inline]
    pub fn blocks(self, locomotion: Locomotion) -> bool {
        self >= if locomotion == Locomotion::Foot { Self::Deep } else { Self::Cliff }
    }

    /// Whether it splashes.
    pub fn is_wet(self) -> bool {
        matches!(self, Self::Shallows | Self::Deep | Self::Marsh)
    }

    #[inline]
    fn going(self) -> GroundModifiers {
        const TABLE: [(f32, f32); 9] = [
            (1.0, 1.0),
            (1.15, 1.0),
            (0.94, 1.0),
            (0.55, 1.9),
            (0.8, 0.55),
            (1.05, 0.2),
            (0.68, 1.5),
            (0.33, 2.2),
            (1.0, 1.0),
        ];
        let (speed, grip) = TABLE[self as usize];
        GroundModifiers { speed, grip }
    }
}

/// A square of the land, in four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// What is underfoot.
    pub ground: Ground,
    height: i8,
    /// The way downhill, or in deep water and on a cliff the way out.
    way: I8Vec2,
}

impl Cell {
    pub(crate) fn new(ground: Ground, height: f32, way: Vec2) -> Self {
        Self { ground, height: (height * 127.0) as i8, way: (way.clamp_length_max(1.0) * 127.0).as_i8vec2() }
    }

    /// From −1 to 1.
    pub fn height(self) -> f32 {
        f32::from(self.height) / 127.0
    }

    /// How steeply a figure with this velocity descends, from −1 to 1.
    #[inline]
    pub fn descent(self, velocity: Vec2) -> f32 {
        if self.ground >= Ground::Deep {
            return 0.0;
        }
        self.way.as_vec2().dot(velocity) / (127.0 * (velocity.length_squared() + 1.0).sqrt())
    }

    /// The going for a figure with this velocity.
    #[inline]
    pub fn going(self, velocity: Vec2) -> GroundModifiers {
        let level = self.ground.going();
        GroundModifiers { speed: level.speed * (1.0 + SLOPE * self.descent(velocity)), ..level }
    }

    /// The going for a rider whose boosts may make light of the ground or of the slope.
    pub fn going_with(self, velocity: Vec2, boosts: &Boosts) -> GroundModifiers {
        let eased = match self.ground {
            Ground::Shallows | Ground::Deep => boosts.has(Ability::Swimming),
            Ground::Marsh | Ground::Sand | Ground::Ice => boosts.has(Ability::Surefoot),
            _ => false,
        };
        let level = if eased { Ground::Plain } else { self.ground }.going();
        GroundModifiers { speed: level.speed * (1.0 + SLOPE * self.descent_with(velocity, boosts)), ..level }
    }

    /// How steeply such a rider counts as descending.
    pub fn descent_with(self, velocity: Vec2, boosts: &Boosts) -> f32 {
        let descent = self.descent(velocity);
        if boosts.has(Ability::Climbing) { descent.abs() } else { descent }
    }

    /// Puts a body that is on this cell out of it, if it may not be there, and gives the way out.
    #[inline]
    pub fn turn_back(self, body: &mut Body, locomotion: Locomotion) -> Option<Vec2> {
        self.ground.blocks(locomotion).then(|| {
            let out = self.way.as_vec2() / 127.0;
            let inward = (-body.velocity.dot(out)).max(0.0);
            body.velocity += out * inward;
            body.shift(out * (inward + EJECTION));
            out
        })
    }
}
