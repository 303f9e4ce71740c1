//! A freed camp's tent: the scratch card's prize, and then the shop, where each player has a turn.

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_combat::{Armoury, Build, Offer, Rarity, Tally};
use keshik_core::{
    Boosts, Choice, Chooser, Decision, HashRng, Land, Party, PerPlayer, Player, Reward, Rewards, RunConfig,
    RunState, SeededRng, Stat,
};
use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{Quest, StoryRules, Task};

/// The wares and the relics on the table.
const STOCKED: [usize; 2] = [4, 2];
/// Each camp's prices are this share of the first camp's above the last's.
const INFLATION: f32 = 0.25;
/// A relic costs at least this share of the purse, so that no purse buys both.
const COVETED: f32 = 0.55;
/// What a trader's first reroll costs. Each further one costs as much more.
const REROLL: u32 = 15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Goods {
    /// An index in the rules.
    Ware(usize),
    /// A key, and the least that it is sold for.
    Relic(String, u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lot {
    pub(crate) goods: Goods,
    pub(crate) sold: bool,
    /// Whether it stays through a reroll, and for that player's next trader.
    pub(crate) locked: bool,
}

/// What is on the table.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stock {
    pub(crate) lots: Vec<Lot>,
    /// Whose table it is, until the trader is left.
    pub(crate) customer: Option<Player>,
    rerolled: u32,
    bought: u32,
    kept: Vec<(Player, Lot)>,
}

impl Stock {
    fn reroll_price(&self) -> u32 {
        REROLL * (self.rerolled + 1)
    }
}

/// Something on the table, as a screen shows it.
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
    /// Whether it is kept for the next trader.
    pub locked: bool,
    /// How rare it is, if it is a relic.
    pub rarity: Option<Rarity>,
}

/// The terms on which the player whose turn it is trades. They follow from that player's boosts and build.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Terms(pub(crate) Boosts, pub(crate) Build);

/// All that a price depends on, but the stock.
#[derive(SystemParam)]
pub(crate) struct Market<'w> {
    rules: Res<'w, StoryRules>,
    quest: Res<'w, Quest>,
    terms: Res<'w, Terms>,
    tally: Res<'w, Tally>,
    armoury: Res<'w, Armoury>,
    config: Res<'w, RunConfig>,
}

impl Market<'_> {
    fn prize(&self) -> u32 {
        let chapter = self.rules.chapter(self.quest.freed.saturating_sub(1));
        (f32::from(chapter.prize) * self.terms.0.factor(Stat::Luck)) as u32
    }

    fn purse(&self) -> u32 {
        self.tally.purse(&self.terms.0)
    }

    fn price(&self, lot: &Lot, stock: &Stock) -> Option<u32> {
        let (plain, least) = match &lot.goods {
            Goods::Ware(index) => (self.rules.wares.get(*index)?.price, 0),
            Goods::Relic(key, least) => (self.armoury.rarity(key)?.price(), *least),
        };
        let price = (f32::from(plain) * (1.0 + INFLATION * self.quest.freed.saturating_sub(1) as f32))
            .max(least as f32);
        let free =
            stock.bought == 0 && self.terms.0.has(Stat::Tribute) && matches!(lot.goods, Goods::Ware(_));
        (!lot.sold).then_some(if free { 0 } else { (price / self.terms.0.factor(Stat::Haggling)) as u32 })
    }

    /// Lays out a new table, but for what is locked.
    fn restock(&self, lots: &mut Vec<Lot>, mut dice: HashRng) {
        lots.retain(|lot| lot.locked && !lot.sold);
        let mut wares: Vec<_> = (0..self.rules.wares.len())
            .filter(|index| !self.config.is_locked("ware", &self.rules.wares[*index].key))
            .collect();
        let order = |index: &usize| dice.keyed(*index as i64).bits();
        // Every trader has the staples, and some kind of troops.
        let troops =
            wares.iter().copied().filter(|index| self.rules.wares[*index].riders > 0).min_by_key(order);
        wares.sort_by_key(|index| {
            (
                !self.rules.wares[*index].staple,
                Some(*index) != troops,
                if self.rules.wares[*index].staple { 0 } else { order(index) },
            )
        });
        let least = (self.purse() as f32 * COVETED * self.terms.0.factor(Stat::Haggling)) as u32;
        let relics = self.armoury.draw_relics(
            (&self.terms.1, &self.config),
            STOCKED[1] * 2,
            Rarity::Common,
            &mut dice,
        );
        let fresh =
            wares.into_iter().map(Goods::Ware).chain(relics.into_iter().map(|key| Goods::Relic(key, least)));
        for goods in fresh {
            let is_relic = |goods: &Goods| matches!(goods, Goods::Relic(..));
            let same = |lot: &Lot| match (&lot.goods, &goods) {
                (Goods::Relic(held, _), Goods::Relic(key, _)) => held == key,
                (held, goods) => held == goods,
            };
            let alike = lots.iter().filter(|lot| is_relic(&lot.goods) == is_relic(&goods)).count();
            if alike < STOCKED[usize::from(is_relic(&goods))] && !lots.iter().any(same) {
                lots.push(Lot { goods, sold: false, locked: false });
            }
        }
        lots.sort_by_key(|lot| match lot.goods {
            Goods::Ware(index) => index,
            Goods::Relic(..) => usize::MAX,
        });
    }
}

/// What the latest camp's trader offers the player whose turn it is.
#[derive(SystemParam)]
pub struct Trader<'w> {
    market: Market<'w>,
    stock: Res<'w, Stock>,
}

