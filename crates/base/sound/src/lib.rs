//! Music and effects, synthesised as they play from two small data files.
//!
//! Insert the [`Songbook`] that [`Songbook::load`] reads and add [`SoundPlugin`]. Then write a [`Cue`] for an
//! effect, and set the [`Music`]. With no audio device nothing sounds, and nothing piles up.

mod mixer;
#[cfg(feature = "output")]
mod output;
mod reverb;
mod songbook;
mod voice;

use std::borrow::Cow;

use bevy::prelude::*;
pub use mixer::SAMPLE_RATE;
#[cfg(feature = "output")]
pub use output::SpeakerPlugin;
pub use songbook::Songbook;

/// Plays the sound of this name once, at a slightly varied pitch.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Cue {
    /// Its name in `sounds.toml`.
    pub name: Cow<'static, str>,
    /// Multiplies its loudness.
    pub gain: f32,
    /// Multiplies its pitch.
    pub pitch: f32,
    /// From −1, on the left, to 1.
    pub pan: f32,
}

impl Cue {
    /// At its own loudness and pitch.
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        Self { name: name.into(), gain: 1.0, pitch: 1.0, pan: 0.0 }
    }

    /// The same, from −1, on the left, to 1.
    #[must_use]
    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// The same, with its loudness and pitch multiplied.
    #[must_use]
    pub fn scaled(self, gain: f32, pitch: f32) -> Self {
        Self { gain, pitch, ..self }
    }
}

/// What should be playing.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Music {
    /// Its name in `music.toml`. Any other name is silence.
    pub tune: &'static str,
    /// From 0 to 1. Tracks join as it rises.
    pub danger: f32,
    /// What is happening that the tune has tracks for.
    pub moment: Option<Moment>,
    /// From 0 to 1, the thunder of a warband's hooves.
    pub hooves: f32,
}

/// Something that a tune answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Moment {
    /// A warband charges.
    Charge,
    /// The enemy runs.
    Rout,
}

impl Music {
    /// This tune, at its calmest.
    pub fn new(tune: &'static str) -> Self {
        Self { tune, ..default() }
    }
}

/// How loud each kind of sound is, from 0 to 1.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Volumes {
    /// The tunes.
    pub music: f32,
    /// The cues.
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 0.7, effects: 0.8 }
    }
}

/// Plays the [`Music`] and each [`Cue`].
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Cue>().init_resource::<Music>().init_resource::<Volumes>();
        #[cfg(feature = "output")]
        if app.is_plugin_added::<bevy::audio::AudioPlugin>() {
            app.add_plugins(SpeakerPlugin);
        }
    }
}
