//! What the land is made of.

use bevy::prelude::*;
use keshik_core::{
    Land,
    content::{self, Content, ContentError},
};
use keshik_stage::Gallery;
use keshik_terrain::Relief;
use serde::Deserialize;
use toml::Spanned;

use crate::{hazards::Hazard, weather::Weather};

/// Every search for a trunk must reach as far as the thickest.
const THICKEST: f32 = 150.0;

/// The ground, grass, trees and hazard of one land.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Landscape {
    /// How many groves the sliding window holds.
    pub groves: u8,
    /// How far the wind bends the grass, in radians.
    #[serde(deserialize_with = "content::not_negative")]
    pub wind: f32,
    /// The radius that a tree of size 1 blocks.
    #[serde(deserialize_with = "content::distance")]
    pub(crate) trunk: f32,
    #[serde(deserialize_with = "content::colour")]
    pub(crate) dry: Srgba,
    #[serde(deserialize_with = "content::colour")]
    pub(crate) plain: Srgba,
    #[serde(deserialize_with = "content::colour")]
    pub(crate) lush: Srgba,
    pub(crate) grass: Spanned<String>,
    pub(crate) trees: Spanned<String>,
    pub(crate) hazard: Option<Hazard>,
    #[serde(default)]
    relief: Relief,
    pub(crate) weather: Option<Weather>,
    /// The art of its animals.
    pub(crate) herds: Option<Spanned<String>>,
    pub(crate) birds: Option<Spanned<String>>,
}

/// The contents of `landscapes.toml`, in its order.
#[derive(Resource, Clone, Debug)]
pub struct Landscapes(Vec<Landscape>, Vec<String>);

impl Landscapes {
    /// Reads the file.
    ///
    /// # Errors
    /// When it is wrong, or names art that the gallery lacks.
    pub fn load(content: &Content, gallery: &Gallery) -> Result<Self, ContentError> {
        let source = content.source("landscapes.toml")?;
        let (keys, mut landscapes): (_, Vec<Landscape>) = source.listed()?.into_iter().unzip();
        for landscape in landscapes.iter_mut().filter(|landscape| landscape.trunk > THICKEST) {
            source.slip_at(
                landscape.trees.span().start,
                format!("a `trunk` may be at most {THICKEST}, and is taken to be that"),
            );
            landscape.trunk = THICKEST;
        }
        for art in landscapes.iter().flat_map(|landscape| {
            [&landscape.grass, &landscape.trees].into_iter().chain(&landscape.herds).chain(&landscape.birds)
        }) {
            gallery.check(&source, art)?;
        }
        Ok(Self(landscapes, keys))
    }

    /// The key of each land.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.1.iter().map(String::as_str)
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn at(&self, land: usize) -> &Landscape {
        &self.0[land % self.0.len()]
    }

    pub(crate) fn reliefs(&self) -> Vec<Relief> {
        self.0.iter().map(|landscape| landscape.relief.clone()).collect()
    }

    /// The landscape of this land.
    pub fn of(&self, land: Land) -> &Landscape {
        self.at(land.0 as usize)
    }

    /// The same, to change it.
    pub fn of_mut(&mut self, land: Land) -> &mut Landscape {
        let index = land.0 as usize % self.0.len();
        &mut self.0[index]
    }
}
