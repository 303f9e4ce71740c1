//! Moves the focus by keys, d-pad and stick.

use std::sync::Arc;

use bevy::{
    input_focus::{FocusCause, InputFocus, directional_navigation::DirectionalNavigationPlugin},
    math::CompassOctant,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigator,
    ui_widgets::Activate,
};

use crate::OnPress;

/// The root of some buttons. One of them always has the focus.
#[derive(Component, Debug, Default)]
pub struct Menu {
    wait: f32,
}

impl Menu {
    /// A menu that breaks in on play. It ignores presses for a moment, since those were meant for the horse.
    pub fn sudden() -> Self {
        Self { wait: 0.45 }
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.wait <= 0.0
    }
}

/// Marks the button that takes the focus when its menu opens, in place of the first.
#[derive(Component, Debug)]
pub struct FirstFocus;

/// What Escape, or a gamepad's east button, does while this entity exists.
#[derive(Component, Clone)]
pub struct OnBack(Arc<dyn Fn(&mut World) + Send + Sync>);

impl OnBack {
    /// Runs `action` on each press.
    pub fn new(action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(action))
    }
}

const WAYS: [(CompassOctant, [KeyCode; 2], GamepadButton); 4] = [
    (CompassOctant::North, [KeyCode::ArrowUp, KeyCode::KeyW], GamepadButton::DPadUp),
    (CompassOctant::South, [KeyCode::ArrowDown, KeyCode::KeyS], GamepadButton::DPadDown),
    (CompassOctant::West, [KeyCode::ArrowLeft, KeyCode::KeyA], GamepadButton::DPadLeft),
    (CompassOctant::East, [KeyCode::ArrowRight, KeyCode::KeyD], GamepadButton::DPadRight),
];

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin)
        .add_systems(Update, (wait, navigate, press_or_go_back).chain())
        .add_systems(PostUpdate, keep_focus.before(bevy::ui::UiSystems::Prepare));
}

fn wait(time: Res<Time<Real>>, mut menus: Query<&mut Menu>) {
    for mut menu in menus.iter_mut().filter(|menu| !menu.is_ready()) {
        menu.wait -= time.delta_secs();
    }
}

fn keep_focus(
    menus: Query<Entity, With<Menu>>,
    children: Query<&Children>,
    buttons: Query<Has<FirstFocus>, With<OnPress>>,
    mut focus: ResMut<InputFocus>,
) {
    if focus.get().is_none_or(|focused| !buttons.contains(focused)) {
        let all = menus.iter().flat_map(|menu| children.iter_descendants_depth_first(menu));
        let ranked = all.filter_map(|entity| Some((!buttons.get(entity).ok()?, entity)));
        if let Some((_, first)) = ranked.min_by_key(|(later, _)| *later) {
            focus.set(first, FocusCause::Navigated);
        }
    }
}

fn navigate(
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    menus: Query<&Menu>,
    mut last_lean: Local<Vec2>,
    mut navigator: AutoDirectionalNavigator,
) {
    let lean: Vec2 = pads.iter().map(Gamepad::left_stick).sum();
    for (way, codes, button) in WAYS.into_iter().filter(|_| menus.iter().all(Menu::is_ready)) {
        let leans = |stick: Vec2| stick.dot(*Dir2::from(way)) > 0.6;
        let flicked = leans(lean) && !leans(*last_lean);
        if flicked || keys.any_just_pressed(codes) || pads.iter().any(|pad| pad.just_pressed(button)) {
            // At the edge of a menu the focus stays where it is.
            navigator.navigate(way).ok();
        }
    }
    *last_lean = lean;
}

/// Bevy's own button already answers Enter and Space.
fn press_or_go_back(
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    focus: Res<InputFocus>,
    backs: Query<&OnBack>,
    mut commands: Commands,
) {
    let pad = |button| pads.iter().any(|pad| pad.just_pressed(button));
    if let Some(entity) =
        focus.get().filter(|_| pad(GamepadButton::South) || keys.just_pressed(KeyCode::NumpadEnter))
    {
        commands.trigger(Activate { entity });
    } else if (keys.just_pressed(KeyCode::Escape) || pad(GamepadButton::East))
        && let Some(OnBack(action)) = backs.iter().next().cloned()
    {
        commands.queue(move |world: &mut World| action(world));
    }
}
