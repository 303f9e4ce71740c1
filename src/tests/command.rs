//! Orders, generals, the player's own blows, and the rhythm of a ride.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{Duty, General, Part, RegimentQueue, Regiments, Stance};
use keshik_run::{Body, Corps, Gesture, Incident, Order, PerPlayer, Prompt, Rhythm, Stat, Tactic, Target};
use keshik_terrain::{Crossroads, Ground, Terrain};

use super::{
    scene::{Heard, Scene, UNARMED},
    tactics::lancers,
};

impl Scene {
    pub(super) fn gesture(&mut self, gesture: Gesture) -> [Order; 3] {
        self.input(0).order(gesture);
        self.ride(1).warband().wings.map(|wing| wing.order)
    }

    pub(super) fn heard(&mut self, incident: Incident) -> bool {
        self.world().resource::<Heard>().0.contains(&incident)
    }

    pub(super) fn under(&mut self, general: General) -> &mut Self {
        self.world().resource_mut::<RegimentQueue>().appoint(general);
        self.boost(Stat::Revivals, 999.0).run(1)
    }
}

fn two_wings() -> Scene {
    let mut scene = Scene::with("", 7, UNARMED);
    scene.boost(Stat::Revivals, 999.0).recruit("archers", 12).recruit("lancers", 12).ride(120);
    scene
}

#[test]
fn what_is_pointed_at_decides_the_order_and_a_tap_finds_the_opening() {
    use Order::*;
    let (mut scene, at) = (two_wings(), |x: f32, y: f32| Gesture { at: Some(Vec2::new(x, y)), ..default() });
    scene.raise("rock", 40, Duty::Patrol, Vec2::X * 800.0, Vec2::NEG_X).raise(
        "rock",
        40,
        Duty::Patrol,
        Vec2::X * -1300.0,
        Vec2::NEG_X,
    );
    let [front, rear] = [1, 2].map(Target::Regiment);
    assert_eq!(scene.gesture(default()), [Follow, Charge(rear), Follow]);
    assert_eq!(scene.gesture(at(800.0, 0.0)), [Harass(front), Charge(rear), Follow]);
    assert_eq!(scene.gesture(at(20.0, 0.0)), [Follow; 3]);
    assert_eq!(scene.gesture(at(0.0, 800.0)), [Follow, Wait(DVec2::Y * 800.0), Follow]);
    assert_eq!(
        scene.gesture(Gesture { corps: Some(Corps::Bows), ..at(0.0, -800.0) })[0],
        Wait(DVec2::Y * -800.0)
    );
}

#[test]
fn bows_that_circle_one_regiment_of_a_line_keep_out_of_the_others() {
    let mut scene = two_wings();
    for y in [0.0, -560.0, 560.0] {
        scene.raise("rock", 40, Duty::Patrol, Vec2::new(1100.0, y), Vec2::NEG_X);
    }
    scene.gesture(Gesture { corps: Some(Corps::Bows), at: Some(Vec2::X * 1100.0), ..default() });
    for _ in 0..50 {
        let bows = scene.ride(10).warband().wings[0];
        assert_eq!(bows.order, Order::Harass(Target::Regiment(1)));
        let regiments = scene.world().resource::<Regiments>();
        let gap = regiments.iter().map(|regiment| regiment.gap(bows.standard.place)).fold(f32::MAX, f32::min);
        assert!(gap > 150.0, "{gap}");
    }
}

#[test]
fn a_regiment_faces_the_wing_that_pins_it_and_the_other_takes_its_flank() {
    let mut scene = two_wings();
    scene
        .raise("walker", 60, Duty::Patrol, Vec2::X * 1300.0, Vec2::NEG_X)
        .order(Vec2::new(1300.0, 1150.0))
        .order(Vec2::X * 1300.0)
        .ride(330);
    let way = scene.way_to_regiment();
    scene.order(way).home();
    assert!(
        scene.heard(Incident::Blow(Tactic::Flank)) || scene.heard(Incident::Blow(Tactic::Rear)),
        "{:?}",
        scene.world().resource::<Heard>().0
    );
    let regiments = scene.world().resource::<Regiments>();
    assert_eq!((regiments.broken, regiments.earned), (1, 1));
}

