//! Plays a recording through the real simulation, and checks it second by second.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_run::{
    Choice, Clock, Member, Party, Paused, PerPlayer, Player, PlayerInput, Prompt, Snapshot, state_hash, step,
};

use crate::{Replay, SIMULATION};

/// While this resource exists, the run follows a recording and not the player.
#[derive(Resource, Debug)]
pub struct Playback {
    replay: Arc<Replay>,
    /// The next step: its stretch, its run within that, and the steps of that run already taken.
    cursor: (usize, usize, u16),
    parted: Option<u32>,
    /// Whether the step under way is one of the recording's, and not one put in to get past a menu.
    on_script: bool,
}

impl Playback {
    /// Starts the recording's run in place of any other.
    pub fn start(world: &mut World, replay: Replay) {
        let config = replay.config().clone();
        world.insert_resource(Self {
            replay: Arc::new(replay),
            cursor: default(),
            parted: None,
            on_script: false,
        });
        config.apply(world);
    }

    /// Gives the input back to the player.
    pub fn stop(world: &mut World) {
        world.remove_resource::<Self>();
        world.query::<&mut PerPlayer<PlayerInput>>().iter_mut(world).for_each(|mut input| *input = default());
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Whether every step has been played.
    pub fn is_over(&self) -> bool {
        self.replay.stretches[self.cursor.0..].iter().all(|stretch| stretch.input.is_empty())
    }

    /// The first tick at which the state's hash was not the recorded one.
    pub fn parted_at(&self) -> Option<u32> {
        self.parted
    }

    /// Whether what is shown may differ from what was ridden.
    pub fn is_approximate(&self) -> bool {
        self.parted.is_some() || self.replay.simulation() != SIMULATION
    }

    /// Moves towards a tick, by way of the nearest snapshot and at most `budget` steps. Tells whether it is there.
    pub fn seek(world: &mut World, tick: u32, budget: u32) -> bool {
        let (replay, now) = (world.resource::<Self>().replay.clone(), world.resource::<Clock>().tick());
        let mut earlier =
            replay.stretches.iter().enumerate().rev().filter(|(_, stretch)| stretch.tick <= tick);
        match earlier.find_map(|(index, stretch)| Some((index, stretch.tick, stretch.snapshot.as_ref()?))) {
            Some((index, at, snapshot)) if (tick < now || at > now) && restore(world, snapshot) => {
                world.resource_mut::<Self>().cursor = (index + 1, 0, 0);
            }
            _ if tick < now => {
                world.resource_mut::<Self>().cursor = default();
                replay.config().clone().apply(world);
            }
            _ => {}
        }
        let there =
            |world: &World| world.resource::<Clock>().tick() >= tick || world.resource::<Self>().is_over();
        for _ in 0..budget {
            if !there(world) {
                step(world);
            }
        }
        there(world)
    }
}

/// Takes up a snapshot, or else leaves the run as it is.
fn restore(world: &mut World, snapshot: &Snapshot) -> bool {
    let before = Snapshot::take(world);
    snapshot.restore(world).inspect_err(|_| _ = before.restore(world)).is_ok()
}

pub(crate) fn steer(
    party: Res<Party>,
    mut paused: ResMut<Paused>,
    mut stuck: Local<bool>,
    mut playback: ResMut<Playback>,
    mut players: Query<(&Player, &mut PerPlayer<PlayerInput>)>,
) {
    let playback = &mut *playback;
    loop {
        let (stretch, run, _) = playback.cursor;
        let Some(stretch) = playback.replay.stretches.get(stretch) else {
            return paused.0 = true;
        };
        paused.0 = false;
        let Some((bits, count)) = stretch.input.get(run) else {
            playback.cursor = (playback.cursor.0 + 1, 0, 0);
            continue;
        };
        let inputs = bits.map(PlayerInput::from_bits);
        let answers =
            |member: &Member| member.prompt.is_some() && inputs[member.player.index()].choice.is_some();
        // Under other rules the recording can answer a menu that has not come up. That step was no tick.
        if playback.is_approximate()
            && !party.iter().any(answers)
            && inputs.iter().any(|input| input.choice.is_some())
        {
            let (stretch, run, taken) = playback.cursor;
            playback.cursor =
                if taken + 1 >= *count { (stretch, run + 1, 0) } else { (stretch, run, taken + 1) };
            continue;
        }
        // Or a menu can come up where the recording has none, or for another player.
        playback.on_script =
            !playback.is_approximate() || party.asked().is_none() || party.iter().any(answers);
        let retried = std::mem::replace(&mut *stuck, !playback.on_script);
        for (player, mut input) in &mut players {
            input.0 = inputs[player.index()];
            if let Some((_, prompt)) =
                party.asked().filter(|(member, _)| member.player == *player && !playback.on_script)
            {
                input.choice = Some(match prompt {
                    Prompt::Camp | Prompt::Chest => Choice::Claim(50),
                    // The first offer is taken, unless a damaged snapshot has none.
                    Prompt::LevelUp | Prompt::Relics if !retried => Choice::Take(0),
                    _ => Choice::Skip,
                });
            }
        }

        return;
    }
}

pub(crate) fn check(world: &mut World) {
    let mut playback = world.resource_mut::<Playback>();
    let (replay, (index, run, taken)) = (playback.replay.clone(), playback.cursor);
    let Some(stretch) = replay.stretches.get(index).filter(|_| playback.on_script) else { return };
    let run_over = taken + 1 >= stretch.input[run].1;
    playback.cursor = if run_over { (index, run + 1, 0) } else { (index, run, taken + 1) };
    if playback.cursor.1 == stretch.input.len() {
        playback.cursor = (index + 1, 0, 0);
        if state_hash(world) != stretch.hash {
            world.resource_mut::<Playback>().parted.get_or_insert(stretch.tick);
            stretch.snapshot.as_ref().map(|snapshot| restore(world, snapshot));
        }
    }
}
