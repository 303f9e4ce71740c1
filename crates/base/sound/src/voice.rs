//! One oscillator with its filter and envelope. Every sound is a few of them.

use std::f32::consts::TAU;

use bevy::math::ops;
use keshik_content::{not_negative, positive};
use keshik_shared::HashRng;
use serde::Deserialize;

use crate::SAMPLE_RATE;

const STEP: f32 = 1.0 / SAMPLE_RATE as f32;
/// Below this level a voice has died away.
const SILENT: f32 = 0.002;
const VIBRATO_RATE: f32 = 5.6;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

/// The description of a voice. `sounds.toml` explains each field.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Partial {
    wave: Wave,
    #[serde(deserialize_with = "positive")]
    hz: f32,
    #[serde(deserialize_with = "positive")]
    slide: f32,
    #[serde(deserialize_with = "positive")]
    tone: f32,
    #[serde(deserialize_with = "not_negative")]
    ring: f32,
    #[serde(deserialize_with = "not_negative")]
    gain: f32,
    #[serde(deserialize_with = "not_negative")]
    delay: f32,
    #[serde(deserialize_with = "positive")]
    attack: f32,
    #[serde(deserialize_with = "positive")]
    decay: f32,
    #[serde(deserialize_with = "not_negative")]
    vibrato: f32,
    hold: bool,
}

impl Default for Partial {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            hz: 440.0,
            slide: 1.0,
            tone: 6000.0,
            ring: 0.0,
            gain: 0.3,
            delay: 0.0,
            attack: 0.002,
            decay: 0.2,
            vibrato: 0.0,
            hold: false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Voice {
    partial: Partial,
    /// Seconds since it began to sound.
    age: f32,
    /// The age at which it starts to die away.
    release: f32,
    phase: f32,
    level: f32,
    /// What each sample multiplies the level and the pitch by, as it dies away.
    fading: (f32, f32),
    filter: Filter,
    noise: HashRng,
}

impl Voice {
    /// `pitch` is a multiple of the partial's own, and `length` the seconds for which a note is held.
    pub(crate) fn new(partial: Partial, pitch: f32, gain: f32, length: f32, noise: HashRng) -> Self {
        let samples = partial.decay / STEP;
        let tone = if matches!(partial.wave, Wave::Noise) { partial.tone * pitch } else { partial.tone };
        Self {
            partial: Partial { hz: partial.hz * pitch, gain: partial.gain * gain, ..partial },
            age: -partial.delay,
            release: partial.attack.max(if partial.hold { length } else { 0.0 }),
            phase: 0.0,
            level: 1.0,
            fading: (ops::powf(SILENT, 1.0 / samples), ops::powf(partial.slide, 1.0 / samples)),
            filter: Filter::new(tone, partial.ring),
            noise,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.level < SILENT
    }

    /// Lets go of a held note.
    pub(crate) fn let_go(&mut self) {
        self.release = self.release.min(self.age);
    }

    pub(crate) fn sample(&mut self) -> f32 {
        self.age += STEP;
        if self.age < 0.0 {
            return 0.0;
        } else if self.age > self.release {
            self.level *= self.fading.0;
            self.partial.hz *= self.fading.1;
        }
        let Partial { wave, hz, gain, attack, vibrato, .. } = self.partial;
        // A player's vibrato grows through the note.
        let wobble = if vibrato > 0.0 {
            vibrato * self.age.min(0.5) * 2.0 * ops::sin(self.age * VIBRATO_RATE * TAU)
        } else {
            0.0
        };
        let step = (hz * (1.0 + wobble) * STEP).clamp(1e-6, 0.45);
        self.phase = (self.phase + step).fract();
        let raw = match wave {
            Wave::Sine => ops::sin(self.phase * TAU),
            Wave::Triangle => (self.phase * 4.0 - 2.0).abs() - 1.0,
            Wave::Saw => saw(self.phase, step),
            Wave::Square => saw(self.phase, step) - saw((self.phase + 0.5).fract(), step),
            Wave::Noise => self.noise.within(-1.0..1.0),
        };
        self.filter.pass(raw) * gain * self.level * (self.age / attack).min(1.0)
    }
}

/// A sawtooth whose drop is rounded over one sample, which keeps high notes from aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let near = |distance: f32| (1.0 - distance / step).max(0.0);
    let (after, before) = (near(phase), near(1.0 - phase));
    2.0 * phase - 1.0 + after * after - before * before
}

/// A state-variable low-pass filter.
#[derive(Clone, Copy, Debug)]
struct Filter {
    speed: f32,
    damping: f32,
    band: f32,
    low: f32,
}

impl Filter {
    fn new(hz: f32, ring: f32) -> Self {
        // It is unstable above about an eighth of the sample rate.
        Self { speed: (TAU * hz * STEP).min(0.8), damping: 1.4 / (1.0 + ring), band: 0.0, low: 0.0 }
    }

    fn pass(&mut self, input: f32) -> f32 {
        self.low += self.speed * self.band;
        self.band += self.speed * (input - self.low - self.damping * self.band);
        self.low
    }
}
