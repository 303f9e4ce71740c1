//! Each relic, and each rider's own rule, does what its text says.

use bevy::{math::DVec2, prelude::*};
use keshik_combat::{Build, Experience, Missiles, Offer, Tally};
use keshik_enemies::{Duty, Stance};
use keshik_riding::Spur;
use keshik_run::{
    Body, Choice, HazardKind, Health, PerPlayer, Player, Reward, Stat, Status, Telegraph, Telegraphs,
};
use keshik_terrain::{Ground, Terrain};
use keshik_warband::Strays;

use super::{
    scene::Scene,
    trial::{AHEAD, BEHIND, Riding::*},
};

/// A weapon that needs a gallop and someone ahead, and so is silent in most trials.
const QUIET: &str = "lance";

fn blow(scene: &mut Scene, kind: HazardKind, harm: f32) -> &mut Scene {
    let mut mark = Telegraph::default();
    (mark.kind, mark.place, mark.radius, mark.harm) = (kind, scene.own::<Body>(0).place, 30.0, harm);
    scene.world().resource_mut::<Telegraphs>().push(mark);
    scene.run(3)
}

fn hurt(scene: &mut Scene) -> &mut Scene {
    scene.run(1).own::<Health>(0).left = 20.0;
    scene
}

fn uphill(scene: &mut Scene) -> f32 {
    let terrain = scene.world().resource::<Terrain>();
    let places = (0..4000).map(|step| DVec2::new(f64::from(step) * 23.0, 1500.0));
    let slope = places.into_iter().find(|place| terrain.at(*place).descent(Vec2::X * 9.0) < -0.4).unwrap();
    scene.move_to(slope).top_speed()
}

fn spurs(scene: &mut Scene) -> f32 {
    (0..400)
        .filter(|_| {
            scene.input(0).spur = true;
            scene.run(1).own::<Spur>(0).bursting()
        })
        .count() as f32
}

fn weapons_taken(scene: &mut Scene) -> f32 {
    ["bow", "sabre", "fire"].into_iter().for_each(|key| _ = scene.give(key));
    scene.reward(Reward::Levels(Player::FIRST, 12));
    for _ in 0..30 {
        let offers = scene.run(1).own::<PerPlayer<Experience>>(0).offers().to_vec();
        let new = |offer: &Offer| matches!(offer, Offer::Weapon(key) if !["bow", "sabre", "fire", QUIET].contains(&key.as_str()));
        scene.input(0).choice =
            Some(offers.iter().position(new).map_or(Choice::Skip, |index| Choice::Take(index as u8)));
    }
    let armoury = scene.world().resource::<keshik_combat::Armoury>().clone();
    scene.own::<PerPlayer<Build>>(0).weapons(&armoury).count() as f32
}

fn free_wares(scene: &mut Scene) -> f32 {
    hurt(scene.visit_trader()).input(0).choice = Some(Choice::Take(0));
    scene.run(1).health()
}

