//! What can be built, and how each thing is drawn.

use bevy::prelude::*;
use keshik_core::{
    Boosts,
    content::{Content, ContentError},
};
use serde::Deserialize;

use crate::{drawing::Drawing, glyphs::Fonts};

/// Which of a thing's two drawings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// 16 × 8 characters to the tile.
    Full,
    /// 10 × 5.
    Low,
}

impl Detail {
    /// The cells of a tile.
    pub(crate) fn tile(self) -> IVec2 {
        if self == Self::Full { IVec2::new(16, 8) } else { IVec2::new(10, 5) }
    }
}

/// A thing's two drawings.
#[derive(Clone, Debug)]
pub(crate) struct Look([Drawing; 2]);

impl Look {
    fn load(content: &Content, name: &str, fonts: &Fonts) -> Result<Self, ContentError> {
        let read = |folder: &str, detail: Detail| {
            let source = content.source(&format!("{folder}/{name}.txt"))?;
            let drawing = Drawing::parse(&source, detail.tile().as_uvec2())?;
            let characters = drawing.frames.iter().flatten().flatten().map(|cell| cell.character);
            let lacking: std::collections::BTreeSet<_> =
                characters.filter(|character| !fonts.has(*character)).collect();
            if let Some(at) = lacking.iter().filter_map(|character| source.text().rfind(*character)).min() {
                return Err(
                    source.fault_at(at, format!("the town's fonts have no `{}`", String::from_iter(lacking)))
                );
            }
            Ok((drawing, source))
        };
        let ((full, first), (low, second)) = (read("town", Detail::Full)?, read("town-low", Detail::Low)?);
        if (full.tiles == UVec2::ZERO) != name.starts_with("walker_") {
            return Err(first.fault("a drawing is a `walker` if its name begins with walker_, and only then"));
        } else if full.tiles != low.tiles {
            return Err(second.fault(format!("it must stand on the same tiles as town/{name}.txt")));
        }
        Ok(Self([full, low]))
    }

    pub(crate) fn at(&self, detail: Detail) -> &Drawing {
        &self.0[detail as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lie {
    #[default]
    Standing,
    /// It casts no shadow.
    Flat,
    /// Its frame is the sum of its like neighbours: north 1, east 2, south 4 and west 8.
    Joined,
    /// It is joined, and part of the cached ground.
    Ground,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Terms {
    #[serde(default)]
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) about: String,
    pub(crate) cost: u16,
    #[serde(default)]
    pub(crate) lie: Lie,
    #[serde(default)]
    pub(crate) home: bool,
    pub(crate) perk: Option<Boosts>,
    #[serde(default)]
    pub(crate) levels: u8,
    #[serde(default)]
    pub(crate) opens: String,
}

#[derive(Clone, Debug, Deref)]
pub(crate) struct Plan {
    #[deref]
    terms: Terms,
    pub(crate) key: String,
    /// Its index among the [`Plans::looks`].
    pub(crate) look: usize,
    pub(crate) tiles: IVec2,
}

impl Plan {
    /// What it opens, in words.
    pub(crate) fn opening(&self) -> Option<String> {
        let (kind, key) = self.opens.split_once('/')?;
        let name = keshik_text::lookup(&format!("{kind}-{key}")).unwrap_or_else(|| key.to_owned());
        Some(keshik_text::tr!("town-opens", kind = kind, name = name))
    }
}

/// A building that helps a ride.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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

/// The contents of `town.toml`, with the drawings and the fonts.
#[derive(Resource, Clone, Debug)]
pub struct Plans {
    pub(crate) list: Vec<Plan>,
    /// Those of the list, then the grass, and then the walkers.
    pub(crate) looks: Vec<Look>,
    pub(crate) fonts: Fonts,
}

impl Plans {
    /// Reads `town.toml`, `town/*.txt`, `town-low/*.txt`, `fonts/town.ttf` and `fonts/signs.ttf`.
    ///
    /// # Errors
    /// With the first mistake in any of them.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let source = content.source("town.toml")?;
        let mut terms: Vec<(String, Terms)> = source.listed()?;
        for (key, plan) in &mut terms {
            keshik_text::fill(&mut plan.name, &format!("building-{key}"), key.as_str());
            keshik_text::fill(&mut plan.about, &format!("building-{key}.about"), "");
        }
        let walkers = content.names("town", "txt").filter(|name| name.starts_with("walker_"));
        let names: Vec<_> =
            terms.iter().map(|(key, _)| key.as_str()).chain(["grass"]).chain(walkers).collect();
        let fonts = Fonts::load(content)?;
        let looks: Vec<_> =
            names.iter().map(|name| Look::load(content, name, &fonts)).collect::<Result<_, _>>()?;
        let plan = |(look, (key, terms))| Plan {
            terms,
            key,
            look,
            tiles: Look::at(&looks[look], Detail::Full).tiles.as_ivec2(),
        };
        let list: Vec<_> = terms.into_iter().enumerate().map(plan).collect();
        if let Some(plan) = list.iter().find(|plan| plan.lie != Lie::Standing && plan.tiles != IVec2::ONE) {
            return Err(source.fault(format!("`{}` has a `lie`, so it must be drawn on one tile", plan.key)));
        }
        Ok(Self { list, looks, fonts })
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

    pub(crate) fn find(&self, key: &str) -> Option<&Plan> {
        self.list.iter().find(|plan| plan.key == key)
    }

    /// The index of the grass among the looks.
    pub(crate) fn grass(&self) -> usize {
        self.list.len()
    }

    /// The indices of the walkers among the looks.
    pub(crate) fn walkers(&self) -> std::ops::Range<usize> {
        self.grass() + 1..self.looks.len()
    }
}
