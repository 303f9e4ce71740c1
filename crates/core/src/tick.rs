//! The fixed tick, and the order of everything in it.
//!
//! ```text
//!           ┌─ riding ──► Tick: Scenery, Ride, Pursue, Attack, Follow, Wound, Tally, Story ─┐
//!   Steer ──┤                                                                               ├──► Stepped
//!           └─ waiting, and the chooser has chosen ──► Choose ──────────────────────────────┘
//! ```

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use crate::{
    Afflictions, Aim, Body, Boosts, Chooser, Clock, CosmeticRng, Crowd, Decision, Fallen, Falls, Gait,
    Health, Hero, Hits, Ids, Land, Levels, Newcomer, Obstacles, Outcome, Party, PerPlayer, Player,
    PlayerInput, Rewarding, Rewards, RunConfig, RunState, SavedState, SeededRng, Shake, TICKS_PER_SECOND,
    Telegraphs, migration, party,
    released::{self, Sync},
};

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

impl Phase {
    pub(crate) const ALL: [Self; 8] = [
        Self::Scenery,
        Self::Ride,
        Self::Pursue,
        Self::Attack,
        Self::Follow,
        Self::Wound,
        Self::Tally,
        Self::Story,
    ];
}

/// Takes a [`step`] 60 times a second while there is a [`Hero`]. Queue a [`RunConfig`] to begin.
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
            .init_resource::<Party>()
            .init_resource::<Rewards>()
            .init_resource::<Afflictions>()
            .init_resource::<crate::Routs>()
            .init_resource::<CosmeticRng>()
            .init_resource::<Crowd>()
            .init_resource::<Obstacles>()
            .init_resource::<Hits>()
            .init_resource::<Falls>()
            .add_message::<Shake>()
            .saved_resource::<RunConfig>("setup")
            .saved_resource::<Clock>("clock")
            .saved_resource::<Outcome>("outcome")
            .saved_resource::<RunState>("halt")
            .saved_resource::<Chooser>("chooser")
            .saved_resource::<Land>("land")
            .saved_resource::<Telegraphs>("perils")
            .saved_resource::<SeededRng>("rng")
            .saved_resource::<Ids>("ids")
            .saved_component::<Hero>("hero")
            .saved_component::<Player>("players")
            .saved_component::<Fallen>("fallen")
            .saved_component::<PerPlayer<Boosts>>("boosts")
            .saved_component::<PerPlayer<Levels>>("levels")
            .saved_component::<Body>("bodies")
            .saved_component::<Gait>("gaits")
            .saved_component::<Aim>("aims")
            .saved_component::<Health>("health")
            .migration(1, migration::from_version_1)
            .add_systems(
                RunFixedMainLoop,
                party::gather
                    .after(RunFixedMainLoopSystems::FixedMainLoop)
                    .before(RunFixedMainLoopSystems::AfterFixedMainLoop),
            )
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
        for label in [RunStart.intern(), Tick.intern(), Choose.intern()] {
            let gather = (
                party::gather.before(Phase::Scenery),
                party::gather.after(Phase::Ride).before(Phase::Pursue),
            );
            app.configure_sets(label, Rewarding.in_set(Phase::Story).ambiguous_with_all())
                .add_systems(label, (gather, finish_step.after(Phase::Story)).ambiguous_with_all());
        }
        app.add_systems(Tick, finish_tick.after(Phase::Story)).add_plugins(released::plugin);
    }
}

/// One step of the run: a tick, or else the choice that it is waiting for, if that has been made.
pub fn step(world: &mut World) {
    world.run_schedule(Sync);
    world.run_schedule(Steer);
    world.run_schedule(Sync);
    match world.run_system_cached(next_step).unwrap_or(Step::Hold) {
        Step::Hold => return,
        Step::Wait => {}
        Step::Tick => run(world, Tick),
        Step::Choose(decision) => {
            world.insert_resource(decision);
            run(world, Choose);
        }
    }
    _ = world.run_system_cached(release_taps);
    world.run_schedule(Sync);
}

enum Step {
    Hold,
    Wait,
    Tick,
    Choose(Decision),
}

fn next_step(
    players: Query<(Entity, &Player, &PerPlayer<PlayerInput>)>,
    state: Res<RunState>,
    chooser: Res<Chooser>,
) -> Step {
    if players.iter().any(|(.., input)| input.held) {
        return Step::Hold;
    } else if *state == RunState::Riding {
        return Step::Tick;
    }
    let decision =
        players.iter().find(|(_, player, _)| **player == chooser.0).and_then(|(entity, &player, input)| {
            Some(Decision { state: *state, player, entity, choice: input.choice? })
        });
    decision.map_or(Step::Wait, Step::Choose)
}

fn run(world: &mut World, schedule: impl ScheduleLabel) {
    world.run_schedule(schedule);
    world.run_schedule(Sync);
    world.run_schedule(Stepped);
}

fn release_taps(mut inputs: Query<&mut PerPlayer<PlayerInput>>) {
    inputs.iter_mut().for_each(|mut input| input.release_taps());
}

fn finish_step(
    newcomers: Query<Entity, With<Newcomer>>,
    mut rewards: ResMut<Rewards>,
    mut commands: Commands,
) {
    newcomers.iter().for_each(|player| _ = commands.entity(player).remove::<Newcomer>());
    rewards.clear();
}

fn finish_tick(
    (mut afflictions, mut routs): (ResMut<Afflictions>, ResMut<crate::Routs>),
    mut clock: ResMut<Clock>,
    mut hits: ResMut<Hits>,
    mut falls: ResMut<Falls>,
    mut telegraphs: ResMut<Telegraphs>,
) {
    clock.tick += 1;
    hits.clear();
    afflictions.clear();
    routs.clear();
    falls.clear();
    telegraphs.age();
}
