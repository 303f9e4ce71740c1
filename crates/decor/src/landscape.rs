//! What the land is made of.

use bevy::prelude::*;
use keshik_core::content::{self, Content, Fault};
use keshik_stage::Gallery;
use serde::Deserialize;
use toml::Spanned;

/// The ground, grass and trees, as `landscape.toml` describes them.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Landscape {
    /// How many groves the sliding window holds.
    pub groves: u8,
    /// How far the wind bends the grass, in radians.
    #[serde(deserialize_with = "content::not_negative")]
    pub wind: f32,
    #[serde(deserialize_with = "content::colour")]
    pub(crate) dry: Srgba,
    #[serde(deserialize_with = "content::colour")]
    pub(crate) plain: Srgba,
    #[serde(deserialize_with = "content::colour")]
    pub(crate) lush: Srgba,
    pub(crate) grass: Spanned<String>,
    pub(crate) trees: Spanned<String>,
}

impl Landscape {
    /// Reads `landscape.toml`.
    ///
    /// # Errors
    /// When the file is wrong, or names art that the gallery lacks.
    pub fn load(content: &Content, gallery: &Gallery) -> Result<Self, Fault> {
        let source = content.source("landscape.toml")?;
        let landscape: Self = source.toml()?;
        gallery.check(&source, &landscape.grass)?;
        gallery.check(&source, &landscape.trees)?;
        Ok(landscape)
    }
}
