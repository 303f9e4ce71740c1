//! Each part of a recipe does what its name says.

use bevy::prelude::*;
use keshik_combat::{
    Armoury, Missiles,
    recipe::{Blow, Effect, Field, Parts},
};
use keshik_run::{Body, Boosts, PerPlayer, Stat};

use super::scene::{self, Scene};

const LINE: [(f64, f64); 3] = [(100.0, 0.0), (180.0, 0.0), (260.0, 0.0)];
const AROUND: [(f64, f64); 3] = [(120.0, 0.0), (-160.0, 0.0), (700.0, 0.0)];

/// The wounds after one use.
fn once(recipe: &str, count: u8, posts: &[(f64, f64)]) -> Vec<f32> {
    Scene::armed(recipe, count, &[]).place("post", posts).run(115).wounds()
}

fn shot(hit: &str) -> String {
    format!("aim = 'nearest'\ndeliver = 'shot'\nhit = [{hit}]")
}

#[test]
fn a_shot_stops_at_its_first_enemy_unless_it_pierces_or_bounces() {
    assert_eq!(once(&shot("'damage'"), 1, &LINE), [10.0, 0.0, 0.0]);
    assert_eq!(once(&shot("'damage', { pierce = { count = 1 } }"), 1, &LINE), [10.0, 10.0, 0.0]);
    assert_eq!(
        once(&shot("'damage', { bounce = { count = 1 } }"), 1, &[(100.0, 0.0), (100.0, 150.0)]),
        [10.0, 8.0]
    );
}

#[test]
fn a_boost_changes_only_a_recipe_that_has_the_part() {
    let wounds = |hit| {
        let mut scene = Scene::armed(&shot(hit), 1, &[]);
        scene.own::<PerPlayer<Boosts>>(0).add(&[(Stat::Piercing, 2.0)].into(), 1.0);
        scene.place("post", &LINE).run(115).wounds()
    };
    assert_eq!([wounds("'damage', 'pierce'"), wounds("'damage'")], [[10.0; 3], [10.0, 0.0, 0.0]]);
}

#[test]
fn each_delivery_strikes_its_own_shape() {
    let with = |aim: &str, deliver: &str, count, posts: &[_]| {
        once(&format!("aim = {aim}\ndeliver = {deliver}\nhit = ['damage']"), count, posts)
    };
    assert_eq!(
        with("'ahead'", "'thrust'", 2, &[(100.0, 0.0), (180.0, 0.0), (260.0, 0.0), (-100.0, 0.0)]),
        [10.0, 10.0, 0.0, 0.0]
    );
    assert_eq!(
        with("'flank'", "'sweep'", 1, &[(0.0, 100.0), (90.0, 200.0), (0.0, -150.0)]),
        [10.0, 10.0, 0.0]
    );
    assert_eq!(with("'here'", "'burst'", 1, &AROUND), [10.0, 10.0, 0.0]);
    assert_eq!(with("'here'", "{ patch = { seconds = 0.9 } }", 1, &AROUND), [30.0, 30.0, 0.0]);
    assert_eq!(with("'here'", "{ patch = { bites = 1 } }", 1, &AROUND).iter().sum::<f32>(), 10.0);
    assert_eq!(
        with(
            "'nearest'",
            "{ chain = { leap = 150, fade = 0.5 } }",
            3,
            &[(200.0, 0.0), (340.0, 0.0), (600.0, 0.0)]
        ),
        [10.0, 5.0, 0.0]
    );
    assert_eq!(with("'nearest'", "'returning'", 1, &LINE[..2]), [20.0, 20.0]);
    assert_eq!(
        with("'here'", "{ orbit = { turn = 0.8 } }", 1, &[(-300.0, 0.0), (100.0, 0.0), (0.0, 180.0)]),
        [10.0, 0.0, 10.0]
    );
    assert_eq!(
        with(
            "{ largest = { range = 900 } }",
            "{ lob = { speed = 30 } }",
            1,
            &[(700.0, 0.0), (800.0, 0.0), (-1000.0, 0.0)]
        ),
        [10.0, 10.0, 0.0]
    );
    let hunted = with("'here'", "'companion'", 1, &[(-200.0, 0.0), (600.0, 0.0)]);
    assert!(hunted[0] >= 10.0 && hunted[1] == 0.0, "{hunted:?}");
}

