//! Each weapon rewards the riding that its text names, and each evolution does what its text adds.

use bevy::prelude::*;
use keshik_combat::{Armoury, Tally};
use keshik_run::Status;
use keshik_terrain::Terrain;

use super::{
    scene::Scene,
    trial::{AHEAD, BEHIND, Riding::*},
};

type Measure = fn(&mut Scene) -> f32;

/// Moves to where the land is at its best by this measure.
fn at_best(scene: &mut Scene, worth: fn(keshik_terrain::Cell) -> f32) -> &mut Scene {
    let terrain = scene.world().resource::<Terrain>();
    let places = (0..4000).map(|step| bevy::math::DVec2::new(f64::from(step) * 23.0, 1500.0));
    let best = places.max_by(|a, b| worth(terrain.at(*a)).total_cmp(&worth(terrain.at(*b)))).unwrap();
    scene.move_to(best)
}

/// Each with the way that its text says to ride it, and another way.
const WEAPONS: [(&str, Measure, Measure); 20] = [
    ("bow", |s| s.place("rock", BEHIND).dealt(Gallop), |s| s.place("rock", AHEAD).dealt(Gallop)),
    ("lance", |s| s.place("rock", AHEAD).dealt(Gallop), |s| s.place("rock", AHEAD).dealt(Halt)),
    (
        "sabre",
        |s| s.place("rock", &[(0.0, 100.0)]).dealt(Gallop),
        |s| s.place("rock", &[(0.0, 100.0)]).dealt(Halt),
    ),
    ("lasso", |s| s.ringed().dealt(Wheel), |s| s.ringed().dealt(Gallop)),
    (
        "fire",
        |s| s.place("straw", AHEAD).watch(Halt, |s| s.world().resource::<Tally>().burned as f32),
        |s| s.dealt(Halt),
    ),
    (
        "falcon",
        |s| s.place("rock", &[(740.0, 0.0)]).dealt(Halt),
        |s| s.place("rock", &[(90.0, 0.0)]).dealt(Halt),
    ),
    ("caltrops", |s| s.place("rock", BEHIND).dealt(Gallop), |s| s.place("rock", AHEAD).dealt(Gallop)),
    (
        "whistle",
        |s| s.place("rock", AHEAD).dealt(Gallop),
        |s| s.place("rock", &AHEAD[..1]).place("rock", BEHIND).dealt(Gallop),
    ),
    (
        "cord",
        |s| s.ringed().circle().afflicted(Status::Tangled),
        |s| s.ringed().most(Status::Tangled, Shuttle),
    ),
    ("stampede", |s| s.ringed().dealt(Gallop), |s| s.ringed().dealt(Wheel)),
    (
        "war_drums",
        |s| s.faced().shaken(Halt),
        |s| s.faced().move_to(bevy::math::DVec2::X * -900.0).shaken(Halt),
    ),
    (
        "axe",
        |s| s.place("rock", AHEAD).dealt(Halt),
        |s| s.place("rock", &AHEAD[..1]).place("rock", &BEHIND[1..]).dealt(Halt),
    ),
    (
        "thunder",
        |s| at_best(s, |cell| cell.height()).place("rock", AHEAD).dealt(Halt),
        |s| at_best(s, |cell| -cell.height()).place("rock", AHEAD).dealt(Halt),
    ),
    (
        "flail",
        |s| s.place("rock", &[(150.0, 0.0)]).dealt(Halt),
        |s| s.place("rock", &[(300.0, 0.0)]).dealt(Halt),
    ),
    (
        "hounds",
        |s| s.place("rock", AHEAD).most(Status::Bleeding, Halt),
        |s| s.place("rock", &[(700.0, 0.0)]).most(Status::Bleeding, Halt),
    ),
    ("crossbow", |s| s.place("rock", AHEAD).dealt(Halt), |s| s.place("rock", AHEAD).dealt(Gallop)),
    (
        "javelin",
        |s| s.faced().watch(Gallop, |s| s.wounds()[0]),
        |s| s.faced().watch(Gallop, |s| s.wounds()[29]),
    ),
    ("mace", |s| s.ringed().dealt(Shuttle), |s| s.ringed().dealt(Gallop)),
    (
        "bolas",
        |s| s.place("rock", BEHIND).most(Status::Tangled, Gallop),
        |s| s.place("rock", AHEAD).most(Status::Tangled, Gallop),
    ),
    (
        "horn",
        |s| {
            at_best(s, |cell| cell.descent(Vec2::X * 9.0)).place("rock", AHEAD).dealt(Gallop)
                * s.afflicted(Status::Chilled)
        },
        |s| at_best(s, |cell| cell.descent(Vec2::X * -9.0)).place("rock", AHEAD).dealt(Gallop) * 3.0,
    ),
];

