//! Each rank adds its rule, and the rank below it does not have that.

use bevy::prelude::*;
use keshik_combat::Loot;
use keshik_enemies::{Boss, Duty, Regiments};
use keshik_run::{Health, Mode, RankRule, RunConfig, Stat, Telegraphs};
use keshik_story::Quest;

use super::{scene::Scene, trial::Riding::*};

fn storms(scene: &mut Scene) -> f32 {
    let mut sim = crate::sim::Sim::new(super::loaded(), None, false);
    let mut config = RunConfig::new(7, Mode::Horde(0));
    config.rank = scene.world().resource::<RunConfig>().rank;
    sim.begin(config);
    let mut scene = Scene(sim);
    (0..6000)
        .filter(|_| scene.ride(1).world().resource::<Telegraphs>().iter().any(|mark| mark.age == 1))
        .count() as f32
}

fn champions(scene: &mut Scene) -> f32 {
    let mut sim = crate::sim::Sim::new(super::loaded(), None, false);
    let mut config = RunConfig::new(7, Mode::Story);
    (config.rank, config.perks) =
        (scene.world().resource::<RunConfig>().rank, [(Stat::Revivals, 99.0)].into());
    sim.start(config, keshik_bot::Bot::Skilled)
        .play_while(|world| world.resource::<Quest>().goal().is_none());
    let mut scene = Scene(sim);
    let world = scene.ride(3).world();
    world.query::<&Boss>().iter(world).count() as f32
}

/// Each with a measure that its rule raises.
const RULES: [fn(&mut Scene) -> f32; 10] = [
    storms,
    |s| {
        s.raise("sheep", 30, Duty::Patrol, Vec2::X * 2000.0, Vec2::X);
        s.enemies::<Health>().iter().filter(|health| health.full < 20.0).count() as f32
    },
    |s| {
        s.boost(Stat::Flasks, 999.0)
            .boost(Stat::Plunder, -9.0)
            .boost(Stat::Reach, 3.0)
            .place("straw", &[(600.0, 0.0); 30])
            .watch(Halt, |_| 0.0);
        1.0 / s.world().resource::<Loot>().places().count() as f32
    },
    |s| {
        1.0 - s.raise("pikeman", 90, Duty::Patrol, Vec2::X * 2400.0, Vec2::X).ride(100).regiment(0).facing().x
    },
    champions,
    |s| 1.0 - s.rout(Vec2::X * 900.0).world().resource::<Regiments>().broken() as f32,
    |s| {
        s.raise("footman", 30, Duty::Patrol, Vec2::X * -700.0, Vec2::X).input(0).steer(Vec2::X * 0.5);
        s.ride(400).regiment(0).order()
    },
    |s| {
        s.boost(Stat::Revivals, 99.0)
            .place("ogre", &[(400.0, 0.0)])
            .watch(Halt, |s| s.world().resource::<Telegraphs>().len() as f32)
    },
    |s| {
        s.give("war_drums")
            .boost(Stat::Might, -9.0)
            .boost(Stat::Haste, 9.0)
            .faced()
            .until(|_, faced| !faced.stands());
        s.move_to(bevy::math::DVec2::X * -1500.0).ride(400).regiment(0).men() as f32
    },
    |s| 101.0 - s.place("thorn", &[(0.0, 0.0)]).ride(70).own::<Health>(0).full,
];

#[test]
fn each_rank_adds_its_rule() {
    let results = (1..).zip(RULES).map(|(rank, measure)| {
        let measured = [rank, rank - 1].map(|rank| {
            let mut scene = Scene::trial("mace", "", &[]);
            scene.world().resource_mut::<RunConfig>().rank = rank;
            measure(&mut scene)
        });
        (RankRule::ALL[usize::from(rank) - 1], measured)
    });
    let failed: Vec<_> = results.filter(|(_, [with, without])| *with <= without * 1.2).collect();
    assert!(failed.is_empty(), "{failed:?}");
}
