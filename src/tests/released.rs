//! What release dd219de made and offered goes on working. The samples in `tests/released` never change.

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use keshik_combat::{Experience, Guard, Kit, Tally};
use keshik_core::{Body, Boosts, Halt, Levels, Mode, PerPlayer, Reins, Setup, Stat, Striker};
use keshik_replay::{Playback, Recorder, Replay};
use keshik_save::SaveDir;
use keshik_screens::Screen;
use keshik_warband::Warband;

use super::{player::Player, scene::Scene};
use crate::{assets::Loaded, desktop::bot::Bot, replay::rules_for, sim::Sim};

fn sample(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/released", path].iter().collect()
}

/// The figures are those that the released binary printed as it saved each ride.
#[test]
fn each_saved_ride_continues_with_its_clock_level_build_warband_silver_and_camps() {
    for (name, state, figures, build) in [
        ("riding", Halt::Riding, (5000, 9, 7, 135, 1), "bow 1 drums 1 fire 1 heart 1 lasso 1 whistle 4"),
        ("level-up", Halt::LevelUp, (7662, 12, 7, 200, 1), "bow 2 drums 1 fire 1 heart 1 lasso 1 whistle 6"),
        ("boss", Halt::Riding, (7524, 12, 7, 200, 1), "bow 2 drums 1 fire 1 heart 1 lasso 1 whistle 6"),
        (
            "trader",
            Halt::Shop,
            (9559, 16, 21, 330, 2),
            "armour 1 bow 3 bridle 1 drums 1 fire 1 heart 1 lasso 1 whetstone 1 whistle 6",
        ),
    ] {
        let ride = keshik_screens::saved_ride(&SaveDir::at(sample("rides").join(name))).unwrap().unwrap();
        let mut sim = Sim::new(rules_for(&ride, &crate::content()).unwrap(), None, true);
        Recorder::resume(sim.start(Setup::default(), Bot::Skilled).app.world_mut(), ride).unwrap();
        let run = sim.play(0);
        assert_eq!((run.ticks, run.level, run.warband, run.silver, run.camps), figures, "{name}");
        assert_eq!(
            run.build[0].iter().map(|(key, level)| format!("{key} {level}")).collect::<Vec<_>>().join(" "),
            build
        );
        assert_eq!(*sim.app.world().resource::<Halt>(), state);
        assert_eq!(
            sim.app
                .world()
                .resource::<Tally>()
                .breakdown()
                .iter()
                .filter(|(words, _)| words == "Points for kills")
                .count(),
            1
        );
        assert!(sim.play(run.ticks + 600).kills > run.kills + 20, "{name}");
    }
}

#[test]
fn a_ride_that_cannot_be_restored_is_kept_and_the_copy_before_it_is_used() {
    let home = tempfile::tempdir().unwrap();
    let damaged =
        fs::read_to_string(sample("rides/boss/ride.json")).unwrap().replace("\"kit\":", "\"lost\":");
    fs::write(home.path().join("ride.json"), &damaged).unwrap();
    fs::copy(sample("rides/riding/ride.json"), home.path().join("ride.backup.json")).unwrap();
    let mut player = Player::new(Some(home.path()), 20);
    player.press("Continue");
    assert_eq!((player.screen(), player.get::<keshik_core::Clock>().tick()), (Screen::Pause, 5000));
    assert!(player.words().contains("the saved kit is missing"));
    assert_eq!(fs::read_to_string(home.path().join("ride.damaged-1.json")).unwrap(), damaged);
}

#[test]
fn a_long_replay_plays_to_its_end_and_is_marked_approximate() {
    let replay = Replay::from_bytes(&fs::read(sample("long.replay")).unwrap()).unwrap();
    let mut sim = Sim::new(rules_for(&replay, &crate::content()).unwrap(), None, true);
    Playback::start(sim.app.world_mut(), replay);
    assert!(
        Playback::seek(sim.app.world_mut(), 21_600, 1)
            && (sim.play(0).kills, sim.play(0).camps) == (14_406, 3)
    );
    assert!(Playback::seek(sim.app.world_mut(), u32::MAX, 5000));
    assert!(sim.app.world().resource::<Playback>().is_approximate() && sim.play(0).ticks == 25_000);
}

#[test]
fn each_released_rules_file_loads_as_a_mod_and_all_together_play_as_they_did() {
    let mut all = crate::content();
    for file in fs::read_dir(sample("mod")).unwrap().flatten() {
        let (mut one, name, bytes) =
            (crate::content(), file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap());
        one.insert(&name, bytes.clone());
        all.insert(&name, bytes);
        assert_eq!(
            crate::desktop::check::check(&one).map_err(|failure| failure.to_string()),
            Ok(()),
            "{name}"
        );
    }
    let mut sim = Sim::new(Loaded::read(&all).unwrap(), None, false);
    for style in ["bow", "lance", "sabre", "lasso", "fire", "falcon", "caltrops", "whistle"] {
        let weapons = fs::read_to_string(sample("mod/weapons.toml")).unwrap();
        assert!(
            Scene::trial(style, "", &[("weapons.toml", &weapons)])
                .ringed()
                .dealt(super::trial::Riding::Wheel)
                > 50.0,
            "{style}"
        );
    }
    assert_eq!(sim.start(Setup::new(7, Mode::Story), Bot::Skilled).play(5000).camps, 1);
}

#[test]
fn each_released_loader_needs_only_the_gallery() {
    let content = crate::content();
    let gallery = keshik_stage::Gallery::load(&content).unwrap();
    let bestiary = keshik_enemies::Bestiary::load(&content, &gallery).unwrap();
    assert_eq!(keshik_combat::Armoury::load(&content, &gallery).err(), None);
    assert_eq!(keshik_decor::Landscapes::load(&content, &gallery).err(), None);
    assert_eq!(keshik_story::StoryRules::load(&content, &gallery, &bestiary).err(), None);
}

#[test]
fn the_released_resources_read_and_write_the_first_players_state() {
    let mut scene = Scene::new(&[], |config| {
        (config.partners, config.perks) = (vec!["saran".into()], [(Stat::Shield, 9.0)].into())
    });
    let world = scene.world();
    assert_eq!(world.resource::<Boosts>().of(Stat::Shield), 9.0);
    assert_eq!(
        world.resource::<Kit>().weapons(world.resource()).map(|held| held.style).collect::<Vec<_>>(),
        [Some(keshik_combat::Style::Bow)]
    );
    world.resource_mut::<Reins>().steer(Vec2::X);
    world.resource_mut::<Warband>().recruit(5, default());
    scene.place("post", &[(400.0, 0.0)]).run(500);
    assert!(scene.own::<Body>(0).velocity.x > 1.0 && scene.world().resource::<Guard>().shield() > 0.0);
    assert_eq!([0, 1].map(|player| scene.own::<PerPlayer<Warband>>(player).count()), [5, 0]);
    assert!(scene.world().resource::<Tally>().damage[&Striker::Weapon(0)] > 0.0);

    scene.world().resource_mut::<Experience>().grant(1);
    assert_eq!(scene.run(1).world().resource::<Experience>().offers().len(), 3);
    scene.world().resource_mut::<Reins>().choice = Some(keshik_core::Choice::Take(0));
    assert_eq!(
        (scene.run(1).world().resource::<Levels>().0, scene.world().resource::<Reins>().choice),
        (1, None)
    );
}
