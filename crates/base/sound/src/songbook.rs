//! The sounds and the tunes, as the data files describe them.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{math::ops, prelude::*};
use keshik_content::{Content, ContentError, Source};
use serde::Deserialize;
use toml::Spanned;

use crate::{
    Cue, Moment, Music, SAMPLE_RATE,
    mixer::{Mixer, MixerCommand, Note},
    voice::Partial,
};

pub(crate) type Sound = Arc<[Partial]>;

#[derive(Debug)]
pub(crate) struct Tune {
    pub(crate) steps_a_second: f32,
    pub(crate) gain: f32,
    pub(crate) tracks: Vec<Track>,
}

#[derive(Debug)]
pub(crate) struct Track {
    pub(crate) sound: Sound,
    pub(crate) gain: f32,
    danger: f32,
    when: Option<Moment>,
    /// For each step, the note that begins on it: its pitch as a multiple of A4, and its length in steps.
    pub(crate) steps: Vec<Option<(f32, u8)>>,
}

impl Track {
    pub(crate) fn sounds_in(&self, music: &Music) -> bool {
        self.danger <= music.danger && (self.when.is_none() || self.when == music.moment)
    }
}

fn one() -> f32 {
    1.0
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TuneTable {
    #[serde(default = "one", deserialize_with = "keshik_content::positive")]
    gain: f32,
    #[serde(deserialize_with = "keshik_content::positive")]
    steps_a_second: f32,
    track: Vec<TrackTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackTable {
    sound: Spanned<String>,
    #[serde(deserialize_with = "keshik_content::positive")]
    gain: f32,
    #[serde(default, deserialize_with = "keshik_content::not_negative")]
    danger: f32,
    when: Option<Moment>,
    notes: Spanned<String>,
}

/// The contents of `sounds.toml` and `music.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Songbook {
    pub(crate) sounds: BTreeMap<String, Sound>,
    pub(crate) tunes: BTreeMap<String, Arc<Tune>>,
}

impl Songbook {
    /// Reads the two files.
    ///
    /// # Errors
    /// When one is wrong, or a tune names a sound that there is not.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let (sounds, source): (BTreeMap<String, Sound>, _) =
            (content.source("sounds.toml")?.toml()?, content.source("music.toml")?);
        let mut tunes = BTreeMap::new();
        let track = |source: &Source, table: TrackTable| {
            let index = source.refer(&table.sound, "sound", sounds.keys().map(String::as_str))?;
            let sound = sounds.values().nth(index).cloned().unwrap_or_default();
            Ok(Track {
                sound,
                gain: table.gain,
                danger: table.danger,
                when: table.when,
                steps: steps(source, &table.notes)?,
            })
        };

        for (name, TuneTable { gain, steps_a_second, track: tables }) in source.toml::<BTreeMap<_, _>>()? {
            let tracks =
                tables.into_iter().map(|table| track(&source, table)).collect::<Result<_, ContentError>>()?;
            tunes.insert(name, Arc::new(Tune { steps_a_second: steps_a_second.min(60.0), gain, tracks }));
        }
        Ok(Self { sounds, tunes })
    }

    /// The sounds' names.
    pub fn sounds(&self) -> impl Iterator<Item = &str> {
        self.sounds.keys().map(String::as_str)
    }

    /// The tunes' names, each with the seconds of its longest track.
    pub fn tunes(&self) -> impl Iterator<Item = (&str, f32)> {
        let seconds = |tune: &Tune| {
            tune.tracks.iter().map(|track| track.steps.len()).max().unwrap_or(0) as f32 / tune.steps_a_second
        };
        self.tunes.iter().map(move |(name, tune)| (name.as_str(), seconds(tune)))
    }

    /// The mono samples that would play for this music and cue, without end.
    pub fn render(&self, music: Music, cue: Option<&Cue>) -> impl Iterator<Item = f32> + use<> {
        self.render_stereo(music, Vec::from_iter(cue.map(|cue| (0.0, cue.clone()))))
            .map(|[left, right]| left.midpoint(right))
    }

    /// The left and right samples that would play, without end. Each cue has its second, and they are in that order.
    pub fn render_stereo(
        &self,
        music: Music,
        cues: Vec<(f32, Cue)>,
    ) -> impl Iterator<Item = [f32; 2]> + use<> {
        let mut mixer = Mixer::default();
        mixer.obey(self.order(music, default()));
        let orders: Vec<_> = cues
            .iter()
            .filter_map(|(second, cue)| Some(((second * SAMPLE_RATE as f32) as u64, self.cue(cue, 1.0)?)))
            .collect();
        let mut orders = orders.into_iter().peekable();
        (0..).map(move |sample: u64| {
            while let Some((_, order)) = orders.next_if(|(due, _)| *due <= sample) {
                mixer.obey(order);
            }
            mixer.sample().to_array()
        })
    }

    pub(crate) fn order(&self, music: Music, volumes: crate::Volumes) -> MixerCommand {
        MixerCommand::Music {
            tune: self.tunes.get(music.tune).cloned(),
            music,
            hoof: self.sounds.get("gallop").cloned(),
            volumes,
        }
    }

    pub(crate) fn cue(&self, cue: &Cue, pitch: f32) -> Option<MixerCommand> {
        Some(MixerCommand::Cue {
            sound: self.sounds.get(&*cue.name)?.clone(),
            note: Note { gain: cue.gain, pitch: cue.pitch * pitch, pan: cue.pan * 0.8, seconds: 0.3 },
        })
    }
}

