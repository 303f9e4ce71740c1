//! The fixed tick, and the order of everything in it.
//!
//! ```text
//!           ┌─ riding ──► Tick: Scenery, Ride, Pursue, Attack, Follow, Wound, Tally, Story ─┐
//!   Steer ──┤                                                                               ├──► Stepped
//!           └─ halted, and the input hold a choice ──► Choose ──────────────────────────────┘
//! ```

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use crate::{
    Aim, Body, Boosts, Clock, CosmeticRng, Crowd, Falls, Gait, RunState, Health, Hero, Hits, Ids, Land, Levels,
    Obstacles, Outcome, Telegraphs, PlayerInput, SeededRng, RunConfig, Shake, StateApp,
};

/// The simulation's rate, whatever the display's.
pub const TICKS_PER_SECOND: f32 = 60.0;

/// The whole number of ticks nearest to `seconds`.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND + 0.5) as u32
}

/// Runs once as a run begins, after all of the simulation's state has been reset.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunStart;

/// Where a bot or a replay takes the [`PlayerInput`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steer;

/// A sixtieth of a second. Two systems in it that touch the same data without an order are an error.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Runs in place of a [`Tick`], to carry out the choice that a [`RunState`] waits for.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choose;

/// Runs after each [`Tick`] or [`Choose`], while the [`PlayerInput`] still hold what it saw.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stepped;

/// The phases of a [`Tick`], in order. [`RunStart`] and [`Choose`] keep the same order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The scenery follows the hero and publishes its [`Obstacles`].
    Scenery,
    /// The hero moves.
    Ride,
    /// Enemies move, are indexed in the [`Crowd`], and announce [`Telegraphs`].
    Pursue,
    /// Weapons strike and leave [`Hits`].
    Attack,
    /// The warband rides and fights.
    Follow,
    /// Enemies take their hits and leave [`Falls`], and more arrive.
    Wound,
    /// The hero takes blows, and gathers what the fallen drop.
    Tally,
    /// The camps are besieged and freed.
    Story,
}

/// Takes a [`step`] 60 times a second while there is a [`Hero`]. Queue a [`RunConfig`] to begin.
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
            .init_resource::<PlayerInput>()
            .init_resource::<CosmeticRng>()
            .init_resource::<Crowd>()
            .init_resource::<Obstacles>()
            .init_resource::<Hits>()
            .init_resource::<Falls>()
            .add_message::<Shake>()
            .state_resource::<RunConfig>("setup")
            .state_resource::<Clock>("clock")
            .state_resource::<Outcome>("outcome")
            .state_resource::<RunState>("halt")
            .state_resource::<Levels>("levels")
            .state_resource::<Land>("land")
            .state_resource::<Boosts>("boosts")
            .state_resource::<Telegraphs>("perils")
            .state_resource::<SeededRng>("rng")
            .state_resource::<Ids>("ids")
            .state_component::<Hero>("hero")
            .state_component::<Body>("bodies")
            .state_component::<Gait>("gaits")
            .state_component::<Aim>("aims")
            .state_component::<Health>("health")
            .add_systems(FixedUpdate, step.run_if(any_with_component::<Hero>));
        for label in [RunStart.intern(), Steer.intern(), Tick.intern(), Choose.intern(), Stepped.intern()] {
            app.edit_schedule(label, |schedule| {
                use Phase::*;
                let strict = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
                // The phases are serial; the heavy ones spread their own work over the cores.
                schedule
                    .set_executor(SingleThreadedExecutor::new())
                    .set_build_settings(strict)
                    .configure_sets((Scenery, Ride, Pursue, Attack, Follow, Wound, Tally, Story).chain());
            });
        }
        app.add_systems(Tick, finish_tick.after(Phase::Story));
    }
}

/// One step of the run: a tick, or else the choice that it is waiting for, if that has been made.
pub fn step(world: &mut World) {
    world.run_schedule(Steer);
    let input = *world.resource::<PlayerInput>();
    match *world.resource::<RunState>() {
        _ if input.held => return,
        RunState::Riding => world.run_schedule(Tick),
        _ if input.choice.is_some() => world.run_schedule(Choose),
        _ => return world.resource_mut::<PlayerInput>().release_taps(),
    }
    world.run_schedule(Stepped);
    world.resource_mut::<PlayerInput>().release_taps();
}

fn finish_tick(
    mut clock: ResMut<Clock>,
    mut hits: ResMut<Hits>,
    mut falls: ResMut<Falls>,
    mut telegraphs: ResMut<Telegraphs>,
) {
    clock.tick += 1;
    hits.clear();
    falls.clear();
    telegraphs.age();
}
