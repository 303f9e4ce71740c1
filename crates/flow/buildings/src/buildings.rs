//! What can be built.

use bevy::prelude::*;
use keshik_content::{Content, ContentError};
use keshik_run::Boosts;
use serde::Deserialize;

/// How a piece lies on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lie {
    /// It stands up.
    #[default]
    Standing,
    /// It casts no shadow.
    Flat,
    /// Its frame is the sum of its like neighbours: north 1, east 2, south 4 and west 8.
    Joined,
    /// It is joined, and part of the cached ground.
    Ground,
}

/// A table of `town.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// Its key.
    #[serde(skip)]
    pub key: String,
    /// Its place in the file.
    #[serde(skip)]
    pub index: usize,
    /// The tiles that it stands on.
    #[serde(skip)]
    pub tiles: IVec2,
    /// What it is called.
    #[serde(default)]
    pub name: String,
    /// What it is for.
    #[serde(default)]
    pub about: String,
    /// The silver for its first level.
    pub cost: u16,
    /// How it lies.
    #[serde(default)]
    pub lie: Lie,
    /// Whether people live in it.
    #[serde(default)]
    pub home: bool,
    /// Whether it is raised for a deed, and cannot be bought.
    #[serde(default)]
    pub earned: bool,
    /// What each level gives a ride.
    pub perk: Option<Boosts>,
    /// How many levels it has.
    #[serde(default)]
    pub levels: u8,
    /// What turns up in rides while it stands, as a kind and a key, such as `relic/paiza`.
    #[serde(default)]
    pub opens: String,
}

impl Plan {
    /// What it opens, in words.
    pub fn opening(&self) -> Option<String> {
        let (kind, key) = self.opens.split_once('/')?;
        let name = keshik_text::lookup(&format!("{kind}-{key}")).unwrap_or_else(|| key.to_owned());
        Some(keshik_text::tr!("town-opens", kind = kind, name = name))
    }
}

/// A building that helps a ride.
#[derive(Clone, Copy, Debug)]
pub struct Building<'a> {
    /// What it is called.
    pub name: &'a str,
    /// The silver for its first level, and how many levels it has.
    pub cost: (u16, u8),
    /// What each level gives.
    pub perk: &'a Boosts,
    /// What turns up in rides while it stands, as a kind and a key, such as `relic/paiza`.
    pub opens: &'a str,
}

/// The contents of `town.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Buildings {
    /// In the file's order.
    pub list: Vec<Plan>,
}

impl Buildings {
    /// Reads the file. `footprint` gives the tiles that the piece of each key stands on.
    ///
    /// # Errors
    /// With the first mistake.
    pub fn load(
        content: &Content,
        mut footprint: impl FnMut(&str) -> Result<IVec2, ContentError>,
    ) -> Result<Self, ContentError> {
        let (source, mut list) = (content.source("town.toml")?, Vec::new());
        for (key, mut plan) in source.listed::<Plan>()? {
            keshik_text::fill(&mut plan.name, &format!("building-{key}"), key.as_str());
            keshik_text::fill(&mut plan.about, &format!("building-{key}.about"), "");
            let tiles = footprint(&key)?;
            if plan.lie != Lie::Standing && tiles != IVec2::ONE {
                return Err(source.fault(format!("`{key}` has a `lie`, so it must be drawn on one tile")));
            }
            list.push(Plan { key, index: list.len(), tiles, ..plan });
        }
        Ok(Self { list })
    }

    /// Every building that has a perk.
    pub fn buildings(&self) -> impl Iterator<Item = Building<'_>> {
        self.list.iter().filter_map(|plan| {
            Some(Building {
                name: &plan.name,
                cost: (plan.cost, plan.levels.max(1)),
                perk: plan.perk.as_ref()?,
                opens: &plan.opens,
            })
        })
    }

    /// The plan of this key.
    pub fn find(&self, key: &str) -> Option<&Plan> {
        self.list.iter().find(|plan| plan.key == key)
    }
}
