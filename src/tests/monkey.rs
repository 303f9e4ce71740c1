//! Seeded random input on every screen. Nothing may panic, and there must always be a way out.

use bevy::{input::ButtonState, prelude::*};
use keshik_run::{HashRng, SeededRng};
use keshik_screens::Screen;

use super::{editor::editor, player::Player};

const RATE: u32 = 4;
/// A monkey that has left its screen is put back after this many seconds.
const WANDERING: u32 = 45;

fn fiddle(player: &mut Player, dice: &mut HashRng, pad: Entity) {
    use {GamepadButton::*, KeyCode::*};
    let keys = [
        Enter,
        Enter,
        Space,
        Escape,
        ArrowUp,
        ArrowDown,
        ArrowLeft,
        ArrowRight,
        Tab,
        Backspace,
        Delete,
        Backquote,
        PageUp,
        PageDown,
        ControlLeft,
        Digit1,
        Digit2,
        KeyB,
        KeyD,
        KeyE,
        KeyF,
        KeyG,
        KeyH,
        KeyM,
        KeyO,
        KeyP,
        KeyR,
        KeyT,
        KeyU,
        KeyV,
        KeyX,
        KeyY,
        KeyZ,
    ];
    let buttons = [
        South,
        South,
        East,
        West,
        North,
        Start,
        GamepadButton::Select,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ];
    let (key, state) = (
        keys[dice.below(keys.len())],
        if dice.unit() < 0.5 { ButtonState::Pressed } else { ButtonState::Released },
    );
    match dice.below(10) {
        0..3 => {
            [ButtonState::Pressed, ButtonState::Released].into_iter().for_each(|state| player.key(key, state))
        }
        3 => player.key(key, state),
        4 => player.tip(pad, buttons[dice.below(buttons.len())], dice.unit().round()),
        5..8 => player.point((dice.square() + 0.5) * Vec2::new(1280.0, 720.0)),
        _ => player.mouse(state),
    }
    player.frames(1);
}

fn let_go(player: &mut Player) {
    let held: Vec<_> = player.get::<ButtonInput<KeyCode>>().get_pressed().copied().collect();
    held.into_iter().for_each(|key| player.key(key, ButtonState::Released));
    player.mouse(ButtonState::Released);
    player.frames(2);
}

/// Goes back to the title by Escape, and by the button that leaves a ride.
fn find_the_way_out(player: &mut Player) {
    let_go(player);
    for _ in 0..14 {
        match player.screen() {
            Screen::Title => return,
            Screen::Pause if player.words().contains("End the ride") => player.press("End the ride"),
            Screen::Pause if player.words().contains("End it") => player.press("End it"),
            Screen::Pause if player.words().contains("Online") => player.press("Online"),
            Screen::Pause => player.press("To the title"),
            _ => player.tap(KeyCode::Escape),
        }
    }
    panic!("{:?} is a dead end:\n{}", player.screen(), player.words());
}

fn reach(player: &mut Player, screen: Screen) {
    let button = match screen {
        Screen::Title => return,
        Screen::RideSetup => "Choose a ride",
        Screen::Town => "Your town",
        Screen::Cards => "Scratch cards",
        Screen::Records | Screen::Settings | Screen::Credits => &format!("{screen:?}"),
        _ => {
            // Levels to pick, and a siege that is soon over.
            let mut config = keshik_run::RunConfig::new(7, keshik_run::Mode::Story);
            config.perks = [
                (keshik_run::Stat::Levels, 12.0),
                (keshik_run::Stat::Storming, 99.0),
                (keshik_run::Stat::Speed, 4.0),
                (keshik_run::Stat::Revivals, 9.0),
            ]
            .into();
            keshik_screens::ride_out(player.app.world_mut(), config);
            player.frames(2);
            match screen {
                Screen::Ride | Screen::LevelUp => {}
                Screen::Camp | Screen::Shop => player.ride_to(screen),
                _ => player.tap(KeyCode::Escape),
            }
            if matches!(screen, Screen::Results | Screen::Replay) {
                player.press("End the ride");
                player.press("End it");
                player.wait(1.0);
            }
            if screen != Screen::Replay {
                return;
            }
            "Watch the replay"
        }
    };
    player.press(button);
}

fn pester(seconds: u32) {
    use Screen::*;
    for screen in [
        Title, RideSetup, Ride, LevelUp, Camp, Shop, Pause, Results, Replay, Records, Settings, Town, Cards,
        Credits,
    ] {
        let (mut player, mut dice) =
            (Player::new(None, RATE), SeededRng::new(seconds.into()).draw(&format!("{screen:?}")));
        let pad = player.plug_in();
        player.app.world_mut().resource_mut::<keshik_buildings::Town>().deposit(5000);
        for _ in 0..seconds / WANDERING {
            reach(&mut player, screen);
            assert!(player.screen() == screen || screen == Ride, "{screen:?} was not reached");
            (0..WANDERING * RATE).for_each(|_| fiddle(&mut player, &mut dice, pad));
            find_the_way_out(&mut player);
        }
    }

    let (mut player, mut dice) = (editor(None, RATE), HashRng::default());
    let (pad, horse) = (player.plug_in(), crate::content().source("art/horse.ron").unwrap());
    player
        .app
        .insert_resource(keshik_editor::Document::new(&keshik_vector::Art::parse(&horse).unwrap(), None));
    for _ in 0..seconds * RATE {
        fiddle(&mut player, &mut dice, pad);
    }
    player.get::<keshik_editor::Document>().art().unwrap();
}

#[test]
fn every_screen_takes_three_minutes_of_random_input() {
    pester(180);
}

#[test]
#[ignore = "it takes several minutes"]
fn every_screen_takes_an_hour_of_random_input() {
    pester(3600);
}
