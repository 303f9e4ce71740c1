//! Turns keys, the mouse and gamepads into [`PlayerInput`].
//!
//! It reads Bevy's `just_pressed`, which also sees a key that goes down and up within one slow frame.

use std::collections::BTreeMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
    window::PrimaryWindow,
};
use serde::{Deserialize, Serialize};

use crate::{Body, CameraShift, RunState, Hero, PlayerInput, TouchStick};

/// A stick nearer to its centre than this is at rest.
const DEAD_ZONE: f32 = 0.2;
/// The mouse aims while a button is held, and for this many seconds after it last moved.
const MOUSE_PATIENCE: f32 = 1.5;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its name")]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Spur,
    Formation,
    Fire,
}

impl Action {
    /// Every action.
    pub const ALL: &[Self] =
        &[Self::Up, Self::Left, Self::Down, Self::Right, Self::Spur, Self::Formation, Self::Fire];

    /// The usual key, the key that always works as well, and the gamepad button.
    fn defaults(self) -> (KeyCode, KeyCode, GamepadButton) {
        match self {
            Self::Up => (KeyCode::KeyW, KeyCode::ArrowUp, GamepadButton::DPadUp),
            Self::Left => (KeyCode::KeyA, KeyCode::ArrowLeft, GamepadButton::DPadLeft),
            Self::Down => (KeyCode::KeyS, KeyCode::ArrowDown, GamepadButton::DPadDown),
            Self::Right => (KeyCode::KeyD, KeyCode::ArrowRight, GamepadButton::DPadRight),
            Self::Spur => (KeyCode::Space, KeyCode::ShiftRight, GamepadButton::South),
            Self::Formation => (KeyCode::KeyE, KeyCode::ControlRight, GamepadButton::West),
            Self::Fire => (KeyCode::KeyF, KeyCode::ShiftLeft, GamepadButton::RightTrigger2),
        }
    }
}

/// The player's keys. A key is a position, so WASD is ZQSD on a French keyboard.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    /// Whether the bows shoot only while [`Action::Fire`] or the mouse button is held, or the right stick pushed.
    pub manual_fire: bool,
    keys: BTreeMap<Action, KeyCode>,
}

impl Bindings {
    /// The key for this action.
    pub fn key(&self, action: Action) -> KeyCode {
        self.keys.get(&action).copied().unwrap_or(action.defaults().0)
    }

    /// Gives an action a key. An action that had that key gets this one's old key.
    pub fn bind(&mut self, action: Action, key: KeyCode) {
        if let Some(other) = Action::ALL.iter().find(|other| self.key(**other) == key) {
            self.keys.insert(*other, self.key(action));
        }
        self.keys.insert(action, key);
    }

    /// The action's key, and its spare key unless the player has bound that.
    fn keys(&self, action: Action) -> impl Iterator<Item = KeyCode> {
        let spare = Some(action.defaults().1).filter(|spare| !self.keys.values().any(|key| key == spare));
        spare.into_iter().chain([self.key(action)])
    }
}

/// What is printed on the player's keys. The platform tells only when a key is pressed, so a key has its
/// American name until then.
#[derive(Resource, Debug, Default)]
pub struct KeyNames(HashMap<KeyCode, String>);

const LAST_LATIN: char = '\u{24f}';

impl KeyNames {
    /// The name to show in a hint.
    pub fn of(&self, key: KeyCode) -> String {
        let american = || format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").to_owned();
        self.0.get(&key).cloned().unwrap_or_else(american)
    }

    /// Keyboards for other alphabets print the Latin letters too, and a hint reads best in one alphabet.
    fn learn(&mut self, key: KeyCode, name: &str) {
        if name.chars().all(|letter| letter <= LAST_LATIN || !letter.is_alphabetic()) {
            self.0.insert(key, name.to_uppercase());
        }
    }
}

/// Fills the [`PlayerInput`] from the player's devices before each frame's ticks.
pub struct ControlsPlugin;

