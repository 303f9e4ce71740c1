//! Saves the run in progress: its whole state now and then, and the steps since then every two seconds.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_replay::{Playback, Recorder, Replay, Tail};
use keshik_run::{Choose, Clock, Crowd, Hero, Mode, Phase, RunConfig, ticks};
use keshik_save::{Notice, SaveDir, Stored, keep};
use serde::{Deserialize, Serialize};

use crate::Concluded;

/// The run's seconds from one saving of its state to the next. Each ten thousand enemies add as many again.
const STATE_SECONDS: f32 = 20.0;
/// Real seconds from one saving of its steps to the next.
const TAIL_SECONDS: f32 = 2.0;

/// The saved battle, or else the saved ride. A player can have one of each.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Saved<const BATTLE: bool> {
    #[serde(default)]
    pub(crate) ride: Option<Arc<Replay>>,
}

impl<const BATTLE: bool> Stored for Saved<BATTLE> {
    const NAME: &'static str = if BATTLE { "battle" } else { "ride" };
    const VERSION: u32 = 3;
}

/// Which of the two was played last, and the steps that follow each, the ride's first.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Latest {
    battle: bool,
    pub(crate) tails: [Tail; 2],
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
    app.add_plugins((keep::<Saved<false>>, keep::<Saved<true>>, keep::<Latest>))
        .init_resource::<Progress>()
        .add_systems(Choose, at_once.after(Phase::Story).ambiguous_with_all());
}

pub(crate) fn is_battle(mode: Mode) -> bool {
    matches!(mode, Mode::Battle(_))
}

pub(crate) fn slot(world: &World, battle: bool) -> Option<&Arc<Replay>> {
    if battle {
        world.resource::<Saved<true>>().ride.as_ref()
    } else {
        world.resource::<Saved<false>>().ride.as_ref()
    }
}

/// The slot's resource is changed quietly, so that its megabytes are turned into text on another thread.
pub(crate) fn set_slot(world: &mut World, battle: bool, ride: Option<Arc<Replay>>) {
    fn set<const BATTLE: bool>(world: &mut World, saved: Saved<BATTLE>) {
        world.resource::<SaveDir>().queue(saved.clone());
        *world.resource_mut::<Saved<BATTLE>>().bypass_change_detection() = saved;
    }
    if battle { set(world, Saved::<true> { ride }) } else { set(world, Saved::<false> { ride }) }
}

/// The saved run of this mode's kind, or with none the one that Continue would take up.
pub fn saved_run(world: &World, mode: Option<Mode>) -> Option<&Replay> {
    let latest = world.resource::<Latest>().battle;
    let saved = match mode {
        Some(mode) => slot(world, is_battle(mode)).filter(|_| mode.rules().saved),
        None => slot(world, latest).or(slot(world, !latest)),
    };
    saved.map(|saved| &**saved)
}

/// The run that Continue would take up from a player's folder, with the steps that may follow it. Nothing is written.
///
/// # Errors
/// When its file cannot be read.
pub fn saved_run_in(home: &SaveDir) -> Result<Option<(Replay, Tail)>, Notice> {
    let latest = home.peek::<Latest>().unwrap_or_default().unwrap_or_default();
    for battle in [latest.battle, !latest.battle] {
        let ride = if battle {
            home.peek::<Saved<true>>()?.and_then(|saved| saved.ride)
        } else {
            home.peek::<Saved<false>>()?.and_then(|saved| saved.ride)
        };
        if let Some(ride) = ride {
            return Ok(Some((Arc::unwrap_or_clone(ride), latest.tails[usize::from(battle)].clone())));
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
        set_slot(world, is_battle(ride.config().mode), Some(Arc::new(ride)));
        save_tail(world);
    }
}

fn save_tail(world: &mut World) {
    let (battle, mut latest) =
        (is_battle(world.resource::<RunConfig>().mode), world.resource::<Latest>().clone());
    (latest.battle, latest.tails[usize::from(battle)]) =
        (battle, world.resource::<Recorder>().tail().clone());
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
