//! How the bots answer level-ups and traders.

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, Chests, Experience, Offer};
use keshik_run::{Boosts, Choice, Choices, Health, PerPlayer, Player, PlayerInput, Prompt, RunConfig};
use keshik_story::Trader;

use super::Bot;

/// The passives that the skilled bot likes, the best first.
const LIKED: [&str; 7] = ["whetstone", "thumb_ring", "milk", "armour", "shield", "heart", "bridle"];

fn liking(offer: &Offer, (favourite, needs): (&str, &str), build: &Build, armoury: &Armoury) -> usize {
    let holds = |key: &str| build.weapons(armoury).chain(build.passives(armoury)).any(|held| held.key == key);
    // It keeps the last slot of each sort for what it is after.
    let spare = |count: usize, slots: usize, wanted: &str| holds(wanted) || count + 1 < slots;
    match offer {
        Offer::Weapon(key) if key == favourite => 100,
        Offer::Relic(key) => 1 + armoury.rarity(key).map_or(0, |rarity| rarity as usize),
        Offer::Passive(key) if key == needs && !holds(key) => 90,
        Offer::Passive(key) if favourite == "bow" && ["bodkins", "ricochet"].contains(&key.as_str()) => 50,
        Offer::Weapon(key) if holds(key) => 17,
        Offer::Weapon(_) if spare(build.weapons(armoury).count(), 4, favourite) => 12,
        Offer::Passive(key) if holds(key) || spare(build.passives(armoury).count(), 5, needs) => {
            LIKED.iter().position(|liked| liked == key).map_or(5, |rank| 20 - rank)
        }
        _ => 0,
    }
}

pub(super) fn choose(
    mut players: Query<(
        Entity,
        &Choices,
        &Player,
        &Health,
        &PerPlayer<Experience>,
        &PerPlayer<Build>,
        &PerPlayer<Boosts>,
        &mut PerPlayer<PlayerInput>,
    )>,
    (bot, config, armoury): (Res<Bot>, Res<RunConfig>, Res<Armoury>),

    trader: Trader,
) {
    for (entity, choices, player, health, experience, build, boosts, mut input) in &mut players {
        if *bot == Bot::Idle {
            *input = default();
        }
        let Some((prompt, trader)) = choices.current().zip(trader.table(entity)) else { continue };
        input.choice = match (prompt, *bot) {
            // It names the picture with half of the foil left, or on a chest four fifths.
            (Prompt::Chest, _) => Some(Choice::Claim(Chests::FOIL * 4 / 5)),
            (Prompt::Camp, _) => Some(Choice::Claim(trader.prize() as u16 / 2)),
            (Prompt::LevelUp | Prompt::Relics, Bot::Straight) => Some(Choice::Take(0)),
            (_, Bot::Idle | Bot::Straight) => Some(Choice::Skip),
            (Prompt::LevelUp | Prompt::Relics, _) => {
                let turn = (config.seed % 1_000_000) as usize + player.index();
                let favourite = armoury.weapons().nth(turn % armoury.weapons().count()).unwrap_or_default();
                let likings = (0..)
                    .zip(experience.offers())
                    .map(|(index, offer)| (liking(offer, favourite, build, &armoury), index));
                let wanting = prompt == Prompt::LevelUp
                    && build.weapons(&armoury).all(|weapon| weapon.key != favourite.0);
                Some(match likings.max() {
                    Some((..100, _)) if wanting && experience.rerolls(&armoury, boosts) > 0 => Choice::Reroll,
                    Some((1.., index)) => Choice::Take(index),
                    _ => Choice::Skip,
                })
            }
            _ => {
                // The first stall heals. Unless it needs that, it looks at the relics first.
                let mut stalls: Vec<_> =
                    (0..).zip(trader.stalls()).skip(usize::from(health.share() > 0.7)).collect();
                stalls.sort_by_key(|(index, stall)| (*index > 0, stall.rarity.is_none()));
                let affordable = stalls
                    .into_iter()
                    .find(|(_, stall)| stall.price.is_some_and(|price| price <= trader.purse()));
                Some(affordable.map_or(Choice::Skip, |(index, _)| Choice::Take(index)))
            }
        };
    }
}
