//! What a player carries.

use bevy::prelude::*;
use keshik_run::{Boosts, Newcomer, Party, PerPlayer, Player, RunConfig, Stat};
use serde::{Deserialize, Serialize};

use crate::{
    Armoury, Experience, Offer,
    armoury::{Passive, WeaponRules},
    recipe::Sort,
};

/// A player who starts with every weapon has no more than the first this many.
const SHOWCASE: usize = 8;

/// A weapon or a passive in a player's hands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Held {
    pub(crate) key: String,
    pub(crate) level: u8,
}

/// A weapon or a passive, as a screen shows it.
#[derive(Clone, Copy, Debug)]
pub struct Carried<'a> {
    /// Its key in the data.
    pub key: &'a str,
    /// What it is called now.
    pub name: &'a str,
    /// The name of its picture.
    pub icon: &'a str,
    /// From 1. A relic has none.
    pub level: u8,
    /// Whether it is a weapon that has evolved.
    pub evolved: bool,
    /// Whether it is a weapon that must be brought close to the enemy.
    pub close: bool,
}

/// A player's weapons and passives, in the order that they were taken.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Build {
    pub(crate) weapons: Vec<Held>,
    pub(crate) passives: Vec<Held>,
    #[serde(default)]
    pub(crate) relics: Vec<String>,
}

pub(crate) fn level_in(list: &[Held], key: &str) -> u8 {
    list.iter().find(|held| held.key == key).map_or(0, |held| held.level)
}

fn raise(list: &mut Vec<Held>, key: &str) {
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
                evolved: level > WeaponRules::TOP,
                close: weapon
                    .is_some_and(|weapon| armoury.sort(weapon.recipe_at(level)) != Some(Sort::Ranged)),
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
                close: false,
            })
        })
    }

    /// The relics. The rider's own rule is the first.
    pub fn relics<'a>(&'a self, armoury: &'a Armoury) -> impl Iterator<Item = Carried<'a>> {
        self.relics.iter().filter_map(|key| armoury.carried_relic(key))
    }

    pub(crate) fn take(&mut self, offer: &Offer, armoury: &Armoury, boosts: &mut Boosts) {
        let passive = match offer {
            Offer::Weapon(key) => return raise(&mut self.weapons, key),
            Offer::Passive(key) => {
                raise(&mut self.passives, key);
                armoury.passive(key)
            }
            Offer::Relic(key) if !self.relics.contains(key) => {
                self.relics.push(key.clone());
                armoury.relic(key)
            }
            _ => None,
        };
        passive.inspect(|passive| boosts.add(&passive.boosts, 1.0));
    }

    /// The rules of each passive and relic, with its level.
    pub(crate) fn held_passives<'a>(
        &'a self,
        armoury: &'a Armoury,
    ) -> impl Iterator<Item = (&'a Passive, u8)> + Clone {
        let passives =
            self.passives.iter().filter_map(|held| Some((armoury.passive(&held.key)?, held.level)));
        passives.chain(self.relics.iter().filter_map(|key| Some((armoury.relic(key)?, 1))))
    }
}

impl Armoury {
    /// The relic of this key, as a screen shows it.
    pub fn carried_relic(&self, key: &str) -> Option<Carried<'_>> {
        let (key, relic) = self.relics.iter().find(|(known, _)| known == key)?;
        Some(Carried {
            key,
            name: &relic.name,
            icon: relic.icon.get_ref(),
            level: 0,
            evolved: false,
            close: false,
        })
    }
}

pub(crate) fn equip(
    (config, armoury, party): (Res<RunConfig>, Res<Armoury>, Res<Party>),
    mut newcomers: Query<
        (&Player, &mut PerPlayer<Build>, &mut PerPlayer<Boosts>, &mut PerPlayer<Experience>),
        With<Newcomer>,
    >,
) {
    for (&player, mut build, mut boosts, mut experience) in &mut newcomers {
        let rider = armoury.rider(config.rider_of(player));
        boosts.add(&rider.boosts, 1.0);
        rider
            .relic
            .iter()
            .for_each(|own| build.take(&Offer::Relic(own.get_ref().clone()), &armoury, &mut boosts));
        // One who joins late is given half of the levels that the others have earned.
        experience.grant(boosts.count(Stat::Levels).max((party.level() - 1) / 2));
        if !config.mode.rules().every_weapon {
            let level = if config.mode.rules().grows { 1 } else { WeaponRules::TOP - 1 };
            build.weapons.push(Held { key: rider.weapon.get_ref().clone(), level });
        } else {
            let evolved =
                |(key, _): &(String, WeaponRules)| Held { key: key.clone(), level: WeaponRules::TOP + 1 };
            build.weapons = armoury.weapons.iter().take(SHOWCASE).map(evolved).collect();
        }
    }
}
