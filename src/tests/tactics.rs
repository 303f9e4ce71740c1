//! Each tactic against the fight without it, over many seeds.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{Duty, Regiment, Regiments, Soldier, Stance};
use keshik_run::{Body, Crowd, Gesture, Order, PerPlayer, Stat};
use keshik_terrain::{Crossroads, Ground, Terrain};
use keshik_warband::Warband;

use super::scene::{Scene, UNARMED};

const SEEDS: std::ops::Range<u64> = 0..12;

/// An unarmed player who cannot fall, with this many lancers, at a place that `find` gives.
pub(super) fn lancers(relief: &str, seed: u64, count: u32, find: impl FnOnce(&mut Scene) -> DVec2) -> Scene {
    let mut scene = Scene::with(relief, seed, UNARMED);
    let place = find(&mut scene);
    scene.boost(Stat::Revivals, 999.0).move_to(place).recruit("lancers", count).ride(150);
    scene
}

impl Scene {
    pub(super) fn warband(&mut self) -> Warband {
        self.own::<PerPlayer<Warband>>(0).0.clone()
    }

    /// Points at this offset, and gives the order.
    pub(super) fn order(&mut self, at: Vec2) -> &mut Self {
        self.input(0).order(Gesture { at: Some(at), ..default() });
        self.ride(1)
    }

    /// Rides until every wing has done as it was told.
    pub(super) fn home(&mut self) -> &mut Self {
        self.until(|scene, _| scene.warband().wings.iter().all(|wing| wing.order == Order::Follow))
    }

    pub(super) fn way_to_regiment(&mut self) -> Vec2 {
        let place = self.regiment(0).place();
        self.own::<Body>(0).offset_to(place)
    }

    /// Runs until this is so of the first regiment, for half a minute at most.
    pub(super) fn until(&mut self, done: impl Fn(&mut Self, Regiment) -> bool) -> &mut Self {
        (0..1800).any(|_| {
            let regiment = self.ride(1).regiment(0);
            done(self, regiment)
        });
        self
    }

    /// Charges the regiment whenever it can, until one side is gone. Tells whether the regiment broke.
    fn charge_home(&mut self) -> bool {
        self.input(0).steer(Vec2::ZERO);
        for _ in 0..3600 {
            if self.world().resource::<Regiments>().broken() > 0 || self.warband().count() == 0 {
                break;
            }
            let way = self.way_to_regiment();
            if way.length() < 700.0 && self.warband().wings[1].order.target().is_none() {
                self.order(way)
            } else {
                self.ride(1)
            };
        }
        self.world().resource::<Regiments>().broken() > 0
    }
}

#[test]
fn a_charge_in_the_rear_breaks_pikes_and_one_in_front_breaks_off() {
    for seed in SEEDS {
        let [front, rear] = [Vec2::NEG_X, Vec2::X].map(|facing| {
            let mut scene = lancers("", seed, 24, |scene| scene.find(Ground::Plain, 300.0));
            let offset = Vec2::new(520.0 + seed as f32 * 9.0, seed as f32 * 12.0 - 70.0);
            scene.raise("pikeman", 110, Duty::Patrol, offset, facing).order(offset).home();
            (scene.world().resource::<Regiments>().broken(), scene.warband().lost())
        });
        assert!(front == (0, 0) && rear.0 == 1, "{seed}: {front:?} {rear:?}");
    }
}

#[test]
fn a_feint_and_an_ambush_beat_a_force_that_a_straight_fight_loses_to() {
    let wins = [false, true].map(|feint| {
        let won = |seed: &u64| {
            let mut scene = lancers("grass = 1", *seed, 16, |scene| scene.find(Ground::Grass, 300.0));
            let hide = scene.own::<Body>(0).place;
            if feint {
                scene.order(Vec2::X * 170.0).ride(150);
                assert!(scene.warband().wings[1].is_lying_low());
                scene.move_to(hide + DVec2::new(1500.0, 560.0));
            }
            let offset = Vec2::X * if feint { 750.0 } else { 560.0 };
            scene.raise("pikeman", 160, Duty::Patrol, offset, Vec2::NEG_X);
            if feint {
                // He runs past the ambush, never so far ahead that they give up.
                scene.until(|scene, regiment| {
                    let pace = if scene.way_to_regiment().length() > 800.0 { 0.25 } else { 0.45 };
                    scene.input(0).steer(Vec2::NEG_X * pace);
                    regiment.place().x < hide.x
                });
                assert!(!scene.regiment(0).is_firm(), "a chase costs order");
            }
            scene.charge_home()
        };
        SEEDS.filter(won).count()
    });
    assert!(wins[0] <= 1 && wins[1] >= 11, "{wins:?}");
}

