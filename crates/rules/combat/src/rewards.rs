//! Hands out the rewards that are this crate's to give.

use bevy::prelude::*;
use keshik_run::{Boosts, Health, Party, PerPlayer, Reward, Rewards};

use crate::{Armoury, Build, Experience, Loot, Tally};

pub(crate) fn hand_out(
    (rewards, party, armoury): (Res<Rewards>, Res<Party>, Res<Armoury>),
    mut players: Query<(
        &mut Health,
        &mut PerPlayer<Experience>,
        &mut PerPlayer<Boosts>,
        &mut PerPlayer<Build>,
    )>,
    (mut tally, mut loot): (ResMut<Tally>, ResMut<Loot>),
) {
    for reward in rewards.iter() {
        let owner = match reward {
            Reward::Health(player, _)
            | Reward::Levels(player, _)
            | Reward::Boosts(player, _)
            | Reward::Gift(player, _) => party.entity(*player),
            _ => None,
        };
        match (reward, owner.and_then(|owner| players.get_mut(owner).ok())) {
            (Reward::Silver(silver), _) => tally.earn(*silver),
            (Reward::Payment(silver), _) => tally.spend(*silver),
            (Reward::Points(reason, points), _) => tally.award(reason, *points),
            (Reward::Chest(place), _) => loot.drop(*place, crate::loot::Prize::Treasure),
            (Reward::GatherLoot, _) => loot.gather(),
            (Reward::BankLoot, _) => loot.bank(&armoury, &mut tally),
            (Reward::Health(_, amount), Some((mut health, ..))) => {
                health.left = (health.left + amount).max(health.left.min(1.0)).min(health.full);
            }
            (Reward::Levels(_, levels), Some((_, mut experience, ..))) => experience.grant(*levels),
            (Reward::Boosts(_, more), Some((_, _, mut boosts, _))) => boosts.add(more, 1.0),
            (Reward::Gift(_, key), Some((_, _, mut boosts, mut build))) => {
                let offer = match key.clone() {
                    key if armoury.relic(&key).is_some() => crate::Offer::Relic(key),
                    key if armoury.passive(&key).is_some() => crate::Offer::Passive(key),
                    key => crate::Offer::Weapon(key),
                };
                build.take(&offer, &armoury, &mut boosts);
            }
            _ => {}
        }
    }
}
