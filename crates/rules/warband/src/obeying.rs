//! Hands each player's order to the wing or the division that it is for, or says why nobody went.

use bevy::prelude::*;
use keshik_enemies::RegimentQueue;
use keshik_run::{Corps, Incident, News, Order, PerPlayer, PlayerInput, Tactic};

use crate::{Planner, Warband, Warning, wing::SHAKEN};

pub(crate) fn obey(
    mut players: Query<(&PerPlayer<PlayerInput>, &mut PerPlayer<Warband>)>,
    planner: Planner,
    (mut queue, mut news): (ResMut<RegimentQueue>, MessageWriter<News>),
) {
    for member in planner.party.everyone().filter(|member| member.standing) {
        let Ok((input, mut warband)) = players.get_mut(member.entity) else { continue };
        let (Some(gesture), allied) = (input.gesture(), !warband.rival) else { continue };
        let Some(plan) = planner.plan(&warband, member.body.place, gesture) else {
            let blown =
                |(corps, _): (Corps, _)| warband.wing(corps).is_some_and(|wing| wing.readiness() < 1.0);
            let why = match gesture.corps {
                Some(meant) if planner.corps(&warband).all(|(corps, _)| corps != meant) => Incident::Nobody,
                None if planner.corps(&warband).any(blown) => Incident::Resting,
                _ => Incident::NoOpening,
            };
            news.write(News(why, member.body.place));
            continue;
        };
        if plan.warning == Some(Warning::Resting) {
            news.write(News(Incident::Resting, plan.from));
            let blown = plan.corps.and_then(|corps| warband.wings.get_mut(corps as usize));
            blown
                .filter(|wing| wing.morale() >= SHAKEN[1])
                .into_iter()
                .for_each(|wing| wing.pending = Some(plan.order));
            continue;
        } else if gesture.at.is_none() || plan.order.target().is_some() {
            queue.begin_battle(allied);
        }

        match plan.corps {
            Some(corps) if warband.wing(corps).is_some() => {
                let wing = &mut warband.wings[corps as usize];
                wing.take(plan.order);
                wing.swims = plan.warning == Some(Warning::River);
                wing.hidden &= plan.tactic == Some(Tactic::Ambush);
            }
            Some(division) => queue.order(allied, division, plan.order),
            None if planner.regiments.deploying => {}
            None if allied => warband.wings.iter_mut().for_each(|wing| wing.take(Order::Follow)),
            None => Corps::ALL.into_iter().for_each(|division| queue.order(false, division, Order::Follow)),
        }
    }
}