#[test]
fn a_ford_is_held_against_a_force_that_wins_on_open_ground() {
    let wins = ["", "river = 260"].map(|relief| {
        let won = |seed: &u64| {
            let ford = Scene::on("river = 260", *seed).world().resource::<Terrain>().geography().clone();
            let ford = (1..).find_map(|column| ford.ford(Crossroads { column, lane: 0 })).unwrap();
            let mut scene = lancers(relief, *seed, 30, |_| ford - DVec2::X * 700.0);
            scene.raise("pikeman", 110, Duty::Assault, Vec2::X * 1500.0, Vec2::NEG_X);
            scene.until(|_, regiment| regiment.place().x < ford.x - 120.0).charge_home()
        };
        SEEDS.filter(won).count()
    });
    assert!(wins[0] <= 2 && wins[1] >= 10, "{wins:?}");
}

#[test]
fn firm_ranks_blunt_a_weapon_but_not_from_the_rear() {
    let dealt = [Vec2::NEG_X, Vec2::X].map(|facing| {
        let mut scene =
            Scene::with("", 7, "aim = 'nearest'\ndeliver = 'shot'\nhit = ['damage', { shove = 1 }]");
        scene.raise("rock", 30, Duty::Patrol, Vec2::X * 300.0, facing).ride(90);
        scene.world().resource::<keshik_combat::Tally>().dealt.values().sum::<f64>()
    });
    assert_eq!(dealt, [1.5, 10.0]);
}

#[test]
fn a_fallen_banner_routs_a_line_and_any_other_loss_does_not() {
    for seed in SEEDS {
        let broke = [true, false].map(|captain| {
            let mut scene = Scene::with("", seed, "charge = { kills = 9999 }\ndeliver = 'burst'");
            let offset = Vec2::from_angle(seed as f32) * 400.0;
            scene.boost(Stat::Revivals, 999.0).raise(
                "shieldman",
                60 + seed as u16 * 9,
                Duty::Patrol,
                offset,
                -offset,
            );
            let hero = scene.ride(2).own::<Body>(0).place;
            let victim =
                scene.world().resource::<Crowd>().nearest(hero, 900.0, |_, foe| foe.captain == captain);
            let victim = victim.unwrap().1.entity;
            scene.fell(victim).ride(600).world().resource::<Regiments>().broken()
        });
        assert_eq!(broke, [1, 0]);
    }
}

#[test]
fn a_rout_shakes_the_neighbours_leaves_a_chest_and_the_routed_are_ridden_down_or_get_away() {
    let mut scene = Scene::with("", 7, UNARMED);
    scene.boost(Stat::Revivals, 999.0).raise("footman", 60, Duty::Patrol, Vec2::X * 700.0, Vec2::NEG_X);
    scene.raise("footman", 60, Duty::Patrol, Vec2::new(900.0, 600.0), Vec2::NEG_X).ride(2);
    let captain = scene.world().resource::<Crowd>().nearest(DVec2::X * 700.0, 400.0, |_, foe| foe.captain);
    let captain = captain.unwrap().1.entity;
    scene.fell(captain).until(|_, regiment| regiment.stance() == Stance::Rout).ride(1);
    assert!(scene.regiment(1).morale() < 0.9);
    assert_eq!(scene.world().resource::<keshik_combat::Loot>().chests().count(), 1);
    scene.until(|scene, _| {
        let hero = scene.own::<Body>(0).place;
        let prey =
            scene.world().resource::<Crowd>().nearest(hero, 2000.0, |_, foe| foe.fleeing).map(|(way, _)| way);
        scene.input(0).steer(prey.unwrap_or_default());
        prey.is_none()
    });
    let trampled = scene.world().resource::<keshik_combat::Tally>().trampled;
    assert!(trampled > 0 && trampled + scene.world().resource::<Regiments>().fled() == 59, "{trampled}");
}

