//! What a player has yet to unlock, and what each unlock looks like.

use std::collections::BTreeSet;

use bevy::prelude::*;
use keshik_combat::{Armoury, Offer};
use keshik_story::StoryRules;
use keshik_text::tr;
use keshik_town::{Plans, Town};

use crate::{
    Achievements,
    achievements::{Achievement, feats},
    records::{Records, Ridden},
    shelf::Entry,
};

/// A player's achievements, kept apart from the game's own records so that a program can play many rides through them.
#[derive(Debug, Default)]
pub struct Career(Records);

impl Career {
    /// What its achievements have yet to unlock, each as a kind and a key, such as `rider/saran`.
    pub fn locked(&self, achievements: &Achievements) -> BTreeSet<String> {
        self.0.locked(achievements)
    }

    /// The highest rank that is open to a rider.
    pub fn rank(&self, rider: &str) -> u8 {
        self.0.rank(rider)
    }

    /// Enters the run that this world holds, and gives the keys of the achievements that it earns.
    pub fn enter(&mut self, world: &World) -> Vec<String> {
        let earned = self.0.enter(Ridden::of(world, String::new()), &feats(world), world.resource());
        earned.into_iter().map(|achievement| achievement.key).collect()
    }
}

/// The town's share of the silver won on a ride. A fifth pays for a few buildings after a win, where all of it would open ten.
pub fn town_share(silver: u32) -> u32 {
    silver / 5
}

/// All that this player's achievements and town have yet to unlock.
pub(crate) fn locked(world: &World) -> BTreeSet<String> {
    let mut locked = world.resource::<Records>().locked(world.resource());
    locked.extend(world.resource::<Town>().unopened(world.resource()));
    locked
}

/// How something that is locked is unlocked, in words.
pub(crate) fn condition(world: &World, thing: &str) -> String {
    let achievement = world
        .resource::<Achievements>()
        .0
        .iter()
        .find(|achievement| achievement.prize().as_deref() == Some(thing));
    let building = world.resource::<Plans>().buildings().find(|building| building.opens == thing);
    let building = building.map(|building| tr!("unlock-build", building = building.name));
    tr!(
        "choose-locked",
        condition = achievement.map(|achievement| achievement.about.clone()).or(building).unwrap_or_default()
    )
}

/// The thing of this kind and key, such as `relic/paiza`.
pub(crate) fn entry(world: &World, thing: &str) -> Entry {
    let (armoury, (kind, key)) = (world.resource::<Armoury>(), thing.split_once('/').unwrap_or_default());
    let offer = |offer: Offer| Entry::from(offer.text_at(1, armoury, &default()));
    match kind {
        "weapon" => Entry { rank: tr!("unlock-weapon"), ..offer(Offer::Weapon(key.into())) },
        "passive" => Entry { rank: tr!("unlock-passive"), ..offer(Offer::Passive(key.into())) },
        "relic" => offer(Offer::Relic(key.into())),
        "rider" => {
            let rider = armoury.rider(key);
            let (icon, name, about) =
                (armoury.portrait_of(rider).into(), rider.name.clone(), armoury.rule_of(rider).into());
            Entry { icon, name, about, rank: tr!("unlock-rider"), ..default() }
        }
        _ => {
            let (name, icon) = world.resource::<StoryRules>().card(kind, key).unwrap_or_default();
            Entry { icon: icon.into(), name, ..default() }
        }
    }
}

/// What an achievement brings: the thing that it unlocks, or else its trick.
pub(crate) fn prize(world: &World, achievement: &Achievement) -> Entry {
    let trick = || Entry {
        icon: "icons/trophy".into(),
        name: tr!("unlock-trick"),
        about: achievement.trick.clone(),
        ..default()
    };
    achievement.prize().map_or_else(trick, |thing| entry(world, &thing))
}
