//! Where each bob is.

#![expect(clippy::disallowed_methods, reason = "only the picture depends on these sines")]

use bevy::{math::I16Vec2, prelude::*};
use keshik_blitter::Sway;

/// Bobs this far apart in number share a phase, so a frame needs only this many sines.
const PHASES: usize = 512;
const SWING: i16 = 30;
/// Frames, or bobs, to a radian.
const SLOWNESS: f32 = 8.0;

pub(crate) fn home(bob: u32) -> I16Vec2 {
    UVec2::new(bob % 1272 * 37 % 1272, 40 + bob % 631 * 91 % 631).as_i16vec2()
}

/// The same motion, for the vertex shader. Its time is the frame.
pub(crate) fn sway(bob: u32) -> Sway {
    Sway { swing: I16Vec2::Y * SWING, phase: (bob as usize % PHASES) as f32 / SLOWNESS, rate: 1.0 / SLOWNESS }
}

/// How far from home the bobs of each phase are.
pub(crate) fn lifts(frame: u32) -> [i16; PHASES] {
    let angle = |phase: usize| (phase as f64 + f64::from(frame)) / f64::from(SLOWNESS);
    std::array::from_fn(|phase| (f64::from(SWING) * angle(phase).sin()).round() as i16)
}

/// The program's half of the work: it writes every bob's position for a frame.
#[derive(Component, Debug, Default)]
pub struct Motion {
    homes: Vec<I16Vec2>,
}

impl Motion {
    /// Puts each bob where it is in this frame.
    pub fn write(&mut self, frame: u32, positions: &mut [I16Vec2]) {
        self.homes.extend((self.homes.len() as u32..positions.len() as u32).map(home));
        let lifts = lifts(frame).map(|lift| I16Vec2::Y * lift);
        for (positions, homes) in positions.chunks_mut(PHASES).zip(self.homes.chunks(PHASES)) {
            for ((position, home), lift) in positions.iter_mut().zip(homes).zip(&lifts) {
                *position = home + lift;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bob_is_where_the_formula_puts_it() {
        let mut positions = vec![I16Vec2::ZERO; 3000];
        Motion::default().write(77, &mut positions);
        for (i, position) in (0..).zip(positions) {
            let y = f64::from(40 + i * 91 % 631) + 30.0 * (f64::from(i % 512 + 77) / 8.0).sin();
            assert_eq!(position.as_ivec2(), IVec2::new(i * 37 % 1272, y.round() as i32));
        }
    }
}
