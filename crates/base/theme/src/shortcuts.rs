//! The keys that went down this frame, by the letters on them.
//!
//! Bevy's `ButtonInput<Key>` will not do: `S` goes down, Shift is let go, `s` comes up, and `S` is stuck.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};

/// The keys that went down this frame. Letters are in lower case. On a layout of another alphabet, a letter's
/// key counts as the Latin one that is printed beside it.
#[derive(Resource, Debug, Default)]
pub struct Shortcuts(Vec<Key>);

impl Shortcuts {
    /// Each of them, in order.
    pub fn keys(&self) -> &[Key] {
        &self.0
    }

    /// Whether this letter or sign is among them.
    pub fn typed(&self, letter: &str) -> bool {
        self.0.iter().any(|key| matches!(key, Key::Character(typed) if typed == letter))
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>().add_systems(PreUpdate, listen.after(InputSystems));
}

fn listen(mut presses: MessageReader<KeyboardInput>, mut shortcuts: ResMut<Shortcuts>) {
    let fresh = presses.read().filter(|press| press.state.is_pressed() && !press.repeat);
    shortcuts.0 = fresh.map(|press| as_shortcut(&press.logical_key, press.key_code)).collect();
}

fn as_shortcut(key: &Key, place: KeyCode) -> Key {
    let Key::Character(typed) = key else { return key.clone() };
    let place = format!("{place:?}");
    let letter = place.strip_prefix("Key").filter(|_| !typed.is_ascii()).unwrap_or(typed);
    Key::Character(letter.to_lowercase().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_follows_a_latin_letter_and_otherwise_the_place() {
        for (typed, place, expected) in
            [("Z", KeyCode::KeyW, "z"), ("ы", KeyCode::KeyS, "s"), ("é", KeyCode::Digit2, "é")]
        {
            assert_eq!(as_shortcut(&Key::Character(typed.into()), place), Key::Character(expected.into()));
        }
    }
}
