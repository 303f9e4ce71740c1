//! The fixed tick, the order of its phases, and the start of a run.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use crate::{
    Aim, Body, CosmeticRng, Crowd, Falls, Gait, Health, Hero, Hits, Ids, Obstacles, Reins, SeededRng, Shake,
    StateApp, ledger,
};

/// The simulation's rate, whatever the display's.
pub const TICKS_PER_SECOND: f32 = 60.0;

/// The whole number of ticks nearest to `seconds`.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND).round() as u32
}

/// One step of the simulation. Two systems in it that touch the same data without an order are an error.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Runs once as a run begins, after all of the simulation's state has been reset.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunStart;

/// The phases of a [`Tick`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// A bot takes the [`Reins`].
    Input,
    /// The scenery follows the hero and publishes its [`Obstacles`].
    Scenery,
    /// The hero moves.
    Ride,
    /// Enemies arrive, move, and are indexed in the [`Crowd`].
    Pursue,
    /// Weapons strike and leave [`Hits`].
    Attack,
    /// Enemies take their hits and leave [`Falls`].
    Wound,
    /// The hero takes blows, and the fallen are counted.
    Tally,
}

/// The kind of run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// The horde grows until the hero falls.
    #[default]
    Endless,
    /// The hero cannot die, and the horde is held at this many.
    Horde(u32),
}

/// All that a run starts from. With the [`Reins`] of each tick, it decides the whole run.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// The source of all chance in the run.
    pub seed: u64,
    /// The kind of run.
    pub mode: Mode,
}

impl Setup {
    /// A run of this kind, from this seed.
    pub fn new(seed: u64, mode: Mode) -> Self {
        Self { seed, mode }
    }
}

/// Ends any run in progress and starts this one.
impl Command for Setup {
    type Out = ();

    fn apply(self, world: &mut World) {
        ledger::reset(world);
        world.insert_resource(SeededRng::new(self.seed));
        world.insert_resource(self);
        world.run_schedule(RunStart);
    }
}

/// Ends the run in progress, and leaves the world empty.
pub fn end_run(world: &mut World) {
    ledger::reset(world);
}

/// The only time that the simulation knows.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    tick: u32,
}

impl Clock {
    /// Ticks completed in this run.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Seconds since the run began.
    pub fn seconds(&self) -> f32 {
        self.tick as f32 / TICKS_PER_SECOND
    }
}

/// How the run stands.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Not yet decided.
    #[default]
    Running,
    /// The hero has fallen.
    Died,
    /// The hero has won.
    Won,
}

/// Runs the [`Tick`] 60 times a second while there is a [`Hero`]. Queue a [`Setup`] to begin.
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        use Phase::*;
        app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
            .init_resource::<Reins>()
            .init_resource::<CosmeticRng>()
            .init_resource::<Crowd>()
            .init_resource::<Obstacles>()
            .init_resource::<Hits>()
            .init_resource::<Falls>()
            .add_message::<Shake>()
            .state_resource::<Setup>("setup")
            .state_resource::<Clock>("clock")
            .state_resource::<Outcome>("outcome")
            .state_resource::<SeededRng>("rng")
            .state_resource::<Ids>("ids")
            .state_component::<Hero>("hero")
            .state_component::<Body>("bodies")
            .state_component::<Gait>("gaits")
            .state_component::<Aim>("aims")
            .state_component::<Health>("health")
            .init_schedule(RunStart)
            .edit_schedule(Tick, |tick| {
                // The phases are serial; the heavy ones spread their own work over the cores.
                tick.set_executor(SingleThreadedExecutor::new());
                tick.set_build_settings(ScheduleBuildSettings {
                    ambiguity_detection: LogLevel::Error,
                    ..default()
                });
            })
            .configure_sets(Tick, (Input, Scenery, Ride, Pursue, Attack, Wound, Tally).chain())
            .add_systems(Tick, finish_tick.after(Tally))
            .add_systems(FixedUpdate, run_tick.run_if(any_with_component::<Hero>));
    }
}

fn run_tick(world: &mut World) {
    world.run_schedule(Tick);
}

fn finish_tick(
    mut clock: ResMut<Clock>,
    mut reins: ResMut<Reins>,
    mut hits: ResMut<Hits>,
    mut falls: ResMut<Falls>,
) {
    clock.tick += 1;
    reins.release_taps();
    hits.clear();
    falls.clear();
}
