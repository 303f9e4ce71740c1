//! Which key and which button does what, on every screen.

use std::collections::BTreeMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};
use serde::{Deserialize, Serialize};

/// Something that a key or a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is its name")]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Spur,
    #[serde(rename = "formation")]
    Feint,
    Fire,
    Order,
    Open,
    Confirm,
    Back,
    Pause,
    Join,
}

impl Action {
    /// Every action that can be rebound.
    pub const ALL: &[Self] = &[
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::Spur,
        Self::Feint,
        Self::Fire,
        Self::Order,
        Self::Open,
        Self::Confirm,
    ];
    /// The rest. Escape always leads out, whatever has been bound.
    pub(crate) const FIXED: &[Self] = &[Self::Back, Self::Pause, Self::Join];

    /// The usual key of each [`KeySet`], and the gamepad's button. None is a modifier: with another player's W, Ctrl
    /// would close a browser's tab.
    pub(crate) fn defaults(self) -> ([KeyCode; 2], GamepadButton) {
        use {GamepadButton as Pad, KeyCode as Key};
        match self {
            Self::Up => ([Key::KeyW, Key::ArrowUp], Pad::DPadUp),
            Self::Left => ([Key::KeyA, Key::ArrowLeft], Pad::DPadLeft),
            Self::Down => ([Key::KeyS, Key::ArrowDown], Pad::DPadDown),
            Self::Right => ([Key::KeyD, Key::ArrowRight], Pad::DPadRight),
            Self::Spur => ([Key::Space, Key::Enter], Pad::South),
            Self::Feint => ([Key::KeyE, Key::Quote], Pad::West),
            Self::Fire => ([Key::KeyF, Key::Period], Pad::RightTrigger2),
            Self::Order => ([Key::KeyQ, Key::Slash], Pad::North),
            Self::Open => ([Key::KeyR, Key::Comma], Pad::Select),
            Self::Confirm => ([Key::Space, Key::Enter], Pad::South),
            Self::Back => ([Key::Escape; 2], Pad::East),
            Self::Pause => ([Key::Escape; 2], Pad::Start),
            Self::Join => ([Key::F2; 2], Pad::South),
        }
    }

    /// Whether the two are ever read at the same time, and so cannot share a key.
    fn clashes(self, other: Self) -> bool {
        let ride_only =
            |action| matches!(action, Self::Spur | Self::Feint | Self::Fire | Self::Order | Self::Open);
        !(self == Self::Confirm && ride_only(other) || other == Self::Confirm && ride_only(self))
    }
}

/// One half of a keyboard. A lone player has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    /// Around WASD, with the mouse and the touch screen.
    Left,
    /// Around the arrows.
    Right,
}

/// The players' keys. A key is a position, so WASD is ZQSD on a French keyboard.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    /// Whether the bows shoot only while [`Action::Fire`] or the mouse button is held, or the right stick pushed.
    pub manual_fire: bool,
    keys: BTreeMap<Action, KeyCode>,
    right_keys: BTreeMap<Action, KeyCode>,
}

impl Bindings {
    /// The left-hand key for this action.
    pub fn key(&self, action: Action) -> KeyCode {
        self.key_in(KeySet::Left, action)
    }

    /// Gives an action a left-hand key. An action that had that key gets this one's old key.
    pub fn bind(&mut self, action: Action, key: KeyCode) {
        self.bind_in(KeySet::Left, action, key);
    }

    /// The key for this action in one half of the keyboard.
    pub fn key_in(&self, set: KeySet, action: Action) -> KeyCode {
        let chosen = if set == KeySet::Left { &self.keys } else { &self.right_keys };
        chosen.get(&action).copied().unwrap_or(action.defaults().0[set as usize])
    }

    /// Gives an action a key in one half. An action of either half that had the key gets this one's old key.
    pub fn bind_in(&mut self, set: KeySet, action: Action, key: KeyCode) {
        let old = self.key_in(set, action);
        for half in [KeySet::Left, KeySet::Right] {
            let had =
                |other: &Action| (half != set || action.clashes(*other)) && self.key_in(half, *other) == key;
            let others: Vec<_> = Action::ALL.iter().copied().filter(had).collect();
            let chosen = if half == KeySet::Left { &mut self.keys } else { &mut self.right_keys };
            chosen.extend(
                others.into_iter().map(|other| (other, old)).chain((half == set).then_some((action, key))),
            );
        }
    }

    /// The keys that do an action. A usual key gives way to whatever the player has bound it to.
    pub(crate) fn keys(&self, set: KeySet, action: Action) -> impl Iterator<Item = KeyCode> {
        let spare = match (set, action) {
            (KeySet::Left, Action::Fire) => Some(KeyCode::ShiftLeft),
            (KeySet::Right, Action::Confirm) => Some(KeyCode::NumpadEnter),
            _ => None,
        };
        let bound = if set == KeySet::Left { &self.keys } else { &self.right_keys }.get(&action).copied();
        let free = move |key: &KeyCode| {
            self.keys
                .iter()
                .chain(&self.right_keys)
                .all(|(other, taken)| taken != key || !action.clashes(*other))
        };
        bound.or(Some(action.defaults().0[set as usize]).filter(free)).into_iter().chain(spare.filter(free))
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
        let american = || {
            let code = format!("{key:?}");
            keshik_text::lookup(&format!("key-{code}"))
                .unwrap_or_else(|| code.trim_start_matches("Key").trim_start_matches("Digit").to_owned())
        };
        self.0.get(&key).cloned().unwrap_or_else(american)
    }

    /// Keyboards for other alphabets print the Latin letters too, and a hint reads best in one alphabet.
    fn learn(&mut self, key: KeyCode, name: &str) {
        let lettered = format!("{key:?}").starts_with("Key");
        if !lettered || name.chars().all(|letter| letter <= LAST_LATIN || !letter.is_alphabetic()) {
            self.0.insert(key, name.to_uppercase());
        }
    }
}

pub(crate) fn learn_key_names(
    mut presses: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    mut names: ResMut<KeyNames>,
) {
    // With one of these held, a key gives its second symbol.
    let shifted =
        keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight, KeyCode::AltLeft, KeyCode::AltRight]);
    for press in presses.read().filter(|_| !shifted) {
        if let Key::Character(name) = &press.logical_key {
            names.learn(press.key_code, name);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_names_the_latin_letter_that_is_printed_on_the_key() {
        let mut names = KeyNames::default();
        names.learn(KeyCode::KeyW, "z");
        names.learn(KeyCode::KeyA, "ф");
        names.learn(KeyCode::Slash, ".");
        names.learn(KeyCode::Period, "ю");
        assert_ne!(names.of(KeyCode::Slash), names.of(KeyCode::Period));
        assert_eq!([KeyCode::KeyW, KeyCode::KeyA, KeyCode::Digit1].map(|key| names.of(key)), ["Z", "A", "1"]);
    }

    #[test]
    fn a_key_never_does_two_things_at_once() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Up, KeyCode::KeyS);
        bindings.bind(Action::Left, KeyCode::ArrowRight);
        assert_eq!(bindings.key(Action::Down), KeyCode::KeyW);
        assert_eq!(bindings.keys(KeySet::Right, Action::Right).next(), Some(KeyCode::KeyA));
        bindings.bind(Action::Fire, KeyCode::Space);
        assert_eq!(
            [Action::Spur, Action::Confirm].map(|action| bindings.key(action)),
            [KeyCode::KeyF, KeyCode::Space]
        );
    }
}
