//! The land of many seeds, and what it does to those on it.

use std::collections::BTreeSet;

use bevy::{math::DVec2, prelude::*};
use keshik_combat::Missiles;
use keshik_enemies::{Duty, Stance};
use keshik_run::{Body, Health, Mode, RunConfig, Stat};
use keshik_terrain::{CELL, Crossroads, Geography, Ground, Locomotion, Terrain, Wildfire, Wind};
use proptest::prelude::*;

use super::scene::{Scene, UNARMED};
use crate::sim::Sim;

const FAR: f64 = 10_000_000.0;

fn geography(seed: u64) -> Geography {
    thread_local!(static SIM: std::cell::RefCell<Sim> = Sim::new(super::loaded(), None, false).into());
    SIM.with_borrow_mut(|sim| {
        sim.begin(RunConfig::new(seed, Mode::Story)).app.world().resource::<Terrain>().geography().clone()
    })
}

/// Whether someone on foot can get from one place to the other, within a strip around the two.
fn walkable(terrain: &Terrain, from: DVec2, to: DVec2) -> bool {
    let [start, goal] = [from, to].map(|place| (place / CELL).floor().as_ivec2());
    let strip = IRect::from_corners(start, goal).inflate(60);
    let (mut seen, mut open) = (BTreeSet::new(), BTreeSet::from([(0, start.to_array())]));
    while let Some((_, cell)) = open.pop_first() {
        for next in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|step| IVec2::from(cell) + step) {
            let free = || !terrain.at((next.as_dvec2() + 0.5) * CELL).ground.blocks(Locomotion::Foot);
            if next == goal {
                return free();
            } else if strip.contains(next) && seen.insert(next.to_array()) && free() {
                open.insert((next.distance_squared(goal), next.to_array()));
            }
        }
    }
    false
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..default() })]

    #[test]
    fn every_objective_can_be_reached_on_foot(seed: u64, column in 0..24, lane in -9..9, turn in -1..=1) {
        let terrain = Terrain::new(geography(seed));
        let (land, to) = (terrain.geography(), Crossroads { column: column + 1, lane: lane + turn });
        for objective in land.ford(to).into_iter().chain([land.crossroads(to)]) {
            let from = land.crossroads(Crossroads { column, lane });
prop_assert!(walkable(&terrain, from, objective));
        }
    }

    #[test]
    fn the_land_is_the_same_on_riding_back_and_ten_million_units_out(seed: u64, out in 0..2, x in -9e4..9e4, y in -9e4..9e4) {
        let (direct, mut window) = (Terrain::new(geography(seed)), Terrain::new(geography(seed)));
        let start = DVec2::new(x, y) + FAR * f64::from(out);
        for away in [0.0, 130.0, 900.0, FAR, 700.0, 0.0] {
            let centre = start + DVec2::new(away, -away / 3.0);
            window.slide(centre, Vec2::splat(600.0));
            for place in (0..60).map(|step| centre + DVec2::from_angle(step.into()) * f64::from(step) * 11.0) {
                prop_assert_eq!(window.at(place), direct.at(place));
            }
        }
    }
}

#[test]
fn every_land_and_every_ground_is_found_near_the_start_and_far_out() {
    let land = geography(7);
    let [near, far] = [0.0, FAR].map(|out| {
        let place = |step: u32| DVec2::new(f64::from(step) * 4.0, f64::from(step % 200) * 97.0) + out;
        (0..40_000).map(|step| land.survey(place(step))).collect::<Vec<_>>()
    });
    for surveys in [&near, &far] {
        assert_eq!(surveys.iter().map(|survey| survey.ground()).collect::<BTreeSet<_>>().len(), 9);
        assert_eq!(surveys.iter().map(|survey| survey.blend.main()).collect::<BTreeSet<_>>().len(), 5);
    }
    assert!(near.iter().zip(&far).filter(|(near, far)| near.ground() != far.ground()).count() > 10_000);
}

/// The speed of a horse that has galloped on the spot, and how much of that it keeps when it is let go.
fn going(relief: &str, ground: Ground) -> (f32, f32) {
    let mut scene = Scene::on(relief, 7);
    let place = scene.find(ground, 60.0);
    let mut hold = |urge: Vec2, ticks: u32| {
        scene.input(0).steer(urge);
        (0..ticks).for_each(|_| scene.run(1).own::<Body>(0).place = place);
        scene.own::<Body>(0).ground_speed()
    };
    let speed = hold(Vec2::X, 900);
    (speed, hold(Vec2::ZERO, 30) / speed)
}

