//! Writes down each step of the run in progress.

use std::collections::BTreeMap;

use bevy::prelude::*;
use keshik_run::{
    Clock, Crowd, Outcome, Paused, PerPlayer, Player, PlayerInput, Refresh, RunConfig, Snapshot, advance,
    state_hash,
};
use serde::{Deserialize, Serialize};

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
    /// The steps since the run was last saved.
    unsaved: Tail,
    /// Whether the run has ended, or is itself a replay.
    closed: bool,
}

/// The steps that follow a saved recording. It is small enough to save every second or two.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tail {
    simulation: u32,
    /// The hash of the state that it starts from.
    after: u64,
    #[serde(with = "crate::format::runs")]
    input: Vec<(Inputs, u16)>,
}

fn append(runs: &mut Vec<(Inputs, u16)>, inputs: Inputs) {
    match runs.last_mut() {
        Some((last, count)) if *last == inputs && *count < u16::MAX => *count += 1,
        _ => runs.push((inputs, 1)),
    }
}

fn set_inputs(world: &mut World, inputs: Inputs, keep: fn(u64) -> PlayerInput) {
    let mut players = world.query::<(&Player, &mut PerPlayer<PlayerInput>)>();
    players.iter_mut(world).for_each(|(player, mut input)| input.0 = keep(inputs[player.index()]));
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

    /// A resumable recording that is small enough to send: it lacks the snapshots that serve only for seeking.
    pub fn to_send(world: &mut World) -> Replay {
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

    /// The same, and the [`tail`](Self::tail) starts again from it.
    pub fn to_save(world: &mut World) -> Replay {
        let replay = Self::to_send(world);
        let after = replay.stretches.last().map_or(0, |last| last.hash);
        world.resource_mut::<Self>().unsaved = Tail { simulation: SIMULATION, after, input: Vec::new() };
        replay
    }

    /// The steps since [`to_save`](Self::to_save).
    pub fn tail(&self) -> &Tail {
        &self.unsaved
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

    /// Puts the world where a resumable recording ends, plays its tail if this is that, and goes on recording from there.
    ///
    /// # Errors
    /// Says what cannot be read. The world is then left with no run.
    pub fn resume(world: &mut World, mut replay: Replay, tail: Option<&Tail>) -> Result<(), String> {
        let last = replay.stretches.pop().unwrap_or_default();
        last.snapshot.as_ref().ok_or("the saved ride has no state")?.restore(world)?;
        let (mut input, unsaved) =
            (last.input.clone(), Tail { simulation: SIMULATION, after: last.hash, input: Vec::new() });
        let steps = tail
            .filter(|tail| (tail.simulation, tail.after) == (SIMULATION, last.hash))
            .map_or(&[][..], |tail| &tail.input);
        let mut before = steps
            .iter()
            .rev()
            .chain(last.input.iter().rev())
            .chain(replay.stretches.iter().rev().flat_map(|stretch| stretch.input.iter().rev()));
        let held = before.next().map(|(inputs, _)| *inputs).unwrap_or_default();
        // Under other rules, a replay needs this state to find its way again.
        if replay.simulation() != SIMULATION || *replay.content() != world.resource::<Rulebook>().0 {
            replay.stretches.push(Stretch { last: false, ..last });
            input.clear();
        }
        replay.renew();
        world.insert_resource(Self { replay, input, unsaved, closed: false });
        world.insert_resource(Paused(false));
        for &(inputs, count) in steps {
            for _ in 0..count {
                world.run_schedule(Refresh);
                set_inputs(world, inputs, PlayerInput::from_bits);
                advance(world);
            }
        }
        // The reins are held as they were.
        set_inputs(world, held, |bits| PlayerInput::from_bits(bits).without_taps());
        world.run_schedule(Refresh);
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
    *recorder = Recorder { replay, closed: playback.is_some(), ..default() };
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
    append(&mut recorder.input, bits);
    append(&mut recorder.unsaved.input, bits);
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
