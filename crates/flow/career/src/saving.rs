//! Saves the run in progress: its whole state now and then, and the steps since then every two seconds.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_replay::{Playback, Recorder, Replay, Tail};
use keshik_run::{Choose, Clock, Crowd, Hero, Mode, Phase, RunConfig, ticks};
use keshik_save::{Format, Notice, SaveDir, Stored, keep};
use serde::{Deserialize, Serialize};

use crate::Concluded;

/// The run's seconds from one saving of its state to the next. Each ten thousand enemies add as many again.
const STATE_SECONDS: f32 = 20.0;
/// Real seconds from one saving of its steps to the next.
const TAIL_SECONDS: f32 = 2.0;

/// A player can have a saved ride, a saved battle, a saved fight in each campaign, and a room's run. These are their files.
const NAMES: [&str; 6] = ["ride", "battle", "campaign-1", "campaign-2", "campaign-3", "online"];
/// The slot of the first campaign's.
pub(crate) const CAMPAIGNS: usize = 2;
pub(crate) const ONLINE: usize = 5;

/// Evaluates something with `SLOT` as a constant, since each slot's file is a type of its own.
macro_rules! with_slot {
    ($slot:expr, $name:ident => $body:expr) => {
        with_slot!($slot, $name => $body; 0 1 2 3 4 5)
    };
    ($slot:expr, $name:ident => $body:expr; $($number:literal)*) => {
        match $slot {
            $($number => { const $name: usize = $number; $body })*
            _ => unreachable!("`slot_of` and `in_turn` give no other"),
        }
    };
}
pub(crate) use with_slot;

/// The run that is saved in one slot.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Saved<const SLOT: usize> {
    #[serde(default)]
    pub(crate) ride: Option<Arc<Replay>>,
}

impl<const SLOT: usize> Stored for Saved<SLOT> {
    const NAME: &'static str = NAMES[SLOT];
    const VERSION: u32 = 3;
}

/// Which slot was played last, and the steps that follow each.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Latest {
    slot: usize,
    pub(crate) tails: [Tail; NAMES.len()],
}

impl Latest {
    /// Every slot, the latest first.
    pub(crate) fn in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        [self.slot.min(NAMES.len() - 1)].into_iter().chain(0..NAMES.len())
    }
}

/// The format of each slot.
pub(crate) fn formats() -> [Format; NAMES.len()] {
    std::array::from_fn(|slot| with_slot!(slot, SLOT => Format::of::<Saved<SLOT>>()))
}

impl Stored for Latest {
    const NAME: &'static str = "latest";
    const VERSION: u32 = 1;
    const BACKED_UP: bool = false;
}

/// How far the run in progress has been saved.
#[derive(Resource, Default)]
struct Progress {
    tick: u32,
    tail_due: f32,
}

pub(crate) fn plugin(app: &mut App) {
    let at_once = |mut progress: ResMut<Progress>| progress.tail_due = 0.0;
    (0..NAMES.len()).for_each(|slot| with_slot!(slot, SLOT => keep::<Saved<SLOT>>(app)));
    app.add_plugins(keep::<Latest>)
        .init_resource::<Progress>()
        .add_systems(Choose, at_once.after(Phase::Story).ambiguous_with_all());
}

pub(crate) fn slot_of(config: &RunConfig) -> usize {
    let campaign = config.engagement.as_ref().map(|engagement| CAMPAIGNS + usize::from(engagement.slot));
    if config.apart {
        ONLINE
    } else {
        campaign.unwrap_or(matches!(config.mode, Mode::Battle(_)).into()).min(ONLINE - 1)
    }
}

pub(crate) fn slot(world: &World, slot: usize) -> Option<&Arc<Replay>> {
    with_slot!(slot, SLOT => world.resource::<Saved<SLOT>>().ride.as_ref())
}

/// The slot's resource is changed quietly, so that its megabytes are turned into text on another thread.
pub(crate) fn set_slot(world: &mut World, slot: usize, ride: Option<Arc<Replay>>) {
    with_slot!(slot, SLOT => {
        world.resource::<SaveDir>().queue(Saved::<SLOT> { ride: ride.clone() });
        world.resource_mut::<Saved<SLOT>>().bypass_change_detection().ride = ride;
    })
}

/// The slot of this mode's saved run, or with none that of the run which Continue would take up.
pub(crate) fn saved_slot(world: &World, mode: Option<Mode>) -> Option<usize> {
    match mode {
        Some(mode) => mode.rules().saved.then(|| slot_of(&RunConfig::new(0, mode))),
        None => world.resource::<Latest>().in_turn().find(|number| slot(world, *number).is_some()),
    }
}

/// The saved run of this mode's kind, or with none the one that Continue would take up.
pub fn saved_run(world: &World, mode: Option<Mode>) -> Option<&Replay> {
    slot(world, saved_slot(world, mode)?).map(|saved| &**saved)
}

/// The run that Continue would take up from a player's folder, with the steps that may follow it. Nothing is written.
///
/// # Errors
/// When its file cannot be read.
pub fn saved_run_in(home: &SaveDir) -> Result<Option<(Replay, Tail)>, Notice> {
    let latest = home.peek::<Latest>().unwrap_or_default().unwrap_or_default();
    for slot in latest.in_turn() {
        if let Some(ride) = with_slot!(slot, SLOT => home.peek::<Saved<SLOT>>()?.and_then(|saved| saved.ride))
        {
            return Ok(Some((Arc::unwrap_or_clone(ride), latest.tails[slot].clone())));
        }
    }
    Ok(None)
}

/// Whether the player has a run that is not yet in the records.
pub(crate) fn is_live(world: &mut World) -> bool {
    let riding = world.query::<&Hero>().iter(world).next().is_some();
    riding && !world.contains_resource::<Playback>() && !world.contains_resource::<Concluded>()
}

fn is_saved(world: &mut World) -> bool {
    is_live(world) && world.resource::<RunConfig>().mode.rules().saved
}

/// Saves the whole state of the run in progress, if it is of a kind that is saved.
pub fn save_run(world: &mut World) {
    if is_saved(world) {
        let ride = Recorder::to_save(world);
        world.resource_mut::<Progress>().tick = ride.ticks();
        set_slot(world, slot_of(ride.config()), Some(Arc::new(ride)));
        save_tail(world);
    }
}

fn save_tail(world: &mut World) {
    let (slot, mut latest) = (slot_of(world.resource()), world.resource::<Latest>().clone());
    (latest.slot, latest.tails[slot]) = (slot, world.resource::<Recorder>().tail().clone());
    world.resource_mut::<Latest>().set_if_neq(latest);
    world.resource_mut::<Progress>().tail_due = world.resource::<Time<Real>>().elapsed_secs() + TAIL_SECONDS;
}

pub(crate) fn autosave(world: &mut World) {
    let (progress, crowd) = (world.resource::<Progress>(), world.resource::<Crowd>().count() as u32);
    let stale = world.resource::<Clock>().tick().abs_diff(progress.tick)
        >= ticks(STATE_SECONDS) * (1 + crowd / 10_000);
    let tail_due = world.resource::<Time<Real>>().elapsed_secs() >= progress.tail_due;
    if stale || !world.resource::<Messages<AppExit>>().is_empty() {
        save_run(world);
    } else if tail_due && is_saved(world) {
        save_tail(world);
    }
}
