//! A recording, and its file: gzipped lines of JSON, so that a file which is cut short still plays.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Read, Write},
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use keshik_run::{RunConfig, Snapshot};
use serde::{Deserialize, Serialize};

/// Version 1 had one player, and version 2 kept each mod's files apart. Both read as this one does.
const VERSION: u32 = 3;
/// No recording may unpack to more than this many bytes, or hold more than a day of steps.
const LARGEST: u64 = 256 << 20;
const MOST_STEPS: u64 = 60 * 60 * 60 * 24;

/// Why a file is not a recording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It does not begin as one.
    #[error("this is not a Keshik replay, or its beginning is damaged")]
    Foreign,
    /// Its format is newer than this program.
    #[error("this replay is of version {0}, from a newer Keshik")]
    Newer(u32),
    /// It is past the limits.
    #[error("a replay may hold at most a day of riding")]
    TooLarge,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Header {
    keshik_replay: u32,
    pub(crate) simulation: u32,
    #[serde(rename = "setup")]
    pub(crate) config: RunConfig,
    /// The text of each file that the rules were read from.
    pub(crate) content: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) modded: bool,
}

/// Each player's packed input for one step.
pub(crate) type Inputs = [u64; keshik_run::Player::ALL.len()];

/// The steps up to a whole second, or up to the end, and the state after them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stretch {
    /// Packed input, each with the number of steps that it was held for.
    #[serde(rename = "reins", with = "runs")]
    pub(crate) input: Vec<(Inputs, u16)>,
    pub(crate) tick: u32,
    pub(crate) hash: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) snapshot: Option<Snapshot>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) last: bool,
}

/// Inputs as one short text, with a comma between players: `7f*60 7f0000,81*3`.
pub(crate) mod runs {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Inputs;

    pub(crate) fn serialize<S: Serializer>(runs: &[(Inputs, u16)], to: S) -> Result<S::Ok, S::Error> {
        let run = |(inputs, count): &(Inputs, u16)| {
            let used = inputs.iter().rposition(|bits| *bits != 0).unwrap_or(0);
            format!(
                "{}*{count}",
                inputs[..=used].iter().map(|bits| format!("{bits:x}")).collect::<Vec<_>>().join(",")
            )
        };
        to.serialize_str(&runs.iter().map(run).collect::<Vec<_>>().join(" "))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(Inputs, u16)>, D::Error> {
        let run = |run: &str| {
            let ((players, count), mut inputs) = (run.split_once('*')?, Inputs::default());
            for (player, bits) in players.split(',').enumerate() {
                *inputs.get_mut(player)? = u64::from_str_radix(bits, 16).ok()?;
            }
            Some((inputs, count.parse().ok().filter(|count| *count > 0)?))
        };
        String::deserialize(from)?
            .split_whitespace()
            .map(run)
            .collect::<Option<_>>()
            .ok_or_else(|| Error::custom("bad input"))
    }
}

/// A run: where it started from, and every step since.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Replay {
    pub(crate) header: Header,
    pub(crate) stretches: Vec<Stretch>,
    /// Whether the file's checksum was missing or wrong.
    #[serde(skip)]
    damaged: bool,
}

impl Replay {
    pub(crate) fn new(simulation: u32, config: RunConfig, content: BTreeMap<String, String>) -> Self {
        Self {
            header: Header { keshik_replay: VERSION, simulation, config, content, modded: false },
            ..Self::default()
        }
    }

