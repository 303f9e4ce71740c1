//! The moments of a ride that `shot` waits for.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Party, PerPlayer, RunState};
use keshik_enemies::{Regiment, Regiments};
use keshik_story::{Quest, Task};
use keshik_terrain::{Ground, Terrain, Wildfire};
use keshik_warband::{Order, Warband};

/// Where the players are, unless a menu is up.
fn riding(world: &World) -> Option<DVec2> {
    (*world.resource::<RunState>() == RunState::Riding).then(|| world.resource::<Party>().centre().place)
}

fn men_near(world: &World, range: f64, test: impl Fn(&Regiment) -> bool) -> u32 {
    let near =
        |regiment: &&Regiment| riding(world).is_some_and(|hero| regiment.place().distance(hero) < range);
    world
        .resource::<Regiments>()
        .iter()
        .filter(near)
        .filter(|regiment| test(regiment))
        .map(Regiment::men)
        .sum()
}

fn ordered(world: &mut World, test: fn(Order) -> bool) -> bool {
    let mut warbands = world.query::<&PerPlayer<Warband>>();
    warbands.iter(world).any(|warband| test(warband.order())) && men_near(world, 650.0, Regiment::stands) > 50
}

pub(super) fn ford(world: &mut World) -> bool {
    let wading =
        |regiment: &Regiment| world.resource::<Terrain>().at(regiment.place()).ground == Ground::Shallows;
    men_near(world, 480.0, |regiment| regiment.stands() && wading(regiment)) > 45
}

pub(super) fn fire(world: &mut World) -> bool {
    let near = |hero: DVec2| {
        world.resource::<Wildfire>().flames().filter(|(at, _)| at.distance(hero) < 550.0).count()
    };
    riding(world).is_some_and(|hero| near(hero) > 35)
}

pub(super) fn rout(world: &mut World) -> bool {
    men_near(world, 430.0, |regiment| !regiment.stands()) > 90
}

pub(super) fn volley(world: &mut World) -> bool {
    ordered(world, |order| matches!(order, Order::Volley { left: 0, .. }))
}

pub(super) fn charge(world: &mut World) -> bool {
    ordered(world, |order| matches!(order, Order::Charge { left: ..125, .. }))
}

pub(super) fn fork(world: &mut World) -> bool {
    let quest = world.resource::<Quest>();
    riding(world).is_some() && quest.task() == Task::Journey && quest.freed() > 0
}

/// Whether the players are well within a land.
pub(super) fn land<const LAND: usize>(world: &mut World) -> bool {
    let geography = world.resource::<Terrain>().geography();
    let within = |hero: DVec2| [-2500.0, 1500.0].map(|east| geography.blend(hero + DVec2::X * east).main());
    riding(world).is_some_and(|hero| within(hero) == [LAND; 2])
}

/// Whether a chest's relics are on offer.
pub(super) fn relics(world: &mut World) -> bool {
    world
        .query::<&PerPlayer<keshik_combat::Experience>>()
        .iter(world)
        .any(|experience| experience.is_from_chest())
}

/// Whether the warband is at grips with regiments that stand.
pub(super) fn front(world: &mut World) -> bool {
    men_near(world, 450.0, |regiment| regiment.stands() && !regiment.is_allied()) > 80
}
