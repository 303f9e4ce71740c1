//! A freed camp's tent: the scratch card's prize, and then the shop.

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_combat::{Experience, Tally};
use keshik_core::{Body, Boosts, Choice, RunState, Health, Hero, Land, PlayerInput, SeededRng, Stat};
use keshik_warband::Warband;
use serde::{Deserialize, Serialize};

use crate::{Quest, StoryRules, Task, story_rules::Ware};

const STOCKED: usize = 4;
/// Each camp's prices are this share of the first camp's above the last's.
const INFLATION: f32 = 0.25;

/// The wares on the table, by their indices in the story, and whether each is sold.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stock(Vec<(usize, bool)>);

/// A ware, as a screen shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stall<'a> {
    /// What it is called.
    pub name: &'a str,
    /// The name of its picture.
    pub icon: &'a str,
    /// What it gives.
    pub gives: Vec<String>,
    /// In silver, or `None` once it is sold.
    pub price: Option<u32>,
}

/// What the latest camp's trader offers.
#[derive(SystemParam)]
pub struct Trader<'w> {
    story_rules: Res<'w, StoryRules>,
    quest: Res<'w, Quest>,
    stock: Res<'w, Stock>,
    boosts: Res<'w, Boosts>,
    tally: Res<'w, Tally>,
}

fn prize(story_rules: &StoryRules, quest: &Quest, boosts: &Boosts) -> u32 {
    (f32::from(story_rules.chapter(quest.freed.saturating_sub(1)).prize) * boosts.factor(Stat::Luck)) as u32
}

fn price(ware: &Ware, quest: &Quest, boosts: &Boosts) -> u32 {
    (f32::from(ware.price) * (1.0 + INFLATION * quest.freed.saturating_sub(1) as f32)
        / boosts.factor(Stat::Haggling)) as u32
}

fn purse(tally: &Tally, boosts: &Boosts) -> u32 {
    tally.silver().saturating_add(boosts.count(Stat::Purse)).saturating_sub(tally.spent())
}

impl Trader<'_> {
    /// What the scratch card is worth with all its foil on.
    pub fn prize(&self) -> u32 {
        prize(&self.story_rules, &self.quest, &self.boosts)
    }

    /// The silver that the hero can spend.
    pub fn purse(&self) -> u32 {
        purse(&self.tally, &self.boosts)
    }

    /// The wares, in the order that a [`Choice::Take`] counts them.
    pub fn stalls(&self) -> impl Iterator<Item = Stall<'_>> {
        self.stock.0.iter().map_while(|&(index, sold)| {
            let ware = self.story_rules.wares.get(index)?;
            let gifts =
                [(ware.health, "health back"), (ware.riders.into(), "riders"), (ware.levels.into(), "level")];
            let gifts = gifts
                .into_iter()
                .filter(|(amount, _)| *amount > 0)
                .map(|(amount, what)| format!("+{amount} {what}"));
            Some(Stall {
                name: &ware.name,
                icon: ware.icon.get_ref(),
                gives: gifts.chain(ware.boosts.describe(1.0)).collect(),
                price: (!sold).then(|| price(ware, &self.quest, &self.boosts)),
            })
        })
    }
}

pub(crate) fn deal(
    hero: Single<(&Body, &mut Health), With<Hero>>,
    (story_rules, quest, input): (Res<StoryRules>, Res<Quest>, Res<PlayerInput>),
    (mut stock, mut tally, mut boosts): (ResMut<Stock>, ResMut<Tally>, ResMut<Boosts>),
    (mut warband, mut experience): (ResMut<Warband>, ResMut<Experience>),
    (mut run_state, mut land, mut rng): (ResMut<RunState>, ResMut<Land>, ResMut<SeededRng>),
) {
    let (body, mut health) = hero.into_inner();
    match (*run_state, input.choice) {
        (RunState::Card, Some(Choice::Claim(won))) => {
            tally.earn(prize(&story_rules, &quest, &boosts).min(won.into()));
            let dice = rng.draw("wares");
            stock.0 = (0..story_rules.wares.len()).map(|index| (index, false)).collect();
            stock.0.sort_by_key(
                |&(index, _)| if story_rules.wares[index].staple { 0 } else { dice.keyed(index as i64).bits() },
            );
            stock.0.truncate(STOCKED);
            *run_state = RunState::Shop;
        }
        (RunState::Shop, Some(Choice::Take(stall))) => {
            let Some((index, sold)) = stock.0.get_mut(usize::from(stall)).filter(|(_, sold)| !sold) else {
                return;
            };
            let affordable = |ware: &&Ware| price(ware, &quest, &boosts) <= purse(&tally, &boosts);
            let Some(ware) = story_rules.wares.get(*index).filter(affordable) else { return };
            *sold = true;
            tally.spend(price(ware, &quest, &boosts));
            health.left = (health.left + f32::from(ware.health)).min(health.full);
            warband.recruit(ware.riders.into(), body.place);
            experience.grant(ware.levels.into());
            boosts.add(&ware.boosts, 1.0);
        }
        (RunState::Shop, Some(Choice::Skip)) => {
            if quest.task != Task::Warlord {
                land.set_if_neq(Land(story_rules.chapter(quest.freed).land.into()));
            }
            *run_state = RunState::Riding;
        }
        _ => {}
    }
}
