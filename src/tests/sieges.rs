//! A campaign's fights: walls, officers' traits and the ring.

use bevy::{math::DVec2, prelude::*};
use keshik_campaign::Aftermath;
use keshik_enemies::{Regiments, Siege};
use keshik_run::{
    Battle, Corps, Engagement, Gesture, Layout, Leadership, Levy, Mode, Outcome, PerPlayer, Stat, Tactic,
};
use keshik_terrain::{Ground, Terrain};
use keshik_warband::Warband;

use super::scene::{Scene, land};

fn levy(kind: &str, men: u32) -> Levy {
    Levy { kind: kind.into(), men, veterans: 0 }
}

fn engaged(change: impl FnOnce(&mut Engagement), partners: usize) -> Scene {
    let mut engagement = Engagement {
        enemy: vec![levy("footman", 90)],
        riders: vec![levy("archers", 12), levy("lancers", 12)],
        health: 1.0,
        resolve: [1.0; 2],
        ..default()
    };
    change(&mut engagement);
    let mut scene = Scene::new(&[("landscapes.toml", &land(""))], |config| {
        (config.mode, config.engagement) = (Mode::Battle(Battle::new(90, 0)), Some(engagement));
        (config.perks, config.partners) = ([(Stat::Revivals, 999.0)].into(), vec![String::new(); partners]);
    });
    scene.input(0).cease_fire = true;
    scene.run(5);
    scene
}

fn besieged(engines: u8) -> Scene {
    engaged(|engagement| (engagement.layout, engagement.engines) = (Layout::Siege, engines), 0)
}

fn siege(scene: &mut Scene) -> Siege {
    scene.world().resource::<Siege>().clone()
}

#[test]
fn a_gate_bars_the_way_until_a_player_has_burnt_it() {
    let mut scene = besieged(0);
    let (gate, _) = siege(&mut scene).walls.ways()[0];
    let ground = |scene: &mut Scene| scene.world().resource::<Terrain>().at(gate).ground;
    assert_eq!(ground(scene.run(900)), Ground::Cliff);
    assert_ne!(ground(scene.move_to(gate - DVec2::X * 200.0).run(600)), Ground::Cliff);
}

#[test]
fn more_engines_make_a_breach_sooner() {
    let breached = [0, 1, 3].map(|engines| {
        let mut scene = besieged(engines);
        scene.input(0).order(default());
        siege(scene.run(1500)).walls.open[2]
    });
    assert_eq!(breached, [false, false, true]);
}

#[test]
fn a_feint_draws_the_garrison_out_of_its_gate() {
    let mut scene = besieged(0);
    let at = Some(scene.way_to_regiment());
    scene.input(0).order(Gesture { corps: Some(Corps::Bows), at, feint: true });
    let walls = siege(&mut scene).walls;
    let out = |scene: &mut Scene| {
        scene.world().resource::<Regiments>().iter().any(|own| own.stands() && !walls.contain(own.place))
    };
    assert!(out(scene.until(|scene, _| out(scene))) && siege(&mut scene).sallied);
}

#[test]
fn trapped_men_fight_on_and_run_once_there_is_a_way_out() {
    let mut scene = besieged(0);
    let place = scene.regiment(0).place;
    let captain = scene
        .world()
        .resource::<keshik_run::Crowd>()
        .nearest(place, 400.0, |_, foe| foe.captain)
        .unwrap()
        .1
        .entity;
    assert!(scene.fell(captain).run(900).regiment(0).stands());
    scene.world().resource_mut::<Siege>().harm[1] = 1.0;
    assert!(!scene.run(60).regiment(0).stands());
}

#[test]
fn a_trait_changes_how_an_order_is_carried_out() {
    let sent = |leader: Leadership| {
        let mut scene = engaged(|engagement| engagement.leaders[Corps::Lances as usize] = leader, 0);
        scene.input(0).order(Gesture {
            corps: Some(Corps::Lances),
            at: Some(Vec2::NEG_X * 2500.0),
            feint: false,
        });
        let ridden = -scene.run(120).warband().wings[1].standard.place.x;
        (ridden, scene.run(400).warband().wings[1].is_lying_low())
    };
    let (plain, gifted) = (sent(default()), sent(Leadership { pace: 0.25, hides: true, ..default() }));
    assert!(gifted.0 > plain.0 + 100.0 && gifted.1 && !plain.1, "{plain:?} {gifted:?}");
}

#[test]
fn a_ring_strikes_from_behind_and_frightens_a_wary_general_less() {
    let [fooled, wary] = [None, Some(Tactic::Ambush)].map(|wary| {
        let mut scene = engaged(
            |own| {
                (own.encircling, own.wary, own.enemy, own.resolve) =
                    (true, wary, vec![levy("rock", 30)], [90.0; 2])
            },
            0,
        );
        assert!(scene.run(60).warband().wings[1].standard.place.x > scene.regiment(0).place.x + 500.0);
        let at = Some(scene.way_to_regiment());
        scene.input(0).order(Gesture { corps: Some(Corps::Lances), at, feint: false });
        1.0 - scene.run(200).regiment(0).morale
    });
    assert!(fooled > wary * 1.5 && wary > 0.0, "{fooled} {wary}");
}

#[test]
fn two_players_share_the_wings_and_night_gives_the_whole_army_back() {
    let mut scene = engaged(|engagement| engagement.enemy = vec![levy("rock", 30)], 1);
    assert_eq!([0, 1].map(|player| scene.own::<PerPlayer<Warband>>(player).count()), [12, 12]);
    let aftermath = Aftermath::of(scene.run(Engagement::DAYLIGHT as u32 * 60 + 100).world()).unwrap();
    assert!(
        *scene.world().resource::<Outcome>() == Outcome::Died
            && aftermath.riders.values().all(|lost| *lost == 0)
    );
}

#[test]
fn a_column_comes_up_in_its_time_or_soon_after_the_first_has_broken_and_only_the_last_ends_the_fight() {
    let two = |engagement: &mut Engagement| {
        (engagement.enemy, engagement.columns) = (vec![levy("rock", 40)], vec![vec![levy("rock", 50)]])
    };
    let men =
        |scene: &mut Scene| scene.world().resource::<Regiments>().standing(keshik_enemies::Duty::Battle);
    let doom = |scene: &mut Scene| scene.world().resource_mut::<keshik_enemies::RegimentQueue>().doom();
    let mut scene = engaged(two, 0);
    scene.world().resource_mut::<keshik_enemies::RegimentQueue>().begin_battle(true);
    assert_eq!([5900, 200].map(|ticks| men(scene.run(ticks))), [40, 90]);

    let mut scene = engaged(two, 0);
    scene.world().resource_mut::<keshik_enemies::RegimentQueue>().begin_battle(true);
    doom(&mut scene);
    assert_eq!((men(scene.run(600)), *scene.world().resource::<Outcome>()), (0, Outcome::Running));
    assert_eq!(men(scene.run(700)), 50);
    doom(&mut scene);
    assert_eq!(*scene.run(600).world().resource::<Outcome>(), Outcome::Won);
}
