//! What regiments do by themselves: in a melee, far from the players, and once they have broken.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{Duty, General, RegimentQueue, Regiments, Stance};
use keshik_run::{Body, Incident, Stat};

use super::scene::{Scene, UNARMED};

#[test]
fn the_side_that_is_losing_a_melee_gives_ground_and_is_seen_to_waver_before_it_breaks() {
    let mut scene =
        Scene::new(&[], |config| config.mode = keshik_run::Mode::Battle(keshik_run::Battle::new(900, 900)));
    scene.boost(Stat::Revivals, 999.0).run(2).move_to(DVec2::Y * 3000.0).gesture(default());
    let (mut backing, mut pressing) = (0, 0);
    while scene.ride(10).world().resource::<Regiments>().iter().all(|own| own.stands()) {
        let regiments = scene.world().resource::<Regiments>();
        for own in regiments.iter().filter(|own| own.morale < 0.45 && own.stance == Stance::Advance) {
            *if own.velocity.dot(own.facing) < 0.0 { &mut backing } else { &mut pressing } += 1;
        }
    }
    assert!(backing > pressing, "{backing} {pressing}");
    assert!(scene.heard(Incident::Wavering) || scene.heard(Incident::Faltering));
}

#[test]
fn men_who_steer_only_now_and_then_far_from_the_players_keep_their_ranks_and_their_pace() {
    let [near, far] = [2300.0, 4000.0].map(|north| {
        let mut scene = Scene::with("", 7, UNARMED);
        let from = scene.own::<Body>(0).place - DVec2::new(400.0, north);
        let mut spawn = keshik_enemies::RegimentSpawn::new("walker", 60, Duty::Guard, from, Vec2::X);
        spawn.post = from + DVec2::X * 850.0;
        scene.world().resource_mut::<RegimentQueue>().raise(spawn);
        let bodies = scene.ride(240).enemies::<Body>();
        bodies.into_iter().map(|body| (body.place - from).as_vec2()).collect::<Vec<_>>()
    });
    let marched = near.iter().sum::<Vec2>() / 60.0;
    assert!(marched.x > 300.0 && near != far, "{marched}");
    let apart = near.iter().zip(&far).map(|(near, far)| near.distance(*far)).fold(0.0, f32::max);
    assert!(apart < 15.0, "{apart}");
}

#[test]
fn the_routed_rally_where_they_have_run_to_unless_they_are_pursued() {
    for pursued in [false, true] {
        let mut scene = Scene::with("", 7, UNARMED);
        scene.under(General::Boar).raise("walker", 20, Duty::Battle, Vec2::X * 900.0, Vec2::NEG_X).ride(20);
        let crowd = scene.world().resource::<keshik_run::Crowd>();
        let captain = crowd.nearest(DVec2::X * 900.0, 600.0, |_, foe| foe.captain).unwrap().1.entity;
        scene.fell(captain).move_to(DVec2::X * -4000.0).until(|_, regiment| !regiment.stands());
        let broke = scene.regiment(0).place;
        let men = scene.ride(u32::from(keshik_enemies::FLIGHT) - 5).enemies::<Body>();
        let run = Body::mean(men.iter()).place;
        if pursued {
            scene.move_to(run + DVec2::NEG_X * 250.0);
        }
        let after = scene.ride(60).regiment(0);
        assert_eq!((after.stands(), scene.heard(Incident::Rallied)), (!pursued, !pursued));
        assert!(pursued || after.place.distance(run) < 200.0 && run.distance(broke) > 500.0);
    }
}

#[test]
fn a_battle_that_neither_side_can_end_is_lost_by_the_smaller_army() {
    use keshik_run::Outcome;

    let armies = "[still]\nland = 0\nlayout = 'lines'\nodds = 0.5\nenemy = [{ kind = 'rock' }]\nallied = [{ kind = 'rock' }]";
    for (allies, outcome) in [(30, Outcome::Died), (90, Outcome::Won)] {
        let mut scene = Scene::new(&[("battles.toml", armies)], |config| {
            config.mode = keshik_run::Mode::Battle(keshik_run::Battle::new(60, allies));
        });
        scene.move_to(DVec2::X * -2500.0).ride(26_000);
        assert_eq!(*scene.world().resource::<Outcome>(), Outcome::Running);
        assert_eq!(*scene.ride(3000).world().resource::<Outcome>(), outcome);
    }
}

#[test]
fn a_remnant_breaks_however_resolute_it_is() {
    let mut scene = Scene::with("", 7, UNARMED);
    scene.raise("thorn", 17, Duty::Patrol, Vec2::X * 3000.0, Vec2::NEG_X).ride(2);
    let stands = [14, 1].map(|fallen| {
        for _ in 0..fallen {
            let crowd = scene.world().resource::<keshik_run::Crowd>();
            let man = crowd.nearest(DVec2::X * 3000.0, 4000.0, |_, foe| !foe.captain).unwrap().1.entity;
            scene.fell(man);
        }
        scene.regiment(0).stands()
    });
    assert_eq!(stands, [true, false]);
}
