//! The pause, asked for or forced.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::WindowFocused};
use keshik_core::Outcome;
use keshik_theme::{Menu, OnBack, button, colours, heading, panel, screen};

use crate::{
    Screen,
    flow::{go, start_ride},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, pause).add_systems(OnEnter(Screen::Pause), open);
}

fn pause(
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    screen: Res<State<Screen>>,
    outcome: Res<Outcome>,
    mut focus: MessageReader<WindowFocused>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut next: ResMut<NextState<Screen>>,
) {
    let start = pads.iter().any(|pad| pad.just_pressed(GamepadButton::Start));
    let unfocused = focus.read().last().is_some_and(|window| !window.focused);
    let unplugged = connections.read().filter(|pad| pad.disconnected()).count() > 0;
    let asked = start || unfocused || unplugged || keys.just_pressed(KeyCode::Escape);
    match screen.get() {
        Screen::Ride if asked && *outcome == Outcome::Running => next.set(Screen::Pause),
        Screen::Pause if start => next.set(Screen::Ride),
        _ => {}
    }
}

fn open(mut commands: Commands) {
    commands.spawn((
        DespawnOnExit(Screen::Pause),
        (Menu::default(), OnBack::new(go(Screen::Ride))),
        (screen(), BackgroundColor(colours::INK.with_alpha(0.55))),
        children![(
            panel(),
            children![
                heading("Paused", 48.0, colours::LACQUER),
                button("Ride on", go(Screen::Ride)),
                button("Start again", start_ride),
                button("To the title", go(Screen::Title)),
            ],
        )],
    ));
}