#[test]
fn each_charge_waits_for_its_own_cause() {
    let armed = |charge: &str| {
        let mut scene =
            Scene::armed(&format!("charge = {charge}\ndeliver = {{ patch = {{ seconds = 60 }} }}"), 1, &[]);
        assert_eq!(scene.run(200).world().resource::<Missiles>().count(), 0, "{charge} at rest");
        scene
    };
    let used = |scene: &mut Scene| scene.world().resource::<Missiles>().count() > 0;
    let [mut gallop, mut wheeling, mut spur, mut hurt] =
        ["'gallop'", "'wheeling'", "'spur'", "'hurt'"].map(armed);
    for scene in [&mut gallop, &mut wheeling, &mut spur, &mut hurt] {
        scene.input(0).steer(Vec2::X);
        scene.run(200);
    }
    assert_eq!([&mut gallop, &mut wheeling, &mut spur, &mut hurt].map(used), [true, false, false, false]);
    for tick in 0..700u16 {
        wheeling.run(1).input(0).steer(Vec2::from_angle(f32::from(tick) / 30.0));
        spur.run(1).input(0).spur = true;
    }
    hurt.place("thorn", &[(50.0, 0.0)]).run(5);
    assert_eq!([&mut wheeling, &mut spur, &mut hurt].map(used), [true; 3]);
}

#[test]
fn a_shove_throws_an_enemy_away_and_a_pull_draws_it_in() {
    let moved = |effect: &str| {
        let mut scene = Scene::armed(&format!("deliver = 'burst'\nhit = [{effect}]"), 1, &[]);
        scene.place("post", &[(200.0, 0.0)]).run(100).enemies::<Body>()[0].place.x - 200.0
    };
    assert!(moved("{ shove = 4000 }") > 30.0 && moved("{ pull = 4000 }") < -20.0);
}

#[test]
fn each_status_does_its_work_and_wears_off() {
    let after = |hit: &str, ticks| {
        let mut scene = Scene::armed(&format!("charge = 'hurt'\ndeliver = 'burst'\nhit = [{hit}]"), 1, &[]);
        scene.place("walker", &[(290.0, 0.0)]);
        let mut blow = keshik_run::Telegraph::default();
        (blow.radius, blow.harm) = (50.0, 1.0);
        scene.world().resource_mut::<keshik_run::Telegraphs>().push(blow);
        (290.0 - scene.run(ticks).enemies::<Body>()[0].place.x, scene.wounds()[0])
    };
    let (free, _) = after("'damage'", 60);
    assert!(free > 100.0 && after("'tangled'", 60).0 < 10.0 && after("'afraid'", 60).0 < -80.0);
    assert!((after("'chilled'", 60).0 / free - 0.5).abs() < 0.06);
    assert!(after("{ tangled = { seconds = 1 } }", 150).0 > 100.0);
    assert_eq!(after("{ burning = { seconds = 2, share = 1 } }", 300).1, 20.0);
    let bled = |also| after(&format!("{{ bleeding = {{ seconds = 2, share = 1 }} }}, {also}"), 300).1;
    assert!(bled("'tangled'") < 22.0 && bled("'afraid'") > 28.0);
}

#[test]
fn a_hit_can_profit_by_a_status_and_set_off_another_recipe() {
    let twice = shot("'damage', { against = { status = 'chilled', times = 3 } }, 'chilled'");
    assert_eq!(Scene::armed(&twice, 1, &[]).place("post", &LINE[..1]).run(175).wounds(), [40.0]);
    let bursting =
        shot("{ then = { share = 0.5, reach = 100, recipe = { deliver = 'burst', hit = ['damage'] } } }");
    assert_eq!(once(&bursting, 1, &LINE), [5.0, 5.0, 0.0]);
    assert_eq!(once(&shot("'damage', { split = { count = 1 } }"), 1, &LINE), [10.0, 5.0, 0.0]);
}

