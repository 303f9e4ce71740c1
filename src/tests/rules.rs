//! The rules of a fight, one at a time.

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, Experience, Guard, Loot, Offer, Tally};
use keshik_enemies::Boss;
use keshik_riding::Spur;
use keshik_run::{Body, Choice, Health, Levels, Outcome, PerPlayer, Player, Prompt, Stat, Telegraphs};

use super::scene::{Scene, UNARMED};

#[test]
fn an_enemys_shield_turns_a_shot_from_the_front_and_not_from_behind() {
    let mut scene = Scene::armed("deliver = 'burst'\nhit = ['damage', { shove = 1 }]", 1, &[]);
    // Both face right.
    assert_eq!(scene.place("wall", &[(-100.0, 0.0), (100.0, 0.0)]).run(70).wounds(), [2.0, 10.0]);
}

#[test]
fn a_players_shield_takes_blows_first_and_recharges_when_they_stop() {
    let mut scene =
        Scene::new(&[], |config| config.perks = [(Stat::Shield, 30.0), (Stat::Might, -9.0)].into());
    scene.run(600).place("thorn", &[(0.0, 0.0)]).run(35);
    assert_eq!((scene.own::<PerPlayer<Guard>>(0).shield(), scene.own::<Health>(0).left), (0.0, 90.0));
    scene.own::<Body>(0).place.x = 900.0;
    assert_eq!(scene.run(280).own::<PerPlayer<Guard>>(0).shield(), 0.0);
    assert_eq!(scene.run(220).own::<PerPlayer<Guard>>(0).shield(), 30.0);
}

#[test]
fn the_spur_carries_a_player_unharmed_tramples_and_must_recover() {
    let mut scene = Scene::armed(UNARMED, 1, &[]);
    scene.place("thorn", &[(260.0, 0.0)]).input(0).spur = true;
    assert!(scene.run(20).wounds()[0] > 0.0 && scene.own::<Health>(0).share() == 1.0);
    scene.run(20).input(0).spur = true;
    assert!(!scene.run(1).own::<Spur>(0).bursting());
}

#[test]
fn a_press_holds_a_horse_unless_it_is_spurred() {
    let speed = |men: usize, spurred: bool| {
        let mut scene = Scene::armed(UNARMED, 1, &[]);
        scene.input(0).steer(Vec2::X);
        scene.run(200).input(0).spur = spurred;
        let around = [(60.0, -30.0), (60.0, 30.0), (85.0, 0.0), (125.0, 20.0)];
        scene.place("footman", &around[..men]).run(8).own::<Body>(0).ground_speed()
    };
    assert!(
        speed(2, false) > 540.0 && speed(4, false) < 420.0 && speed(4, true) > 540.0,
        "{}",
        speed(4, false)
    );
}

#[test]
fn a_boss_gains_an_attack_as_it_weakens() {
    let most_telegraphs = |health: f32| {
        let mut scene = Scene::armed(UNARMED, 1, &[]);
        scene.own::<PerPlayer<keshik_run::Boosts>>(0).add(&[(Stat::Revivals, 99.0)].into(), 1.0);
        let world = scene.place("ogre", &[(400.0, 0.0)]).world();
        let mut boss = world.query_filtered::<&mut Health, With<Boss>>().single_mut(world).unwrap();
        boss.left = boss.full * health;
        (0..900).map(|_| scene.run(1).world().resource::<Telegraphs>().len()).max().unwrap()
    };
    assert_eq!([most_telegraphs(0.6), most_telegraphs(0.4)], [8, 30]);
}

#[test]
fn the_fallen_drop_beads_that_fly_to_a_near_player_and_lie_still_for_a_far_one() {
    let mut scene = Scene::armed("deliver = 'burst'\nhit = ['damage']", 1, &[]);
    scene.place("straw", &[(100.0, 0.0), (-280.0, 0.0)]).run(120);
    let (armoury, lying) = (
        scene.world().resource::<Armoury>().clone(),
        scene.world().resource::<Loot>().places().collect::<Vec<_>>(),
    );
    assert!(scene.world().resource::<Tally>().kills == 2 && lying.iter().any(|place| place.x == -280.0));
    assert_eq!(scene.own::<PerPlayer<Experience>>(0).share(&armoury, Levels(0)), 3.0 / 16.0);
}

