//! The one input value that keyboard, mouse, gamepad and bots all produce.

use crate::{Corps, Gesture};
use bevy::{math::I8Vec2, prelude::*};

/// The answer to a [`Prompt`](crate::Prompt).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The offer, or the trader's ware, at this index.
    Take(u8),
    /// Other offers.
    Reroll,
    /// None of them, or no more.
    Skip,
    /// This much of a scratch card's prize. No more than the whole prize is given.
    Claim(u16),
    /// The offer at this index is never made again, and others are drawn.
    Banish(u8),
    /// The trader keeps the ware at this index for next time, or no longer does.
    Lock(u8),
}

/// What the player asks for in one tick. Directions are kept as small integers, so a recording is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerInput {
    ride: I8Vec2,
    aim: I8Vec2,
    /// A tap on the spur. It stays set until a tick has seen it, and that tick clears it.
    pub spur: bool,
    /// A tap that gives an order: whether it is a feint, whom it is for, and where it points.
    order: Option<(bool, Option<Corps>, Option<I8Vec2>)>,
    /// Whether the bow is being drawn for a shot at a banner.
    pub drawing: bool,
    /// A tap that opens the levels and chests which are banked.
    pub open: bool,
    /// A tap that brings one more player into the run.
    pub join: bool,
    /// A tap that takes this player out of it, unless they are the last.
    pub leave: bool,
    /// Whether the bows wait, for a player who has turned auto-fire off.
    pub cease_fire: bool,
    /// A tap in a menu.
    pub choice: Option<Choice>,
}

impl PlayerInput {
    /// Sets the way to ride; a length of 1 is a full gallop.
    pub fn steer(&mut self, urge: Vec2) {
        self.ride = quantise(urge.clamp_length_max(1.0));
    }

    /// Sets the way to shoot, or with `None` leaves it to the bow.
    pub fn point(&mut self, aim: Option<Vec2>) {
        self.aim = quantise(aim.unwrap_or_default().normalize_or_zero());
    }

    /// Gives an order on the next tick. What it points at is kept finely near the player, and coarsely 8,000 units out.
    pub fn order(&mut self, gesture: Gesture) {
        let root = |at: Vec2| ((at.abs() * 2.0).map(f32::sqrt) * at.signum()).round().as_i8vec2();
        self.order = Some((gesture.feint, gesture.corps, gesture.at.map(root)));
    }

    /// The order that is being given.
    pub fn gesture(&self) -> Option<Gesture> {
        let square = |root: I8Vec2| root.as_vec2() * root.as_vec2().abs() / 2.0;
        self.order.map(|(feint, corps, at)| Gesture { feint, corps, at: at.map(square) })
    }

    /// The way to ride.
    pub fn urge(&self) -> Vec2 {
        self.ride.as_vec2() / 127.0
    }

    /// The way to shoot, of length 1, if the player has chosen one.
    pub fn aim(&self) -> Option<Vec2> {
        self.aim.as_vec2().try_normalize()
    }

    /// All of it in one number, for a recording.
    pub fn to_bits(self) -> u64 {
        let (feint, corps, at) = self.order.unwrap_or_default();
        // A step with a choice takes no tick, so it has no use for where an order points.
        let at = at.filter(|_| self.choice.is_none());
        let (choice, number) = match self.choice {
            None => (0, u16::from_le_bytes(at.unwrap_or_default().to_array().map(i8::cast_unsigned))),
            Some(Choice::Take(index)) => (1, index.into()),
            Some(Choice::Reroll) => (2, 0),
            Some(Choice::Skip) => (3, 0),
            Some(Choice::Claim(prize)) => (4, prize),
            Some(Choice::Banish(index)) => (5, index.into()),
            Some(Choice::Lock(index)) => (6, index.into()),
        };
        let taps = u8::from(self.spur)
            | u8::from(feint) << 1
            | u8::from(self.cease_fire) << 2
            | u8::from(self.order.is_some()) << 3;
        let [ride_x, ride_y, aim_x, aim_y] =
            [self.ride.x, self.ride.y, self.aim.x, self.aim.y].map(i8::cast_unsigned);
        u64::from_le_bytes([
            ride_x,
            ride_y,
            aim_x,
            aim_y,
            taps | choice << 4,
            number as u8,
            (number >> 8) as u8,
            u8::from(self.join)
                | u8::from(at.is_some()) << 1
                | u8::from(self.drawing) << 2
                | u8::from(self.open) << 3
                | corps.map_or(0, |corps| corps as u8 + 1) << 4
                | u8::from(self.leave) << 7,
        ])
    }

    /// The input that [`to_bits`](Self::to_bits) packed.
    pub fn from_bits(bits: u64) -> Self {
        let [ride_x, ride_y, aim_x, aim_y, taps, low, high, more] = bits.to_le_bytes();
        let corps =
            usize::from(more >> 4 & 7).checked_sub(1).and_then(|index| Corps::ALL.get(index).copied());
        let at = (more & 2 != 0).then(|| I8Vec2::new(low.cast_signed(), high.cast_signed()));
        let choices = [
            Choice::Take(low),
            Choice::Reroll,
            Choice::Skip,
            Choice::Claim(u16::from_le_bytes([low, high])),
            Choice::Banish(low),
            Choice::Lock(low),
        ];
        Self {
            ride: I8Vec2::new(ride_x.cast_signed(), ride_y.cast_signed()),
            aim: I8Vec2::new(aim_x.cast_signed(), aim_y.cast_signed()),
            spur: taps & 1 != 0,

            cease_fire: taps & 4 != 0,
            order: (taps & 8 != 0).then_some((taps & 2 != 0, corps, at)),
            join: more & 1 != 0,
            leave: more & 128 != 0,
            drawing: more & 4 != 0,
            open: more & 8 != 0,
            choice: usize::from(taps >> 4).checked_sub(1).and_then(|index| choices.get(index).copied()),
        }
    }

    /// What is held down of it.
    #[must_use]
    pub fn without_taps(self) -> Self {
        Self { spur: false, order: None, open: false, join: false, leave: false, choice: None, ..self }
    }
}

fn quantise(direction: Vec2) -> I8Vec2 {
    (direction * 127.0).round().as_i8vec2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn input_survives_packing() {
        for choice in [
            None,
            Some(Choice::Take(2)),
            Some(Choice::Reroll),
            Some(Choice::Skip),
            Some(Choice::Claim(870)),
            Some(Choice::Banish(1)),
            Some(Choice::Lock(5)),
        ] {
            let mut input = PlayerInput {
                spur: choice.is_some(),
                cease_fire: true,
                drawing: true,
                open: choice.is_some(),
                join: choice.is_none(),
                leave: choice.is_some(),
                choice,
                ..default()
            };
            input.steer(Vec2::new(-0.3, 0.8));
            input.point(Some(Vec2::NEG_Y));
            let at = choice.is_none().then_some(Vec2::new(-1000.0, 200.0));
            input.order(Gesture { corps: Some(Corps::South), at, feint: true });
            assert_eq!(
                input.gesture().unwrap().at.map(|kept| kept.distance(Vec2::new(-1000.0, 200.0)) < 25.0),
                at.map(|_| true)
            );
            assert_eq!(PlayerInput::from_bits(input.to_bits()), input);
        }
    }
}
