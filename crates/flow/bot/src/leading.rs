//! How the skilled bot leads. It gives the attack that a tap would, lays ambushes, and feigns flight from a front that it will not charge.

use bevy::prelude::*;
use keshik_run::{Body, Corps, Gesture, Order, PerPlayer, PlayerInput, Tactic};
use keshik_warband::{Planner, Warband};

pub(super) fn lead(
    mut players: Query<(&Body, &PerPlayer<Warband>, &mut PerPlayer<PlayerInput>)>,
    planner: Planner,
) {
    for (body, warband, mut input) in &mut players {
        // It is content with its army's own plan. In a general's place it also leaves each regiment to its own judgement.
        if planner.is_awaited(warband) {
            input.order(Gesture::default());
        }
        if warband.rival {
            continue;
        }
        let plan = |gesture| {
            planner
                .plan(warband, body.place, gesture)
                .filter(|plan| plan.order != Order::Follow && plan.warning.is_none())
        };
        // With an enemy coming on from afar, it hides its lances in any cover that lies before them.
        let lances = &warband.wings[Corps::Lances as usize];
        let coming = planner
            .targets(body.place)
            .into_iter()
            .filter_map(|(target, gap)| planner.regiment(target).filter(|_| (650.0..1300.0).contains(&gap)));
        let spots = coming.flat_map(|regiment| {
            [-0.5, 0.5].map(|turn| Vec2::from_angle(turn).rotate(body.offset_to(regiment.place)) * 0.5)
        });
        let hide = |at| Gesture { corps: Some(Corps::Lances), at: Some(at), feint: false };
        let covered = |gesture: &Gesture| {
            plan(*gesture).is_some_and(|plan| matches!(plan.order, Order::Wait(_)) && plan.tactic.is_some())
        };
        let idle =
            lances.order == Order::Follow && planner.targets(body.place).iter().all(|(_, gap)| *gap > 650.0);
        if let Some(gesture) = spots.map(hide).find(covered).filter(|_| idle) {
            input.order(gesture);
            continue;
        }
        if matches!(lances.order, Order::Wait(place) if planner.targets(place).iter().all(|(_, gap)| *gap > 1000.0))
        {
            input.order(hide(Vec2::ZERO));
            continue;
        }
        let Some(attack) = plan(Gesture::default())
            .filter(|plan| (plan.to - body.place).as_vec2().abs().cmplt(crate::SCREEN).all())
        else {
            continue;
        };
        // It saves its lances for an opening, unless there are no ranks to open.
        let ranked = attack
            .order
            .target()
            .and_then(|target| planner.regiment(target))
            .is_some_and(|regiment| regiment.morale() > 0.6);

        if attack.tactic != Some(Tactic::Charge) || !ranked {
            input.order(Gesture::default());
        } else if warband.wings.iter().all(|wing| wing.order == Order::Follow) {
            input.order(Gesture { feint: true, ..default() });
        }
    }
}