/// Reads notes such as `D4 F#4:2 - x`: a name or a rest or a beat, and a length in steps.
fn steps(source: &Source, notes: &Spanned<String>) -> Result<Vec<Option<(f32, u8)>>, ContentError> {
    let mut steps = Vec::new();
    for word in notes.get_ref().split_whitespace().filter(|word| *word != "|") {
        let (name, length) = word.split_once(':').unwrap_or((word, "1"));
        let length = length.parse::<u8>().ok().filter(|length| *length > 0);
        let (Some(length), true) = (length, name == "-" || pitch(name).is_some()) else {
            let at = source.text().get(notes.span()).and_then(|text| text.find(word)).unwrap_or(0);
            return Err(
                source.fault_at(notes.span().start + at, format!("`{word}` is not a note such as F#4:2"))
            );
        };
        steps.push(pitch(name).map(|pitch| (pitch, length)));
        steps.resize(steps.len() + usize::from(length) - 1, None);
    }
    Ok(steps)
}

fn pitch(name: &str) -> Option<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (letter, octave) =
        if name == "x" { ("A", "4") } else { name.split_at_checked(name.len().checked_sub(1)?)? };
    let semitone = NAMES.iter().position(|known| known.eq_ignore_ascii_case(letter))? as f32;
    Some(ops::exp2(f32::from(octave.parse::<u8>().ok()?) - 4.0 + (semitone - 9.0) / 12.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SAMPLE_RATE;

    fn songbook(notes: &str) -> Result<Songbook, ContentError> {
        let mut content = Content::default();
        content.insert("sounds.toml", b"pipe = [{ hold = true, decay = 0.01 }]");
        let tune = format!(
            "[air]\nsteps_a_second = 1\n[[air.track]]\nsound = 'pipe'\ngain = 1\ndanger = 0.5\nnotes = '{notes}'"
        );
        content.insert("music.toml", tune.into_bytes());
        Songbook::load(&content)
    }

    #[test]
    fn notes_sound_at_their_pitch_and_time_once_the_danger_is_high_enough() {
        let render = |danger| -> Vec<f32> {
            songbook("A3 | C5")
                .unwrap()
                .render(Music { tune: "air", danger, ..default() }, None)
                .take(SAMPLE_RATE as usize * 2)
                .collect()
        };
        let samples = render(0.5);
        for (second, hz) in samples.chunks(SAMPLE_RATE as usize).zip([220, 523]) {
            // The first fifth of a second comes before the echo.
            let cycles = second[..SAMPLE_RATE as usize / 5]
                .windows(2)
                .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
                .count();
            assert!((cycles * 5).abs_diff(hz) <= 10, "{cycles} cycles for {hz} Hz");
        }
        assert!(render(0.4).iter().all(|sample| *sample == 0.0));
    }

    #[test]
    fn a_wrong_note_is_named_at_its_place() {
        assert_eq!(
            songbook("A3 H4:2").unwrap_err().to_string(),
            "music.toml:7:13: `H4:2` is not a note such as F#4:2"
        );
        assert!(songbook("é").is_err() && songbook("A3:0").is_err());
    }
}
