//! Turns keys, the mouse and gamepads into [`Reins`].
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

use crate::{Body, CameraShift, Hero, Reins};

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
}

impl Action {
    /// The usual key, the key that always works as well, and the gamepad button.
    fn defaults(self) -> (KeyCode, KeyCode, GamepadButton) {
        match self {
            Self::Up => (KeyCode::KeyW, KeyCode::ArrowUp, GamepadButton::DPadUp),
            Self::Left => (KeyCode::KeyA, KeyCode::ArrowLeft, GamepadButton::DPadLeft),
            Self::Down => (KeyCode::KeyS, KeyCode::ArrowDown, GamepadButton::DPadDown),
            Self::Right => (KeyCode::KeyD, KeyCode::ArrowRight, GamepadButton::DPadRight),
            Self::Spur => (KeyCode::Space, KeyCode::ShiftRight, GamepadButton::South),
        }
    }
}

/// The player's keys. A key is a position, so WASD is ZQSD on a French keyboard.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: BTreeMap<Action, KeyCode>,
}

impl Bindings {
    /// The key for this action.
    pub fn key(&self, action: Action) -> KeyCode {
        self.keys.get(&action).copied().unwrap_or(action.defaults().0)
    }
}

/// What is printed on the player's keys. The platform tells only when a key is pressed, so a key has its
/// American name until then.
#[derive(Resource, Debug, Default)]
pub struct KeyNames(HashMap<KeyCode, String>);

impl KeyNames {
    /// The name to show in a hint.
    pub fn of(&self, key: KeyCode) -> String {
        let american = || format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").to_owned();
        self.0.get(&key).cloned().unwrap_or_else(american)
    }
}

/// Fills the [`Reins`] from the player's devices before each frame's ticks.
pub struct ControlsPlugin;

impl Plugin for ControlsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Bindings>().init_resource::<KeyNames>().add_systems(
            RunFixedMainLoop,
            (learn_key_names, steer, aim).in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        );
    }
}

fn learn_key_names(mut presses: MessageReader<KeyboardInput>, mut names: ResMut<KeyNames>) {
    for press in presses.read() {
        if let Key::Character(name) = &press.logical_key {
            names.0.insert(press.key_code, name.to_uppercase());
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
    pads: Query<&Gamepad>,
    bindings: Res<Bindings>,
    time: Res<Time<Virtual>>,
    mut reins: ResMut<Reins>,
) {
    let tapped = |action: Action| {
        let (_, spare, button) = action.defaults();
        keys.any_just_pressed([bindings.key(action), spare])
            || pads.iter().any(|pad| pad.just_pressed(button))
    };
    let held = |action: Action| {
        let (_, spare, button) = action.defaults();
        let down =
            keys.any_pressed([bindings.key(action), spare]) || pads.iter().any(|pad| pad.pressed(button));
        f32::from(down || tapped(action))
    };
    let pressed = Vec2::new(held(Action::Right) - held(Action::Left), held(Action::Down) - held(Action::Up));
    reins.steer(pressed + pads.iter().map(|pad| lean(pad.left_stick())).sum::<Vec2>());
    // While the game is paused, a tap belongs to a menu.
    reins.spur |= tapped(Action::Spur) && !time.is_paused();
}

fn aim(
    pads: Query<&Gamepad>,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    hero: Single<&Body, With<Hero>>,
    shift: Option<Res<CameraShift>>,
    time: Res<Time<Real>>,
    mut last_seen: Local<(Option<Vec2>, f32)>,
    mut reins: ResMut<Reins>,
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
    reins.point(stick.or(mouse));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_that_rests_off_centre_is_at_rest() {
        assert_eq!(lean(Vec2::new(0.08, 0.08)), Vec2::ZERO);
        assert_eq!(lean(Vec2::Y), Vec2::NEG_Y);
        assert!((lean(Vec2::X * 0.6).x - 0.5).abs() < 1e-6);
    }
}
