//! A battle with a player in the enemy general's place.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{Part, Regiments};
use keshik_run::{Battle, Body, Corps, Gesture, Mode, Order, Party, Snapshot, Stat, Target, state_hash};
use keshik_terrain::Ground;
use keshik_warband::{Planner, Warband};

use super::scene::{Scene, land};

const RIVAL: usize = 1;

fn versus(relief: &str) -> Scene {
    let mut scene = Scene::new(&[("landscapes.toml", &land(relief))], |config| {
        let mut battle = Battle::new(900, 900);
        battle.set = Some(0);
        (config.mode, config.partners, config.rivals) =
            (Mode::Battle(battle), vec![String::new()], 1 << RIVAL);
        config.perks = [(Stat::Revivals, 999.0)].into();
    });
    scene.run(3);
    scene
}

impl Scene {
    fn regiments(&mut self) -> &Regiments {
        self.world().resource()
    }

    fn command(&mut self, player: usize, corps: Option<Corps>, place: Option<DVec2>) -> &mut Self {
        let at = place.map(|place| self.own::<Body>(player).offset_to(place));
        self.input(player).order(Gesture { corps, at, feint: false });
        self.run(2)
    }

    fn orders(&mut self, allied: bool) -> Vec<Order> {
        self.regiments().division(allied, Corps::Centre).map(|own| own.orders).collect()
    }

    fn begin(&mut self) -> &mut Self {
        self.command(0, None, None).command(RIVAL, None, None)
    }
}

#[test]
fn each_side_deploys_unseen_on_its_own_half_until_both_are_ready() {
    let mut scene = versus("");
    let [ours, theirs] =
        [true, false].map(|allied| scene.regiments().middle_of(allied, Corps::Centre).unwrap());
    let seen = |planner: Planner| planner.targets(DVec2::ZERO).len();
    assert_eq!(scene.world().run_system_cached(seen).unwrap(), 0);
    scene.command(RIVAL, Some(Corps::Centre), Some(ours)).input(0).steer(Vec2::X);
    let halfway = ours.x.midpoint(theirs.x);
    assert!(scene.run(900).own::<Body>(0).place.x < halfway);
    assert!(scene.regiments().middle_of(false, Corps::Centre).unwrap().x > halfway);
    assert!(scene.command(0, None, None).regiments().deploying);
    assert!(!scene.command(RIVAL, None, None).regiments().deploying);
    assert!(scene.world().run_system_cached(seen).unwrap() > 0);
}

#[test]
fn a_rival_orders_only_the_enemys_divisions_and_can_send_one_after_the_riders() {
    let mut scene = versus("");
    let (number, place) = scene
        .begin()
        .regiments()
        .numbered()
        .find(|(_, own)| own.allied)
        .map(|(number, own)| (number, own.place))
        .unwrap();
    scene.command(RIVAL, Some(Corps::Centre), Some(place));
    assert!(
        scene.orders(false).iter().all(|order| *order == Order::Charge(Target::Regiment(number)))
            && !scene.orders(false).is_empty()
    );
    assert!(scene.orders(true).iter().all(|order| *order == Order::Follow));

    let hero = DVec2::new(1200.0, 1500.0);
    let gap = |scene: &mut Scene| scene.regiments().middle_of(false, Corps::South).unwrap().distance(hero);
    let before = gap(scene.move_to(hero).command(RIVAL, Some(Corps::South), Some(hero)));
    assert!(gap(scene.run(300)) < before - 200.0);
    assert!(
        scene
            .regiments()
            .division(false, Corps::South)
            .all(|own| own.orders == Order::Charge(Target::Regiment(0)))
    );
}

#[test]
fn a_rivals_division_hides_in_tall_grass_until_it_is_given_another_order() {
    let mut scene = versus("grass = 1");
    let (terrain, regiments) = {
        let world = &*scene.world();
        (world.resource::<keshik_terrain::Terrain>(), world.resource::<Regiments>())
    };
    let covered =
        regiments.iter().find(|own| !own.allied && terrain.at(own.place).ground == Ground::Grass).unwrap();
    let corps = covered.division.unwrap();
    let middle = regiments.middle_of(false, corps);
    let hidden = |scene: &mut Scene| scene.regiments().iter().filter(|own| own.part == Part::Ambush).count();
    assert!(hidden(scene.command(RIVAL, Some(corps), middle).run(120)) > 0);
    let regiments = scene.begin().regiments();
    assert!(
        regiments.iter().all(
            |own| regiments.shows(own, false) && regiments.shows(own, true) == (own.part != Part::Ambush)
        )
    );
    let own = scene.own::<Body>(RIVAL).place;
    assert_eq!(hidden(scene.command(RIVAL, Some(corps), Some(own))), 0);
}

#[test]
fn a_rival_has_no_horse_and_is_saved_with_the_run() {
    let mut scene = versus("");
    let before = scene.begin().own::<Body>(RIVAL).place;
    scene.input(RIVAL).steer(Vec2::NEG_X);
    assert!(scene.run(60).own::<Body>(RIVAL).place.x < before.x - 500.0);
    let (snapshot, hash) = (Snapshot::take(scene.world()), state_hash(scene.world()));
    snapshot.restore(scene.run(30).world()).unwrap();
    assert_eq!(state_hash(scene.world()), hash);
    let party = scene.run(1).world().resource::<Party>();
    assert_eq!((party.len(), party.rivals.len()), (1, 1));
    assert!(scene.own::<keshik_run::PerPlayer<Warband>>(RIVAL).rival);
}
