//! Whole runs with no view.

use bevy::prelude::*;
use keshik_bot::Bot;
use keshik_run::{
    Body, Boosts, Choices, Hero, Mode, Obstacles, Outcome, PerPlayer, PlayerInput, Prompt, RunConfig, Stat,
};
use keshik_story::{Quest, Task};
use keshik_warband::Warband;

use super::loaded;
use crate::sim::Sim;

fn sim(seed: u64, mode: Mode, bot: Bot) -> Sim {
    let mut sim = Sim::new(loaded(), None, false);
    sim.start(RunConfig::new(seed, mode), bot);
    sim
}

/// An empty plain, and the input in the test's own hands.
fn alone() -> Sim {
    let mut sim = Sim::new(loaded(), None, false);
    sim.begin(RunConfig::new(7, Mode::Horde(0)));
    sim
}

fn own<C: Component<Mutability = bevy::ecs::component::Mutable>>(sim: &mut Sim) -> Mut<'_, C> {
    let world = sim.app.world_mut();
    world.query_filtered::<&mut C, With<Hero>>().single_mut(world).unwrap()
}

fn hero(sim: &mut Sim) -> Body {
    *own(sim)
}

#[test]
fn a_horde_around_a_still_hero_keeps_apart() {
    for (count, most) in [(1000, 0.05), (20_000, 0.1)] {
        let mut sim = sim(7, Mode::Horde(count), Bot::Idle);
        for ticks in [600, 1800, 3600] {
            let report = sim.play(ticks);
            assert_eq!((report.enemies, report.outcome), (count as usize, Outcome::Running));
            assert!(report.overlap < most, "{report:?}");
        }
    }
}

#[test]
fn standing_still_loses_at_once_and_a_story_can_be_won_against_thousands() {
    assert_eq!(sim(7, Mode::Story, Bot::Idle).play(7200).outcome, Outcome::Died);
    let mut config = RunConfig::new(2, Mode::Story);
    config.perks = Boosts::from([(Stat::Revivals, 99.0), (Stat::Might, -0.3)]);
    let mut sim = Sim::new(loaded(), None, false);
    let report = sim.start(config, Bot::Skilled).play(120_000);
    let warband = own::<PerPlayer<Warband>>(&mut sim);
    assert!(
        warband.count() as u32 + warband.lost() > 150 && warband.peak() > 100,
        "{} at most, in {report:?}",
        warband.peak()
    );
    assert_eq!((report.outcome, report.camps), (Outcome::Won, 10), "{report:?}");
    assert!(report.kills >= 3000 && report.level > 20, "{report:?}");
}

#[test]
fn an_endless_ride_goes_on_after_the_warlord() {
    let mut config = RunConfig::new(2, Mode::Endless);
    config.perks =
        [(Stat::Revivals, 99.0), (Stat::Might, 50.0), (Stat::Storming, 99.0), (Stat::Speed, 1.0)].into();
    let mut sim = Sim::new(loaded(), None, false);
    sim.start(config, Bot::Skilled);
    let objectives_won = [Task::Warlord, Task::Journey].map(|task| {
        (0..60_000).find(|_| {
            keshik_run::step(sim.app.world_mut());
            sim.app.world().resource::<Quest>().task() == task
        })?;
        Some(sim.app.world().resource::<Quest>().objectives_won())
    });
    assert_eq!((objectives_won, sim.play(0).outcome), ([Some(10); 2], Outcome::Running));
}

#[test]
fn a_complete_build_gains_its_levels_without_stopping() {
    let (mut sim, mut config) = (Sim::new(loaded(), None, false), RunConfig::new(7, Mode::Story));
    config.perks = [(Stat::Levels, 90.0)].into();
    sim.start(config, Bot::Skilled);
    let halted = |_: &u32| {
        keshik_run::step(sim.app.world_mut());
        own::<Choices>(&mut sim).current() == Some(Prompt::LevelUp)
    };
    let stops = (0..300).filter(halted).count();
    assert!((20..30).contains(&stops) && sim.play(0).level == 91, "{stops}");
}

#[test]
fn three_hundred_riders_keep_up_and_keep_apart_through_wheels() {
    let mut sim = alone();
    let drawn_up =
        own::<PerPlayer<Warband>>(&mut sim).places().map(|place| place.length() as f32).fold(0.0, f32::max);
    for second in 1..=40u16 {
        let mut input = own::<PerPlayer<PlayerInput>>(&mut sim);
        input.steer(Vec2::from_angle(f32::from(second / 2) * 2.2) * f32::from(second % 9 != 0));

        sim.play(u32::from(second) * 60);
        let (hero, places): (_, Vec<_>) =
            (hero(&mut sim), own::<PerPlayer<Warband>>(&mut sim).places().collect());
        let crowded = places
            .iter()
            .filter(|place| places.iter().filter(|other| other.distance(**place) < 20.0).count() > 1)
            .count();
        let furthest = places.iter().map(|place| hero.offset_to(*place).length()).fold(0.0, f32::max);

        assert!(
            places.len() == 300 && crowded < 15 && furthest < drawn_up * 1.6,
            "second {second}: {crowded} crowded, {furthest} away"
        );
    }
}

#[test]
fn trees_turn_the_horse_aside() {
    let mut sim = alone();
    own::<PerPlayer<PlayerInput>>(&mut sim).steer(Vec2::X);
    for tick in 1..6000 {
        sim.app.update();
        let hero = hero(&mut sim).place;
        assert_eq!(
            sim.app.world().resource::<Obstacles>().way_out(hero, 20.0),
            None,
            "inside a tree at tick {tick}"
        );
        assert!(tick < 5999 || (hero.y != 0.0 && hero.x > 30_000.0), "{hero}");
    }
}
