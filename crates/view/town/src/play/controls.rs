//! The mouse, keys, gamepad and touch, over the map.

use bevy::{input::mouse::MouseScrollUnit, input_focus::InputFocus, prelude::*};
use keshik_buildings::ROAD;
use keshik_controls::{Action, Controls};
use keshik_theme::{Shortcuts, screen};

use super::{Hand, Tool, go, press, release, restyle, save_text, take, undo};
use crate::{
    Lens, Open, Plans, TownPage,
    view::{Overlay, ViewSystems},
};

/// Logical pixels a second that the keys pan by.
const PAN: f32 = 620.0;
/// A pointer that moves further than this while it is down is dragging, not clicking.
const SLOP: f32 = 8.0;
/// Fingers that part or close by this ratio zoom by one stop.
const PINCH: f32 = 1.35;

/// The part of the window that no button covers.
#[derive(Component, Default)]
struct Land {
    /// Whether the pointer went down on it and has not become a pan.
    pressing: bool,
    scrolled: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TownPage::Map), open)
        .add_systems(OnExit(TownPage::Catalogue), pass_over_a_second_tap)
        .add_systems(
            Update,
            (pan, pinch, shortcuts).before(crate::take_stock).run_if(in_state(TownPage::Map)),
        )
        .add_systems(Update, show_plain.before(ViewSystems).run_if(in_state(Open)));
}

fn pass_over_a_second_tap(mut hand: ResMut<Hand>, time: Res<Time<Real>>) {
    hand.deaf_until = time.elapsed_secs() + keshik_theme::Menu::DEAF;
}

fn open(mut commands: Commands) {
    let point = |at: On<Pointer<Move>>, mut hand: ResMut<Hand>, mut focus: ResMut<InputFocus>| {
        hand.pixel = Some(at.pointer_location.position);
        focus.clear();
    };
    let down = |at: On<Pointer<Press>>,
                mut land: Single<&mut Land>,
                mut hand: ResMut<Hand>,
                time: Res<Time<Real>>,
                mut commands: Commands| {
        if time.elapsed_secs() < hand.deaf_until {
            return;
        }
        (hand.pixel, land.pressing) = (Some(at.pointer_location.position), true);
        if at.button == PointerButton::Primary {
            commands.queue(press);
        }
    };
    let drag = |drag: On<Pointer<Drag>>,
                touches: Res<Touches>,
                mut land: Single<&mut Land>,
                hand: Res<Hand>,
                mut lens: ResMut<Lens>| {
        if hand.anchor.is_none() && (drag.distance.length() > SLOP || !land.pressing) {
            let moved = if std::mem::take(&mut land.pressing) { drag.distance } else { drag.delta };
            lens.centre = lens.centre - moved / lens.tile() / touches.iter().count().max(1) as f32;
        }
    };
    let up = |at: On<Pointer<Release>>,
              mut land: Single<&mut Land>,
              mut hand: ResMut<Hand>,
              mut commands: Commands| {
        hand.pixel = Some(at.pointer_location.position);
        match at.button {
            _ if !std::mem::take(&mut land.pressing) => {}
            PointerButton::Primary => commands.queue(release),
            _ => commands.queue(take(Tool::Look)),
        }
    };
    let scroll = |scroll: On<Pointer<Scroll>>, mut land: Single<&mut Land>, mut lens: ResMut<Lens>| {
        land.scrolled += scroll.y / if scroll.unit == MouseScrollUnit::Line { 1.0 } else { 100.0 };
        lens.zoom(land.scrolled as isize, Some(scroll.pointer_location.position));
        land.scrolled = land.scrolled.fract();
    };

    let land = (DespawnOnExit(TownPage::Map), Land::default(), screen(), GlobalZIndex(-1));
    commands.spawn(land).observe(point).observe(down).observe(drag).observe(up).observe(scroll);
}

fn pan(
    controls: Res<Controls>,
    time: Res<Time<Real>>,
    (mut hand, mut lens, mut focus): (ResMut<Hand>, ResMut<Lens>, ResMut<InputFocus>),
) {
    let way = controls.all().direction();
    if way != Vec2::ZERO {
        lens.centre = lens.centre + way * PAN * time.delta_secs().min(0.1) / lens.tile();
        hand.pixel = None;
        focus.clear();
    }
}

fn pinch(
    touches: Res<Touches>,
    mut span: Local<Option<f32>>,
    mut land: Single<&mut Land>,
    mut hand: ResMut<Hand>,
    mut lens: ResMut<Lens>,
) {
    let [a, b] = touches.iter().map(|touch| touch.position()).collect::<Vec<_>>()[..] else {
        return *span = None;
    };
    (land.pressing, hand.anchor) = (false, None);
    let ratio = a.distance(b) / *span.get_or_insert(a.distance(b));
    if !(1.0 / PINCH..PINCH).contains(&ratio) {
        lens.zoom(if ratio > 1.0 { 1 } else { -1 }, Some(a.midpoint(b)));
        *span = None;
    }
}

pub(super) fn take_road(world: &mut World) {
    take(world.resource::<Plans>().find(ROAD).map_or(Tool::Look, |road| Tool::Build(road.index)))(world);
}

fn shortcuts(
    (keys, letters, controls): (Res<ButtonInput<KeyCode>>, Res<Shortcuts>, Res<Controls>),
    pads: Query<&Gamepad>,
    focus: Res<InputFocus>,
    buttons: Query<(), With<keshik_theme::OnPress>>,
    (hand, mut lens): (Res<Hand>, ResMut<Lens>),
    mut acting: Local<bool>,
    mut commands: Commands,
) {
    let pad = |button| pads.iter().any(|pad| pad.just_pressed(button));
    let typed = |letter: &str| letters.typed(letter);
    let shift = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    if typed("b") || keys.just_pressed(KeyCode::Tab) || pad(GamepadButton::North) || pad(GamepadButton::Start)
    {
        commands.queue(go(TownPage::Catalogue));
    } else if typed("r") || pad(GamepadButton::West) {
        commands.queue(take_road);
    } else if typed("x") || keys.just_pressed(KeyCode::Delete) {
        commands.queue(take(Tool::PullDown));
    } else if typed("u")
        || (typed("z") && keys.any_pressed([KeyCode::ControlLeft, KeyCode::SuperLeft]))
        || pad(GamepadButton::Select)
    {
        commands.queue(undo);
    } else if typed("v") {
        commands.queue(restyle);
    } else if typed("t") {
        commands.queue(save_text(shift));
    }
    let nearer =
        typed("+") || typed("=") || keys.just_pressed(KeyCode::PageUp) || pad(GamepadButton::RightTrigger);
    let further = typed("-") || keys.just_pressed(KeyCode::PageDown) || pad(GamepadButton::LeftTrigger);
    if nearer != further {
        lens.zoom(if nearer { 1 } else { -1 }, hand.pixel);
    }

    let on_button = focus.get().is_some_and(|focused| buttons.contains(focused));
    if controls.all().tapped(Action::Confirm) && !on_button {
        *acting = true;
        commands.queue(press);
    }
    if !controls.all().held(Action::Confirm) && std::mem::take(&mut *acting) {
        commands.queue(release);
    }
}

fn show_plain(keys: Res<ButtonInput<KeyCode>>, pads: Query<&Gamepad>, mut overlay: ResMut<Overlay>) {
    overlay.plain =
        keys.pressed(KeyCode::Backquote) || pads.iter().any(|pad| pad.pressed(GamepadButton::LeftTrigger2));
}
