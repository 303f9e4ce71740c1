//! The one input map: what each device is asking for in this frame, as [`Action`]s.
//!
//! It reads Bevy's `just_pressed`, which also sees a key that goes down and up within one slow frame. The
//! input-mapping crates read `pressed`, and miss that tap.

use bevy::{input::InputSystems, prelude::*};

use crate::{Action, Bindings, KeyNames, KeySet, Seats, bindings::learn_key_names};

/// A stick nearer to its centre than this is at rest.
const DEAD_ZONE: f32 = 0.2;
/// A stick that passes this much of the way out taps that direction.
const FLICK: f32 = 0.5;
const DIRECTIONS: [(Action, Vec2); 4] = [
    (Action::Left, Vec2::NEG_X),
    (Action::Right, Vec2::X),
    (Action::Up, Vec2::NEG_Y),
    (Action::Down, Vec2::Y),
];

/// Something that one player can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Half of the keyboard.
    Keys(KeySet),
    /// The gamepad of this entity.
    Pad(Entity),
}

/// What some devices are asking for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pressed {
    held: u16,
    tapped: u16,
    stick: Vec2,
    /// The way that a right stick points.
    pub aim: Vec2,
}

impl Pressed {
    /// Whether it is down, or has been during this frame.
    pub fn held(&self, action: Action) -> bool {
        self.held >> action as u8 & 1 != 0
    }

    /// Whether it went down in this frame. A flick of a stick taps its direction.
    pub fn tapped(&self, action: Action) -> bool {
        self.tapped >> action as u8 & 1 != 0
    }

    /// The way that keys and sticks point, with y down. Two keys make it longer than 1.
    pub fn direction(&self) -> Vec2 {
        DIRECTIONS.iter().filter(|(action, _)| self.held(*action)).map(|(_, way)| way).sum::<Vec2>()
            + self.stick
    }

    fn read(test: impl Fn(Action) -> [bool; 2]) -> Self {
        Action::ALL.iter().chain(Action::FIXED).fold(Self::default(), |pressed, &action| {
            let [down, tapped] = test(action).map(|on| u16::from(on) << action as u8);
            Self { held: pressed.held | down | tapped, tapped: pressed.tapped | tapped, ..pressed }
        })
    }
}

/// What every device is asking for. It is read in [`InputMapSystems`].
#[derive(Resource, Debug, Default)]
pub struct Controls(pub(crate) Vec<(Device, Pressed)>);

impl Controls {
    /// All the devices together.
    pub fn all(&self) -> Pressed {
        self.of(|_| true)
    }

    /// Some of them together.
    pub fn of(&self, wanted: impl Fn(Device) -> bool) -> Pressed {
        self.0.iter().filter(|(device, _)| wanted(*device)).fold(Pressed::default(), |sum, (_, pressed)| {
            Pressed {
                held: sum.held | pressed.held,
                tapped: sum.tapped | pressed.tapped,
                stick: sum.stick + pressed.stick,
                aim: sum.aim + pressed.aim,
            }
        })
    }
}

/// Whether the player last used a touch screen, and not a keyboard.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touched(pub bool);

fn notice_touch(touches: Res<Touches>, keys: Res<ButtonInput<KeyCode>>, mut touched: ResMut<Touched>) {
    let still = (touched.0 || touches.any_just_pressed()) && keys.get_just_pressed().len() == 0;
    touched.set_if_neq(Touched(still));
}

/// Where the [`Controls`] are read, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InputMapSystems;

/// Keeps the [`Controls`]. Every plugin that needs it adds it.
pub struct InputMapPlugin;

impl Plugin for InputMapPlugin {
    fn build(&self, app: &mut App) {
        if !app.world().contains_resource::<Controls>() {
            app.init_resource::<Bindings>()
                .init_resource::<KeyNames>()
                .init_resource::<Controls>()
                .init_resource::<Seats>()
                .init_resource::<Touched>()
                .init_resource::<Touches>()
                .add_systems(
                    PreUpdate,
                    (learn_key_names, read, notice_touch).in_set(InputMapSystems).after(InputSystems),
                );
        }
    }

    fn is_unique(&self) -> bool {
        false
    }
}

/// A stick's push, growing smoothly from the edge of the dead zone, with y down.
fn lean(stick: Vec2) -> Vec2 {
    let push = ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    stick.normalize_or_zero() * push * Vec2::new(1.0, -1.0)
}

fn read(
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<(Entity, &Gamepad)>,
    bindings: Res<Bindings>,
    mut controls: ResMut<Controls>,
) {
    let halves = [KeySet::Left, KeySet::Right].map(|set| {
        let codes = |action| bindings.keys(set, action);
        (
            Device::Keys(set),
            Pressed::read(|action| [keys.any_pressed(codes(action)), keys.any_just_pressed(codes(action))]),
        )
    });
    let pads = pads.iter().sort::<Entity>().map(|(entity, pad)| {
        let button = |action: Action| action.defaults().1;
        let mut pressed =
            Pressed::read(|action| [pad.pressed(button(action)), pad.just_pressed(button(action))]);
        (pressed.stick, pressed.aim) = (lean(pad.left_stick()), lean(pad.right_stick()));
        let before = controls.of(|device| device == Device::Pad(entity)).stick;
        for (action, way) in DIRECTIONS {
            pressed.tapped |=
                u16::from(pressed.stick.dot(way) > FLICK && before.dot(way) <= FLICK) << action as u8;
        }
        (Device::Pad(entity), pressed)
    });
    controls.0 = halves.into_iter().chain(pads).collect();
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