impl Trader<'_> {
    /// What the scratch card is worth with all its foil on.
    pub fn prize(&self) -> u32 {
        self.market.prize()
    }

    /// The silver that the players can spend.
    pub fn purse(&self) -> u32 {
        self.market.purse()
    }

    /// What a [`Choice::Reroll`] costs.
    pub fn reroll_price(&self) -> u32 {
        self.stock.reroll_price()
    }

    /// What is for sale, in the order that a [`Choice::Take`] counts it.
    pub fn stalls(&self) -> impl Iterator<Item = Stall<'_>> {
        let Market { rules, armoury, terms, .. } = &self.market;
        self.stock.lots.iter().map_while(move |lot| {
            let (name, icon, gives, rarity) = match &lot.goods {
                Goods::Ware(index) => {
                    let ware = rules.wares.get(*index)?;
                    let gifts = [
                        (ware.health > 0).then(|| tr!("gift-health", count = ware.health)),
                        (ware.riders > 0).then(|| tr!("gift-troops", count = ware.riders)),
                        keshik_text::lookup(&format!("troop-{}.about", ware.troop)),
                        (ware.levels > 0).then(|| tr!("gift-levels", count = ware.levels)),
                    ];
                    (
                        &*ware.name,
                        &**ware.icon.get_ref(),
                        gifts.into_iter().flatten().chain(ware.boosts.describe(1.0)).collect(),
                        None,
                    )
                }
                Goods::Relic(key, _) => {
                    let (relic, text) = (
                        armoury.carried_relic(key)?,
                        Offer::Relic(key.clone()).text(&terms.1, armoury, &terms.0),
                    );
                    let lines = [text.about].into_iter().chain(text.numbers).chain([text.pairing]);
                    (relic.name, relic.icon, lines.filter(|line| !line.is_empty()).collect(), text.rarity)
                }
            };
            Some(Stall {
                name,
                icon,
                gives,
                price: self.market.price(lot, &self.stock),
                locked: lot.locked,
                rarity,
            })
        })
    }
}

/// Keeps the [`Terms`] those of the player whose turn it is.
pub(crate) fn set_terms(
    (party, chooser, state): (Res<Party>, Res<Chooser>, Res<RunState>),
    players: Query<(&PerPlayer<Boosts>, &PerPlayer<Build>)>,
    mut terms: ResMut<Terms>,
) {
    if let Some((boosts, build)) = party.entity(chooser.0).and_then(|player| players.get(player).ok())
        && (boosts.0 != terms.0 || *state != RunState::Riding)
    {
        *terms = Terms(boosts.0.clone(), build.0.clone());
    }
}

/// Lays the table for each player who comes to it, and puts by what the last one locked.
pub(crate) fn lay_table(
    (market, state, chooser): (Market, Res<RunState>, Res<Chooser>),
    (mut stock, mut rng): (ResMut<Stock>, ResMut<SeededRng>),
) {
    let customer = (*state == RunState::Shop).then_some(chooser.0);
    if stock.customer == customer {
        return;
    }
    let Stock { lots, customer: last, mut kept, .. } = std::mem::take(&mut *stock);
    kept.extend(last.into_iter().flat_map(|last| {
        lots.iter().filter(|lot| lot.locked && !lot.sold).map(move |lot| (last, lot.clone()))
    }));
    let mut lots: Vec<_> =
        kept.extract_if(.., |(owner, _)| Some(*owner) == customer).map(|(_, lot)| lot).collect();
    if customer.is_some() {
        market.restock(&mut lots, rng.draw("wares"));
    }
    *stock = Stock { lots, customer, kept, ..default() };
}

pub(crate) fn deal(
    (decision, party, market): (Res<Decision>, Res<Party>, Market),
    (mut stock, mut rewards, mut rng): (ResMut<Stock>, ResMut<Rewards>, ResMut<SeededRng>),
    (mut state, mut chooser, mut land): (ResMut<RunState>, ResMut<Chooser>, ResMut<Land>),
) {
    let (player, Market { rules, quest, .. }) = (decision.player, &market);
    match (decision.state, decision.choice) {
        // A chest's card has been settled by now.
        (RunState::Card, Choice::Claim(won)) if *state == RunState::Card => {
            rewards.push(Reward::Silver(market.prize().min(won.into())));
            (*state, chooser.0) = (RunState::Shop, Player::FIRST);
        }
        (RunState::Shop, Choice::Take(stall)) => {
            let lot = stock.lots.get(usize::from(stall));
            let Some(price) =
                lot.and_then(|lot| market.price(lot, &stock)).filter(|price| *price <= market.purse())
            else {
                return;
            };
            stock.bought += u32::from(price == 0);
            let lot = &mut stock.lots[usize::from(stall)];
            lot.sold = true;
            rewards.push(Reward::Payment(price));
            match &lot.goods {
                Goods::Relic(key, _) => rewards.push(Reward::Gift(player, key.clone())),
                Goods::Ware(index) => rewards.extend(rules.wares.get(*index).into_iter().flat_map(|ware| {
                    [
                        Reward::Health(player, ware.health.into()),
                        Reward::Troops(player, ware.troop.clone(), ware.riders.into(), party.centre().place),
                        Reward::Levels(player, ware.levels.into()),
                        Reward::Boosts(player, ware.boosts.clone()),
                    ]
                })),
            }
        }
        (RunState::Shop, Choice::Lock(stall)) => {
            stock.lots.get_mut(usize::from(stall)).into_iter().for_each(|lot| lot.locked ^= true)
        }
        (RunState::Shop, Choice::Reroll) if stock.reroll_price() <= market.purse() => {
            stock.rerolled += 1;
            rewards.push(Reward::Payment(REROLL * stock.rerolled));
            market.restock(&mut stock.lots, rng.draw("wares"));
        }
        (RunState::Shop, Choice::Skip) => match party.iter().find(|member| member.player > player) {
            Some(next) => chooser.0 = next.player,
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
