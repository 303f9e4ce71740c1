//! Plays the tune's notes on time, and adds up the voices.

use std::sync::Arc;

use keshik_kernel::HashRng;

use crate::{
    Volumes,
    songbook::{Sound, Tune},
    voice::Voice,
};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// The most voices that the music and the effects may each have.
const MOST_VOICES: usize = 48;
const ECHO_SAMPLES: usize = SAMPLE_RATE as usize * 27 / 100;
const ECHO: f32 = 0.24;

pub(crate) enum Order {
    Music { tune: Option<Arc<Tune>>, danger: f32, volumes: Volumes },
    Cue { sound: Sound, gain: f32, pitch: f32 },
}

#[derive(Default)]
pub(crate) struct Mixer {
    tune: Option<Arc<Tune>>,
    danger: f32,
    volumes: Volumes,
    step: usize,
    /// Samples until the next step.
    wait: f32,
    notes: Vec<Voice>,
    effects: Vec<Voice>,
    echo: std::collections::VecDeque<f32>,
    dice: HashRng,
}

impl Mixer {
    pub(crate) fn obey(&mut self, order: Order) {
        match order {
            Order::Music { tune, danger, volumes } => {
                if tune.as_ref().map(Arc::as_ptr) != self.tune.as_ref().map(Arc::as_ptr) {
                    self.notes.iter_mut().for_each(Voice::let_go);
                    (self.tune, self.step, self.wait) = (tune, 0, 0.0);
                }
                (self.danger, self.volumes) = (danger, volumes);
            }
            Order::Cue { sound, gain, pitch } => {
                start(&mut self.effects, &sound, pitch, gain, 0.3, &mut self.dice)
            }
        }
    }

    pub(crate) fn sample(&mut self) -> f32 {
        self.wait -= 1.0;
        if let Some(tune) = self.tune.as_ref().filter(|_| self.wait < 0.0) {
            for track in tune.tracks.iter().filter(|track| track.danger <= self.danger) {
                if let Some((pitch, steps)) =
                    self.step.checked_rem(track.steps.len()).and_then(|step| track.steps[step])
                {
                    let (gain, length) =
                        (track.gain * self.dice.within(0.88..1.0), f32::from(steps) / tune.steps_a_second);
                    start(&mut self.notes, &track.sound, pitch, gain, length * 0.94, &mut self.dice);
                }
            }
            (self.step, self.wait) = (self.step + 1, self.wait + SAMPLE_RATE as f32 / tune.steps_a_second);
        }
        let echoed = if self.echo.len() == ECHO_SAMPLES { self.echo.pop_front() } else { None };
        // Cutting the faintest echoes keeps the numbers out of the slow subnormal range.
        let music = sum(&mut self.notes) + echoed.filter(|echo| echo.abs() > 1e-6).unwrap_or(0.0) * ECHO;
        self.echo.push_back(music);

        // Squared volumes make a slider's steps sound even, and the curve rounds peaks off instead of clipping them.
        let Volumes { music: tune, effects } = self.volumes;
        let mixed = music * tune * tune + sum(&mut self.effects) * effects * effects;
        mixed / (1.0 + mixed * mixed).sqrt()
    }
}

fn start(voices: &mut Vec<Voice>, sound: &Sound, pitch: f32, gain: f32, length: f32, dice: &mut HashRng) {
    if voices.len() + sound.len() <= MOST_VOICES {
        voices.extend(sound.iter().map(|partial| {
            Voice::new(*partial, pitch, gain, length, HashRng::default().keyed(dice.bits() as i64))
        }));
    }
}

fn sum(voices: &mut Vec<Voice>) -> f32 {
    voices.retain(|voice| !voice.is_over());
    voices.iter_mut().map(Voice::sample).sum()
}
