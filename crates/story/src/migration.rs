//! Brings this crate's part of an older snapshot up to date.

use keshik_core::{Boosts, Id, Player, RunState, Snapshot};

use crate::trader::{Goods, Lot, Stock, Terms};

/// The stock of version 1: the index of each ware, and whether it is sold.
#[derive(serde::Deserialize)]
struct Wares(Vec<(usize, bool)>);

/// It follows `keshik_core`'s, which has given the boosts to the first player.
pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    let boosts = snapshot.read::<Vec<(Id, Boosts)>>("boosts")?.pop().unwrap_or_default().1;
    let (Wares(wares), mut stock) = (snapshot.read("stock")?, Stock::default());
    stock.lots = wares
        .into_iter()
        .map(|(index, sold)| Lot { goods: Goods::Ware(index), sold, locked: false })
        .collect();
    stock.customer = (snapshot.read::<RunState>("halt")? == RunState::Shop).then_some(Player::FIRST);
    snapshot.write("stock", &stock);
    snapshot.write("finds", &crate::Finds::default());
    snapshot.write("terms", &Terms(boosts, Default::default()));
    Ok(())
}
