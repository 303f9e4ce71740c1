//! Brings this crate's part of an older snapshot up to date.

use keshik_run::{Id, Player, Prompt, Snapshot, waiting_in_version_2};
use serde::{Deserialize, Serialize};

use crate::trader::{Goods, Lot, Stock};

/// Version 2 had one table, to which the players came in turn.
#[derive(Default, Serialize, Deserialize)]
struct SharedStock {
    lots: Vec<Lot>,
    customer: Option<Player>,
    rerolled: u32,
    bought: u32,
    kept: Vec<(Player, Lot)>,
}

/// Version 1 kept the index of each ware, and whether it was sold.
pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    let (wares,): (Vec<(usize, bool)>,) = snapshot.read("stock")?;
    let lots = wares
        .into_iter()
        .map(|(index, sold)| Lot { goods: Goods::Ware(index), sold, locked: false })
        .collect();
    let customer = waiting_in_version_2(snapshot)?
        .filter(|(_, prompt)| *prompt == Prompt::Shop)
        .map(|(player, _)| player);
    snapshot.write("stock", &SharedStock { lots, customer, ..SharedStock::default() });
    snapshot.write("finds", &crate::Finds::default());
    Ok(())
}

pub(crate) fn from_version_2(snapshot: &mut Snapshot) -> Result<(), String> {
    let SharedStock { lots, customer, rerolled, bought, kept } = snapshot.read("stock")?;
    let own = |(id, player): (Id, Player)| {
        let kept = kept.iter().filter(|(owner, _)| *owner == player).map(|(_, lot)| lot.clone()).collect();
        let at_the_table = Stock { lots: lots.clone(), laid: true, rerolled, bought };
        (id, if customer == Some(player) { at_the_table } else { Stock { lots: kept, ..Stock::default() } })
    };
    snapshot.write("stock", &snapshot.read::<Vec<_>>("players")?.into_iter().map(own).collect::<Vec<_>>());
    Ok(())
}
