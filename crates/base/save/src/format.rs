//! A save's bytes: JSON, with a version.

use bevy::prelude::*;
use keshik_text::tr;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Something about their files that the player should be told.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Notice(pub String);

/// A value with a file of its own.
///
/// A new field with a default needs only a higher `VERSION`, which stops an older Keshik from dropping it.
pub trait Stored: Default + Serialize + DeserializeOwned {
    /// The file's name, without `.json`.
    const NAME: &'static str;
    /// The newest version that this program reads, and the one that it writes.
    const VERSION: u32;
    /// Whether the file before it is kept.
    const BACKED_UP: bool = true;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub(crate) enum Unread {
    Damaged(String),
    Newer,
    /// The system's own account. The file may be fine.
    Refused(String),
}

impl Unread {
    pub(crate) fn notice(&self, path: &str) -> Notice {
        Notice(match self {
            Self::Damaged(error) => tr!("files-read-failed", path = path, error = error.as_str()),
            Self::Newer => tr!("files-newer", path = path),
            Self::Refused(error) => tr!("files-unreadable", path = path, error = error.as_str()),
        })
    }
}

pub(crate) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// The bytes of a value's file.
pub fn encode<T: Stored>(value: &T) -> Vec<u8> {
    serde_json::to_vec_pretty(&Envelope { version: T::VERSION, data: value }).expect("a save is plain data")
}

pub(crate) fn decode<T: Stored>(bytes: &[u8]) -> Result<T, Unread> {
    let (bytes, damaged) =
        (without_mark(bytes), |error: serde_json::Error| Unread::Damaged(error.to_string()));
    let outer: Envelope<serde::de::IgnoredAny> = serde_json::from_slice(bytes).map_err(damaged)?;
    if outer.version > T::VERSION {
        return Err(Unread::Newer);
    }
    serde_json::from_slice::<Envelope<T>>(bytes).map(|envelope| envelope.data).map_err(damaged)
}

/// The value in the bytes of a file of this name.
///
/// # Errors
/// When it is damaged, or from a newer Keshik.
pub fn decode_named<T: Stored>(name: &str, bytes: &[u8]) -> Result<T, Notice> {
    decode(bytes).map_err(|unread| unread.notice(name))
}

/// One kind of save, for whoever handles them all.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub(crate) name: &'static str,
    pub(crate) check: fn(&[u8]) -> Result<(), Unread>,
}

impl Format {
    /// That of `T`.
    pub const fn of<T: Stored>() -> Self {
        Self { name: T::NAME, check: |bytes| decode::<T>(bytes).map(drop) }
    }
}

/// The file of this name, and its last good copy.
pub(crate) fn file_names(name: &str) -> [String; 2] {
    [format!("{name}.json"), format!("{name}.backup.json")]
}
