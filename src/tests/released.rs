//! What players stored with release dd219de opens whole. The samples in `tests/released` never change.

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use keshik_bot::Bot;
use keshik_combat::Tally;
use keshik_replay::{Playback, Recorder, Replay};
use keshik_run::{Mode, Party, Prompt, RunConfig};
use keshik_save::SaveDir;
use keshik_screens::Screen;

use super::{player::Player, scene::Scene};
use crate::{assets::Loaded, replay::rules_for, sim::Sim};

fn sample(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/released", path].iter().collect()
}

/// The figures are those that the released binary printed as it saved each ride.
#[test]
fn each_saved_ride_continues_with_its_clock_level_build_warband_silver_and_camps() {
    for (name, state, figures, build) in [
        ("riding", None, (5000, 9, 7, 135, 1), "bow 1 drums 1 fire 1 heart 1 lasso 1 whistle 4"),
        (
            "level-up",
            Some(Prompt::LevelUp),
            (7662, 12, 7, 200, 1),
            "bow 2 drums 1 fire 1 heart 1 lasso 1 whistle 6",
        ),
        ("boss", None, (7524, 12, 7, 200, 1), "bow 2 drums 1 fire 1 heart 1 lasso 1 whistle 6"),
        (
            "trader",
            Some(Prompt::Shop),
            (9559, 16, 21, 330, 2),
            "armour 1 bow 3 bridle 1 drums 1 fire 1 heart 1 lasso 1 whetstone 1 whistle 6",
        ),
    ] {
        let (ride, _) =
            keshik_career::saved_run_in(&SaveDir::at(sample("rides").join(name))).unwrap().unwrap();
        let mut sim = Sim::new(rules_for(&ride, &crate::content()).unwrap(), None, true);
        Recorder::resume(sim.start(RunConfig::default(), Bot::Skilled).app.world_mut(), ride, None).unwrap();
        let run = sim.play(0);
        assert_eq!((run.ticks, run.level, run.warband, run.silver, run.camps), figures, "{name}");
        assert_eq!(
            run.build[0].iter().map(|(key, level)| format!("{key} {level}")).collect::<Vec<_>>().join(" "),
            build
        );
        assert_eq!(sim.app.world().resource::<Party>()[0].prompt, state);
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
    assert_eq!((player.screen(), player.get::<keshik_run::Clock>().tick()), (Screen::Pause, 5000));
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
        for content in [&mut one, &mut all] {
            let mut files = keshik_content::ModFiles::default();
            files.add(&name, format!("mod/{name}"), &bytes[..]).unwrap();
            content.replace(files);
        }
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
    assert_eq!(sim.start(RunConfig::new(7, Mode::Story), Bot::Skilled).play(5000).camps, 1);
}
