//! The weapons, passives and riders, as the data files describe them.

use bevy::prelude::*;
use keshik_core::{
    Boosts, Curve,
    content::{self, Content, ContentError},
};
use keshik_stage::Gallery;
use serde::{Deserialize, Serialize};
use toml::Spanned;

/// The contents of `combat.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    #[serde(deserialize_with = "content::share")]
    pub(crate) armour: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) respite: f32,
    pub(crate) trample: Curve,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) over_the_tail: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) shield_wait: f32,
    pub(crate) weapon_slots: u8,
    pub(crate) passive_slots: u8,
    pub(crate) rerolls: u8,
    pub(crate) experience: Curve,
    #[serde(deserialize_with = "content::distance")]
    pub(crate) magnet: f32,
    #[serde(deserialize_with = "content::share")]
    pub(crate) left_behind: f32,
    pub(crate) ingots: Curve,
    pub(crate) flasks: Curve,
    pub(crate) ingot: u16,
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) flask: f32,
}

/// How a weapon is used, and so how its bearer must ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the shipped weapon of that name")]
pub enum Style {
    Bow,
    Lance,
    Sabre,
    Lasso,
    Fire,
    Falcon,
    Caltrops,
    Whistle,
}

/// A weapon's numbers at one level.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Numbers {
    #[serde(deserialize_with = "content::positive")]
    pub(crate) damage: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) seconds: f32,
    pub(crate) count: u8,
    #[serde(deserialize_with = "content::distance")]
    pub(crate) reach: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Evolution {
    pub(crate) name: String,
    pub(crate) needs: Spanned<String>,
    pub(crate) numbers: Numbers,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weapon {
    pub(crate) name: String,
    pub(crate) icon: Spanned<String>,
    pub(crate) about: String,
    pub(crate) style: Style,
    /// What `count` counts.
    pub(crate) counts: String,
    pub(crate) levels: [Numbers; Weapon::TOP as usize],
    pub(crate) evolution: Evolution,
}

impl Weapon {
    /// The last level before the evolution.
    pub(crate) const TOP: u8 = 5;

    pub(crate) fn at(&self, level: u8) -> Numbers {
        self.levels.get(usize::from(level.saturating_sub(1))).copied().unwrap_or(self.evolution.numbers)
    }

    pub(crate) fn name_at(&self, level: u8) -> &str {
        if level > Self::TOP { &self.evolution.name } else { &self.name }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passive {
    pub(crate) name: String,
    pub(crate) icon: Spanned<String>,
    pub(crate) about: String,
    pub(crate) levels: u8,
    /// What each level gives.
    pub(crate) boosts: Boosts,
}

/// Someone to ride as.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rider {
    /// What they are called.
    pub name: String,
    /// How they play.
    pub about: String,
    /// What sets them apart.
    #[serde(default)]
    pub boosts: Boosts,
    pub(crate) weapon: Spanned<String>,
}

/// The contents of `combat.toml`, `weapons.toml`, `passives.toml` and `riders.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Armoury {
    pub(crate) rules: Rules,
    pub(crate) weapons: Vec<(String, Weapon)>,
    pub(crate) passives: Vec<(String, Passive)>,
    riders: Vec<(String, Rider)>,
}

fn keys<T>(list: &[(String, T)]) -> impl Iterator<Item = &str> + Clone {
    list.iter().map(|(key, _)| key.as_str())
}

fn find<'a, T>(list: &'a [(String, T)], key: &str) -> Option<&'a T> {
    list.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|(_, found)| found)
}

impl Armoury {
    /// Reads the four files.
    ///
    /// # Errors
    /// When one is wrong, or names an icon, a passive or a weapon that there is not.
    pub fn load(content: &Content, gallery: &Gallery) -> Result<Self, ContentError> {
        let source = content.source("passives.toml")?;
        let passives: Vec<(_, Passive)> = source.listed()?;
        passives.iter().try_for_each(|(_, passive)| gallery.check(&source, &passive.icon))?;

        let source = content.source("weapons.toml")?;
        let mut weapons: Vec<(_, Weapon)> = source.listed()?;
        for (_, Weapon { icon, evolution: Evolution { needs, .. }, .. }) in &mut weapons {
            gallery.check(&source, icon)?;
            *needs.get_mut() = passives[source.refer(needs, "passive", keys(&passives))?].0.clone();
        }

        let source = content.source("riders.toml")?;
        let mut riders: Vec<(_, Rider)> = source.listed()?;
        for (_, Rider { weapon, .. }) in &mut riders {
            *weapon.get_mut() = weapons[source.refer(weapon, "weapon", keys(&weapons))?].0.clone();
        }
        Ok(Self { rules: content.source("combat.toml")?.toml()?, weapons, passives, riders })
    }

    /// Every rider, with the key that a `RunConfig` names them by.
    pub fn riders(&self) -> &[(String, Rider)] {
        &self.riders
    }

    /// The name of the icon of a rider's first weapon.
    pub fn icon_of(&self, rider: &Rider) -> &str {
        self.weapon(rider.weapon.get_ref()).map_or("", |weapon| weapon.icon.get_ref())
    }

    /// Every weapon's key, and that of the passive which evolves it.
    pub fn weapons(&self) -> impl Iterator<Item = (&str, &str)> {
        self.weapons.iter().map(|(key, weapon)| (key.as_str(), weapon.evolution.needs.get_ref().as_str()))
    }

    pub(crate) fn rider(&self, key: &str) -> &Rider {
        find(&self.riders, key).unwrap_or(&self.riders[0].1)
    }

    pub(crate) fn weapon(&self, key: &str) -> Option<&Weapon> {
        find(&self.weapons, key)
    }

    pub(crate) fn passive(&self, key: &str) -> Option<&Passive> {
        find(&self.passives, key)
    }
}
