//! Which things work together. A passive or a relic names the parts that it works `with`, and a build either has one or not.

use crate::{Armoury, Build, Offer, armoury::Passive, build::level_in};

/// Parts that every build has, by its warband's arrows.
const GIVEN: [&str; 3] = ["damage", "troops", "volley"];

/// Something in a build or on offer: its name, the parts that it has, and those that it works with.
struct Piece<'a> {
    name: &'a str,
    has: &'a [String],
    with: &'a [String],
}

impl<'a> Piece<'a> {
    fn of(passive: &'a Passive) -> Self {
        Self { name: &passive.name, has: &passive.parts, with: &passive.with }
    }

    fn weapon(armoury: &'a Armoury, key: &str, level: u8) -> Option<Self> {
        let weapon = armoury.weapon(key)?;
        Some(Self { name: weapon.name_at(level), has: weapon.parts_at(level), with: &[] })
    }

    fn feeds(&self, other: &Self) -> bool {
        other.with.iter().any(|part| !GIVEN.contains(&part.as_str()) && self.has.contains(part))
    }
}

impl Build {
    fn pieces<'a>(&'a self, armoury: &'a Armoury) -> impl Iterator<Item = Piece<'a>> {
        let weapons = self.weapons.iter().filter_map(|held| Piece::weapon(armoury, &held.key, held.level));
        weapons.chain(self.held_passives(armoury).map(|(passive, _)| Piece::of(passive)))
    }

    /// Whether it would do anything for this build.
    pub(crate) fn has_use_for(&self, passive: &Passive, armoury: &Armoury) -> bool {
        passive.with.is_empty()
            || passive.with.iter().any(|part| GIVEN.contains(&part.as_str()))
            || self.pieces(armoury).any(|piece| piece.feeds(&Piece::of(passive)))
    }

    /// The names of what it holds that an offer works with.
    pub(crate) fn partners_of<'a>(&'a self, offer: &Offer, armoury: &'a Armoury) -> Vec<&'a str> {
        let offered = match offer {
            Offer::Weapon(key) => Piece::weapon(armoury, key, level_in(&self.weapons, key) + 1),
            Offer::Passive(key) => armoury.passive(key).map(Piece::of),
            Offer::Relic(key) => armoury.relic(key).map(Piece::of),
            Offer::Supplies => None,
        };
        let Some(offered) = offered else { return Vec::new() };
        let partners = self
            .pieces(armoury)
            .filter(|held| held.name != offered.name && (held.feeds(&offered) || offered.feeds(held)));
        partners.map(|held| held.name).collect()
    }
}
