//! Experience, and the choice of three that each level brings.

use bevy::prelude::*;
use keshik_run::{
    Boosts, Choice, Circumstances, Decision, HashRng, Health, Levels, Party, PerPlayer, Prompt, Requests,
    RunConfig, SeededRng, Stat,
};
use serde::{Deserialize, Serialize};

use crate::{Armoury, Build, Chests, Tally, armoury::WeaponRules, build::level_in};

const OFFERED: usize = 3;
/// How often each sort is offered, against a new passive.
const NEW_WEAPON: f32 = 1.6;
const HELD_WEAPON: f32 = 3.0;
const HELD_PASSIVE: f32 = 2.0;
const KEY_TO_EVOLUTION: f32 = 3.0;
const EVOLUTION: f32 = 1000.0;

/// Something that a level can give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    /// The weapon of this key, or its next level.
    Weapon(String),
    /// The passive of this key, or its next level.
    Passive(String),
    /// The relic of this key, from a chest.
    Relic(String),
    /// A flask and an ingot, when there is little else left to give. Skipping gives the same.
    Supplies,
}

impl Offer {
    /// How many of its own levels it gains when it is picked. An evolution is a pick of its own.
    pub(crate) fn steps(&self, build: &Build, armoury: &Armoury) -> u8 {
        let left = match self {
            Self::Weapon(key) => WeaponRules::TOP.saturating_sub(level_in(&build.weapons, key)),
            Self::Passive(key) => armoury
                .passive(key)
                .map_or(1, |passive| passive.levels.saturating_sub(level_in(&build.passives, key))),
            _ => 1,
        };
        left.min(armoury.rules.levels_a_pick).max(1)
    }
}

/// The way to the next level, and what the latest one offers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Experience {
    pub(crate) points: f32,
    /// Levels that have been earned and not yet picked.
    owed: u32,
    pub(crate) offers: Vec<Offer>,
    rerolled: u32,
    #[serde(default)]
    banished: Vec<Offer>,
}

impl Experience {
    /// What there is to pick from, while a level or a relic is to be picked.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// How many rerolls are left.
    pub fn rerolls(&self, armoury: &Armoury, boosts: &Boosts) -> u32 {
        (u32::from(armoury.rules.rerolls) + boosts.count(Stat::Rerolls)).saturating_sub(self.rerolled)
    }

    /// How many more offers can be banished.
    pub fn banishes(&self, armoury: &Armoury, boosts: &Boosts) -> u32 {
        (u32::from(armoury.rules.banishes) + boosts.count(Stat::Banishes))
            .saturating_sub(self.banished.len() as u32)
    }

    /// The share of the way to the next level.
    pub fn share(&self, armoury: &Armoury, levels: Levels) -> f32 {
        (self.points / needed(armoury, levels.0 + self.owed)).min(1.0)
    }

    /// How many levels are banked.
    pub fn banked(&self) -> usize {
        self.owed as usize
    }

    /// Gives levels for nothing.
    pub fn grant(&mut self, levels: u32) {
        self.owed += levels;
    }
}

fn needed(armoury: &Armoury, gained: u32) -> f32 {
    armoury.rules.experience.value(&Circumstances::at(0.0, gained + 1)).max(1.0)
}

fn draw(
    (build, boosts, experience): (&Build, &Boosts, &Experience),
    (armoury, config): (&Armoury, &RunConfig),
    mut dice: HashRng,
) -> Vec<Offer> {
    let [slots, passive_slots] = armoury.slots(boosts);
    let weapons = armoury.weapons.iter().map(|(key, weapon)| {
        let weight = match level_in(&build.weapons, key) {
            0 if build.weapons.len() < slots && !config.is_locked("weapon", key) => NEW_WEAPON,
            1..WeaponRules::TOP => HELD_WEAPON,
            WeaponRules::TOP if level_in(&build.passives, weapon.evolution.needs.get_ref()) > 0 => EVOLUTION,
            _ => 0.0,
        };
        (Offer::Weapon(key.clone()), weight)
    });
    let passives = armoury.passives.iter().map(|(key, passive)| {
        let evolves =
            armoury.weapons().any(|(weapon, needs)| needs == key && level_in(&build.weapons, weapon) > 1);
        let weight = match level_in(&build.passives, key) {
            level if level >= passive.levels => 0.0,
            0 if build.passives.len() >= passive_slots => 0.0,
            0 if evolves => KEY_TO_EVOLUTION,
            _ if !build.has_use_for(passive, armoury) => 0.0,
            0 => 1.0,
            _ => HELD_PASSIVE,
        };
        (Offer::Passive(key.clone()), weight)
    });
    let mut pool: Vec<_> =
        weapons.chain(passives).filter(|(offer, _)| !experience.banished.contains(offer)).collect();
    // A reroll brings the same again only when there is nothing else.
    pool.iter_mut()
        .filter(|(offer, _)| experience.offers.contains(offer))
        .for_each(|(_, weight)| *weight *= 1e-6);
    let next = || Some(pool.swap_remove(dice.weighted(pool.iter().map(|(_, weight)| *weight))?).0);
    std::iter::from_fn(next).chain([Offer::Supplies]).take(OFFERED).collect()
}

