//! The one input value that keyboard, mouse, gamepad and bots all produce.

use bevy::{math::I8Vec2, prelude::*};
use serde::{Deserialize, Serialize};

/// What the player asks for in one tick. Directions are kept as small integers, so a recording is exact.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Reins {
    ride: I8Vec2,
    aim: I8Vec2,
    /// A tap on the spur. It stays set until a tick has seen it, and that tick clears it.
    pub spur: bool,
}

impl Reins {
    /// Sets the way to ride; a length of 1 is a full gallop.
    pub fn steer(&mut self, urge: Vec2) {
        self.ride = quantise(urge.clamp_length_max(1.0));
    }

    /// Sets the way to shoot, or with `None` leaves it to the bow.
    pub fn point(&mut self, aim: Option<Vec2>) {
        self.aim = quantise(aim.unwrap_or_default().normalize_or_zero());
    }

    /// The way to ride.
    pub fn urge(&self) -> Vec2 {
        self.ride.as_vec2() / 127.0
    }

    /// The way to shoot, of length 1, if the player has chosen one.
    pub fn aim(&self) -> Option<Vec2> {
        self.aim.as_vec2().try_normalize()
    }

    pub(crate) fn release_taps(&mut self) {
        *self = Self { ride: self.ride, aim: self.aim, ..default() };
    }
}

fn quantise(direction: Vec2) -> I8Vec2 {
    (direction * 127.0).round().as_i8vec2()
}