#[test]
fn a_wing_that_loses_too_many_comes_back_and_says_so() {
    let mut scene = lancers("", 7, 12, |scene| scene.find(Ground::Plain, 300.0));
    scene.raise("spike", 12, Duty::Patrol, Vec2::X * 1500.0, Vec2::NEG_X).order(Vec2::X * 1500.0).home();
    assert!(
        scene.heard(Incident::Shaken)
            && scene.warband().count() > 0
            && scene.warband().wings[1].readiness() < 1.0,
        "{:?}",
        scene.world().resource::<Heard>().0
    );
}

#[test]
fn a_wing_is_warned_of_a_river_and_swims_it_only_when_it_was_sent_over() {
    let land = Scene::on("river = 260", 7).world().resource::<Terrain>().geography().clone();
    let deep = (1..).find_map(|column| land.ford(Crossroads { column, lane: 0 })).unwrap() + DVec2::Y * 900.0;
    let mut scene = lancers("river = 260", 7, 12, |_| deep - DVec2::X * 1100.0);
    scene.raise("rock", 30, Duty::Patrol, Vec2::X * 2200.0, Vec2::X);
    let warning = |planner: keshik_warband::Planner,
                   player: Single<(&Body, &PerPlayer<keshik_warband::Warband>)>| {
        planner
            .plan(player.1, player.0.place, Gesture { at: Some(Vec2::X * 2200.0), ..default() })
            .and_then(|plan| plan.warning)
    };
    assert_eq!(scene.world().run_system_cached(warning).unwrap(), Some(keshik_warband::Warning::River));
    assert!(scene.order(Vec2::X * 2200.0).home().regiment(0).blow.is_some());
}

#[test]
fn the_ox_takes_a_bait_once_and_the_boar_again() {
    let drawn = [General::Ox, General::Boar].map(|general| {
        let mut scene = two_wings();
        scene.under(general).raise("runner", 60, Duty::Battle, Vec2::X * 1200.0, Vec2::NEG_X);
        [(); 2].map(|()| {
            let at = Some(scene.way_to_regiment());
            scene.gesture(Gesture { at, feint: true, corps: Some(Corps::Bows) });
            let chased = (0..300).any(|_| scene.ride(1).regiment(0).stance() == Stance::Chase);
            let place = scene.home().regiment(0).place - DVec2::X * 1600.0;
            scene.move_to(place).ride(300);
            chased
        })
    });
    assert_eq!(drawn, [[true, false], [true, true]]);
}

#[test]
fn a_reserve_waits_until_the_line_wavers() {
    let mut scene = Scene::with("", 7, UNARMED);
    scene.under(General::Ox);
    [(700.0, 0.0), (700.0, 700.0), (1500.0, 0.0)]
        .into_iter()
        .for_each(|at| _ = scene.raise("footman", 40, Duty::Battle, at.into(), Vec2::NEG_X));
    assert_eq!([1, 2].map(|number| scene.ride(60).regiment(number).part), [Part::FlankGuard, Part::Reserve]);
    let place = scene.regiment(0).place;
    let captain = scene
        .world()
        .resource::<keshik_run::Crowd>()
        .nearest(place, 300.0, |_, foe| foe.captain)
        .unwrap()
        .1
        .entity;
    assert!(
        scene.fell(captain).ride(90).heard(Incident::Reserve) && scene.regiment(2).stance() != Stance::Hold
    );
}

#[test]
fn the_fox_runs_in_good_order_and_turns_and_the_owl_hides_until_he_is_near() {
    let mut scene = Scene::with("", 7, UNARMED);
    scene
        .under(General::Fox)
        .raise("footman", 40, Duty::Battle, Vec2::X * 600.0, Vec2::NEG_X)
        .until(|_, fox| fox.stance() == Stance::Feign);
    let before = scene.way_to_regiment().length();
    assert!(scene.ride(240).way_to_regiment().length() > before + 200.0 && scene.regiment(0).is_firm());
    assert!(scene.ride(80).heard(Incident::Feigned));

    let mut scene = Scene::with("grass = 1", 7, UNARMED);
    scene.go_to(Ground::Grass, 300.0).under(General::Owl);
    [-2500.0, 900.0]
        .into_iter()
        .for_each(|x| _ = scene.raise("rock", 40, Duty::Battle, Vec2::X * x, Vec2::NEG_X));
    let hidden = scene.ride(60).regiment(1);
    assert!(
        !hidden.is_target()
            && scene.move_to(hidden.place - DVec2::X * 250.0).ride(40).regiment(1).is_target()
    );
}

