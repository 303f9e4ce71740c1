//! What the land is made of.

use bevy::prelude::*;
use keshik_content::{Content, ContentError, References};
use serde::Deserialize;
use toml::Spanned;

use crate::{Land, Relief, hazards::Hazard};

/// Every search for a trunk must reach as far as the thickest.
const THICKEST: f32 = 150.0;

/// The ground, grass, trees and hazard of one land.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landscape {
    /// How many groves the sliding window holds.
    pub groves: u8,
    /// How far the wind bends the grass, in radians.
    #[serde(deserialize_with = "keshik_content::not_negative")]
    pub wind: f32,
    /// The radius that a tree of size 1 blocks.
    #[serde(deserialize_with = "keshik_content::distance")]
    pub(crate) trunk: f32,
    /// The colour of its driest ground.
    #[serde(deserialize_with = "keshik_content::colour")]
    pub dry: Srgba,
    /// That of its usual ground.
    #[serde(deserialize_with = "keshik_content::colour")]
    pub plain: Srgba,
    /// That of its wettest.
    #[serde(deserialize_with = "keshik_content::colour")]
    pub lush: Srgba,
    /// The art of its tufts.
    pub grass: Spanned<String>,
    /// The art of its trees.
    pub trees: Spanned<String>,
    pub(crate) hazard: Option<Hazard>,
    #[serde(default)]
    relief: Relief,
    /// What falls or blows there.
    pub weather: Option<Weather>,
    /// The art of its animals.
    pub herds: Option<Spanned<String>>,
    /// The art of what flies over it.
    pub birds: Option<Spanned<String>>,
}

/// The contents of `landscapes.toml`, in its order.
#[derive(Resource, Clone, Debug)]
pub struct Landscapes(Vec<Landscape>, Vec<String>);

impl Landscapes {
    /// Reads the file, and notes the art that it names.
    ///
    /// # Errors
    /// When it is wrong.
    pub fn load(content: &Content, art: &mut References) -> Result<Self, ContentError> {
        let source = content.source("landscapes.toml")?;
        let (keys, mut landscapes): (_, Vec<Landscape>) = source.listed()?.into_iter().unzip();
        for landscape in landscapes.iter_mut().filter(|landscape| landscape.trunk > THICKEST) {
            source.slip_at(
                landscape.trees.span().start,
                format!("a `trunk` may be at most {THICKEST}, and is taken to be that"),
            );
            landscape.trunk = THICKEST;
        }
        for name in landscapes.iter().flat_map(|landscape| {
            [&landscape.grass, &landscape.trees].into_iter().chain(&landscape.herds).chain(&landscape.birds)
        }) {
            art.note(&source, name);
        }
        Ok(Self(landscapes, keys))
    }

    /// The key of each land.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.1.iter().map(String::as_str)
    }

    /// How many lands there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The land at this index, counting round and round.
    pub fn at(&self, land: usize) -> &Landscape {
        &self.0[land % self.0.len()]
    }

    pub(crate) fn reliefs(&self) -> Vec<Relief> {
        self.0.iter().map(|landscape| landscape.relief.clone()).collect()
    }

    /// The landscape of this land.
    pub fn of(&self, land: Land) -> &Landscape {
        self.at(land.index())
    }
}

/// What blows across a land. It is only for show.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    /// The colour of a speck.
    #[serde(deserialize_with = "keshik_content::colour")]
    pub colour: Srgba,
    /// How many specks are in the box.
    pub count: u16,
    /// A speck's length and width.
    pub size: [u16; 2],
    /// Units a second that it goes with the wind, and that it falls.
    pub speed: [u16; 2],
}
