//! Checks for `#[serde(deserialize_with)]`, so that an impossible value is reported at its line.

use bevy::color::Srgba;
use serde::{Deserialize, Deserializer, de::Error};

/// No number in a data file may be larger.
pub const LARGEST: f32 = 1_000_000.0;

fn number<'de, D: Deserializer<'de>>(from: D, fits: fn(f32) -> bool, wanted: &str) -> Result<f32, D::Error> {
    let value = f32::deserialize(from)?;
    if fits(value) { Ok(value) } else { Err(Error::custom(format!("{value} is not {wanted}"))) }
}

/// A number from 0.001 to a million.
///
/// # Errors
/// On any other value.
pub fn positive<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    number(from, |value| (0.001..=LARGEST).contains(&value), "above 0 and at most a million")
}

/// A number from 0 to a million.
///
/// # Errors
/// On any other value.
pub fn not_negative<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    number(from, |value| (0.0..=LARGEST).contains(&value), "from 0 to a million")
}

/// A number strictly between 0 and 1.
///
/// # Errors
/// On any other value.
pub fn share<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    number(from, |value| (0.001..1.0).contains(&value), "above 0 and below 1")
}

/// A number from 0 up to 1, but not 1.
///
/// # Errors
/// On any other value.
pub fn share_or_none<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    number(from, |value| (0.0..1.0).contains(&value), "at least 0 and below 1")
}

/// The same as [`seconds`], or 0.
///
/// # Errors
/// On any other value.
pub fn seconds_or_none<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    number(from, |value| value == 0.0 || (0.01..=3600.0).contains(&value), "0, or from 0.01 to 3600 seconds")
}

/// The same as [`distance`], or 0.
///
/// # Errors
/// On any other value.
pub fn distance_or_none<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    number(from, |value| value == 0.0 || (1.0..=5000.0).contains(&value), "0, or from 1 to 5000 units")
}

/// A number of seconds, up to an hour.
///
/// # Errors
/// On any other value.
pub fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    number(from, |value| (0.01..=3600.0).contains(&value), "from 0.01 to 3600 seconds")
}

/// A distance that a search may cover, up to 5,000 units.
///
/// # Errors
/// On any other value.
pub fn distance<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    number(from, |value| (1.0..=5000.0).contains(&value), "from 1 to 5000 units")
}

/// A colour written `#rrggbb` or `#rrggbbaa`.
///
/// # Errors
/// On any other text.
pub fn colour<'de, D: Deserializer<'de>>(from: D) -> Result<Srgba, D::Error> {
    let text = String::deserialize(from)?;
    Srgba::hex(&text).map_err(|_| Error::custom(format!("`{text}` is not a colour such as #8a5632")))
}
