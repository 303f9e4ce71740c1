//! Several players on one screen, and the devices that they hold.

use bevy::input::gamepad::GamepadConnection;
use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use keshik_riding::Spur;
use keshik_run::{Body, Levels, Mode, Party, PerPlayer, PlayerInput, RunConfig, Stat, state_hash};
use keshik_screens::Screen;
use keshik_shared::CameraShift;

use super::player::Player;

fn places(player: &Player) -> Vec<f64> {
    player.get::<Party>().iter().map(|member| member.body.place.x).collect()
}

#[test]
fn a_second_pad_joins_with_one_press_and_a_lone_pad_only_spurs() {
    let mut player = Player::new(None, 60);
    let [first, second] = [player.plug_in(), player.plug_in()];
    player.push(first, GamepadButton::South);
    player.tip(first, GamepadButton::DPadRight, 1.0);
    player.frames(5);
    player.push(first, GamepadButton::South);
    assert!(places(&player).len() == 1 && player.hero::<Spur>().bursting());
    player.push(second, GamepadButton::South);
    player.tip(second, GamepadButton::DPadLeft, 1.0);
    player.wait(4.0);
    let (places, view) = (places(&player), player.get::<CameraShift>());
    assert!(places.len() == 2 && places[0] > places[1] + 1000.0, "{places:?}");
    let seen = |member: &keshik_run::Member| {
        view.to_view(member.body.place).abs().cmplt(view.size() / 2.0 - 100.0).all()
    };
    assert!(player.get::<Party>().iter().all(seen));
}

#[test]
fn a_pad_that_drops_out_comes_back_to_its_seat_and_one_that_is_seen_twice_does_not_join() {
    let mut player = Player::new(None, 60);
    let [first, twin, second] = [(); 3].map(|()| player.plug_in());
    player.tap(KeyCode::Enter);
    player.push(first, GamepadButton::DPadRight);
    for value in [1.0, 0.0] {
        for pad in [first, twin] {
            let press =
                bevy::input::gamepad::RawGamepadButtonChangedEvent::new(pad, GamepadButton::South, value);
            player.app.world_mut().write_message(bevy::input::gamepad::RawGamepadEvent::Button(press));
        }
        player.frames(3);
    }
    assert_eq!(places(&player).len(), 1);
    player.push(second, GamepadButton::South);
    let back = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
    for connection in [GamepadConnection::Disconnected, back] {
        player.connect(second, connection);
        player.frames(5);
    }
    player.press("Ride on");
    player.push(second, GamepadButton::South);
    let seat = player.get::<keshik_controls::Seats>().holder(keshik_controls::Device::Pad(second));
    assert_eq!((places(&player).len(), seat), (2, 1));
}

#[test]
fn two_share_a_keyboard_through_level_ups_a_save_and_a_continue() {
    let home = tempfile::tempdir().unwrap();
    let (mut player, mut config) = (Player::new(Some(home.path()), 20), RunConfig::new(7, Mode::Story));
    (config.partners, config.perks) = (vec!["saran".into()], [(Stat::Levels, 1.0)].into());
    keshik_screens::ride_out(player.app.world_mut(), config);
    for (name, others, own) in
        [("Player 1", KeyCode::Enter, KeyCode::Space), ("Player 2", KeyCode::Space, KeyCode::Enter)]
    {
        player.wait_for(Screen::LevelUp, 1.0);
        player.wait(0.6);
        let levels = |player: &mut Player| {
            let world = player.app.world_mut();
            world.query::<&PerPlayer<Levels>>().iter(world).map(|levels| levels.0.0).sum::<u32>()
        };
        let before = levels(&mut player);
        player.tap(others);
        assert!(levels(&mut player) == before && player.words().contains(name));
        player.tap(own);
        assert_eq!(levels(&mut player), before + 1);
    }
    player.key(KeyCode::KeyA, ButtonState::Pressed);
    player.key(KeyCode::ArrowRight, ButtonState::Pressed);
    player.wait(1.0);
    assert!(places(&player)[0] < -100.0 && places(&player)[1] > 100.0);
    player.tap(KeyCode::Escape);
    let hash = state_hash(player.app.world_mut());
    drop(player);

    let mut player = Player::new(Some(home.path()), 20);
    player.press("Continue");
    assert_eq!((state_hash(player.app.world_mut()), places(&player).len()), (hash, 2));
}

#[test]
fn a_finger_steers_and_a_second_one_takes_over_when_it_lifts_and_neither_spurs() {
    let mut player = Player::new(None, 60);
    player.tap(KeyCode::Enter);
    let mut touch = |id, phase, x| {
        let input =
            TouchInput { phase, position: Vec2::new(x, 500.0), window: player.window, force: None, id };
        player.app.world_mut().write_message(input);
        player.frames(10);
        (player.hero::<Body>().velocity.x < -0.5, player.hero::<Spur>().bursting())
    };
    let steps =
        [(1, TouchPhase::Started, 400.0), (1, TouchPhase::Moved, 300.0), (2, TouchPhase::Started, 700.0)];
    assert_eq!(
        steps.map(|(id, phase, x)| touch(id, phase, x)),
        [(false, false), (true, false), (true, false)]
    );
    touch(1, TouchPhase::Ended, 300.0);
    touch(2, TouchPhase::Moved, 800.0);
    player.wait(1.0);
    assert!(player.hero::<Body>().velocity.x > 0.5);
}

#[test]
fn the_mouse_aims_while_it_moves_and_then_leaves_it_to_the_bow() {
    let mut player = Player::new(None, 60);
    player.tap(KeyCode::Enter);
    for y in [110.0, 100.0] {
        let window = player.window;
        player
            .app
            .world_mut()
            .get_mut::<Window>(window)
            .unwrap()
            .set_cursor_position(Some(Vec2::new(640.0, y)));
        player.frames(2);
    }
    assert!(player.hero::<PerPlayer<PlayerInput>>().aim().unwrap().y < -0.9);
    player.wait(2.0);
    assert_eq!(player.hero::<PerPlayer<PlayerInput>>().aim(), None);
}

#[test]
fn any_player_can_leave_and_the_others_keep_their_devices_and_the_troops() {
    let mut player = Player::new(None, 60);
    let [second, third] = [player.plug_in(), player.plug_in()];
    player.tap(KeyCode::Enter);
    player.tap(KeyCode::KeyD);
    [second, third].into_iter().for_each(|pad| player.push(pad, GamepadButton::South));
    let troops = |player: &mut Player| {
        let world = player.app.world_mut();
        world
            .query::<&PerPlayer<keshik_warband::Warband>>()
            .iter(world)
            .map(|warband| warband.count())
            .sum::<usize>()
    };
    let before = troops(&mut player);
    player.tap(KeyCode::Escape);
    player.press("Leave");
    player.tip(second, GamepadButton::DPadLeft, 1.0);
    player.tip(third, GamepadButton::DPadRight, 1.0);
    player.wait(2.0);
    let seated: Vec<_> = player.get::<Party>().iter().map(|member| member.player.index()).collect();
    assert_eq!((seated, troops(&mut player)), (vec![1, 2], before));
    assert!(places(&player)[1] > places(&player)[0] + 800.0);
    player.tap(KeyCode::F2);
    assert_eq!(places(&player).len(), 3);
}
