//! What a player of each released version has stored. These samples never change.

use std::{collections::BTreeSet, fs};

use keshik_controls::{Action, Bindings};
use keshik_replay::{Playback, Replay};
use keshik_run::{Clock, Stat};
use keshik_screens::Screen;
use keshik_town::{Town, TownStyle};

use super::{editor::editor, player::Player};
use crate::sim::Sim;

/// A copy of a sample of a player's folder.
fn copy_of(sample: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for file in fs::read_dir(format!("{}/tests/{sample}", env!("CARGO_MANIFEST_DIR"))).unwrap().flatten() {
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    home
}

#[test]
fn a_folder_of_version_1_opens_whole() {
    let home = copy_of("home-v1");
    let mut player = Player::new(Some(home.path()), 20);
    assert_eq!(player.get::<Bindings>().key(Action::Right), bevy::prelude::KeyCode::KeyQ);
    let town = player.get::<Town>();
    assert_eq!(
        (town.silver(), town.perks(player.get()).of(Stat::Mending) > 0.0, *player.get()),
        (41, true, TownStyle::Dense)
    );
    player.press("Choose a ride");
    assert!(player.words().contains("Endless\n") && player.words().contains("Hard\n"));
    player.press("Back");
    player.press("Records");
    assert!(player.words().contains("Rides 1 ") && player.words().contains("Story · Normal"));
    player.press("Back");
    player.press("Continue");
    let tick = player.get::<Clock>().tick();
    player.press("Ride on");
    player.wait(0.5);
    assert!(tick > 300 && player.get::<Clock>().tick() > tick && player.screen() == Screen::Ride);
    assert!(!player.words().contains("damaged"));
    assert!(editor(Some(home.path()), 20).words().contains("unsaved work on yak.ron"));
}

#[test]
fn a_folder_of_version_2_opens_whole() {
    let home = copy_of("home-v2");
    let mut player = Player::new(Some(home.path()), 20);
    player.press("Records");
    assert!(player.words().contains("Rides 1 "), "{}", player.words());
    player.press("Back");
    player.press("Continue");
    player.press("Ride on");
    player.wait(0.5);
    assert_eq!((player.screen(), player.get::<keshik_run::Party>().len()), (Screen::Ride, 2));
    assert!(!player.words().contains("damaged"));
}

#[test]
fn a_folder_of_version_3_opens_whole() {
    let home = copy_of("home-v3");
    for (mode, campaign) in [
        (Some(keshik_run::Mode::Story), false),
        (Some(keshik_run::Mode::Battle(Default::default())), false),
        (None, true),
    ] {
        let mut player = Player::new(Some(home.path()), 20);
        let world = player.app.world_mut();
        assert!(if campaign {
            keshik_career::fight_campaign(world, 0)
        } else {
            keshik_career::resume(world, mode) == keshik_career::Resumed::Riding
        });
        assert!(
            player.get::<Clock>().tick() > 60
                && player.get::<keshik_campaign::Campaigns>().slots[0].as_ref().unwrap().fights.len() > 1
        );
        assert!(!player.words().contains("damaged"));
        let kept = |name: &str| {
            serde_json::from_slice::<serde_json::Value>(
                &fs::read(format!("{}/tests/home-v3/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap(),
            )
            .unwrap()["data"]
                .take()
        };
        assert_eq!(serde_json::to_value(player.get::<keshik_net::Tokens>()).unwrap(), kept("seats"));
        assert_eq!(serde_json::to_value(player.get::<keshik_town::Town>()).unwrap(), kept("town"));
    }
}

#[test]
fn a_replay_of_version_1_plays_to_its_end() {
    let replay = Replay::from_bytes(include_bytes!("../../tests/v1.replay")).unwrap();
    assert!(replay.is_whole());
    let mut sim = Sim::new(crate::replay::rules_for(&replay, &crate::content()).unwrap(), None, true);
    Playback::start(sim.app.world_mut(), replay);
    assert!(Playback::seek(sim.app.world_mut(), 5500, 200));
    assert_eq!(sim.play(u32::MAX).ticks, 6000);
}

#[test]
fn damage_to_any_stored_file_is_survived() {
    let mut dice = keshik_run::HashRng::default();
    for _ in 0..12 {
        let home = copy_of("home-v1");
        let paths: BTreeSet<_> =
            fs::read_dir(home.path()).unwrap().flatten().map(|file| file.path()).collect();
        for path in paths {
            // Changed digits keep the file well formed, and so reach further in than broken syntax does.
            let mut text = fs::read_to_string(&path).unwrap();
            for _ in 0..1 + text.len() / 9000 {
                let digits: Vec<_> =
                    text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).skip(1).collect();
                let Some(&at) = digits.get(dice.below(digits.len())) else { break };
                text.replace_range(at..=at, ["0", "9", "255", "99999999", "1e38"][dice.below(5)]);
            }
            fs::write(path, text).unwrap();
        }
        let mut player = Player::new(Some(home.path()), 10);
        for page in ["Your town", "Records", "Settings", "Choose a ride"] {
            player.press(page);
            player.tap(bevy::prelude::KeyCode::Escape);
        }
        (0..8).for_each(|_| player.tap(bevy::prelude::KeyCode::Enter));
        player.wait(2.0);
        assert!(player.app.should_exit().is_none());
    }
}
