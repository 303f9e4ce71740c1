//! The kinds of enemy and the pressure that they keep up, as the data files describe them.

use bevy::prelude::*;
use keshik_core::{
    Property,
    content::{self, Content, Fault},
};
use keshik_stage::Gallery;
use serde::Deserialize;
use toml::Spanned;

use crate::Enemy;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Kind {
    pub(crate) art: Spanned<String>,
    /// Art that sits on the first art's saddle, and falls from it.
    pub(crate) rider: Option<Spanned<String>>,
    #[serde(default = "white", deserialize_with = "content::colour")]
    pub(crate) tint: Srgba,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) stride: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) radius: f32,
    /// Divides every shove.
    #[serde(deserialize_with = "content::positive")]
    pub(crate) weight: f32,
    #[serde(deserialize_with = "content::share")]
    pub(crate) brake: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) leash: f32,
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) spread: f32,
    pub(crate) top_speed: Property,
    pub(crate) health: Property,
    pub(crate) harm: Property,
    pub(crate) score: u16,
    /// How often its troops arrive, against the other kinds'.
    #[serde(default)]
    pub(crate) share: Property,
    /// How many arrive together.
    pub(crate) troop: std::num::NonZeroU8,
}

fn white() -> Srgba {
    Srgba::WHITE
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Waves {
    pub(crate) alive: Property,
    pub(crate) arrivals: Property,
}

/// The contents of `enemies.toml` and `waves.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Bestiary {
    pub(crate) kinds: Vec<Kind>,
    pub(crate) waves: Waves,
}

impl Bestiary {
    /// Reads the two files.
    ///
    /// # Errors
    /// When one is wrong, or names art that the gallery lacks.
    pub fn load(content: &Content, gallery: &Gallery) -> Result<Self, Fault> {
        let source = content.source("enemies.toml")?;
        let kinds: Vec<Kind> = source.templated()?.into_values().collect();
        if !(1..=u16::MAX.into()).contains(&kinds.len()) {
            return Err(source.fault("there must be from 1 to 65,535 kinds of enemy"));
        }
        for art in kinds.iter().flat_map(|kind| kind.rider.iter().chain([&kind.art])) {
            gallery.check(&source, art)?;
        }
        Ok(Self { kinds, waves: content.source("waves.toml")?.toml()? })
    }

    /// The index of an enemy's kind. If a reload has removed that kind, the last stands in.
    #[inline]
    pub(crate) fn index(&self, enemy: &Enemy) -> usize {
        usize::from(enemy.kind).min(self.kinds.len() - 1)
    }

    #[inline]
    pub(crate) fn kind(&self, enemy: &Enemy) -> &Kind {
        &self.kinds[self.index(enemy)]
    }
}