#[test]
fn a_recipe_that_sets_itself_off_without_end_is_cut_short() {
    let mut scene = Scene::armed(
        "deliver = 'burst'\nhit = ['damage', { split = { endless = true, count = 9, share = 1 } }]",
        1,
        &[],
    );
    let crowd: Vec<_> =
        (0..30).map(|rank| (f64::from(rank % 6) * 45.0, f64::from(rank / 6) * 30.0)).collect();
    scene.place("post", &crowd).run(70);
    assert_eq!(scene.world().resource::<keshik_combat::Tally>().kills, 30);

    let mut scene =
        Scene::armed(&shot("'damage', { split = { endless = true, count = 1, share = 1 } }"), 1, &[]);
    scene.place("post", &LINE[..2]).run(62).input(0).cease_fire = true;
    assert_eq!(scene.run(300).wounds(), [30.0, 30.0]);
}

#[test]
fn a_passive_changes_every_recipe_with_a_part_and_adds_a_trigger() {
    let passives = "[heart]\nicon = 'icons/heart'\nlevels = 1\n\
        changes = [{ has = 'shot', damage = 1, add = [{ pierce = { count = 1 } }] }, { has = 'sweep', damage = 9 }]\n\
        [[heart.triggers]]\nnumbers = { damage = 3, seconds = 1, count = 1, reach = 400 }\nrecipe = { deliver = 'burst', hit = ['damage'] }";
    let files = [
        ("passives.toml", passives),
        (
            "weapons.toml",
            "[bow]\nicon = 'icons/bow'\nstyle = 'bow'\nlevels = [N, N, N, N, N]\nevolution = { needs = 'heart', numbers = N }",
        ),
    ];
    let weapons = files[1].1.replace('N', "{ damage = 1, seconds = 9, count = 1, reach = 9 }");
    let achievements = "[a]\nfeat = 'wins'\ngoal = 1";
    let files = [
        files[0],
        ("weapons.toml", &weapons),
        ("riders.toml", "[a]\nweapon = 'bow'"),
        ("achievements.toml", achievements),
    ];
    let mut scene = Scene::armed(&shot("'damage'"), 1, &files);
    assert_eq!(scene.give("heart").place("post", &LINE).run(110).wounds(), [23.0, 23.0, 3.0]);
}

#[test]
fn another_crate_can_add_a_part() {
    #[derive(Debug, serde::Deserialize)]
    struct Flat(f32);

    impl Effect for Flat {
        fn apply(&self, blow: &mut Blow, _: &mut Field) {
            blow.damage += self.0;
        }
    }

    let mut scene = Scene::armed(&shot("'damage'"), 1, &[]);
    let (mut content, mut files) =
        (scene.world().resource::<crate::assets::Installed>().0.clone(), keshik_content::ModFiles::default());
    files.add("weapons.toml", "flat.toml".into(), &b"[test.recipe]\nhit = [{ flat = 77 }]"[..]).unwrap();
    content.merge(files);
    let refusal = Armoury::load(&content, &mut default()).unwrap_err().to_string();
    assert!(
        refusal.starts_with("flat.toml:1:") && refusal.contains("no effect `flat`; choose from"),
        "{refusal}"
    );
    let armoury = Armoury::load_with(&content, &mut default(), &Parts::default().with_effect::<Flat>("flat"));
    scene.world().insert_resource(armoury.unwrap());
    assert_eq!(scene.place("post", &LINE[..1]).run(115).wounds(), [77.0]);
}

#[test]
fn the_sample_mod_has_a_boomerang_and_a_chain_lightning_that_strike() {
    let files = [
        ("weapons/boomerang.toml", include_str!("../../docs/sample-mod/weapons/boomerang.toml")),
        ("weapons/lightning.toml", include_str!("../../docs/sample-mod/weapons/lightning.toml")),
        ("riders/test.toml", "[boomerang]\nweapon = 'boomerang'\n[lightning]\nweapon = 'lightning'"),
    ];
    for rider in ["boomerang", "lightning"] {
        let mut scene = Scene::new(&files, |config| config.rider = rider.into());
        scene.input(0).steer(Vec2::X);
        let wounds = scene.place("post", &[(700.0, 100.0), (800.0, 120.0), (900.0, 140.0)]).run(200).wounds();
        assert!(wounds.iter().filter(|wound| **wound > 0.0).count() >= 2, "{rider}: {wounds:?}");
    }
    assert!(crate::desktop::check::check(&scene::content(&files)).is_ok());
}

#[test]
fn the_manual_names_every_part() {
    let manual = include_str!("../../docs/recipes.md");
    let missing: Vec<_> =
        Parts::default().names().filter(|name| !manual.contains(&format!("`{name}`"))).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
