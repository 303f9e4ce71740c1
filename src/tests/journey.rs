//! The screens around a ride, as a player goes through them.

use bevy::{input::ButtonState, prelude::*};
use keshik_combat::Tally;
use keshik_run::{Body, Clock, Difficulty, Levels, Mode, PerPlayer, RunConfig, state_hash};
use keshik_screens::Screen;
use keshik_warband::Warband;

use super::player::Player;

#[test]
fn a_level_a_camp_its_card_and_its_shop_are_played_by_gamepad_alone() {
    let mut player = Player::new(None, 20);
    let pad = player.plug_in();
    let push = |player: &mut Player, button, times| (0..times).for_each(|_| player.push(pad, button));
    push(&mut player, GamepadButton::South, 1);
    player.ride_to(Screen::LevelUp);
    let (offers, tick) = (player.words(), player.get::<Clock>().tick());
    push(&mut player, GamepadButton::DPadDown, 1);
    push(&mut player, GamepadButton::South, 1);
    player.wait(0.6);
    assert!(offers.contains("Reroll (3)") && player.words().contains("Reroll (2)"), "{}", player.words());
    assert_eq!(player.get::<Clock>().tick(), tick);
    push(&mut player, GamepadButton::South, 1);
    assert_eq!((player.screen(), player.hero::<PerPlayer<Levels>>().0.0), (Screen::Ride, 1));

    player.ride_to(Screen::Camp);
    player.app.world_mut().resource_mut::<Tally>().earn(20);
    assert!(
        player.words().contains("Willow Ford is free") && player.hero::<PerPlayer<Warband>>().count() > 5
    );
    push(&mut player, GamepadButton::South, 1);
    push(&mut player, GamepadButton::DPadRight, 2);
    push(&mut player, GamepadButton::South, 3);
    assert_eq!(player.screen(), Screen::Shop, "{}", player.words());
    player.wait(0.6);
    push(&mut player, GamepadButton::South, 1);
    assert_eq!(player.get::<Tally>().spent(), 20, "{}", player.words());
    player.wait(0.6);
    push(&mut player, GamepadButton::DPadDown, 2);
    push(&mut player, GamepadButton::South, 1);
    assert!(player.screen() != Screen::Shop);
}

#[test]
fn closing_the_window_mid_ride_continues_exactly_there_and_the_ride_is_counted_once() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Some(home.path()), 20);
    player.tap(KeyCode::Enter);
    player.ride_to(Screen::Camp);
    player.app.world_mut().write_message(AppExit::Success);
    player.frames(1);
    let (hash, silver) = (state_hash(player.app.world_mut()), player.get::<Tally>().silver());
    drop(player);

    let mut player = Player::new(Some(home.path()), 20);
    player.press("Continue");
    player.press("Ride on");
    assert_eq!((player.screen(), state_hash(player.app.world_mut())), (Screen::Camp, hash));
    player.tap(KeyCode::Escape);
    player.press("End the ride");
    player.press("End it");
    assert!(player.words().contains("Smoke on the ford"));
    player.wait(0.6);
    player.press("To the title");
    player.press("Records");
    assert!(player.words().contains("Rides 1 ") && !player.words().contains("Continue"));
    player.press("Story");
    player.wait(2.0);
    assert!(
        player.screen() == Screen::Replay
            && player.get::<Clock>().tick() > 100
            && !player.words().contains("approximate")
    );
    assert!(silver >= 5);
    assert_eq!(player.get::<keshik_buildings::Town>().silver(), 20 + u64::from(silver) / 5);
}

#[test]
fn a_key_that_was_meant_for_the_horse_does_not_move_a_sudden_menus_focus() {
    let (mut player, mut config) = (Player::new(None, 60), RunConfig::new(7, Mode::Story));
    config.perks = [(keshik_run::Stat::Levels, 1.0)].into();
    keshik_screens::ride_out(player.app.world_mut(), config);
    player.wait_for(Screen::LevelUp, 1.0);
    player.frames(3);
    player.tap(KeyCode::KeyS);
    player.wait(0.6);
    player.tap(KeyCode::Enter);
    assert_eq!((player.screen(), player.hero::<PerPlayer<Levels>>().0.0), (Screen::Ride, 1));
}

#[test]
fn a_typed_seed_starts_that_ride() {
    let mut player = Player::new(None, 20);
    player.press("Choose a ride");
    for key in [KeyCode::Digit4, KeyCode::Digit2, KeyCode::Digit9, KeyCode::Backspace, KeyCode::Enter] {
        player.tap(key);
    }
    assert!(player.words().contains("father's bow"), "the chosen rider is explained");
    player.press("Ride out");
    let config = player.get::<RunConfig>();
    assert_eq!((config.seed, config.mode, config.difficulty), (42, Mode::Story, Difficulty::Normal));
}

#[test]
fn a_rebound_key_rides_and_is_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Some(home.path()), 20);
    player.press("Settings");
    player.press("D");
    player.tap(KeyCode::KeyL);
    drop(player);

    let mut player = Player::new(Some(home.path()), 20);
    player.tap(KeyCode::Enter);
    assert!(player.words().contains("W A S L"));
    for (key, rides) in [(KeyCode::KeyD, false), (KeyCode::KeyL, true)] {
        player.key(key, ButtonState::Pressed);
        player.wait(0.5);
        assert_eq!(player.hero::<Body>().place.x > 10.0, rides);
    }
}

#[test]
fn a_look_at_the_horde_changes_neither_the_chosen_ride_nor_the_next() {
    let mut player = Player::new(None, 20);
    keshik_screens::ride_out(player.app.world_mut(), RunConfig::new(7, Mode::Endless));
    player.frames(3);
    player.tap(KeyCode::Escape);
    for button in ["Save and leave", "Horde", "Back", "Continue", "End the ride", "End it"] {
        player.press(button);
    }
    player.wait(0.6);
    player.press("Ride again");
    assert_eq!((player.screen(), player.get::<RunConfig>().mode), (Screen::Ride, Mode::Endless));
}

#[test]
fn two_hordes_of_one_seed_each_keep_their_replay() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Some(home.path()), 20);
    for frames in [3, 9] {
        keshik_screens::ride_out(player.app.world_mut(), RunConfig::new(7, Mode::Horde(1000)));
        player.frames(frames);
        player.tap(KeyCode::Escape);
        player.press("To the title");
        player.wait(0.6);
    }
    player.await_saves();
    assert_eq!(std::fs::read_dir(home.path().join("replays")).unwrap().count(), 2);
}

#[test]
fn the_traders_card_can_be_paused_until_it_is_answered() {
    let mut player = Player::new(None, 20);
    player.tap(KeyCode::Enter);
    player.ride_to(Screen::Camp);
    player.press("To the trader");
    player.tap(KeyCode::Escape);
    player.press("Ride on");
    player.wait(0.6);
    player.drag(&[Vec2::new(300.0, 300.0), Vec2::new(400.0, 400.0)]);
    player.tap(KeyCode::Digit1);
    player.tap(KeyCode::Escape);
    player.wait_for(Screen::Shop, 1.0);
}