/// Each with a weapon, a land, and a measure that the relic should raise.
const RELICS: [(&str, &str, &str, fn(&mut Scene) -> f32); 50] = [
    ("tinderbox", "bow", "", |s| s.ringed().most(Status::Burning, Halt)),
    ("naphtha", QUIET, "", |s| {
        s.place("rock", &[(200.0, 0.0)])
            .all(Status::Burning)
            .place("rock", &[(250.0, 0.0)])
            .most(Status::Afraid, Halt)
    }),
    ("forge_felt", QUIET, "", |s| blow(s, HazardKind::Fire, 50.0).health()),
    ("fire_shoes", QUIET, "grass = 1", |s| {
        s.go_to(Ground::Grass, 200.0)
            .place("rock", &[(0.0, 30.0)])
            .watch(Spur, |s| s.world().resource::<keshik_terrain::Wildfire>().flames().len() as f32)
    }),
    ("powder_keg", "bow", "", |s| {
        s.place("rock", &[(200.0, 0.0), (260.0, 60.0)]).all(Status::Burning).watch(Halt, |s| s.wounds()[1])
    }),
    ("copper_bit", "bow", "marsh = 1", |s| {
        s.go_to(Ground::Marsh, 200.0).place("rock", AHEAD).watch(Halt, |s| s.wounds()[2])
    }),
    ("otter_skin", QUIET, "river = 300", |s| s.go_to(Ground::Deep, 60.0).top_speed()),
    ("frost_charm", "bow", "marsh = 1", |s| {
        s.go_to(Ground::Marsh, 200.0).place("rock", AHEAD).most(Status::Tangled, Halt)
            * s.most(Status::Chilled, Halt)
    }),
    ("ice_pick", "bow", "", |s| s.place("rock", AHEAD).all(Status::Chilled).dealt(Halt)),
    ("iron_hooves", "falcon", "", |s| {
        s.place("post", &[(0.0, 30.0)])
            .all(Status::Tangled)
            .watch(Gallop, |s| s.world().resource::<Tally>().trampled as f32)
    }),
    ("sinew", "mace", "", |s| s.ringed().most(Status::Tangled, Halt)),
    ("victory_horn", QUIET, "", |s| {
        s.boost(Stat::Spur, -0.9).input(0).spur = true;
        s.run(200).rout(Vec2::X * 600.0).own::<Spur>(0).readiness()
    }),
    ("white_flag", QUIET, "", |s| s.rout(Vec2::X * 600.0).warband().count() as f32),
    ("feast_cup", QUIET, "", |s| hurt(s).rout(Vec2::X * 600.0).health()),
    ("demon_mask", "bow", "", |s| s.place("rock", BEHIND).most(Status::Afraid, Gallop)),
    ("captains_bane", "javelin", "", |s| s.faced().watch(Gallop, |s| s.wounds()[0])),
    ("black_standard", QUIET, "", |s| {
        1.0 - s
            .raise("rock", 30, Duty::Patrol, Vec2::new(600.0, 500.0), Vec2::X)
            .rout(Vec2::X * 600.0)
            .regiment(0)
            .morale()
    }),
    ("vulture_feather", "mace", "", |s| {
        s.boost(Stat::Might, 99.0)
            .rout(Vec2::X * 420.0)
            .boost(Stat::Reach, 3.0)
            .run(200)
            .world()
            .resource::<Tally>()
            .silver() as f32
    }),
    ("barbs", "bow", "", |s| s.ringed().most(Status::Bleeding, Halt)),
    ("wolf_tooth", "bow", "", |s| s.place("rock", AHEAD).all(Status::Bleeding).dealt(Halt)),
    ("red_thread", "mace", "", |s| {
        hurt(s).place("straw", &[(100.0, 0.0); 20]).boost(Stat::Flasks, -9.0).watch(Halt, Scene::health)
            - 20.0
    }),
    ("silk_reins", "caltrops", "", |s| {
        s.place("rock", &[(300.0, 0.0), (-300.0, 0.0), (0.0, 300.0), (0.0, -300.0)]).dealt(Wheel)
    }),
    ("iron_stirrup", QUIET, "", |s| blow(s, HazardKind::Axe, 60.0).health()),
    ("wind_horse", QUIET, "", Scene::top_speed),
    ("ibex_horn", QUIET, "hills = 1", uphill),
    ("felt_boots", QUIET, "marsh = 1", |s| s.go_to(Ground::Marsh, 60.0).top_speed()),
    ("thorn_spur", QUIET, "", spurs),
    ("bronze_mirror", QUIET, "", |s| {
        blow(s.ringed().run(1), HazardKind::Axe, 5.0).most(Status::Afraid, Halt)
    }),
    ("pike_breaker", "caltrops", "", |s| {
        s.raise("pikeman", 60, Duty::Patrol, Vec2::X * 330.0, Vec2::NEG_X).run(1).input(0).spur = true;
        s.run(25).health()
    }),
    ("wolf_pelt", QUIET, "grass = 1", |s| {
        s.go_to(Ground::Grass, 200.0).top_speed();
        s.raise("rock", 30, Duty::Patrol, Vec2::X * 900.0, Vec2::NEG_X).top_speed();
        f32::from(s.regiment(0).stance() == Stance::Hold)
    }),
    ("signal_flags", QUIET, "", |s| {
        s.recruit("lancers", 5).faced().run(60).order(Vec2::X * 200.0).home().run(100).warband().wings[1]
            .readiness()
    }),
    ("pitch_pot", QUIET, "", |s| {
        s.recruit("archers", 30)
            .raise("rock", 20, Duty::Patrol, Vec2::X * 900.0, Vec2::NEG_X)
            .run(2)
            .order(Vec2::X * 900.0)
            .most(Status::Burning, Halt)
    }),
    ("blood_oath", QUIET, "", |s| {
        blow(s.recruit("archers", 70).run(200), HazardKind::Axe, 500.0).health().max(0.0)
            * s.warband().lost() as f32
    }),
    ("catch_pole", "mace", "", |s| {
        s.boost(Stat::Reach, 3.0)
            .place("nag", &[(600.0, 0.0); 60])
            .watch(Halt, |s| s.world().resource::<Strays>().places().count() as f32)
    }),
    ("spirit_banner", QUIET, "", |s| {
        let place = s.recruit("lancers", 1).run(100).ringed().warband().places().next().unwrap();
        let mut mark = Telegraph::default();
        (mark.place, mark.radius, mark.harm) = (place, 30.0, 900.0);
        s.boost(Stat::Revivals, 9.0).world().resource_mut::<Telegraphs>().push(mark);
        s.most(Status::Afraid, Halt)
    }),
    ("forked_head", "bow", "", |s| s.place("rock", AHEAD).watch(Halt, |s| s.wounds()[1])),
    ("pack_saddle", QUIET, "", weapons_taken),
    ("twin_eagles", "bow", "", |s| s.place("rock", AHEAD).dealt(Halt)),
    ("paiza", QUIET, "", free_wares),
    ("scales", "bow", "", |s| s.reward(Reward::Silver(500)).place("rock", AHEAD).dealt(Halt)),
    ("temur", "mace", "", |s| {
        s.place("straw", &[(100.0, 0.0); 20]).place("rock", &[(-450.0, 0.0)]).dealt(Halt)
    }),
    ("saran", "caltrops", "", |s| s.faced().shaken(Spur)),
    ("bataar", QUIET, "", |s| {
        let from = s.faced().run(1).own::<Body>(0).place;
        s.world().resource_mut::<Missiles>().shoot(
            (Player::FIRST, keshik_run::Striker::Warband),
            5.0,
            from,
            keshik_combat::recipe::Mark { offset: Vec2::X * 200.0, velocity: Vec2::ZERO },
        );
        s.shaken(Halt)
    }),
    ("altan", "bow", "", |s| s.place("rock", &[(600.0, 0.0)]).dealt(Halt)),
    ("jochi", "bow", "", |s| s.place("runner", &[(200.0, 0.0)]).all(Status::Afraid).run(150).wounds()[0]),
    ("khutulun", "bow", "", |s| s.place("mail", AHEAD).dealt(Halt)),
    ("teb", QUIET, "", |s| blow(s.ringed().run(1), HazardKind::Axe, 5.0).dealt(Halt)),
    ("yusuf", QUIET, "", |s| s.place("nag", AHEAD).most(Status::Afraid, Halt)),
    ("oyuna", "caltrops", "", |s| {
        s.place("walker", &[(250.0, 0.0)])
            .all(Status::Tangled)
            .watch(Wheel, |s| s.enemies::<Body>()[0].velocity.length())
    }),
    ("gombo", QUIET, "", |s| s.ringed().most(Status::Chilled, Halt)),
];

#[test]
fn each_relic_and_each_riders_rule_raises_what_its_text_names() {
    let keys = crate::content().source("relics.toml").unwrap().listed::<toml::Table>().unwrap();
    assert_eq!(keys.into_iter().map(|(key, _)| key).collect::<Vec<_>>(), RELICS.map(|(key, ..)| key));
    let results = RELICS.map(|(key, weapon, relief, measure)| {
        let [mut with, mut without] = [(); 2].map(|()| Scene::trial(weapon, relief, &[]));
        (key, [with.give(key), without.run(1)].map(measure))
    });
    let failed: Vec<_> = results.into_iter().filter(|(_, [with, without])| *with <= without * 1.05).collect();
    assert!(failed.is_empty(), "{failed:?}");
}
