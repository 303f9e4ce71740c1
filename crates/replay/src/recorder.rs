//! Writes down each step of the run in progress.

use std::collections::BTreeMap;

use bevy::prelude::*;
use keshik_core::{Clock, Crowd, Outcome, PerPlayer, Player, PlayerInput, RunConfig, Snapshot, state_hash};

use crate::{
    Playback, Replay, SIMULATION,
    format::{Inputs, Stretch},
};

/// The first snapshots are this many seconds apart. When there are too many, every other one goes and the gap
/// doubles, so a long ride takes no more memory for them than a short one.
const SNAPSHOT_SECONDS: u32 = 90;
const MOST_SNAPSHOTS: u32 = 8;
/// A horde larger than this is not worth the megabytes of a snapshot.
const LARGEST_SNAPSHOT: usize = 20_000;

/// The path and text of each file that the rules were read from, for recordings to carry.
#[derive(Resource, Clone, Debug, Default)]
pub struct Rulebook(pub BTreeMap<String, String>);

/// While this exists, the [`Rulebook`] is not the game's own, and recordings say so.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Modded;

/// The run so far.
#[derive(Resource, Debug, Default)]
pub struct Recorder {
    replay: Replay,
    /// The steps since the last whole second.
    input: Vec<(Inputs, u16)>,
    /// Whether the run has ended, or is itself a replay.
    closed: bool,
}

fn stretch(world: &mut World, snapshot: bool) -> Stretch {
    let snapshot = snapshot.then(|| Snapshot::take(world));
    let (tick, hash) = (world.resource::<Clock>().tick(), state_hash(world));
    Stretch { input: world.resource::<Recorder>().input.clone(), tick, hash, snapshot, last: false }
}

impl Recorder {
    /// The recording up to this step. If it is to be `resumable`, it ends with the whole state.
    pub fn so_far(world: &mut World, resumable: bool) -> Replay {
        let last =
            (!world.resource::<Self>().closed).then(|| Stretch { last: true, ..stretch(world, resumable) });
        let mut replay = world.resource::<Self>().replay.clone();
        replay.stretches.extend(last);
        replay
    }

    /// A resumable recording that is small enough to save often: it lacks the snapshots that serve only for seeking.
    pub fn to_save(world: &mut World) -> Replay {
        let last = (!world.resource::<Self>().closed).then(|| Stretch { last: true, ..stretch(world, true) });
        let own = &world.resource::<Self>().replay;
        let lean = |stretch: &Stretch| {
            let snapshot = stretch
                .snapshot
                .as_ref()
                .filter(|_| !stretch.tick.is_multiple_of(SNAPSHOT_SECONDS * 60))
                .cloned();
            Stretch { input: stretch.input.clone(), snapshot, ..*stretch }
        };
        let mut replay = Replay::default();
        (replay.header, replay.stretches) =
            (own.header.clone(), own.stretches.iter().map(lean).chain(last).collect());
        replay
    }

    /// Brings a copy up to this step, at the cost of only what is new. The copy's last hash is not known, and is 0.
    pub fn mirror(&self, copy: &mut Replay) {
        let own = &self.replay.stretches;
        copy.stretches.pop();
        let in_step = copy
            .stretches
            .len()
            .checked_sub(1)
            .is_some_and(|last| own.get(last).is_some_and(|own| own.hash == copy.stretches[last].hash));
        if !in_step && (!own.is_empty() || !copy.stretches.is_empty()) {
            *copy = self.replay.clone();
        }
        copy.stretches.extend(own[copy.stretches.len()..].iter().map(|stretch| Stretch {
            snapshot: None,
            input: stretch.input.clone(),
            ..*stretch
        }));
        let tick = self.replay.ticks() + self.input.iter().map(|(_, steps)| u32::from(*steps)).sum::<u32>();
        copy.header.config.clone_from(self.replay.config());
        copy.stretches.push(Stretch { input: self.input.clone(), tick, ..default() });
    }

    /// Puts the world where a resumable recording ends, and goes on recording from there.
    ///
    /// # Errors
    /// Says what cannot be read. The world is then left with no run.
    pub fn resume(world: &mut World, mut replay: Replay) -> Result<(), String> {
        let last = replay.stretches.pop().unwrap_or_default();
        last.snapshot.as_ref().ok_or("the saved ride has no state")?.restore(world)?;
        let mut input = last.input.clone();
        // Under other rules, a replay needs this state to find its way again.
        if replay.simulation() != SIMULATION || *replay.content() != world.resource::<Rulebook>().0 {
            replay.stretches.push(Stretch { last: false, ..last });
            input.clear();
        }
        replay.renew();
        world.insert_resource(Self { replay, input, closed: false });
        Ok(())
    }
}

pub(crate) fn begin(
    config: Res<RunConfig>,
    rulebook: Res<Rulebook>,
    (playback, modded): (Option<Res<Playback>>, Option<Res<Modded>>),
    mut recorder: ResMut<Recorder>,
) {
    let mut replay = Replay::new(SIMULATION, config.clone(), rulebook.0.clone());
    replay.header.modded = modded.is_some();
    *recorder = Recorder { replay, input: Vec::new(), closed: playback.is_some() };
}

pub(crate) fn note(world: &mut World, players: &mut QueryState<(&Player, &PerPlayer<PlayerInput>)>) {
    let (mut bits, tick) = (Inputs::default(), world.resource::<Clock>().tick());
    players.iter(world).for_each(|(player, input)| bits[player.index()] = input.to_bits());
    let (over, enemies) =
        (*world.resource::<Outcome>() != Outcome::Running, world.resource::<Crowd>().count());
    let mut recorder = world.resource_mut::<Recorder>();
    if recorder.closed {
        return;
    }
    match recorder.input.last_mut() {
        Some((last, count)) if *last == bits && *count < u16::MAX => *count += 1,
        _ => recorder.input.push((bits, 1)),
    }
    if over || (tick.is_multiple_of(60) && tick > recorder.replay.ticks()) {
        let gap =
            SNAPSHOT_SECONDS * 60 * (tick / (SNAPSHOT_SECONDS * 60 * MOST_SNAPSHOTS) + 1).next_power_of_two();
        let snapshot = tick.is_multiple_of(gap) && enemies <= LARGEST_SNAPSHOT;
        let stretch = Stretch { last: over, ..stretch(world, snapshot) };
        let mut recorder = world.resource_mut::<Recorder>();
        for earlier in recorder.replay.stretches.iter_mut().filter(|_| snapshot) {
            earlier
                .snapshot
                .take_if(|_| earlier.tick.is_multiple_of(gap / 2) && !earlier.tick.is_multiple_of(gap));
        }
        recorder.replay.stretches.push(stretch);
        recorder.input.clear();
        recorder.closed = over;
    }
}