impl Plugin for ControlsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Bindings>()
            .init_resource::<KeyNames>()
            .init_resource::<TouchStick>()
            .add_systems(
                RunFixedMainLoop,
                (learn_key_names, crate::touch::follow_fingers, steer, aim)
                    .chain()
                    .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            );
    }
}

fn learn_key_names(mut presses: MessageReader<KeyboardInput>, mut names: ResMut<KeyNames>) {
    for press in presses.read() {
        if let Key::Character(name) = &press.logical_key {
            names.learn(press.key_code, name);
        }
    }
}

/// A stick's push, growing smoothly from the edge of the dead zone, with y down.
fn lean(stick: Vec2) -> Vec2 {
    let push = ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    stick.normalize_or_zero() * push * Vec2::new(1.0, -1.0)
}

fn steer(
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    pads: Query<&Gamepad>,
    touch: Res<TouchStick>,
    bindings: Res<Bindings>,
    time: Res<Time<Virtual>>,
    run_state: Res<RunState>,
    mut input: ResMut<PlayerInput>,
) {
    let tapped = |action: Action| {
        keys.any_just_pressed(bindings.keys(action))
            || pads.iter().any(|pad| pad.just_pressed(action.defaults().2))
    };
    let held = |action: Action| {
        tapped(action)
            || keys.any_pressed(bindings.keys(action))
            || pads.iter().any(|pad| pad.pressed(action.defaults().2))
    };
    let axis = |less, more| f32::from(held(more)) - f32::from(held(less));
    let pressed = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
    input.steer(pressed + touch.lean() + pads.iter().map(|pad| lean(pad.left_stick())).sum::<Vec2>());
    let aiming = touch.shown().is_some()
        || buttons.pressed(MouseButton::Left)
        || pads.iter().any(|pad| lean(pad.right_stick()) != Vec2::ZERO);
    input.cease_fire = bindings.manual_fire && !aiming && !held(Action::Fire);
    // While the run waits, a tap belongs to a menu.
    if !time.is_paused() && *run_state == RunState::Riding {
        input.spur |= tapped(Action::Spur) || touch.spurs;
        input.reform |= tapped(Action::Formation) || buttons.just_pressed(MouseButton::Right);
    }
}

fn aim(
    pads: Query<&Gamepad>,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    hero: Single<&Body, With<Hero>>,
    shift: Option<Res<CameraShift>>,
    time: Res<Time<Real>>,
    mut last_seen: Local<(Option<Vec2>, f32)>,
    mut input: ResMut<PlayerInput>,
) {
    let cursor = window.and_then(|window| Some(window.cursor_position()? / window.size()));
    let (last_cursor, patience) = &mut *last_seen;
    let moved = last_cursor.is_some() && cursor != *last_cursor;
    *patience = if moved || buttons.pressed(MouseButton::Left) {
        MOUSE_PATIENCE
    } else {
        *patience - time.delta_secs()
    };
    *last_cursor = cursor;

    let stick = pads.iter().find_map(|pad| lean(pad.right_stick()).try_normalize());
    let mouse = cursor
        .zip(shift)
        .filter(|_| *patience > 0.0)
        .map(|(cursor, shift)| (cursor - 0.5) * shift.size() - shift.to_view(hero.place));
    input.point(stick.or(mouse));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_names_the_latin_letter_that_is_printed_on_the_key() {
        let mut names = KeyNames::default();
        names.learn(KeyCode::KeyW, "z");
        names.learn(KeyCode::KeyA, "ф");
        assert_eq!([KeyCode::KeyW, KeyCode::KeyA, KeyCode::Digit1].map(|key| names.of(key)), ["Z", "A", "1"]);
    }

    #[test]
    fn a_stick_that_rests_off_centre_is_at_rest() {
        assert_eq!(lean(Vec2::new(0.08, 0.08)), Vec2::ZERO);
        assert_eq!(lean(Vec2::Y), Vec2::NEG_Y);
        assert!((lean(Vec2::X * 0.6).x - 0.5).abs() < 1e-6);
    }
}
