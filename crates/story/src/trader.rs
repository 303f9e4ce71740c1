//! A freed camp's tent: the scratch card's prize, and then the shop, where each player has a turn.

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_combat::Tally;
use keshik_core::{
    Boosts, Choice, Chooser, Decision, HashRng, Land, Party, PerPlayer, Player, Reward, Rewards, RunState,
    SeededRng, Stat,
};
use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{Quest, StoryRules, Task, rules::Ware};

const STOCKED: usize = 4;
/// Each camp's prices are this share of the first camp's above the last's.
const INFLATION: f32 = 0.25;

/// The wares on the table, by their indices in the rules, and whether each is sold.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stock(Vec<(usize, bool)>);

impl Stock {
    pub(crate) fn draw(rules: &StoryRules, dice: HashRng) -> Self {
        let mut wares: Vec<_> = (0..rules.wares.len()).map(|index| (index, false)).collect();
        wares.sort_by_key(
            |&(index, _)| if rules.wares[index].staple { 0 } else { dice.keyed(index as i64).bits() },
        );
        wares.truncate(STOCKED);
        Self(wares)
    }
}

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

/// The terms on which the player whose turn it is trades. They follow from that player's boosts.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Terms(pub(crate) Boosts);

/// What the latest camp's trader offers the player whose turn it is.
#[derive(SystemParam)]
pub struct Trader<'w> {
    rules: Res<'w, StoryRules>,
    quest: Res<'w, Quest>,
    stock: Res<'w, Stock>,
    terms: Res<'w, Terms>,
    tally: Res<'w, Tally>,
}

fn prize(rules: &StoryRules, quest: &Quest, boosts: &Boosts) -> u32 {
    (f32::from(rules.chapter(quest.freed.saturating_sub(1)).prize) * boosts.factor(Stat::Luck)) as u32
}

fn price(ware: &Ware, quest: &Quest, boosts: &Boosts) -> u32 {
    (f32::from(ware.price) * (1.0 + INFLATION * quest.freed.saturating_sub(1) as f32)
        / boosts.factor(Stat::Haggling)) as u32
}

impl Trader<'_> {
    /// What the scratch card is worth with all its foil on.
    pub fn prize(&self) -> u32 {
        prize(&self.rules, &self.quest, &self.terms.0)
    }

    /// The silver that the players can spend.
    pub fn purse(&self) -> u32 {
        self.tally.purse(&self.terms.0)
    }

    /// The wares, in the order that a [`Choice::Take`] counts them.
    pub fn stalls(&self) -> impl Iterator<Item = Stall<'_>> {
        self.stock.0.iter().map_while(|&(index, sold)| {
            let ware = self.rules.wares.get(index)?;
            let gifts = [
                (ware.health > 0).then(|| tr!("gift-health", count = ware.health)),
                (ware.riders > 0).then(|| tr!("gift-troops", count = ware.riders)),
                (ware.levels > 0).then(|| tr!("gift-levels", count = ware.levels)),
            ];
            Some(Stall {
                name: &ware.name,
                icon: ware.icon.get_ref(),
                gives: gifts.into_iter().flatten().chain(ware.boosts.describe(1.0)).collect(),
                price: (!sold).then(|| price(ware, &self.quest, &self.terms.0)),
            })
        })
    }
}

/// Keeps the [`Terms`] those of the player whose turn it is.
pub(crate) fn set_terms(
    (party, chooser): (Res<Party>, Res<Chooser>),
    boosts: Query<&PerPlayer<Boosts>>,
    mut terms: ResMut<Terms>,
) {
    if let Some(boosts) = party
        .entity(chooser.0)
        .and_then(|player| boosts.get(player).ok())
        .filter(|boosts| boosts.0 != terms.0)
    {
        terms.0.clone_from(boosts);
    }
}

pub(crate) fn deal(
    (decision, party, tally, terms): (Res<Decision>, Res<Party>, Res<Tally>, Res<Terms>),
    (rules, quest): (Res<StoryRules>, Res<Quest>),
    (mut stock, mut rewards, mut rng): (ResMut<Stock>, ResMut<Rewards>, ResMut<SeededRng>),
    (mut state, mut chooser, mut land): (ResMut<RunState>, ResMut<Chooser>, ResMut<Land>),
) {
    let (player, boosts) = (decision.player, &terms.0);
    match (decision.state, decision.choice) {
        (RunState::Card, Choice::Claim(won)) => {
            rewards.push(Reward::Silver(prize(&rules, &quest, boosts).min(won.into())));
            (*stock, *state, chooser.0) =
                (Stock::draw(&rules, rng.draw("wares")), RunState::Shop, Player::FIRST);
        }
        (RunState::Shop, Choice::Take(stall)) => {
            let Some((index, sold)) = stock.0.get_mut(usize::from(stall)).filter(|(_, sold)| !sold) else {
                return;
            };
            let affordable = |ware: &&Ware| price(ware, &quest, boosts) <= tally.purse(boosts);
            let Some(ware) = rules.wares.get(*index).filter(affordable) else { return };
            *sold = true;
            rewards.extend([
                Reward::Payment(price(ware, &quest, boosts)),
                Reward::Health(player, ware.health.into()),
                Reward::Troops(player, String::new(), ware.riders.into(), party.centre().place),
                Reward::Levels(player, ware.levels.into()),
                Reward::Boosts(player, ware.boosts.clone()),
            ]);
        }
        (RunState::Shop, Choice::Skip) => match party.iter().find(|member| member.player > player) {
            Some(next) => (*stock, chooser.0) = (Stock::draw(&rules, rng.draw("wares")), next.player),
            None => {
                if quest.task != Task::Warlord && rules.objectives.is_empty() {
                    land.set_if_neq(Land(rules.chapter(quest.freed).land.into()));
                }
                *state = RunState::Riding;
            }
        },
        _ => {}
    }
}