#[test]
fn a_weapon_at_its_last_level_evolves_only_with_its_passive() {
    let evolves = |takes_quiver: bool| {
        let mut scene = Scene::new(&[], |config| config.perks = [(Stat::Levels, 70.0)].into());
        for _ in 0..150 {
            let offers = scene.run(1).own::<PerPlayer<Experience>>(0).offers().to_vec();
            let wanted = |offer: &Offer| match offer {
                Offer::Weapon(key) => key == "bow",
                Offer::Passive(key) => takes_quiver && key == "quiver",
                _ => false,
            };
            scene.input(0).choice =
                Some(offers.iter().position(wanted).map_or(Choice::Skip, |index| Choice::Take(index as u8)));
        }
        let armoury = scene.world().resource::<Armoury>().clone();
        scene
            .own::<PerPlayer<Build>>(0)
            .weapons(&armoury)
            .map(|bow| (bow.level, bow.name.to_owned()))
            .next()
            .unwrap()
    };
    assert_eq!([evolves(false), evolves(true)], [(5, "Horn bow".into()), (6, "Parthian storm".into())]);
}

fn pair() -> Scene {
    Scene::new(&[], |config| {
        (config.partners, config.perks) = (vec!["saran".into()], [(Stat::Might, -9.0)].into())
    })
}

#[test]
fn each_player_has_their_own_level_up_and_takes_it_in_any_order() {
    let mut scene = pair();
    (0..2).for_each(|player| scene.own::<PerPlayer<Experience>>(player).grant(1));
    let levels = |scene: &mut Scene| [0, 1].map(|player| scene.own::<PerPlayer<Levels>>(player).0.0);
    assert_eq!([0, 1].map(|player| scene.run(2).prompt(player)), [Some(Prompt::LevelUp); 2]);
    for (chooser, after) in [(1, [0, 1]), (1, [0, 1]), (0, [1, 1])] {
        scene.input(chooser).choice = Some(Choice::Take(0));
        assert_eq!(levels(scene.run(1)), after);
    }
}

#[test]
fn a_fallen_player_is_picked_up_by_riding_past_and_the_run_ends_only_when_all_have_fallen() {
    let mut scene = pair();
    let fell = |scene: &mut Scene, player: usize| {
        let mut blow = keshik_run::Telegraph::default();
        (blow.place, blow.radius, blow.harm) = (scene.own::<Body>(player).place, 20.0, 999.0);
        scene.world().resource_mut::<Telegraphs>().push(blow);
        (
            scene.run(200).world().resource::<keshik_run::Party>().standing().count(),
            *scene.world().resource::<Outcome>(),
        )
    };
    scene.own::<Body>(0).place.x = -500.0;
    assert_eq!(fell(&mut scene, 1), (1, Outcome::Running));
    scene.input(0).steer(Vec2::X);
    assert!((0.3..0.5).contains(&scene.run(100).own::<Health>(1).share()));
    scene.input(0).steer(Vec2::ZERO);
    scene.run(300);
    assert_eq!([fell(&mut scene, 0), fell(&mut scene, 1)], [(1, Outcome::Running), (0, Outcome::Died)]);
}

#[test]
fn players_who_ride_apart_stay_within_one_screen() {
    let mut scene = pair();
    [Vec2::X, Vec2::NEG_X].into_iter().enumerate().for_each(|(player, way)| scene.input(player).steer(way));
    let apart = scene.run(900).own::<Body>(0).place.x - scene.own::<Body>(1).place.x;
    assert!((1500.0..1760.0).contains(&apart), "{apart}");
}

#[test]
fn a_hit_names_its_player_and_more_players_draw_a_larger_horde() {
    let mut scene = pair();
    scene.input(0).cease_fire = true;
    scene.input(1).steer(Vec2::X);
    let dealt = scene.place("post", &[(600.0, 70.0)]).run(100).world().resource::<Tally>().dealt.clone();
    assert!(!dealt.is_empty() && dealt.keys().all(|(player, _)| *player == Player::ALL[1]), "{dealt:?}");

    let waves = super::scene::content(&[])
        .source("waves.toml")
        .unwrap()
        .text()
        .replace("alive = 0\narrivals = 0", "alive = 200\narrivals = 900");
    let alive = |partners: usize| {
        Scene::new(&[("waves.toml", &waves)], |config| config.partners = vec![String::new(); partners])
            .run(60)
            .wounds()
            .len()
            / 20
    };
    assert_eq!([alive(0), alive(3)], [10, 28]);
}
