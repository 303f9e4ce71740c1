//! Smooth noise that is the same on every platform and never repeats.

use bevy::{math::DVec2, prelude::*};

/// One of the independent fields that a seed has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Noise(pub(crate) u64);

/// Rises smoothly from 0 at `low` to 1 at `high`.
#[inline]
pub(crate) fn ease(low: f32, high: f32, value: f32) -> f32 {
    let along = ((value - low) / (high - low)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

/// The whole part, rounded down, and the rest. `floor` is a library call on the oldest processors.
#[inline]
pub(crate) fn split(value: f64) -> (i64, f32) {
    let towards_zero = value as i64;
    let whole = towards_zero.saturating_sub(i64::from((towards_zero as f64) > value));
    (whole, (value - whole as f64) as f32)
}

impl Noise {
    #[inline]
    pub(crate) fn field(self, number: i64) -> Self {
        Self(self.0.wrapping_add((number as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)).rotate_left(23))
    }

    /// A number from −1 to 1 for a point of the lattice.
    #[inline]
    pub(crate) fn at(self, x: i64, y: i64) -> f32 {
        let bits = self.0
            ^ (x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ (y as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let bits = (bits ^ bits >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((bits ^ bits >> 29).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as i32 as f32 / i32::MAX as f32
    }

    #[inline]
    pub(crate) fn along(self, x: f64) -> f32 {
        let (whole, rest) = split(x);
        self.at(whole, 0).lerp(self.at(whole.wrapping_add(1), 0), ease(0.0, 1.0, rest))
    }

    /// Its value, and its gradient for a step of 1.
    #[inline]
    pub(crate) fn sloped(self, point: DVec2) -> (f32, Vec2) {
        let ((x, u), (y, v)) = (split(point.x), split(point.y));
        let [a, b, c, d] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, j)| self.at(x.wrapping_add(i), y.wrapping_add(j)));
        let (rest, twist) = (Vec2::new(u, v), a - b - c + d);
        let eased = rest * rest * (3.0 - 2.0 * rest);
        let value = a + (b - a) * eased.x + (c - a) * eased.y + twist * eased.x * eased.y;
        (value, 6.0 * rest * (1.0 - rest) * Vec2::new(b - a + twist * eased.y, c - a + twist * eased.x))
    }

    #[inline]
    pub(crate) fn over(self, point: DVec2) -> f32 {
        self.sloped(point).0
    }
}
