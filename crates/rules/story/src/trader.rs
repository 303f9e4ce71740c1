//! A freed camp's tent: the scratch card's prize, and then the shop, where each player has a table.

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_combat::{Armoury, Build, Offer, Rarity, Tally};
use keshik_run::{
    Ability, Boosts, Choice, Choices, Decision, HashRng, Party, PerPlayer, Prompt, Requests, Reward, Rewards,
    RunConfig, SeededRng, Stat,
};
use keshik_terrain::LandWanted;
use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{Quest, StoryRules, Task};

/// The wares and the relics on the table.
const STOCKED: [usize; 2] = [4, 2];
/// Traders have relics after one objective in this many.
const RELICS_EVERY: u32 = 3;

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

/// What a trader has for one player.
#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stock {
    /// Between traders, only those that are locked.
    pub(crate) lots: Vec<Lot>,
    /// Whether the table has been laid for the trader that the player is at.
    pub(crate) laid: bool,
    pub(crate) rerolled: u32,
    pub(crate) bought: u32,
}

impl Stock {
    fn reroll_price(&self) -> u32 {
        REROLL * (self.rerolled + 1)
    }
}

/// Something on the table, as a screen shows it.
#[derive(Clone, Debug)]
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

/// All that a price depends on, but the stock.
#[derive(SystemParam)]
pub(crate) struct Market<'w, 's> {
    rules: Res<'w, StoryRules>,
    quest: Res<'w, Quest>,
    tally: Res<'w, Tally>,
    armoury: Res<'w, Armoury>,
    config: Res<'w, RunConfig>,
    players: Query<'w, 's, (&'static PerPlayer<Boosts>, &'static PerPlayer<Build>)>,
}

impl Market<'_, '_> {
    fn terms(&self, player: Entity) -> Option<Pricing<'_>> {
        let (boosts, build) = self.players.get(player).ok()?;
        Some(Pricing {
            rules: &self.rules,
            quest: &self.quest,
            tally: &self.tally,
            armoury: &self.armoury,
            config: &self.config,
            boosts,
            build,
        })
    }
}

/// The market as one player finds it.
#[derive(Clone, Copy)]
struct Pricing<'a> {
    rules: &'a StoryRules,
    quest: &'a Quest,
    tally: &'a Tally,
    armoury: &'a Armoury,
    config: &'a RunConfig,
    boosts: &'a Boosts,
    build: &'a Build,
}

impl Pricing<'_> {
    fn prize(&self) -> u32 {
        let chapter = self.rules.chapter(self.quest.objectives_won.saturating_sub(1));
        (f32::from(chapter.prize) * self.boosts.factor(Stat::Luck)) as u32
    }

    fn purse(&self) -> u32 {
        self.tally.purse(self.boosts)
    }

    fn price(&self, lot: &Lot, stock: &Stock) -> Option<u32> {
        let (plain, least) = match &lot.goods {
            Goods::Ware(index) => (self.rules.wares.get(*index)?.price, 0),
            Goods::Relic(key, least) => (self.armoury.rarity(key)?.price(), *least),
        };
        let price = (f32::from(plain)
            * (1.0 + INFLATION * self.quest.objectives_won.saturating_sub(1) as f32))
            .max(least as f32);
        let free =
            stock.bought == 0 && self.boosts.has(Ability::Tribute) && matches!(lot.goods, Goods::Ware(_));
        (!lot.sold).then_some(if free { 0 } else { (price / self.boosts.factor(Stat::Haggling)) as u32 })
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
        let least = (self.purse() as f32 * COVETED * self.boosts.factor(Stat::Haggling)) as u32;
        let count = STOCKED[1] * 2 * usize::from(self.quest.objectives_won.is_multiple_of(RELICS_EVERY));
        let relics = self.armoury.draw_relics((self.build, self.config), count, Rarity::Common, &mut dice);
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

/// What the latest trader offers.
#[derive(SystemParam)]
pub struct Trader<'w, 's> {
    market: Market<'w, 's>,
    stocks: Query<'w, 's, &'static Stock>,
}

impl Trader<'_, '_> {
    /// The table of the player of this entity.
    pub fn table(&self, player: Entity) -> Option<Table<'_>> {
        Some(Table { market: self.market.terms(player)?, stock: self.stocks.get(player).ok()? })
    }
}

/// What a trader offers one player.
pub struct Table<'a> {
    market: Pricing<'a>,
    stock: &'a Stock,
}

impl Table<'_> {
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
        let Pricing { rules, armoury, boosts, build, .. } = self.market;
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
                    let (relic, text) =
                        (armoury.carried_relic(key)?, Offer::Relic(key.clone()).text(build, armoury, boosts));
                    let lines = [text.about].into_iter().chain(text.numbers).chain([text.pairing]);
                    (relic.name, relic.icon, lines.filter(|line| !line.is_empty()).collect(), text.rarity)
                }
            };
            Some(Stall {
                name,
                icon,
                gives,
                price: self.market.price(lot, self.stock),
                locked: lot.locked,
                rarity,
            })
        })
    }
}

/// Lays the table for each player who has come to a trader.
pub(crate) fn lay_tables(
    (market, party): (Market, Res<Party>),
    mut players: Query<(&Choices, &mut Stock)>,
    mut rng: ResMut<SeededRng>,
) {
    for member in party.iter() {
        if let (Ok((choices, mut stock)), Some(market)) =
            (players.get_mut(member.entity), market.terms(member.entity))
            && choices.current() == Some(Prompt::Shop)
            && !stock.laid
        {
            market.restock(&mut stock.lots, rng.draw("wares"));
            stock.laid = true;
        }
    }
}

pub(crate) fn deal(
    (decision, party, market): (Res<Decision>, Res<Party>, Market),
    mut stocks: Query<&mut Stock>,
    (mut rewards, mut rng): (ResMut<Rewards>, ResMut<SeededRng>),
    (mut requests, mut land): (ResMut<Requests>, ResMut<LandWanted>),
) {
    let (Some(market), Ok(mut stock)) = (market.terms(decision.entity), stocks.get_mut(decision.entity))
    else {
        return;
    };
    let (player, Pricing { rules, quest, .. }) = (decision.player, market);
    match (decision.prompt, decision.choice) {
        (Prompt::Camp, Choice::Claim(won)) => {
            rewards.push(Reward::Silver(market.prize().min(won.into())));
            requests.answered(player, Some(Prompt::Shop));
            party
                .iter()
                .filter(|other| other.player != player)
                .for_each(|other| requests.ask(other.player, Prompt::Shop));
        }
        (Prompt::Shop, Choice::Take(stall)) => {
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
        (Prompt::Shop, Choice::Lock(stall)) => {
            stock.lots.get_mut(usize::from(stall)).into_iter().for_each(|lot| lot.locked ^= true)
        }
        (Prompt::Shop, Choice::Reroll) if stock.reroll_price() <= market.purse() => {
            stock.rerolled += 1;
            rewards.push(Reward::Payment(REROLL * stock.rerolled));
            market.restock(&mut stock.lots, rng.draw("wares"));
        }
        (Prompt::Shop, Choice::Skip) => {
            if quest.task != Task::Warlord && rules.objectives.is_empty() {
                land.0 = Some(rules.chapter(quest.objectives_won).land.into());
            }
            stock.lots.retain(|lot| lot.locked && !lot.sold);
            (stock.laid, stock.rerolled, stock.bought) = default();
            requests.answered(player, None);
        }
        _ => {}
    }
}
