//! Nothing that a player has played is thrown away: battles, second copies, exports and imports.

use std::{fs, path::Path};

use bevy::prelude::*;
use keshik_buildings::Town;
use keshik_career::Records;
use keshik_run::{Battle, Clock, Levels, Mode, Outcome, PerPlayer, Requests, RunConfig, Stat, state_hash};
use keshik_save::{Bundle, SaveDir};
use keshik_screens::{Screen, ride_out};

use super::player::Player;
use crate::reloading::Sources;

fn ride_and_end(home: &Path, seed: u64, seconds: f32) -> String {
    let mut player = Player::new(Some(home), 20);
    ride_out(player.app.world_mut(), RunConfig::new(seed, Mode::Story));
    player.wait(seconds);
    keshik_career::conclude(player.app.world_mut());
    player.frames(2);
    player.get::<Records>().recent[0].replay.clone()
}

fn export(home: &Path) -> Vec<u8> {
    keshik_career::export(&SaveDir::at(home), &crate::game::formats()).unwrap()
}

fn import(home: &Path, bytes: &[u8]) {
    let bundle = Bundle::from_bytes("a.keshik", bytes, &crate::game::formats()).unwrap();
    keshik_career::import(&mut SaveDir::at(home), bundle).unwrap();
}

#[test]
fn a_battle_is_continued_beside_a_ride_and_its_win_is_a_best_a_record_and_silver() {
    let (home, mode) = (tempfile::tempdir().unwrap(), Mode::Battle(Battle::new(500, 500)));
    let mut player = Player::new(Some(home.path()), 20);
    ride_out(player.app.world_mut(), RunConfig::new(3, Mode::Story));
    player.wait(1.0);
    ride_out(player.app.world_mut(), RunConfig::new(7, mode));
    player.wait(12.0);
    player.app.world_mut().write_message(AppExit::Success);
    player.frames(1);
    let (hash, silver) = (state_hash(player.app.world_mut()), player.get::<Town>().silver());
    drop(player);

    let mut player = Player::new(Some(home.path()), 20);
    player.press("Continue");
    assert_eq!(state_hash(player.app.world_mut()), hash);
    player.press("Ride on");
    player.app.world_mut().resource_mut::<keshik_combat::Tally>().award("kills", 10);
    player.app.world_mut().resource_mut::<Requests>().end(Outcome::Won);
    player.wait_for(Screen::Results, 20.0);
    drop(player);

    let mut player = Player::new(Some(home.path()), 20);
    let records = player.get::<Records>();
    assert!(records.best(mode, default(), false) > 0 && home.path().join(&records.recent[0].replay).exists());
    assert!(player.get::<Town>().silver() > silver);
    player.press("Continue");
    assert_eq!(player.get::<RunConfig>().seed, 3);
}

#[test]
fn an_export_brings_its_replays_and_an_import_replaces_no_replay_and_forgets_no_keep() {
    let [home, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let first = ride_and_end(home.path(), 7, 1.0);
    let (bundle, second) = (export(home.path()), ride_and_end(home.path(), 7, 2.0));
    let mut player = Player::new(Some(home.path()), 20);
    player.app.world_mut().resource_mut::<Records>().keep(&first);
    player.frames(2);
    drop(player);
    let before = fs::read(home.path().join(&second)).unwrap();
    import(home.path(), &bundle);
    assert!(
        ride_and_end(home.path(), 7, 3.0) != second && fs::read(home.path().join(&second)).unwrap() == before
    );
    assert!(Player::new(Some(home.path()), 20).get::<Records>().is_kept(&first));
    import(elsewhere.path(), &bundle);
    assert_eq!(fs::read(elsewhere.path().join(&first)).unwrap(), fs::read(home.path().join(&first)).unwrap());
}

#[test]
fn a_second_copy_starts_no_ride_and_takes_over_when_the_first_closes() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Player::new(Some(home.path()), 20);
    first.tap(KeyCode::Enter);
    first.wait(3.0);
    let mut second = Player::new(Some(home.path()), 20);
    ride_out(second.app.world_mut(), RunConfig::new(9, Mode::Story));
    second.wait(1.0);
    assert_eq!((second.screen(), second.get::<Clock>().tick()), (Screen::Waiting, 0));
    drop(first);
    second.wait_for(Screen::Title, 5.0);
    second.frames(3);
    second.press("Continue");
    assert!(second.get::<RunConfig>().seed == 7 && second.get::<Clock>().tick() > 60);
}

#[test]
fn a_choice_is_saved_as_soon_as_it_is_made() {
    let home = tempfile::tempdir().unwrap();
    let (mut player, mut config) = (Player::new(Some(home.path()), 60), RunConfig::new(7, Mode::Story));
    config.perks = [(Stat::Levels, 1.0)].into();
    ride_out(player.app.world_mut(), config);
    player.wait_for(Screen::LevelUp, 1.0);
    player.wait(0.6);
    player.tap(KeyCode::Enter);
    drop(player);
    let mut player = Player::new(Some(home.path()), 60);
    player.press("Continue");
    assert_eq!(player.hero::<PerPlayer<Levels>>().0.0, 1);
}

#[test]
fn a_faulty_mod_switches_off_only_itself() {
    let mods = tempfile::tempdir().unwrap();
    for (name, file, text) in [
        ("a", "horse.toml", "top_speed = 900"),
        ("b", "warband.toml", "seconds = -1"),
        ("c", "enemies.toml", "[wolf]\nhealth = 3"),
    ] {
        fs::create_dir(mods.path().join(name)).unwrap();
        fs::write(mods.path().join(name).join(file), text).unwrap();
    }
    let mut sources = Sources {
        folder: Some(mods.path().into()),
        chosen: ["a", "b", "c"].map(Into::into).into(),
        ..default()
    };
    assert_eq!((sources.leave_out_faulty().len(), &sources.faulty), (1, &vec!["b".to_owned()]));
    assert_eq!(keshik_riding::HorseRules::load(&sources.read().unwrap().0).unwrap().top_speed, 900.0);
}

#[test]
fn a_bundle_of_each_version_is_imported_whole() {
    for bundle in
        [&include_bytes!("../../tests/saves-v1.keshik")[..], include_bytes!("../../tests/saves-v2.keshik")]
    {
        let home = tempfile::tempdir().unwrap();
        import(home.path(), bundle);
        let mut player = Player::new(Some(home.path()), 20);
        assert_eq!(player.get::<Records>().recent.len(), 1);
        player.press("Continue");
        assert_eq!(player.get::<keshik_run::Party>().len(), 2);
    }
}