#[test]
fn a_regiment_holds_its_ranks_turns_slowly_and_braces_for_a_charge() {
    let mut scene = Scene::with("", 7, UNARMED);
    scene.raise("pikeman", 90, Duty::Patrol, Vec2::X * 2400.0, Vec2::X).ride(60);
    assert!(scene.regiment(0).facing().x > 0.5);
    scene.until(|_, regiment| regiment.facing().x < -0.99).ride(120);
    let ranks = scene.enemies::<Body>().into_iter().zip(scene.enemies::<Soldier>());
    let astray = ranks.map(|(body, man)| body.offset_to(man.goal).length()).sum::<f32>() / 90.0;
    assert!(astray < 30.0, "{astray}");
    scene.input(0).steer(Vec2::X);
    assert_eq!(
        scene.until(|_, regiment| regiment.stance() == Stance::Brace).regiment(0).stance(),
        Stance::Brace
    );
}

#[test]
fn one_regiment_pins_while_another_goes_round_and_bowmen_keep_behind() {
    let mut scene = Scene::with("", 7, UNARMED);
    for (kind, x, y) in [("pikeman", 1100.0, 0.0), ("footman", 1600.0, 300.0), ("bowman", 1300.0, -600.0)] {
        scene.raise(kind, 50, Duty::Patrol, Vec2::new(x, y), Vec2::NEG_X);
    }
    let [pin, wing, bows] = [0, 1, 2].map(|number| scene.ride(80).regiment(number));
    assert_eq!(
        [pin, wing, bows].map(|regiment| regiment.stance()),
        [Stance::Advance, Stance::Flank, Stance::Shoot]
    );
    assert!(bows.place().length() > pin.place().length());
}

#[test]
fn bows_circle_their_target_loose_volleys_at_it_alone_and_then_rest() {
    let mut scene = Scene::with("", 7, UNARMED);
    scene
        .recruit("archers", 40)
        .ride(120)
        .raise("rock", 90, Duty::Patrol, Vec2::X * 1300.0, Vec2::NEG_X)
        .raise("rock", 30, Duty::Patrol, Vec2::X * -1900.0, Vec2::X);
    scene.order(Vec2::X * 1300.0).until(|scene, _| scene.warband().wings[0].volley().is_some()).ride(100);
    let gaps = (0..300).map(|_| scene.ride(1).regiment(0).gap(scene.warband().wings[0].standard.place));
    let mean = gaps.sum::<f32>() / 300.0;
    assert!((300.0..700.0).contains(&mean), "{mean}");
    assert!(scene.regiment(0).blow.is_some() && scene.regiment(1).blow.is_none());
    let way = scene.home().way_to_regiment();
    assert_eq!(scene.order(way).warband().wings[0].order, Order::Follow);
}

#[test]
fn a_riderless_horse_that_is_rounded_up_brings_a_recruit() {
    let mut scene = Scene::with("", 7, UNARMED);
    scene.reward(keshik_run::Reward::Horses(1, DVec2::X * 600.0)).input(0).steer(Vec2::X);
    assert_eq!([scene.ride(30).warband().count(), scene.ride(200).warband().count()], [0, 1]);
}

#[test]
fn a_battle_is_won_with_the_odds_and_lost_against_them() {
    let outcome = |enemies, allies| {
        let (mut sim, mut battle) =
            (crate::sim::Sim::new(super::loaded(), None, false), keshik_run::Battle::new(enemies, allies));
        battle.set = Some(0);
        let config = keshik_run::RunConfig::new(7, keshik_run::Mode::Battle(battle));
        sim.start(config, keshik_bot::Bot::Skilled).play(30_000).outcome
    };
    assert_eq!(
        [outcome(450, 550), outcome(4000, 200)],
        [keshik_run::Outcome::Won, keshik_run::Outcome::Died]
    );
}
