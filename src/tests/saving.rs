//! A ride that saves itself, modded rides, and what a pause keeps.

use std::fs;

use bevy::prelude::*;
use keshik_riding::HorseRules;
use keshik_run::Clock;
use keshik_scratch::ShownCard;
use keshik_screens::Screen;
use serde_json::Value;

use super::player::Player;
use crate::reloading::Sources;

#[test]
fn a_ride_that_is_never_paused_is_on_the_disk_within_five_seconds() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Some(home.path()), 20);
    player.press("Ride");
    player.ride_to(Screen::LevelUp);
    player.app.insert_resource(keshik_bot::Bot::Skilled);
    while player.get::<Clock>().seconds() < 70.0 {
        player.frames(10);
    }
    let ridden = player.get::<Clock>().tick();
    drop(player);
    let saved = {
        let mut player = Player::new(Some(home.path()), 20);
        player.press("Continue");
        player.get::<Clock>().tick()
    };
    assert!((ridden - 5 * 60..=ridden).contains(&saved), "{saved} of {ridden}");
}

#[test]
fn a_mod_that_is_switched_on_in_settings_applies_and_its_ride_earns_nothing() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("mods/swift")).unwrap();
    fs::write(home.path().join("mods/swift/horse.toml"), "top_speed = 900").unwrap();
    let mut player = Player::new(Some(home.path()), 20);
    player.app.insert_resource(Sources { folder: Some(home.path().join("mods")), ..default() });
    for button in ["Settings", "Mods", "Off", "Back", "Back", "Ride"] {
        player.press(button);
    }
    assert_eq!(player.get::<HorseRules>().top_speed, 900.0);
    player.wait(4.0);
    player.tap(KeyCode::Escape);
    for button in ["End the ride", "End it"] {
        player.wait(0.6);
        player.press(button);
    }
    player.await_saves();
    let records: Value =
        serde_json::from_slice(&fs::read(home.path().join("records.json")).unwrap()).unwrap();
    assert_eq!(
        (&records["data"]["recent"][0]["modded"], records["data"]["totals"].to_string()),
        (&Value::Bool(true), "{}".into())
    );
}

#[test]
fn a_card_comes_back_from_a_pause_as_it_was_scratched() {
    let mut player = Player::new(None, 20);
    player.press("Ride");
    player.ride_to(Screen::Chest);
    let card = |player: &mut Player| {
        let world = player.app.world_mut();
        player_words(world)
    };
    let fresh = card(&mut player);
    let world = player.app.world_mut();
    world.query::<&mut ShownCard>().single_mut(world).unwrap().scratch(Vec2::splat(40.0), Vec2::splat(220.0));
    player.wait(2.0);
    let scratched = card(&mut player);
    player.tap(KeyCode::Escape);
    player.press("Ride on");
    player.wait(2.0);
    assert!(fresh != scratched && card(&mut player) == scratched);
}

/// The words on screen, which hold the card's answers and the share of its foil, in no order.
fn player_words(world: &mut World) -> std::collections::BTreeSet<String> {
    world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect()
}

#[test]
fn the_viewer_returns_to_the_screen_that_opened_it() {
    let mut player = Player::new(None, 20);
    player.press("Ride");
    player.wait(4.0);
    player.tap(KeyCode::Escape);
    for button in ["End the ride", "End it", "Watch the replay", "Keep"] {
        player.wait(0.6);
        player.press(button);
    }
    assert!(player.words().contains("Kept"));
    player.press("Leave");
    assert_eq!(player.screen(), Screen::Results);
}
