//! `keshik sound`: a tune or an effect as a WAV file, from the game's own mixer.

use std::{io::Cursor, path::PathBuf};

use keshik_content::Content;
use keshik_sound::{Cue, Moment, Music, SAMPLE_RATE, Songbook};

use crate::failure::{Failure, write};

/// The seconds in which any effect dies away.
const EFFECT: f32 = 4.0;

#[derive(clap::Args)]
pub(crate) struct SoundArgs {
    /// A tune of music.toml, or a sound of sounds.toml
    name: String,
    /// The WAV file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// [default: a tune once through and into its repeat, or until a sound has died away]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=600))]
    seconds: Option<u16>,
    /// As in the loudest battle: full danger, a charge, the largest warband, and every effect as often as it can be
    #[arg(long)]
    battle: bool,
}

impl SoundArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        crate::failure::check_writable(&self.output)?;
        let songbook = Songbook::load(content)?;
        let tune = songbook.tunes().find(|(name, _)| name.eq_ignore_ascii_case(&self.name));
        let sound =
            songbook.sounds().find(|name| name.eq_ignore_ascii_case(&self.name)).filter(|_| tune.is_none());
        if tune.is_none() && sound.is_none() {
            let names: Vec<_> = songbook.tunes().map(|(name, _)| name).chain(songbook.sounds()).collect();
            return Err(Failure::Unmet(format!(
                "there is no tune or sound `{}`; choose from {}",
                self.name,
                names.join(", ")
            )));
        }
        let seconds =
            self.seconds.map_or(tune.map_or(EFFECT, |(_, seconds)| (seconds + 2.0).min(600.0)), f32::from);
        let mut music = Music::new(tune.map_or("", |(name, _)| name.to_owned().leak()));
        let mut cues = Vec::from_iter(sound.map(|name| (0.0, Cue::new(name.to_owned()))));
        if self.battle {
            (music.danger, music.hooves, music.moment) = (1.0, 1.0, Some(Moment::Charge));
            cues.extend(din(seconds));
        }
        let (mut file, spec) = (
            Cursor::new(Vec::new()),
            hound::WavSpec {
                channels: 2,
                sample_rate: SAMPLE_RATE,
                bits_per_sample: 16,
                sample_format: hound::SampleFormat::Int,
            },
        );
        let encode = |file| {
            let mut writer = hound::WavWriter::new(file, spec)?;
            let samples = songbook.render_stereo(music, cues).take((seconds * SAMPLE_RATE as f32) as usize);
            samples
                .flatten()
                .try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
            writer.finalize()
        };
        encode(&mut file).map_err(std::io::Error::other)?;
        write(&self.output, file.get_ref())
    }
}

/// The effects of a fight, twenty times a second, and its great ones every two seconds.
pub(crate) fn din(seconds: f32) -> impl Iterator<Item = (f32, Cue)> {
    (0..(seconds * 20.0) as u32).flat_map(|step| {
        let great =
            ["rout", "charge", "boom", "volley", "horn", "hurt"].into_iter().filter(move |_| step % 40 == 0);
        great
            .chain(["hit", "fall", "bow", "swish", "clink", "bead", "hoof"])
            .map(move |name| (step as f32 / 20.0, Cue::new(name)))
    })
}
