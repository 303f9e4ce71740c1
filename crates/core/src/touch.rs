//! A stick under the player's thumb. It appears where the first finger lands, and a second finger spurs.

use bevy::prelude::*;

/// Logical pixels from the stick's middle to a full gallop. The middle follows a thumb that goes further.
const THROW: f32 = 56.0;

/// The stick, for a screen to draw.
#[derive(Resource, Debug, Default)]
pub struct TouchStick {
    /// The finger, the stick's middle and the thumb, in logical pixels.
    held: Option<(u64, Vec2, Vec2)>,
    pub(crate) spurs: bool,
}

impl TouchStick {
    /// Where its middle and the thumb are, in logical pixels, while it is held.
    pub fn shown(&self) -> Option<[Vec2; 2]> {
        self.held.map(|(_, middle, thumb)| [middle, thumb])
    }

    pub(crate) fn lean(&self) -> Vec2 {
        self.held.map_or(Vec2::ZERO, |(_, middle, thumb)| (thumb - middle) / THROW)
    }
}

pub(crate) fn follow_fingers(touches: Res<Touches>, mut stick: ResMut<TouchStick>) {
    let kept = stick.held.and_then(|(finger, middle, _)| {
        let thumb = touches.get_pressed(finger)?.position();
        Some((finger, thumb + (middle - thumb).clamp_length_max(THROW), thumb))
    });
    stick.spurs = kept.is_some() && touches.any_just_pressed();
    let landed =
        || touches.iter_just_pressed().next().map(|touch| (touch.id(), touch.position(), touch.position()));
    stick.held = kept.or_else(landed);
}