    /// Reads as much of a file as is whole.
    ///
    /// # Errors
    /// When not even its first line can be read, or it is too new or too large.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Version {
            keshik_replay: u32,
        }
        let mut lines = BufReader::new(GzDecoder::new(bytes).take(LARGEST)).lines();
        let first = lines.next().and_then(Result::ok).ok_or(Unreadable::Foreign)?;
        let Version { keshik_replay } = serde_json::from_str(&first).map_err(|_| Unreadable::Foreign)?;
        if keshik_replay > VERSION {
            return Err(Unreadable::Newer(keshik_replay));
        }
        let mut replay = Self {
            header: serde_json::from_str(&first).map_err(|_| Unreadable::Foreign)?,
            ..Self::default()
        };
        let mut steps = 0;
        for line in lines {
            let Some(stretch) = line.ok().and_then(|line| serde_json::from_str::<Stretch>(&line).ok()) else {
                replay.damaged = true;
                break;
            };
            steps += stretch.input.iter().map(|(_, count)| u64::from(*count)).sum::<u64>().max(1);
            if steps > MOST_STEPS {
                return Err(Unreadable::TooLarge);
            }
            replay.stretches.push(stretch);
        }
        Ok(replay)
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let write = || -> std::io::Result<Vec<u8>> {
            let mut file = GzEncoder::new(Vec::new(), Compression::fast());
            writeln!(file, "{}", serde_json::to_string(&self.header)?)?;
            // A file that is cut short can be unpacked only as far as the last flush.
            file.flush()?;
            for stretches in self.stretches.chunks(5) {
                stretches
                    .iter()
                    .try_for_each(|stretch| writeln!(file, "{}", serde_json::to_string(stretch)?))?;
                file.flush()?;
            }
            file.finish()
        };
        write().expect("plain data can be written to memory")
    }

    /// What the run started from.
    pub fn config(&self) -> &RunConfig {
        &self.header.config
    }

    /// The path and text of each file that its rules were read from.
    pub fn content(&self) -> &BTreeMap<String, String> {
        &self.header.content
    }

    /// Whether mods had changed its rules.
    pub fn is_modded(&self) -> bool {
        self.header.modded
    }

    /// The version of the simulation that made it.
    pub fn simulation(&self) -> u32 {
        self.header.simulation
    }

    /// Marks it as of today's format, which it is once it holds steps of today's.
    pub(crate) fn renew(&mut self) {
        self.header.keshik_replay = VERSION;
    }

    /// The tick at which it ends.
    pub fn ticks(&self) -> u32 {
        self.stretches.last().map_or(0, |stretch| stretch.tick)
    }

    /// Whether all of it is there.
    pub fn is_whole(&self) -> bool {
        !self.damaged && self.stretches.last().is_some_and(|stretch| stretch.last)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn sample() -> Replay {
        let stretch = |second: u32| Stretch {
            input: vec![([second.into(), 0, 3, 0], 59), ([7, 0, 0, 0], 1)],
            tick: second * 60,
            last: second == 100,
            ..Stretch::default()
        };
        Replay {
            stretches: (1..=100).map(stretch).collect(),
            ..Replay::new(1, RunConfig::default(), BTreeMap::new())
        }
    }

    #[test]
    fn a_file_cut_anywhere_gives_the_seconds_before_the_cut_and_is_not_whole() {
        let bytes = sample().to_bytes();
        assert!(Replay::from_bytes(&bytes).unwrap().is_whole());
        let cuts: Vec<_> =
            (0..bytes.len()).filter_map(|cut| Replay::from_bytes(&bytes[..cut]).ok()).collect();
        assert!(cuts.iter().all(|cut| !cut.is_whole()) && cuts.is_sorted_by_key(Replay::ticks));
        assert!((2000..4000).contains(&cuts[cuts.len() / 2].ticks()));
    }

    #[test]
    fn a_newer_or_an_endless_file_is_refused() {
        let mut replay = sample();
        replay.stretches[0].input = vec![([0; 4], u16::MAX); 100];
        assert_eq!(Replay::from_bytes(&replay.to_bytes()).unwrap_err(), Unreadable::TooLarge);
        replay.header.keshik_replay += 1;
        assert_eq!(
            Replay::from_bytes(&replay.to_bytes()).unwrap_err(),
            Unreadable::Newer(replay.header.keshik_replay)
        );
    }

    proptest! {
        #[test]
        fn a_changed_byte_never_passes_for_another_whole_replay(at in 0.0..1.0, change in 1..=255u8) {
            let (whole, mut bytes) = (sample().to_bytes(), sample().to_bytes());
            bytes[(at * whole.len() as f64) as usize] ^= change;
            if let Some(replay) = Replay::from_bytes(&bytes).ok().filter(Replay::is_whole) {
                prop_assert_eq!(replay.to_bytes(), whole);
            }
        }
    }
}
