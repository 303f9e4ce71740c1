//! What a run gives back to its campaign.

use std::collections::BTreeMap;

use bevy::prelude::*;
use keshik_enemies::{Bestiary, Regiments};
use keshik_run::{Corps, Deeds, Outcome, Party, PerPlayer, RunConfig, Tactic};
use keshik_warband::{Warband, WarbandRules};

/// How a fight has left the army.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aftermath {
    /// Whether the enemy broke. A fight that was left is a retreat.
    pub won: bool,
    /// The riders who fell, by their kind.
    pub riders: BTreeMap<String, u32>,
    /// The same for the regiments.
    pub foot: BTreeMap<String, u32>,
    /// Each corps' deeds, and the share of it that fell.
    pub corps: [(Deeds, f32); 6],
    /// The tactic that broke the most regiments.
    pub trick: Option<Tactic>,
    /// Whether most routs were the players' doing, so that the general had no time to get away.
    pub decisive: bool,
}

impl Aftermath {
    /// That of the run which this world holds, if it is a campaign's.
    pub fn of(world: &World) -> Option<Self> {
        let engagement = world.resource::<RunConfig>().engagement.as_ref()?;
        let (regiments, rules, bestiary) =
            (world.resource::<Regiments>(), world.resource::<WarbandRules>(), world.resource::<Bestiary>());
        let party = world.resource::<Party>();
        let warbands = || party.iter().filter_map(|member| world.get::<PerPlayer<Warband>>(member.entity));
        let mut aftermath = Self {
            won: *world.resource::<Outcome>() == Outcome::Won,
            foot: regiments.fallen.iter().map(|(kind, men)| (bestiary.key(*kind).to_owned(), *men)).collect(),
            trick: regiments.causes.iter().max_by_key(|(_, routs)| **routs).map(|(tactic, _)| *tactic),
            decisive: regiments.earned * 2 > regiments.broken,
            ..default()
        };
        let mut wings = [(0, 0); 3];
        for levy in &engagement.riders {
            let kind = rules.troops().position(|known| known == levy.kind).unwrap_or(0) as u8;
            let left =
                warbands().flat_map(|warband| &warband.riders).filter(|rider| rider.kind == kind).count();
            let (lost, wing) =
                (levy.men.saturating_sub(left as u32), &mut wings[rules.troop(kind).corps() as usize]);
            *wing = (wing.0 + lost, wing.1 + levy.men);
            aftermath.riders.insert(levy.kind.clone(), lost);
        }
        for (wing, (lost, men)) in wings.into_iter().enumerate() {
            let deeds = warbands().map(|warband| warband.deeds[wing]).max_by_key(|deeds| deeds.broken);
            aftermath.corps[wing] = (deeds.unwrap_or_default(), lost as f32 / men.max(1) as f32);
        }
        let third = (crate::army::count(&engagement.allied) / 3).max(1) as f32;
        for (corps, (deeds, lost)) in
            aftermath.corps[Corps::WINGS.len()..].iter_mut().zip(regiments.divisions)
        {
            *corps = (deeds, (lost as f32 / third).min(1.0));
        }
        Some(aftermath)
    }
}