/// A level is offered once its player has nothing else to choose, so that it is drawn for the build as it is then.
pub(crate) fn level_up(
    (armoury, party, chests, config): (Res<Armoury>, Res<Party>, Res<Chests>, Res<RunConfig>),
    mut players: Query<(
        &PerPlayer<Build>,
        &PerPlayer<Boosts>,
        &mut Health,
        &mut PerPlayer<Experience>,
        &mut PerPlayer<Levels>,
    )>,
    (mut tally, mut rng): (ResMut<Tally>, ResMut<SeededRng>),
    (mut requests, rhythm): (ResMut<Requests>, Res<keshik_run::Rhythm>),
) {
    for member in party.standing().filter(|_| config.mode.rules().grows) {
        let Ok((build, boosts, mut health, mut experience, mut levels)) = players.get_mut(member.entity)
        else {
            continue;
        };
        let needed = needed(&armoury, levels.0.0 + experience.owed);
        if experience.points >= needed {
            (experience.points, experience.owed) = (experience.points - needed, experience.owed + 1);
        }
        let complete =
            || draw((build, boosts, &experience), (&armoury, &config), default()) == [Offer::Supplies];
        if experience.owed == 0
            || !rhythm.is_open() && !complete()
            || member.prompt.is_some()
            || chests.waiting.contains(&member.player)
        {
            continue;
        }
        let offers = draw((build, boosts, &experience), (&armoury, &config), rng.draw("offers"));
        // A build that is complete leaves nothing to choose, so the ride does not stop.
        if offers == [Offer::Supplies] {
            supply(&mut health, &mut tally, &armoury);
            (experience.owed, levels.0.0) = (experience.owed - 1, levels.0.0 + 1);
        } else {
            experience.offers = offers;
            requests.ask(member.player, Prompt::LevelUp);
        }
    }
}

fn supply(health: &mut Health, tally: &mut Tally, armoury: &Armoury) {
    health.left = (health.left + armoury.rules.flask).min(health.full);
    tally.earn(armoury.rules.ingot.into());
}

pub(crate) fn choose(
    mut players: Query<(
        &mut Health,
        &mut PerPlayer<Build>,
        &mut PerPlayer<Boosts>,
        &mut PerPlayer<Experience>,
        &mut PerPlayer<Levels>,
    )>,
    (config, armoury, decision): (Res<RunConfig>, Res<Armoury>, Res<Decision>),
    (mut tally, mut requests, mut rng): (ResMut<Tally>, ResMut<Requests>, ResMut<SeededRng>),
) {
    let player = players
        .get_mut(decision.entity)
        .ok()
        .filter(|_| matches!(decision.prompt, Prompt::LevelUp | Prompt::Relics));
    let Some((mut health, mut build, mut boosts, mut experience, mut levels)) = player else { return };
    let level = u32::from(decision.prompt == Prompt::LevelUp);
    let offer = |index: u8| experience.offers.get(usize::from(index)).cloned();
    let taken = match decision.choice {
        Choice::Take(index) => offer(index),
        Choice::Skip => Some(Offer::Supplies),
        Choice::Reroll | Choice::Banish(_) if level == 1 => {
            match decision.choice {
                Choice::Banish(index) if experience.banishes(&armoury, &boosts) > 0 => {
                    let Some(offer) = offer(index).filter(|offer| *offer != Offer::Supplies) else { return };
                    experience.banished.push(offer);
                }
                Choice::Reroll if experience.rerolls(&armoury, &boosts) > 0 => experience.rerolled += 1,
                _ => return,
            }
            experience.offers = draw((&build, &boosts, &experience), (&armoury, &config), rng.draw("offers"));
            None
        }
        _ => None,
    };
    match &taken {
        None => return,
        Some(Offer::Supplies) => supply(&mut health, &mut tally, &armoury),
        Some(offer) => {
            (0..offer.steps(&build, &armoury)).for_each(|_| build.take(offer, &armoury, &mut boosts))
        }
    }
    experience.offers.clear();
    (experience.owed, levels.0.0) = (experience.owed.saturating_sub(level), levels.0.0 + level);
    requests.answered(decision.player, None);
}
