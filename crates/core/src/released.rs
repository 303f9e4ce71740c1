//! Names from earlier releases, which programs may still use, and the resources that mean the first player's.
//!
//! The game itself reads and writes only [`PerPlayer`] components. Between any two phases of a step, whichever of
//! the resource and the first player's component has changed is copied to the other.

use bevy::{
    ecs::{component::Mutable, schedule::ScheduleLabel},
    prelude::*,
};

use crate::{Boosts, Choose, Levels, PerPlayer, Phase, Player, PlayerInput, RunStart, Tick};
#[doc(hidden)]
pub use crate::{
    Curve as Property, GridItem as Round, HashRng as Scatter, HazardKind as Menace, PlayerInput as Reins,
    RunConfig as Setup, RunState as Halt, Telegraph as Peril, Telegraphs as Perils,
};

/// One function for each mirrored resource.
#[derive(Resource, Clone, Default)]
struct Mirrors(std::sync::Arc<Vec<fn(&mut World, Option<Entity>)>>);

/// When a mirrored resource was last in step, and with whom.
#[derive(Resource)]
struct Synced<T> {
    tick: bevy::ecs::change_detection::Tick,
    player: Option<Entity>,
    of: std::marker::PhantomData<T>,
}

/// Keeps the resource `T` the same as the first player's `PerPlayer<T>`.
#[doc(hidden)]
pub fn mirror_first_player<T: Resource<Mutability = Mutable> + Clone + Default>(app: &mut App) {
    add::<T>(app, |world, player| mirror::<T>(world, player, |_, _, _| None));
}

fn add<T: Resource + Default>(app: &mut App, mirror: fn(&mut World, Option<Entity>)) {
    let tick = app.init_resource::<T>().world_mut().increment_change_tick();
    app.insert_resource(Synced::<T> { tick, player: None, of: default() });
    std::sync::Arc::make_mut(&mut app.world_mut().get_resource_or_init::<Mirrors>().0).push(mirror);
}

/// `kept` gives what the resource carries over into another run. It is told the new player's, and whether a program has written it.
fn mirror<T: Resource<Mutability = Mutable> + Clone + Default>(
    world: &mut World,
    player: Option<Entity>,
    kept: fn(&T, Option<&T>, bool) -> Option<T>,
) {
    let (now, &Synced::<T> { tick, player: before, .. }) = (world.change_tick(), world.resource());
    let resource = world.resource_ref::<T>();
    let written = resource.last_changed().is_newer_than(tick, now);
    let own = player.and_then(|player| world.entity(player).get_ref::<PerPlayer<T>>());
    let value = match own {
        _ if player != before => kept(&resource, own.as_ref().map(|own| &own.0), written)
            .or_else(|| own.map(|own| own.0.clone()))
            .unwrap_or_default(),
        Some(_) if written => T::clone(&resource),
        Some(own) if own.last_changed().is_newer_than(tick, now) => own.0.clone(),
        _ => return,
    };
    if let Some(mut own) = player.and_then(|player| world.get_mut::<PerPlayer<T>>(player)) {
        own.bypass_change_detection().0.clone_from(&value);
    }
    *world.resource_mut::<T>() = value;
    let tick = world.increment_change_tick();
    *world.resource_mut::<Synced<T>>() = Synced { tick, player, of: default() };
}

pub(crate) fn sync(world: &mut World, players: &mut QueryState<(Entity, &Player)>) {
    let first = players.iter(world).find(|(_, player)| **player == Player::FIRST).map(|(entity, _)| entity);
    for mirror in world.resource::<Mirrors>().0.clone().iter() {
        mirror(world, first);
    }
}

/// Where [`step`](crate::step) and a new run let the two sides meet outside a phase.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sync;

pub(crate) fn plugin(app: &mut App) {
    add::<PlayerInput>(app, |world, player| {
        mirror::<PlayerInput>(world, player, |input, own, written| {
            let mut input = *input;
            input.held = input.held && written || own.is_some_and(|own| own.held);
            Some(input)
        });
    });
    app.add_plugins((mirror_first_player::<Boosts>, mirror_first_player::<Levels>))
        .edit_schedule(Sync, |schedule| {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new()).add_systems(sync);
        })
        .add_systems(First, sync)
        .add_systems(RunFixedMainLoop, sync.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
    for label in [RunStart.intern(), Tick.intern(), Choose.intern()] {
        for pair in Phase::ALL.windows(2) {
            app.add_systems(label, sync.after(pair[0]).before(pair[1]).ambiguous_with_all());
        }
    }
}
