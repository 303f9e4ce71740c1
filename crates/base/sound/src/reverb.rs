//! The space around the sounds: a short stereo reverberation.

use std::collections::VecDeque;

use bevy::math::Vec2;

/// The lengths of the four delay lines, in samples. They share no factor, so their echoes do not line up.
const DELAYS: [usize; 4] = [2903, 3767, 4919, 6379];
/// The share of each echo that comes round again, and how much of its treble goes.
const FEEDBACK: f32 = 0.6;
const DAMPING: f32 = 0.55;
const WET: f32 = 0.13;

/// A feedback delay network.
#[derive(Debug)]
pub(crate) struct Reverb {
    lines: [VecDeque<f32>; 4],
    damped: [f32; 4],
}

impl Default for Reverb {
    fn default() -> Self {
        Self { lines: DELAYS.map(|delay| vec![0.0; delay].into()), damped: [0.0; 4] }
    }
}

impl Reverb {
    pub(crate) fn pass(&mut self, dry: Vec2) -> Vec2 {
        for (line, damped) in self.lines.iter_mut().zip(&mut self.damped) {
            let echo = line.pop_front().unwrap_or(0.0) * (1.0 - DAMPING) + *damped * DAMPING;
            // Cutting the faintest keeps the numbers out of the slow subnormal range.
            *damped = if echo.abs() > 2e-5 { echo } else { 0.0 };
        }
        let [a, b, c, d] = self.damped;
        let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for ((line, echo), input) in self.lines.iter_mut().zip(mixed).zip([dry.x, dry.y, dry.y, dry.x]) {
            line.push_back(input + echo * FEEDBACK / 2.0);
        }
        dry + Vec2::new(a + c, b + d) * WET
    }
}
