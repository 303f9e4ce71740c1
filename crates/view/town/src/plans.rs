//! How each thing that can be built is drawn.

use bevy::prelude::*;
use keshik_buildings::Buildings;
use keshik_content::{Content, ContentError};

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

/// The contents of `town.toml`, with the drawings and the fonts.
#[derive(Resource, Clone, Debug, Deref)]
pub struct Plans {
    /// Which of the walkers is a rider.
    pub(crate) rider: usize,
    #[deref]
    buildings: Buildings,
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
        let (fonts, mut looks) = (Fonts::load(content)?, Vec::new());
        let mut draw = |name: &str| {
            Ok(looks.push_mut(Look::load(content, name, &fonts)?).at(Detail::Full).tiles.as_ivec2())
        };
        let buildings = Buildings::load(content, &mut draw)?;
        let walkers = || content.names("town", "txt").filter(|name| name.starts_with("walker_"));
        let rider = walkers().position(|name| name == "walker_rider").unwrap_or(0);
        ["grass"].into_iter().chain(walkers()).try_for_each(|name| draw(name).map(drop))?;
        Ok(Self { buildings, looks, fonts, rider })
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
