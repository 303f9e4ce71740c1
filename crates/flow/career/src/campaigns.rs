//! Starts, fights and ends the player's campaigns.

use bevy::prelude::*;
use keshik_buildings::{Buildings, Town};
use keshik_campaign::{Aftermath, Campaign, CampaignRules, Campaigns, Move, Phase};
use keshik_replay::Modded;
use keshik_run::RunConfig;
use keshik_save::SaveDir;
use keshik_text::tr;

use crate::{
    Resumed, RidePlan, Seeds, begin,
    saving::{CAMPAIGNS, set_slot},
    starting::{resume_slot, set_aside},
    town_share,
};

/// The town's silver for each fight that a campaign has won, and for coming home.
const PAY: [u32; 2] = [25, 400];

/// Begins a campaign in an empty slot, with the riders and the difficulty that the player has chosen.
pub fn start_campaign(world: &mut World, slot: usize) {
    let (plan, seed) = (world.resource::<RidePlan>().clone(), world.resource_mut::<Seeds>().next());
    let players = [plan.rider].into_iter().chain(plan.partners).collect();
    let campaign = Campaign::new(world.resource(), seed, plan.difficulty, players);
    if let Some(empty @ None) = world.resource_mut::<Campaigns>().slots.get_mut(slot) {
        *empty = Some(campaign);
    }
}

/// Empties a slot, and forgets its fight.
pub fn delete_campaign(world: &mut World, slot: usize) {
    if world.resource_mut::<Campaigns>().slots.get_mut(slot).and_then(Option::take).is_some() {
        set_slot(world, CAMPAIGNS + slot, None);
    }
}

/// Changes a campaign. If that ends it, the town is paid and raises a stele.
fn change(world: &mut World, slot: usize, change: impl FnOnce(&mut Campaign, &CampaignRules)) {
    let rules = world.resource::<CampaignRules>().clone();
    let mut campaigns = world.resource_mut::<Campaigns>();
    let running = |campaign: &&mut Campaign| !matches!(campaign.phase, Phase::Ended { .. });
    let Some(campaign) = campaigns.slots.get_mut(slot).and_then(Option::as_mut).filter(running) else {
        return;
    };
    change(campaign, &rules);
    let Phase::Ended { won } = campaign.phase else { return };
    let victories = campaign.fights.iter().filter(|won| **won).count() as u32;
    let pay = town_share(campaign.army.silver) + victories * PAY[0] + u32::from(won) * PAY[1];
    if victories > 0 && !world.contains_resource::<Modded>() {
        world.resource_scope(|world, mut town: Mut<Town>| {
            town.deposit(pay);
            town.raise("stele", world.resource::<Buildings>());
        });
    }
}

/// Makes a move in a campaign, if it is allowed.
pub fn play_campaign(world: &mut World, slot: usize, wanted: Move) {
    change(world, slot, |campaign, rules| _ = campaign.play(rules, wanted));
}

/// Takes up the fight that a campaign waits for, where it was left or else from its start. Tells whether it could.
pub fn fight_campaign(world: &mut World, slot: usize) -> bool {
    let campaign = world.resource::<Campaigns>().slots.get(slot).and_then(Option::as_ref);
    let Some(config) = campaign.and_then(|campaign| campaign.config(world.resource(), slot as u8)) else {
        return false;
    };
    match if world.contains_resource::<crate::Company>() {
        Resumed::Nothing
    } else {
        resume_slot(world, CAMPAIGNS + slot)
    } {
        Resumed::Riding => return true,
        Resumed::Refused if world.resource::<SaveDir>().is_waiting() => return false,
        Resumed::Refused => set_aside(world, CAMPAIGNS + slot, &tr!("ride-rules-unreadable")),
        Resumed::Nothing => {}
    }
    begin(world, config)
}

/// Gives the army back to its campaign, if the run was the fight that one of this player's waits for.
pub(crate) fn settle(world: &mut World) {
    let config = world.resource::<RunConfig>();
    let Some((engagement, aftermath)) = config.engagement.as_ref().zip(Aftermath::of(world)) else { return };
    let (slot, campaigns) = (usize::from(engagement.slot), world.resource::<Campaigns>());
    let awaited = campaigns
        .slots
        .get(slot)
        .and_then(|campaign| campaign.as_ref()?.config(world.resource(), engagement.slot));
    if awaited.is_some_and(|awaited| awaited.seed == config.seed) {
        change(world, slot, |campaign, rules| campaign.settle(rules, &aftermath));
        set_slot(world, CAMPAIGNS + slot, None);
    }
}
