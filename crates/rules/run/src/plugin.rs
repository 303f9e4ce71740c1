//! Declares this crate's state, and lays out the schedules.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use crate::{
    Afflictions, Aim, Body, Boosts, Choices, Choose, Clock, Crowd, Fallen, Falls, Health, Hero, Hits, Ids,
    Levels, Newcomer, Obstacles, Outcome, Party, Paused, PerPlayer, Phase, Player, Refresh, Requests,
    Rewarding, Rewards, Routs, RunConfig, RunStart, SavedState, SeededRng, Steer, Stepped, Stride,
    TICKS_PER_SECOND, Telegraphs, Tick, choices, migration, party, step,
};

/// Takes a [`step`] 60 times a second while there is a [`Hero`]. Queue a [`RunConfig`] to begin.
pub struct RunPlugin;

impl Plugin for RunPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
            .init_resource::<Party>()
            .init_resource::<Paused>()
            .init_resource::<Requests>()
            .init_resource::<Rewards>()
            .init_resource::<Afflictions>()
            .init_resource::<Routs>()
            .init_resource::<Crowd>()
            .init_resource::<Obstacles>()
            .init_resource::<Hits>()
            .init_resource::<Falls>()
            .saved_resource::<RunConfig>("setup")
            .saved_resource::<Clock>("clock")
            .saved_resource::<Outcome>("outcome")
            .saved_resource::<Telegraphs>("perils")
            .saved_resource::<SeededRng>("rng")
            .saved_resource::<Ids>("ids")
            .saved_resource::<crate::Rhythm>("rhythm")
            .saved_resource::<crate::Detachments>("detachments")
            .add_message::<crate::News>()
            .saved_component::<Hero>("hero")
            .saved_component::<Player>("players")
            .saved_component::<Choices>("choices")
            .saved_component::<Fallen>("fallen")
            .saved_component::<PerPlayer<Boosts>>("boosts")
            .saved_component::<PerPlayer<Levels>>("levels")
            .saved_component::<Body>("bodies")
            .saved_component::<Stride>("gaits")
            .saved_component::<Aim>("aims")
            .saved_component::<Health>("health")
            .migration(1, migration::from_version_1)
            .migration(2, migration::from_version_2)
            .add_systems(Refresh, party::gather.before(Phase::Scenery))
            .add_systems(
                RunFixedMainLoop,
                refresh
                    .after(RunFixedMainLoopSystems::FixedMainLoop)
                    .before(RunFixedMainLoopSystems::AfterFixedMainLoop),
            )
            .add_systems(
                FixedUpdate,
                step.run_if(any_with_component::<Hero>).run_if(not(resource_exists::<crate::Driven>)),
            );
        for label in [
            RunStart.intern(),
            Refresh.intern(),
            Steer.intern(),
            Tick.intern(),
            Choose.intern(),
            Stepped.intern(),
        ] {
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
            let between = (
                party::gather.before(Phase::Scenery),
                party::gather.after(Phase::Ride).before(Phase::Pursue),
                choices::grant.after(Phase::Wound).before(Phase::Tally),
                choices::grant.after(Phase::Tally).before(Phase::Story),
                (choices::grant.in_set(crate::Granting), finish_step).after(Phase::Story),
            );
            app.configure_sets(label, Rewarding.in_set(Phase::Story).ambiguous_with_all())
                .add_systems(label, between.ambiguous_with_all());
        }
        app.add_systems(Tick, crate::rhythm::keep_time.after(Phase::Scenery).before(Phase::Ride))
            .add_systems(Tick, finish_tick.after(crate::Granting))
            .add_systems(
                Tick,
                (party::see_off, party::gather)
                    .chain()
                    .after(finish_tick)
                    .after(finish_step)
                    .ambiguous_with_all(),
            );
    }
}

fn refresh(world: &mut World) {
    world.run_schedule(Refresh);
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
    (mut afflictions, mut routs): (ResMut<Afflictions>, ResMut<Routs>),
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
