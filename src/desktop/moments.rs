//! The moments of a ride that `shot` waits for.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{Boss, Regiment, Regiments};
use keshik_run::{Body, Health, Party, PerPlayer, Prompt, Tactic, Telegraphs};
use keshik_story::{Quest, Task};
use keshik_terrain::{Ground, Terrain, Wildfire};
use keshik_warband::{Warband, Wing};

/// Where the players are, unless a menu is up.
fn riding(world: &World) -> Option<DVec2> {
    world.resource::<Party>().asked().is_none().then(|| world.resource::<Party>().centre().place)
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

fn ordered(world: &mut World, test: fn(&Wing) -> bool) -> bool {
    let mut warbands = world.query::<&PerPlayer<Warband>>();
    warbands.iter(world).any(|warband| warband.wings.iter().any(test))
        && men_near(world, 900.0, Regiment::stands) > 50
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
    men_near(world, 900.0, |regiment| !regiment.stands() && (70..100).contains(&regiment.since)) > 50
}

pub(super) fn volley(world: &mut World) -> bool {
    ordered(world, |wing| wing.volley().is_some_and(|(_, tick)| tick > 20))
}

pub(super) fn charge(world: &mut World) -> bool {
    struck(world, |tactic| !matches!(tactic, Tactic::Volley | Tactic::Lance | Tactic::Banner))
}

pub(super) fn fork(world: &mut World) -> bool {
    let quest = world.resource::<Quest>();
    riding(world).is_some() && quest.task() == Task::Journey && quest.objectives_won() > 0
}

/// Whether the players are well within a land.
pub(super) fn land<const LAND: usize>(world: &mut World) -> bool {
    let geography = world.resource::<Terrain>().geography();
    let within = |hero: DVec2| [-2500.0, 1500.0].map(|east| geography.blend(hero + DVec2::X * east).main());
    riding(world).is_some_and(|hero| within(hero) == [LAND; 2])
}

/// What a player is being asked, if anything.
pub(super) fn prompt(world: &World) -> Option<Prompt> {
    world.resource::<Party>().asked().map(|(_, prompt)| prompt)
}

/// Whether the warband is at grips with regiments that stand.
pub(super) fn front(world: &mut World) -> bool {
    men_near(world, 450.0, |regiment| regiment.stands() && !regiment.is_allied()) > 80
}

/// Whether a boss is close by, with less than this share of his health.
fn boss_near(world: &mut World, share: f32) -> bool {
    let Some(hero) = riding(world) else { return false };
    let mut bosses = world.query_filtered::<(&Body, &Health), With<Boss>>();
    bosses.iter(world).any(|(boss, health)| health.share() < share && hero.distance(boss.place) < 430.0)
}

/// Whether a wounded boss's telegraphs are about to strike.
pub(super) fn boss_attacks(world: &mut World) -> bool {
    let telegraphs = world.resource::<Telegraphs>().iter();
    telegraphs.filter(|telegraph| (30..telegraph.fuse).contains(&telegraph.age)).count() >= 6
        && boss_near(world, 0.9)
}

/// Whether there is both a boss and a front to see: the warband is with its player, and a regiment is close by.
pub(super) fn clash(world: &mut World) -> bool {
    men_near(world, 620.0, |regiment| regiment.stands() && !regiment.is_allied()) > 60
        && ordered(world, |wing| wing.order.target().is_some())
        && boss_near(world, 0.6)
}

/// Whether such a tactic struck a regiment near the players a third of a second ago.
fn struck(world: &World, test: fn(Tactic) -> bool) -> bool {
    let now = world.resource::<keshik_run::Clock>().tick();
    men_near(world, 1100.0, |regiment| {
        regiment.blow.is_some_and(|(tactic, tick)| test(tactic) && now == tick + 20)
    }) > 15
}

pub(super) fn flank(world: &mut World) -> bool {
    struck(world, |tactic| matches!(tactic, Tactic::Flank | Tactic::Rear))
}

pub(super) fn ambush(world: &mut World) -> bool {
    struck(world, |tactic| tactic == Tactic::Ambush)
}

pub(super) fn finale(world: &mut World) -> bool {
    world.resource::<Quest>().task() == Task::Warlord && charge(world)
}
