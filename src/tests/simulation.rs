//! Whole runs with no view.

use bevy::prelude::*;
use keshik_core::{Body, Hero, Mode, Obstacles, Outcome, Reins, Setup, Snapshot};

use super::loaded;
use crate::{bot::Bot, sim::Sim};

fn sim(seed: u64, mode: Mode, bot: Bot) -> Sim {
    let mut sim = Sim::new(loaded(), Setup::new(seed, mode), None);
    bot.build(&mut sim.app);
    sim
}

#[test]
fn a_thousand_enemies_around_a_still_hero_keep_apart() {
    let mut sim = sim(7, Mode::Horde(1000), Bot::Idle);
    for ticks in [600, 1800, 3600] {
        let report = sim.play(ticks);
        assert_eq!((report.enemies, report.outcome), (1000, Outcome::Running));
        assert!(report.overlap < 0.05, "{report:?}");
    }
}

#[test]
fn the_pressure_grows_past_a_thousand_and_riding_well_outlasts_standing_still() {
    let idle = sim(7, Mode::Endless, Bot::Idle).play(7200);
    assert_eq!(idle.outcome, Outcome::Died);
    let skilled = sim(7, Mode::Endless, Bot::Skilled).play(18_000);
    assert!(skilled.enemies_peak >= 1000 && skilled.ticks > 2 * idle.ticks, "{skilled:?}");
    assert!(skilled.kills > idle.kills);
}

#[test]
fn a_restored_run_goes_on_exactly_as_the_original() {
    let mut original = sim(3, Mode::Endless, Bot::Skilled);
    original.play(1800);
    let snapshot = Snapshot::take(original.app.world_mut());
    let mut restored = sim(99, Mode::Horde(50), Bot::Skilled);
    restored.play(10);
    snapshot.restore(restored.app.world_mut()).unwrap();
    assert_eq!(restored.play(3000).hash, original.play(3000).hash);
}

#[test]
fn trees_turn_the_horse_aside() {
    let mut sim = sim(7, Mode::Horde(0), Bot::Idle);
    sim.app.world_mut().resource_mut::<Reins>().steer(Vec2::X);
    for tick in 1..6000 {
        sim.app.update();
        let world = sim.app.world_mut();
        let hero = world.query_filtered::<&Body, With<Hero>>().single(world).unwrap().place;
        assert_eq!(world.resource::<Obstacles>().way_out(hero, 20.0), None, "inside a tree at tick {tick}");
        assert!(tick < 5999 || (hero.y != 0.0 && hero.x > 30_000.0), "{hero}");
    }
}
