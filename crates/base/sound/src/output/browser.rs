//! The mixer in a browser. Each frame mixes what the page is short of. `browser.js` is the other half.

use wasm_bindgen::prelude::*;

use crate::{
    SAMPLE_RATE,
    mixer::{Mixer, MixerCommand},
};

/// The least and the most seconds that are mixed ahead. Between them, it is twice the longest recent frame.
const LEAD: [f32; 2] = [0.07, 0.6];

#[wasm_bindgen(module = "/src/output/browser.js")]
extern "C" {
    /// The seconds that are queued, unless the page may not sound yet.
    fn queued() -> Option<f32>;
    fn queue(left: &[f32], right: &[f32], rate: u32);
}

#[derive(Default)]
pub(super) struct Speaker {
    mixer: Mixer,
    longest_frame: f32,
}

impl Speaker {
    pub(super) fn obey(&mut self, order: MixerCommand) {
        if queued().is_some() {
            self.mixer.obey(order);
        }
    }

    pub(super) fn play(&mut self, frame: f32) {
        self.longest_frame = (self.longest_frame * (1.0 - frame.min(1.0) * 0.2)).max(frame.min(LEAD[1]));
        let short =
            queued().map_or(0.0, |queued| (self.longest_frame * 2.0).clamp(LEAD[0], LEAD[1]) - queued);
        let samples =
            (0..(short * SAMPLE_RATE as f32) as usize).map(|_| <(f32, f32)>::from(self.mixer.sample()));
        let (left, right): (Vec<_>, Vec<_>) = samples.unzip();
        if !left.is_empty() {
            queue(&left, &right, SAMPLE_RATE);
        }
    }
}