#[test]
fn a_spur_from_a_full_gallop_couches_the_lance_and_one_from_a_stand_does_not() {
    let blows = [200.0, 1700.0].map(|gap| {
        let mut scene = Scene::with("", 7, UNARMED);
        scene
            .boost(Stat::Revivals, 999.0)
            .raise("rock", 40, Duty::Patrol, Vec2::X * gap, Vec2::NEG_X)
            .input(0)
            .steer(Vec2::X);
        scene.until(|scene, _| scene.way_to_regiment().x < 260.0).input(0).spur = true;
        scene.ride(40).regiment(0).blow.map(|(tactic, _)| tactic)
    });
    assert_eq!(blows, [None, Some(Tactic::Lance)]);
}

#[test]
fn a_drawn_shot_fells_a_banner_only_at_full_draw_and_from_behind() {
    let stands = [(Vec2::X, 70), (Vec2::X, 20), (Vec2::X, 130), (Vec2::NEG_X, 70)].map(|(facing, held)| {
        let mut scene = Scene::with("", 7, UNARMED);
        scene.raise("rock", 90, Duty::Patrol, Vec2::X * 400.0, facing).input(0).drawing = true;
        scene.ride(held).input(0).drawing = false;
        scene.ride(2).regiment(0).banner
    });
    assert_eq!(stands, [false, true, true, true]);
}

#[test]
fn nothing_opens_in_a_fight_unless_the_player_asks_and_choices_in_a_row_are_one_stop() {
    for asks in [false, true] {
        let mut scene = Scene::with("", 7, UNARMED);
        scene
            .raise("rock", 20, Duty::Patrol, Vec2::X * 600.0, Vec2::NEG_X)
            .run(5)
            .own::<PerPlayer<keshik_combat::Experience>>(0)
            .grant(3);
        assert_eq!(scene.run(3000).prompt(0), None);
        if asks {
            scene.input(0).open = true;
        } else {
            scene.move_to(DVec2::X * -3000.0);
        }
        assert_eq!(scene.run(if asks { 1 } else { 160 }).prompt(0), Some(Prompt::LevelUp));
        scene.input(0).choice = Some(keshik_run::Choice::Skip);
    }
    let mut scene = Scene::with("", 7, UNARMED);
    scene.own::<PerPlayer<keshik_combat::Experience>>(0).grant(3);
    assert_eq!(scene.ride(100).world().resource::<Rhythm>().stops(), 1);
    scene.own::<PerPlayer<keshik_combat::Experience>>(0).grant(1);
    assert_eq!([2000, 500].map(|ticks| scene.ride(ticks).world().resource::<Rhythm>().stops()), [1, 2]);
}

#[test]
fn a_battle_waits_for_the_deployment_and_a_division_goes_where_it_is_sent() {
    let mut scene =
        Scene::new(&[], |config| config.mode = keshik_run::Mode::Battle(keshik_run::Battle::new(900, 900)));
    let middle =
        |scene: &mut Scene, corps| scene.world().resource::<Regiments>().middle_of(true, corps).unwrap();
    let [north, south] = [Corps::North, Corps::South].map(|corps| middle(scene.run(2), corps));
    let at = Some((south - DVec2::X * 500.0 - scene.own::<Body>(0).place).as_vec2());
    scene.gesture(Gesture { corps: Some(Corps::South), at, feint: false });
    assert!(
        middle(scene.ride(600), Corps::South).x < south.x - 250.0
            && middle(&mut scene, Corps::North).distance(north) < 100.0
    );
    scene.gesture(default());
    assert!(middle(scene.ride(300), Corps::North).distance(north) > 200.0);
}

