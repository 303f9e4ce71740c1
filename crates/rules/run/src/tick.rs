//! A step of the run, and the order of everything in it.
//!
//! ```text
//!                      ┌─ someone has chosen ──► Choose ────────────────────────────────────────────┐
//!   Refresh ─► Steer ──┤                                                                            ├─► Stepped
//!                      └─ not Paused ─► Tick: Scenery, Ride, Pursue, Attack, Follow, Wound, Tally, Story ─┘
//! ```

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{Choices, Decision, PerPlayer, Player, PlayerInput, RunConfig, SeededRng, reset_state};

/// Runs once as a run begins, after all of the simulation's state has been reset.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunStart;

/// Works out what follows from the saved state, such as the party and the trees. It runs before each step and frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Refresh;

/// Where a bot or a replay sets the [`PlayerInput`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steer;

/// A sixtieth of a second. Two systems in it that touch the same data without an order are an error.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Carries out one player's [`Decision`]. It takes none of the run's time.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choose;

/// Runs after each step, while the [`PlayerInput`]s still hold what it saw.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stepped;

/// The phases of a [`Tick`], in order. [`RunStart`] and [`Choose`] keep the same order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The scenery follows the players and publishes its [`Obstacles`].
    Scenery,
    /// The players move, and newcomers mount.
    Ride,
    /// Enemies move, are indexed in the [`Crowd`], and announce [`Telegraphs`].
    Pursue,
    /// Weapons strike and leave [`Hits`].
    Attack,
    /// The warband rides and fights.
    Follow,
    /// Enemies take their hits and leave [`Falls`], and more arrive.
    Wound,
    /// The players take blows, and gather what the fallen drop.
    Tally,
    /// Objectives are won, and [`Rewards`] handed out.
    Story,
}

/// While it is set no tick is taken, though choices are still carried out. It belongs to whatever drives the run: the
/// screens, or a replay. It is no part of the state.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paused(pub bool);

/// While this exists, something other than the fixed timestep takes the steps.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Driven;

/// Ends any run in progress and starts this one.
impl Command for RunConfig {
    type Out = ();

    fn apply(self, world: &mut World) {
        end_run(world);
        world.insert_resource(SeededRng::new(self.seed));
        world.insert_resource(self);
        world.run_schedule(RunStart);
    }
}

/// Ends the run in progress, and leaves the world empty.
pub fn end_run(world: &mut World) {
    reset_state(world);
    world.insert_resource(Paused(false));
}

/// One step of the run, on the input that [`Steer`] leaves.
pub fn step(world: &mut World) {
    world.run_schedule(Refresh);
    world.run_schedule(Steer);
    advance(world);
}

/// One step of the run, on the input as it is: the players' choices if any has been made, or else a tick.
pub fn advance(world: &mut World) {
    let decisions = world.run_system_cached(decisions).unwrap_or_default();
    for &decision in &decisions {
        world.insert_resource(decision);
        world.run_schedule(Choose);
    }
    let ticks = decisions.is_empty() && !world.resource::<Paused>().0;
    if ticks {
        world.run_schedule(Tick);
    }
    if ticks || !decisions.is_empty() {
        world.run_schedule(Stepped);
    }
    _ = world.run_system_cached(release_taps);
}

fn decisions(players: Query<(Entity, &Player, &Choices, &PerPlayer<PlayerInput>)>) -> Vec<Decision> {
    let decide = |(entity, &player, choices, input): (_, _, &Choices, &PerPlayer<PlayerInput>)| {
        Some(Decision { prompt: choices.current()?, player, entity, choice: input.choice? })
    };
    let mut decisions: Vec<_> = players.iter().filter_map(decide).collect();
    decisions.sort_unstable_by_key(|decision| decision.player);
    decisions
}

fn release_taps(mut inputs: Query<&mut PerPlayer<PlayerInput>>) {
    inputs.iter_mut().for_each(|mut input| input.0 = input.without_taps());
}
