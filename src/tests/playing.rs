//! The game, played through injected keys and buttons.

use bevy::{
    input::{ButtonState, gamepad::GamepadConnection},
    prelude::*,
    window::WindowFocused,
};
use keshik_combat::Tally;
use keshik_run::{Body, Clock, Health, PerPlayer, Phase, PlayerInput, Steer, Tick, state_hash};
use keshik_screens::Screen;

use super::player::Player;

#[test]
fn a_player_rides_falls_and_rides_again_and_the_best_score_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Some(home.path()), 10);
    player.tap(KeyCode::Enter);
    assert_eq!(player.screen(), Screen::Ride);

    player.key(KeyCode::KeyD, ButtonState::Pressed);
    player.wait(2.0);
    player.key(KeyCode::KeyD, ButtonState::Released);
    assert!(player.hero::<Body>().place.x > 400.0);

    while player.screen() != Screen::Results {
        // Enter takes the first offer of each level. In the saddle it would spur, and the player is to stand still.
        if player.screen() == Screen::Ride {
            player.frames(3);
        } else {
            player.tap(KeyCode::Enter);
        }
        if player.screen() == Screen::Chest {
            player.drag(&[Vec2::new(300.0, 300.0), Vec2::new(400.0, 400.0)]);
            player.tap(KeyCode::Digit1);
        }
        assert!(player.get::<Clock>().seconds() < 180.0);
    }
    let score = player.get::<Tally>().score();
    assert!(score > 0 && player.words().contains("A new best"));

    player.wait(1.0);
    player.tap(KeyCode::Enter);
    assert_eq!((player.screen(), player.get::<Tally>().score()), (Screen::Ride, 0));
    assert_eq!(player.hero::<Health>().share(), 1.0);

    drop(player);
    let title = Player::new(Some(home.path()), 10).words().replace(',', "");
    assert!(title.contains(&format!("Best score {score}")), "{title}");
}

#[test]
fn the_state_is_the_same_at_30_60_and_240_frames_a_second() {
    #[derive(Resource, Default)]
    struct Hashes(Vec<u64>);
    let hashes = [30, 60, 240].map(|rate| {
        let mut player = Player::new(None, rate);
        let note = |world: &mut World| {
            let hash = state_hash(world);
            world.resource_mut::<Hashes>().0.push(hash);
        };
        player.app.init_resource::<Hashes>().add_systems(Steer, note.after(keshik_replay::ReplaySystems));
        player.key(KeyCode::ArrowRight, ButtonState::Pressed);
        player.key(KeyCode::ArrowRight, ButtonState::Released);
        player.frames(3);
        player.key(KeyCode::KeyD, ButtonState::Pressed);
        player.frames(3);
        keshik_screens::ride_out(player.app.world_mut(), keshik_run::RunConfig::new(7, default()));
        player.app.insert_resource(Hashes::default());
        player.wait(8.2);
        assert!(player.get::<Tally>().kills > 0);
        // The run waits for a frame while the screen changes.
        let mut hashes = player.get::<Hashes>().0.clone();
        hashes.dedup();
        hashes[..480].to_vec()
    });
    assert!(hashes[0] == hashes[1] && hashes[1] == hashes[2]);
}

#[test]
fn one_tap_is_one_spur_at_any_frame_rate() {
    #[derive(Resource, Default)]
    struct Spurs(u32);
    for rate in [5, 30, 60, 144, 240] {
        let mut player = Player::new(None, rate);
        let count = |input: Single<&PerPlayer<PlayerInput>>, mut spurs: ResMut<Spurs>| {
            spurs.0 += u32::from(input.spur)
        };
        player.app.init_resource::<Spurs>().add_systems(Tick, count.in_set(Phase::Ride));
        player.tap(KeyCode::Enter);
        player.tap(KeyCode::Space);
        player.wait(0.3);
        assert_eq!(player.get::<Spurs>().0, 1, "at {rate} frames a second");
    }
}

