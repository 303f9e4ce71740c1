//! What the hero carries.

use bevy::prelude::*;
use keshik_core::{Boosts, RunConfig};
use serde::{Deserialize, Serialize};

use crate::{Armoury, Style, armoury::Weapon};

/// A weapon or a passive in the hero's hands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Held {
    pub(crate) key: String,
    pub(crate) level: u8,
}

/// A weapon or a passive, as a screen shows it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Carried<'a> {
    /// Its key in the data.
    pub key: &'a str,
    /// What it is called now.
    pub name: &'a str,
    /// The name of its picture.
    pub icon: &'a str,
    /// From 1.
    pub level: u8,
    /// Whether it is a weapon that has evolved.
    pub evolved: bool,
    /// How it is used, if it is a weapon.
    pub style: Option<Style>,
}

/// The hero's weapons and passives, in the order that they were taken.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    pub(crate) weapons: Vec<Held>,
    pub(crate) passives: Vec<Held>,
}

pub(crate) fn level_in(list: &[Held], key: &str) -> u8 {
    list.iter().find(|held| held.key == key).map_or(0, |held| held.level)
}

pub(crate) fn raise(list: &mut Vec<Held>, key: &str) {
    match list.iter_mut().find(|held| held.key == key) {
        Some(held) => held.level = held.level.saturating_add(1),
        None => list.push(Held { key: key.to_owned(), level: 1 }),
    }
}

impl Build {
    /// The weapons, slot by slot.
    pub fn weapons<'a>(&'a self, armoury: &'a Armoury) -> impl Iterator<Item = Carried<'a>> {
        self.weapons.iter().map(|&Held { ref key, level }| {
            let weapon = armoury.weapon(key);
            Carried {
                key,
                name: weapon.map_or(key, |weapon| weapon.name_at(level)),
                icon: weapon.map_or("", |weapon| weapon.icon.get_ref()),
                level,
                evolved: level > Weapon::TOP,
                style: weapon.map(|weapon| weapon.style),
            }
        })
    }

    /// The passives.
    pub fn passives<'a>(&'a self, armoury: &'a Armoury) -> impl Iterator<Item = Carried<'a>> {
        self.passives.iter().filter_map(|&Held { ref key, level }| {
            let passive = armoury.passive(key)?;
            Some(Carried {
                key,
                name: &passive.name,
                icon: passive.icon.get_ref(),
                level,
                evolved: false,
                style: None,
            })
        })
    }
}

pub(crate) fn equip(
    config: Res<RunConfig>,
    armoury: Res<Armoury>,
    mut build: ResMut<Build>,
    mut boosts: ResMut<Boosts>,
) {
    let rider = armoury.rider(&config.rider);
    boosts.add(&rider.boosts, 1.0);
    if config.mode.horde().is_some() {
        build.weapons = armoury
            .weapons
            .iter()
            .map(|(key, _)| Held { key: key.clone(), level: Weapon::TOP + 1 })
            .collect();
    } else {
        raise(&mut build.weapons, rider.weapon.get_ref());
    }
}