#[test]
fn each_ground_changes_the_riding() {
    let [plain, marsh, sand, ice, deep] = [
        going("", Ground::Plain),
        going("marsh = 1", Ground::Marsh),
        going("sand = 1", Ground::Sand),
        going("ice = 1", Ground::Ice),
        going("river = 300", Ground::Deep),
    ];
    assert!(deep.0 < plain.0 * 0.4 && marsh.0 < plain.0 * 0.6 && sand.0 < plain.0 * 0.85);
    assert!(ice.1 > plain.1 * 1.8 && marsh.1 < plain.1 / 2.0, "{plain:?} {ice:?} {marsh:?}");
    let mut road = Scene::on("", 7);
    road.input(0).steer(Vec2::X);
    (0..900).for_each(|_| road.run(1).own::<Body>(0).place = DVec2::ZERO);
    assert!(road.own::<Body>(0).ground_speed() > plain.0 * 1.1);
}

#[test]
fn a_horse_is_faster_downhill_and_a_bow_reaches_further_from_a_height() {
    let mut scene = Scene::on("hills = 1", 7);
    let places = (0..4000).map(|step| DVec2::new(f64::from(step) * 23.0, 1500.0));
    let mut best = |worth: fn(keshik_terrain::Cell) -> f32| {
        let terrain = scene.world().resource::<Terrain>();
        places.clone().max_by(|a, b| worth(terrain.at(*a)).total_cmp(&worth(terrain.at(*b)))).unwrap()
    };
    let (slope, top, bottom) =
        (best(|cell| cell.descent(Vec2::X * 9.0)), best(|cell| cell.height()), best(|cell| -cell.height()));
    let [down, up] = [Vec2::X, Vec2::NEG_X].map(|urge| {
        scene.input(0).steer(urge);
        (0..400).for_each(|_| scene.run(1).own::<Body>(0).place = slope);
        scene.own::<Body>(0).ground_speed()
    });
    assert!(down > up * 1.3, "{down} {up}");
    let shoots = [top, bottom].map(|place| {
        let mut scene = Scene::on("hills = 1", 7);
        scene.move_to(place).place("post", &[(760.0, 0.0)]).run(50).world().resource::<Missiles>().count() > 0
    });
    assert_eq!(shoots, [true, false]);
}

#[test]
fn those_on_foot_go_round_by_a_ford_and_round_a_cliff() {
    for (relief, ground, gap) in [("river = 200", Ground::Deep, 520.0), ("cliffs = 1", Ground::Cliff, 760.0)]
    {
        for seed in 0..8 {
            let mut scene = Scene::with(relief, seed, UNARMED);
            let barrier = scene.find(ground, 90.0);
            let near_side =
                scene.world().resource::<Terrain>().open_near(barrier - DVec2::X * gap, Locomotion::Foot);
            scene.move_to(near_side).place("walker", &[(gap * 2.0, 0.0)]);
            let arrived = (0..3600).any(|_| {
                let walker = scene.run(1).enemies::<Body>()[0];
                let mut depth = [-1.0, 1.0].into_iter().flat_map(|step| [DVec2::X * step, DVec2::Y * step]);
                let terrain = scene.world().resource::<Terrain>();
                assert!(
                    depth.any(|step| !terrain.at(walker.place + step * CELL).ground.blocks(Locomotion::Foot))
                );
                walker.offset_to(near_side).length() < 150.0
            });
            assert!(arrived, "{ground:?} of seed {seed}");
        }
    }
}

#[test]
fn fire_runs_with_the_wind_burns_only_grass_hurts_both_sides_and_leaves_a_scar() {
    let mut scene = Scene::with("grass = 1, river = 200", 7, UNARMED);
    let start = scene.find(Ground::Grass, 400.0);
    scene.move_to(start).place("post", &[(30.0, 0.0)]).run(20);
    (0..4).for_each(|step| {
        scene.world().resource_mut::<Wildfire>().spark(start + DVec2::X * f64::from(step) * 20.0)
    });
    assert!(scene.run(170).wounds()[0] > 100.0 && scene.own::<Health>(0).share() < 0.8);

    let world = scene.run(240).world();
    let (fire, terrain) = (world.resource::<Wildfire>(), world.resource::<Terrain>());
    let drift = fire.flames().map(|(place, _)| (place - start).as_vec2()).sum::<Vec2>();
    assert!(fire.flames().len() > 30 && drift.normalize().dot(world.resource::<Wind>().way()) > 0.6);
    assert!(fire.flames().all(|(place, _)| terrain.at(place).ground == Ground::Grass));
    assert!(fire.is_scorched(start) && !fire.burns(start) && !fire.hides(terrain, start));
}

#[test]
fn tall_grass_hides_a_rider_from_a_regiment() {
    let stances = [("grass = 1", Ground::Grass), ("", Ground::Plain)].map(|(relief, ground)| {
        let mut scene = Scene::with(relief, 7, UNARMED);
        let place = scene.find(ground, 200.0);
        scene.boost(Stat::Revivals, 9.0).move_to(place);
        scene.raise("footman", 30, Duty::Patrol, Vec2::X * 900.0, Vec2::NEG_X).run(60).regiment(0).stance()
    });
    assert_eq!(stances, [Stance::Hold, Stance::Advance]);
}
