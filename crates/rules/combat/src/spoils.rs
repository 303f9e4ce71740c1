//! What relics make of kills and routs.

use bevy::prelude::*;
use keshik_run::{Ability, Boosts, Falls, Party, PerPlayer, Reward, Rewards, Routs, Striker};

pub(crate) fn take_spoils(
    players: Query<&PerPlayer<Boosts>>,
    (falls, routs, party): (Res<Falls>, Res<Routs>, Res<Party>),
    (mut rewards, mut rng): (ResMut<Rewards>, ResMut<keshik_run::SeededRng>),
) {
    for member in party.standing() {
        let Ok(boosts) = players.get(member.entity) else { continue };
        let own = falls.iter().filter(|fall| {
            fall.hit.player == member.player && !matches!(fall.hit.by, Striker::Fate | Striker::Army)
        });
        let (kills, caught) =
            (own.clone().filter(|fall| fall.hit.by != Striker::Warband), own.filter(|fall| fall.fleeing));
        let health = kills.count() as f32 * boosts.of(Ability::Leech)
            + routs.len() as f32 * boosts.of(Ability::Feasting);
        let silver = caught
            .filter(|_| {
                boosts.has(Ability::Scavenging) && rng.draw("spoils").unit() < boosts.of(Ability::Scavenging)
            })
            .count() as u32;
        rewards.extend((health > 0.0).then_some(Reward::Health(member.player, health)));
        rewards.extend((silver > 0).then_some(Reward::Silver(silver)));
        for rout in routs.iter().filter(|_| boosts.has(Ability::Mercy)) {
            rewards.push(Reward::Troops(
                member.player,
                String::new(),
                boosts.count(Ability::Mercy),
                rout.place,
            ));
        }
        rewards.extend(
            (!routs.is_empty() && boosts.has(Ability::Triumph)).then_some(Reward::Spur(member.player)),
        );
    }
}
