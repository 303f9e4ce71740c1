//! Ends a run: its replay, its record, its achievements and its pay, all saved together.

use bevy::prelude::*;
use keshik_buildings::Town;
use keshik_replay::{Recorder, Replay};
use keshik_run::{Mode, Outcome, Refresh, fnv};
use keshik_save::SaveDir;

use crate::{
    Achievement, Records, RideRecord, RunResult, Today,
    saving::{is_live, set_slot, slot_of},
};

/// The town's silver for winning a battle of a thousand men. It doubles with each four times as many.
const BATTLE_PAY: f32 = 70.0;

/// What a victory leaves in the town, and the most of them.
const TROPHY: &str = "trophy";
const TROPHIES: usize = 9;

/// What the latest run came to. It exists once that run is in the records.
#[derive(Resource, Debug)]
pub struct Concluded {
    /// Its result.
    pub result: RunResult,
    /// Its recording.
    pub replay: Replay,
    /// That recording's path within the player's folder.
    pub file: String,
    /// The best score of its kind before it.
    pub best_before: u64,
    /// The achievements that it earned.
    pub earned: Vec<Achievement>,
    /// The silver that it brought the town, unless it is of a kind that brings none.
    pub pay: Option<u32>,
}

/// The town's share of the silver won on a ride. A fifth pays for a few buildings after a win, where all of it would open ten.
pub fn town_share(silver: u32) -> u32 {
    silver / 5
}

fn pay(result: &RunResult) -> u32 {
    let bounty = match (result.config.mode, result.outcome) {
        (Mode::Battle(battle), Outcome::Won) => {
            BATTLE_PAY * ((battle.sizes().0 + battle.sizes().1).min(16_000) as f32 / 1000.0).sqrt()
        }
        _ => 0.0,
    };
    town_share(result.silver) + bounty as u32
}

/// The mark that tells a replay's name from that of any other.
pub(crate) fn mark(bytes: &[u8]) -> String {
    format!("{:08x}", fnv(bytes) >> 32)
}

/// Ends the player's run where it stands, if there is one.
pub fn conclude(world: &mut World) {
    if !is_live(world) {
        return;
    }
    world.run_schedule(Refresh);
    let (replay, result) = (Recorder::so_far(world, false), RunResult::of(world));
    let (mode, bytes, modded) = (result.config.mode, replay.to_bytes(), replay.is_modded());
    // A campaign keeps its own account of its fights.
    let alone = result.config.engagement.is_none();
    let file = format!(
        "replays/{}-{}-{}-{}.replay",
        world.resource::<Today>().0(),
        mode.rules().key,
        result.config.seed,
        mark(&bytes)
    );
    let (best_before, earned) = world.resource_scope(|world, mut records: Mut<Records>| {
        let best_before = records.best(mode, result.config.difficulty, modded);
        let record = RideRecord::of(&result, file.clone(), modded);
        let earned = if alone && !result.config.is_versus() {
            records.enter(record, &result.feats, world.resource())
        } else {
            Vec::new()
        };
        let home = world.resource::<SaveDir>();
        records.shelve(&file, bytes.len()).iter().for_each(|old| home.queue_file(old, None));
        home.queue_file(&file, Some(bytes));
        (best_before, earned)
    });
    let pay = (mode.rules().saved && !modded && alone).then(|| pay(&result));
    if let Some(pay) = pay {
        world.resource_scope(|world, mut town: Mut<Town>| {
            town.deposit(pay);
            town.riders = result
                .feats
                .iter()
                .find(|(feat, _)| *feat == crate::Feat::Riders)
                .map_or(0, |(_, riders)| *riders);
            if result.outcome == Outcome::Won
                && town.pieces.iter().filter(|piece| piece.kind == TROPHY).count() < TROPHIES
            {
                town.raise(TROPHY, world.resource());
            }
        });
    }
    crate::campaigns::settle(world);
    if mode.rules().saved {
        set_slot(world, slot_of(&result.config), None);
    }
    world.insert_resource(Concluded { result, replay, file, best_before, earned, pay });
}