#[test]
fn losing_the_focus_or_a_gamepad_pauses_the_ride() {
    let mut player = Player::new(None, 60);
    let pad = player.plug_in();
    player.push(pad, GamepadButton::South);
    assert_eq!(player.screen(), Screen::Ride);

    player.app.world_mut().write_message(WindowFocused { window: player.window, focused: false });
    player.frames(3);
    let tick = player.get::<Clock>().tick();
    player.wait(0.5);
    assert_eq!((player.screen(), player.get::<Clock>().tick()), (Screen::Pause, tick));

    player.push(pad, GamepadButton::Start);
    player.wait(0.2);
    assert!(player.get::<Clock>().tick() > tick);
    player.connect(pad, GamepadConnection::Disconnected);
    assert_eq!(player.screen(), Screen::Pause);
}

#[test]
fn a_window_that_shrinks_to_nothing_and_back_carries_on() {
    let mut player = Player::new(None, 60);
    for (key, screen) in
        [(KeyCode::F1, Screen::Title), (KeyCode::Enter, Screen::Ride), (KeyCode::Escape, Screen::Pause)]
    {
        player.tap(key);
        for (width, height) in [(0.0, 0.0), (1280.0, 720.0)] {
            player.resize(Vec2::new(width, height));
        }
        assert_eq!(player.screen(), screen);
        assert!(player.get::<keshik_shared::CameraShift>().centre().is_finite());
    }
}

#[test]
fn lettering_outlives_a_reload_and_takes_a_new_typeface() {
    let (mut player, mut content) = (Player::new(None, 60), crate::content());
    let mut width_with = |content: &keshik_content::Content| {
        crate::assets::Loaded::read(content).unwrap().install(player.app.world_mut());
        player.frames(3);
        let words = player.app.world_mut().spawn(keshik_theme::heading("Karakorum", 40.0, Color::WHITE)).id();
        player.frames(3);
        player.app.world().get::<ComputedNode>(words).unwrap().size.x
    };
    let usual = width_with(&content);
    content.insert("fonts/display.ttf", &include_bytes!("../../crates/base/theme/assets/fonts/text.ttf")[..]);
    let other = width_with(&content);
    assert!(usual > 100.0 && other > 100.0 && usual != other, "{usual} {other}");
}

#[test]
fn a_resting_mouse_keeps_its_enemy_while_the_view_moves() {
    let mut player = Player::new(None, 20);
    ["Battle", "Ride out"].into_iter().for_each(|words| player.press(words));
    player.wait(3.0);
    let regiments = player.get::<keshik_enemies::Regiments>();
    let view = player.get::<keshik_shared::CameraShift>();
    let shown = regiments.numbered().filter(|(_, own)| !own.allied && regiments.shows(own, true));
    let (number, enemy) = shown.max_by_key(|(_, own)| view.to_view(own.place).x as i32).unwrap();
    let seen = view.to_view(enemy.place) / view.size() + 0.5;
    for nudge in [1.0, 0.0] {
        let world = player.app.world_mut();
        let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
        let place = seen * window.size() + nudge;
        window.set_cursor_position(Some(place));
        player.frames(1);
    }
    player.key(KeyCode::KeyQ, ButtonState::Pressed);
    player.wait(0.5);
    player.key(KeyCode::PageUp, ButtonState::Pressed);
    player.wait(1.5);

    let enemy = player.get::<keshik_enemies::Regiments>().get(number).unwrap().place;
    let held = player.get::<keshik_input::Aiming>().gesture(keshik_run::Player::ALL[0]).unwrap();
    let under = player.get::<keshik_input::Mouse>().place.unwrap();
    assert!(under.distance(enemy) > 400.0, "the view has moved it from {enemy} only to {under}");
    assert!(player.hero::<Body>().offset_to(enemy).distance(held.at.unwrap()) < 30.0);
}
