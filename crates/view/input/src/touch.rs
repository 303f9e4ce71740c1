//! A stick under the player's thumb. It appears where a finger lands, unless that is on a button.

use bevy::prelude::*;

/// Logical pixels from the stick's middle to a full gallop. The middle follows a thumb that goes further.
const THROW: f32 = 56.0;

/// The stick, for a screen to draw.
#[derive(Resource, Debug, Default)]
pub struct TouchStick {
    /// The finger, the stick's middle and the thumb, in logical pixels.
    held: Option<(u64, Vec2, Vec2)>,
    ignored: Vec<u64>,
}

impl TouchStick {
    /// Where its middle and the thumb are, in logical pixels, while it is held.
    pub fn shown(&self) -> Option<[Vec2; 2]> {
        self.held.map(|(_, middle, thumb)| [middle, thumb])
    }

    /// Keeps it from following this finger, which has landed on something else.
    pub fn ignore(&mut self, finger: u64) {
        self.ignored.push(finger);
    }

    pub(crate) fn lean(&self) -> Vec2 {
        self.held.map_or(Vec2::ZERO, |(_, middle, thumb)| (thumb - middle) / THROW)
    }
}

pub(crate) fn follow_fingers(touches: Res<Touches>, mut stick: ResMut<TouchStick>) {
    stick.ignored.retain(|finger| touches.get_pressed(*finger).is_some());
    let kept =
        stick.held.filter(|(finger, ..)| !stick.ignored.contains(finger)).and_then(|(finger, middle, _)| {
            let thumb = touches.get_pressed(finger)?.position();
            Some((finger, thumb + (middle - thumb).clamp_length_max(THROW), thumb))
        });
    let free = touches.iter().find(|touch| !stick.ignored.contains(&touch.id()));
    stick.held = kept.or(free.map(|touch| (touch.id(), touch.position(), touch.position())));
}