/// Each with a measure of what its text adds.
const EVOLUTIONS: [(&str, Measure); 20] = [
    ("bow", |s| s.place("rock", BEHIND).dealt(Gallop)),
    ("lance", |s| s.place("rock", &[(200.0, 0.0), (200.0, 250.0)]).watch(Gallop, |s| s.wounds()[1])),
    ("sabre", |s| s.place("rock", &[(0.0, 200.0), (0.0, 500.0)]).watch(Gallop, |s| s.wounds()[1])),
    ("lasso", |s| s.ringed().most(Status::Tangled, Wheel)),
    ("fire", |s| s.ringed().most(Status::Burning, Halt)),
    ("falcon", |s| s.ringed().most(Status::Afraid, Halt)),
    ("caltrops", |s| s.ringed().most(Status::Bleeding, Gallop)),
    ("whistle", |s| s.faced().shaken(Gallop)),
    ("cord", |s| s.ringed().circle().afflicted(Status::Burning)),
    ("stampede", |s| s.place("rock", &[(700.0, 0.0)]).dealt(Gallop)),
    ("war_drums", |s| s.ringed().most(Status::Afraid, Halt)),
    ("axe", |s| s.place("rock", &[(200.0, 0.0), (-540.0, 0.0)]).watch(Halt, |s| s.wounds()[1])),
    ("thunder", |s| s.ringed().most(Status::Tangled, Halt)),
    ("flail", |s| s.place("rock", &[(235.0, 0.0), (500.0, 0.0)]).watch(Halt, |s| s.wounds()[1])),
    ("hounds", |s| s.ringed().most(Status::Tangled, Halt)),
    ("crossbow", |s| s.place("rock", &[(200.0, 0.0), (200.0, -80.0)]).watch(Halt, |s| s.wounds()[1])),
    ("javelin", |s| s.ringed().most(Status::Afraid, Gallop)),
    ("mace", |s| s.ringed().dealt(Halt)),
    ("bolas", |s| s.place("rock", &[(-200.0, 0.0), (-200.0, 70.0), (-260.0, 0.0)]).dealt(Gallop)),
    ("horn", |s| s.place("rock", AHEAD).most(Status::Tangled, Gallop)),
];

fn keys() -> Vec<String> {
    Scene::new(&[], |_| {}).world().resource::<Armoury>().weapons().map(|(key, _)| key.to_owned()).collect()
}

#[test]
fn each_weapon_does_more_when_it_is_ridden_as_its_text_says() {
    assert_eq!(keys(), WEAPONS.map(|(key, ..)| key));
    let results = WEAPONS.map(|(key, right, wrong)| {
        let relief = if matches!(key, "thunder" | "horn") { "hills = 1" } else { "" };
        (key, [right, wrong].map(|measure| measure(&mut Scene::trial(key, relief, &[]))))
    });
    let failed: Vec<_> = results.into_iter().filter(|(_, [right, wrong])| *right <= wrong * 1.3).collect();
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
fn a_cord_that_runs_out_closes_round_a_bend_and_catches_nobody_beside_a_straight_track() {
    // Within the bend, just outside its tip, and far outside.
    let posts = [(700.0, 80.0), (700.0, 590.0), (700.0, 800.0)];
    let caught = |depth: f64| {
        let mut scene = Scene::trial("cord", "", &[]);
        let start = scene.place("post", &posts).own::<keshik_run::Body>(0).place;
        for tick in 0..=250 {
            let along = f64::from(tick) / 110.0;
            scene.move_to(start + bevy::math::DVec2::new(along * 700.0, depth * along.min(2.0 - along)));
        }
        scene.wounds().into_iter().map(|wound| wound > 0.0).collect::<Vec<_>>()
    };
    assert_eq!(caught(500.0), [true, true, false]);
    assert_eq!(caught(0.0), [false; 3]);
}

#[test]
fn each_evolution_does_what_its_numbers_alone_would_not_and_looks_different() {
    assert_eq!(keys(), EVOLUTIONS.map(|(key, _)| key));
    let files = [("weapons.toml", include_str!("../../assets/weapons.toml"))];
    let plain = files.map(|(name, text)| {
        (
            name,
            text.lines().filter(|line| !line.starts_with("evolution.recipe")).collect::<Vec<_>>().join("\n"),
        )
    });
    let results = EVOLUTIONS.map(|(key, measure)| {
        let measured = [files, plain.each_ref().map(|(name, text)| (*name, text.as_str()))].map(|files| {
            let mut scene = Scene::trial(key, "", &files);
            (0..5).for_each(|_| _ = scene.give(key));

            measure(&mut scene)
        });
        (key, measured)
    });
    let failed: Vec<_> =
        results.into_iter().filter(|(_, [evolved, plain])| *evolved <= plain * 1.05).collect();
    assert!(failed.is_empty(), "{failed:?}");
    for (key, weapon) in files.iter().flat_map(|(_, text)| text.parse::<toml::Table>().unwrap()) {
        assert_ne!(weapon["recipe"]["look"], weapon["evolution"]["recipe"]["look"], "{key}");
    }
}
