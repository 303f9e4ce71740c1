//! What a player has yet to unlock, and what each unlock looks like.

use bevy::prelude::*;
use keshik_career::{Achievement, Achievements};
use keshik_combat::{Armoury, Offer};
use keshik_story::StoryRules;
use keshik_text::tr;
use keshik_town::Plans;

use crate::picture_grid::Entry;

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