#[test]
fn an_order_that_nobody_takes_says_why() {
    let mut scene = lancers("", 7, 12, |scene| scene.find(Ground::Plain, 300.0));
    scene.raise("pikeman", 60, Duty::Patrol, Vec2::X * 900.0, Vec2::NEG_X).gesture(default());
    assert!(scene.heard(Incident::NoOpening) && !scene.heard(Incident::Resting));
    scene.gesture(Gesture { corps: Some(Corps::Guards), ..default() });
    assert!(scene.heard(Incident::Nobody));

    let mut scene = lancers("", 7, 12, |scene| scene.find(Ground::Plain, 300.0));
    scene.raise("spike", 12, Duty::Patrol, Vec2::X * 1500.0, Vec2::NEG_X).order(Vec2::X * 1500.0).home();
    let at = Some(scene.way_to_regiment());
    assert_eq!(scene.gesture(Gesture { corps: Some(Corps::Lances), at, feint: false }), [Order::Follow; 3]);
    assert!(scene.heard(Incident::Resting));
}

#[test]
fn a_blown_wing_makes_the_attack_that_it_was_given_once_it_has_rested() {
    let mut scene = two_wings();
    scene.raise("rock", 200, Duty::Patrol, Vec2::X * 900.0, Vec2::NEG_X);
    let volley = Gesture { corps: Some(Corps::Bows), at: Some(Vec2::X * 900.0), feint: false };
    scene.gesture(volley);
    scene.ride(100).gesture(Gesture { at: Some(Vec2::ZERO), ..volley });
    assert_eq!(scene.gesture(volley)[0], Order::Follow);
    assert_eq!(scene.ride(245).warband().wings[0].order, Order::Harass(Target::Regiment(1)));
}

#[test]
fn guards_hold_a_regiment_for_longer_than_bows_circle_it_and_each_says_when_it_comes_back() {
    let [bows, guards] = [("archers", Corps::Bows), ("guards", Corps::Guards)].map(|(kind, corps)| {
        let mut scene = Scene::with("", 7, UNARMED);
        scene.recruit(kind, 12).ride(120).raise("rock", 400, Duty::Patrol, Vec2::X * 1100.0, Vec2::NEG_X);
        scene.gesture(Gesture { corps: Some(corps), at: Some(Vec2::X * 1100.0), feint: false });
        (0..3000).find(|_| scene.ride(1).heard(Incident::Spent)).unwrap()
    });
    assert!(bows > 600 && guards > bows * 2, "{bows} {guards}");
}

#[test]
fn a_wing_that_is_called_back_rides_round_a_regiment_in_its_way() {
    let mut scene = two_wings();
    let lances = |at: Vec2| Gesture { corps: Some(Corps::Lances), at: Some(at), feint: false };
    scene.gesture(lances(Vec2::X * 2400.0));
    scene
        .ride(400)
        .raise("rock", 60, Duty::Patrol, Vec2::X * 1200.0, Vec2::NEG_X)
        .gesture(lances(Vec2::ZERO));
    let gaps = (0..400).map(|_| scene.ride(1).regiment(0).gap(scene.warband().wings[1].standard.place));
    let least = gaps.fold(f32::MAX, f32::min);
    assert!(least > 100.0 && scene.warband().wings[1].standard.place.length() < 500.0, "{least}");
}

#[test]
fn a_tap_calls_a_waiting_wing_back_only_when_no_enemy_is_about() {
    let orders = [2000.0, 3500.0].map(|gap| {
        let mut scene = two_wings();
        scene.raise("rock", 40, Duty::Patrol, Vec2::X * gap, Vec2::NEG_X).order(Vec2::Y * 800.0);
        scene.gesture(default())[1]
    });
    assert_eq!(orders, [Order::Wait(DVec2::Y * 800.0), Order::Follow]);
}

#[test]
fn a_hidden_wing_leaves_grass_that_has_caught_fire() {
    let mut scene = lancers("grass = 1", 7, 16, |scene| scene.find(Ground::Grass, 300.0));
    let hide = scene.own::<Body>(0).place + DVec2::X * 170.0;
    scene.order(Vec2::X * 170.0).ride(150).move_to(hide - DVec2::X * 2000.0);
    assert!(scene.warband().wings[1].is_lying_low());
    scene.world().resource_mut::<keshik_terrain::Wildfire>().spark(hide + DVec2::X * 120.0);
    assert!(scene.ride(300).heard(Incident::Burning) && scene.warband().count() == 16);
}
