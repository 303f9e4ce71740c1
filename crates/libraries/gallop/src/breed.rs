//! What kind of animal it is, and its colours.

use bevy::prelude::*;
use keshik_content::colour;
use serde::Deserialize;

/// The animals that the skeleton can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Reflect)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its name")]
pub enum Species {
    #[default]
    Horse,
    Pony,
    Camel,
    Reindeer,
    Yak,
}

/// A mount's kind and colours. The default is a bay horse. In a file, colours are written `#rrggbb`.
#[derive(Clone, Debug, PartialEq, Deserialize, Reflect)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Breed {
    /// What it is.
    pub species: Species,
    /// Its body.
    #[serde(deserialize_with = "colour")]
    pub coat: Srgba,
    /// Its mane and tail, or its ruff.
    #[serde(deserialize_with = "colour")]
    pub mane: Srgba,
    /// Its lower legs.
    #[serde(deserialize_with = "colour")]
    pub socks: Srgba,
    /// The stripe down its face.
    #[serde(deserialize_with = "colour")]
    pub blaze: Srgba,
    /// Its saddle cloth.
    #[serde(deserialize_with = "colour")]
    pub cloth: Srgba,
    /// The cloth's border, and its harness.
    #[serde(deserialize_with = "colour")]
    pub trim: Srgba,
    /// Whether the cloth covers its whole body.
    pub barded: bool,
}

impl Default for Breed {
    fn default() -> Self {
        Self {
            species: Species::Horse,
            coat: Srgba::rgb_u8(0x9a, 0x5c, 0x32),
            mane: Srgba::rgb_u8(0x2e, 0x1d, 0x17),
            socks: Srgba::rgb_u8(0x3a, 0x25, 0x1c),
            blaze: Srgba::rgb_u8(0xf4, 0xef, 0xe2),
            cloth: Srgba::rgb_u8(0x8c, 0x1c, 0x13),
            trim: Srgba::rgb_u8(0xe0, 0xb0, 0x40),
            barded: false,
        }
    }
}

/// A colour in shadow, for an `amount` up to 1, or in the sun for one down to −1. Shadows are cool and the sun is warm.
pub(crate) fn shaded(colour: Srgba, amount: f32) -> Srgba {
    colour.mix(
        &if amount > 0.0 { Srgba::rgb(0.13, 0.08, 0.14) } else { Srgba::rgb(1.0, 0.9, 0.72) },
        amount.abs(),
    )
}
