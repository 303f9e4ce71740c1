//! Plays the tune's notes on time, and adds up the voices.

use std::sync::Arc;

use bevy::math::Vec2;
use keshik_shared::HashRng;

use crate::{
    Music, Volumes,
    reverb::Reverb,
    songbook::{Sound, Tune},
    voice::Voice,
};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// The most voices that the music and the effects may each have.
const MOST_VOICES: usize = 48;
/// Hoofbeats a second from the largest warband.
const HOOFBEATS: f32 = 70.0;
/// Where each track of a tune sits, in turn, from −1 on the left to 1.
const SEATS: [f32; 6] = [0.0, -0.2, 0.3, -0.45, 0.1, 0.45];

pub(crate) enum MixerCommand {
    Music { tune: Option<Arc<Tune>>, music: Music, hoof: Option<Sound>, volumes: Volumes },
    Cue { sound: Sound, note: Note },
}

pub(crate) struct Note {
    pub(crate) pitch: f32,
    pub(crate) gain: f32,
    pub(crate) pan: f32,
    pub(crate) seconds: f32,
}

/// Each with its share of the left and the right.
#[derive(Default)]
struct Voices(Vec<(Voice, Vec2)>);

impl Voices {
    fn start(&mut self, sound: &Sound, note: &Note, dice: &mut HashRng) {
        // The power is the same wherever it sits, and in the middle each side has all of it.
        let sides = Vec2::from_angle((note.pan.clamp(-1.0, 1.0) + 1.0) * std::f32::consts::FRAC_PI_4)
            * std::f32::consts::SQRT_2;
        if self.0.len() + sound.len() <= MOST_VOICES {
            let mut voice = |partial| {
                Voice::new(
                    partial,
                    note.pitch,
                    note.gain,
                    note.seconds,
                    HashRng::default().keyed(dice.bits() as i64),
                )
            };
            self.0.extend(sound.iter().map(|partial| (voice(*partial), sides)));
        }
    }

    fn sum(&mut self) -> Vec2 {
        self.0.retain(|(voice, _)| !voice.is_over());
        self.0.iter_mut().map(|(voice, sides)| voice.sample() * *sides).sum()
    }
}

#[derive(Default)]
pub(crate) struct Mixer {
    tune: Option<Arc<Tune>>,
    music: Music,
    hoof: Option<Sound>,
    volumes: Volumes,
    /// The music's and the effects' gain, which glide so that a change of volume does not click.
    gains: Option<Vec2>,
    step: usize,
    /// Samples until the next step.
    wait: f32,
    notes: Voices,
    effects: Voices,
    hooves: Voices,
    reverb: Reverb,
    dice: HashRng,
}

impl Mixer {
    pub(crate) fn obey(&mut self, order: MixerCommand) {
        match order {
            MixerCommand::Music { tune, music, hoof, volumes } => {
                if tune.as_ref().map(Arc::as_ptr) != self.tune.as_ref().map(Arc::as_ptr) {
                    self.notes.0.iter_mut().for_each(|(voice, _)| voice.let_go());
                    (self.tune, self.step, self.wait) = (tune, 0, 0.0);
                }
                (self.music, self.hoof, self.volumes) = (music, hoof, volumes);
            }
            MixerCommand::Cue { sound, note } => self.effects.start(&sound, &note, &mut self.dice),
        }
    }

    fn play_step(&mut self) {
        let Some(tune) = &self.tune else { return };
        for (track, pan) in tune
            .tracks
            .iter()
            .zip(SEATS.into_iter().cycle())
            .filter(|(track, _)| track.sounds_in(&self.music))
        {
            if let Some((pitch, steps)) =
                self.step.checked_rem(track.steps.len()).and_then(|step| track.steps[step])
            {
                let (gain, seconds) = (
                    track.gain * tune.gain * self.dice.within(0.88..1.0),
                    f32::from(steps) / tune.steps_a_second * 0.94,
                );
                self.notes.start(&track.sound, &Note { pitch, gain, pan, seconds }, &mut self.dice);
            }
        }
        (self.step, self.wait) = (self.step + 1, self.wait + SAMPLE_RATE as f32 / tune.steps_a_second);
    }

    /// The next sample of the left and the right.
    pub(crate) fn sample(&mut self) -> Vec2 {
        self.wait -= 1.0;
        if self.wait < 0.0 {
            self.play_step();
        }
        let hooves = self.music.hooves.clamp(0.0, 1.0);
        if let Some(hoof) = self
            .hoof
            .as_ref()
            .filter(|_| hooves > 0.0 && self.dice.unit() < hooves * HOOFBEATS / SAMPLE_RATE as f32)
        {
            let note = Note {
                pitch: self.dice.within(0.7..1.3),
                gain: self.dice.within(0.5..1.0) * (0.7 + hooves),
                pan: self.dice.within(-0.8..0.8),
                seconds: 0.0,
            };
            self.hooves.start(hoof, &note, &mut self.dice);
        }
        // Squared volumes make a slider's steps sound even, and the curve rounds peaks off instead of clipping them.
        let wanted = Vec2::new(self.volumes.music, self.volumes.effects).map(|volume| volume * volume);
        let gains = *self.gains.insert(self.gains.map_or(wanted, |gains| gains.move_towards(wanted, 0.001)));
        let mixed =
            self.reverb.pass(self.notes.sum() * gains.x + (self.effects.sum() + self.hooves.sum()) * gains.y);
        mixed.map(|side| side / (1.0 + side * side).sqrt())
    }
}
