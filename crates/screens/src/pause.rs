//! The pause, asked for or forced.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::WindowFocused};
use keshik_combat::{Armoury, Build};
use keshik_core::{Boosts, Outcome, RunConfig};
use keshik_stage::PoseCache;
use keshik_theme::{Menu, OnBack, button, colours, column, each, heading, panel, row, text};

use crate::{Screen, dimmed, flow::go, hud::badge, records::mode_name, rides::conclude};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, pause).add_systems(OnEnter(Screen::Pause), open);
}

pub(crate) fn by_touch(
    press: On<Pointer<Press>>,
    screen: Res<State<Screen>>,
    outcome: Res<Outcome>,
    mut next: ResMut<NextState<Screen>>,
) {
    if press.pointer_id.is_touch() && **screen == Screen::Ride && *outcome == Outcome::Running {
        next.set(Screen::Pause);
    }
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

fn open(
    (build, armoury, boosts, config): (Res<Build>, Res<Armoury>, Res<Boosts>, Res<RunConfig>),
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    let end = |next: Screen| {
        move |world: &mut World| {
            conclude(world);
            go(next)(world);
        }
    };
    let mut buttons = commands.spawn((
        Node { align_items: AlignItems::Stretch, ..column(10.0) },
        children![button("Ride on", go(Screen::Ride)), button("Settings", go(Screen::Settings))],
    ));
    if config.mode.horde().is_some() {
        buttons.with_child(button("To the title", end(Screen::Title)));
    } else {
        buttons
            .with_child(button("Save and leave", go(Screen::Title)))
            .with_child(button("End the ride", end(Screen::Results)));
    }
    let buttons = buttons.id();
    let list = || Node { align_items: AlignItems::Start, ..column(4.0) };
    let carried = build.weapons(&armoury).chain(build.passives(&armoury));
    let carried: Vec<_> = carried
        .map(|held| {
            (row(8.0), children![badge(held, 28.0, &cache), text(held.name.to_owned(), 17.0, colours::INK)])
        })
        .collect();
    let carried = commands.spawn((list(), each(carried))).id();
    let boosts: Vec<_> =
        boosts.describe(1.0).into_iter().map(|line| text(line, 14.0, colours::FADED)).collect();
    let boosts = commands
        .spawn((
            Node { max_height: px(400), flex_wrap: FlexWrap::Wrap, column_gap: px(18), ..list() },
            each(boosts),
        ))
        .id();
    let body = commands.spawn(row(36.0)).add_children(&[buttons, carried, boosts]).id();
    let about = format!("{} · {:?} · seed {}", mode_name(config.mode), config.difficulty, config.seed);
    let panel = commands
        .spawn((
            panel(),
            children![heading("Paused", 48.0, colours::LACQUER), text(about, 16.0, colours::FADED)],
        ))
        .add_child(body)
        .id();
    commands
        .spawn((DespawnOnExit(Screen::Pause), Menu::default(), OnBack::new(go(Screen::Ride)), dimmed()))
        .add_child(panel);
}
