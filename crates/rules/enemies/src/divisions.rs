//! What players and objectives have asked of the regiments that are on the field.

use std::mem::take;

use bevy::prelude::*;
use keshik_run::{Corps, Order};

use crate::{Duty, Part, RegimentQueue, Regiments};

/// Gives an order to each regiment of a division. Sent to a place, each keeps its own within the division.
fn command(regiments: &mut Regiments, (allied, division, order): (bool, Corps, Order)) {
    let middle = regiments.middle_of(allied, division).unwrap_or_default();
    for index in 0..regiments.all.len() {
        let own = regiments.all[index];
        if own.stands() && own.allied == allied && own.division == Some(division) {
            let orders = match order {
                Order::Wait(place) => Order::Wait(regiments.allowed(allied, place + own.place - middle)),
                order => order,
            };
            (regiments.all[index].part, regiments.all[index].orders) = (Part::Line, orders);
        }
    }
}

pub(crate) fn hand_out_orders(mut queue: ResMut<RegimentQueue>, regiments: ResMut<Regiments>) {
    let regiments = regiments.into_inner();
    if take(&mut queue.released) {
        for own in regiments.all.iter_mut().filter(|own| matches!(own.duty, Duty::Garrison | Duty::Assault)) {
            (own.duty, own.part, own.orders) = (Duty::Patrol, Part::Line, Order::Follow);
        }
    }
    if let Some(general) = queue.general.take() {
        (regiments.general, regiments.raised, regiments.baits) = (general, 0, 0);
    }
    if take(&mut queue.doomed) {
        regiments.doom();
    }
    let mut ready = take(&mut queue.ready);
    match &mut regiments.versus {
        Some(versus) => {
            versus.ready = [0, 1].map(|side| versus.ready[side] || ready[side]);
            ready = versus.ready;
        }
        None => ready[0] = true,
    }
    regiments.deploying &= ready != [true; 2];
    queue.commands.drain(..).for_each(|order| command(regiments, order));
}
