//! What a rider holds, and how each is swung.

use bevy::{math::ops, prelude::*};
use serde::Deserialize;

use crate::{gait::smooth, rider::Plane};

const WOOD: Srgba = Srgba::rgb(0.45, 0.29, 0.16);
const STEEL: Srgba = Srgba::rgb(0.86, 0.9, 0.94);
const GOLD: Srgba = Srgba::rgb(0.88, 0.69, 0.25);
const FELT: Srgba = Srgba::rgb(0.96, 0.94, 0.89);

/// Something for a rider to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Reflect)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its name")]
pub enum Weapon {
    #[default]
    Bow,
    Crossbow,
    Lance,
    Javelin,
    Sabre,
    Axe,
    Mace,
    Rope,
    Horn,
    /// A drumstick, a wand or a whip.
    Stick,
    /// An open hand, which throws or sends.
    Hand,
}

impl Weapon {
    /// The way that it points and how far the arm is out, this far through a blow.
    pub(crate) fn swing(self, aim: Vec2, turn: f32, along: f32) -> (Vec2, f32) {
        match self {
            Self::Lance => (aim, 0.45 + 0.55 * ops::sin(along.clamp(0.0, 1.0) * std::f32::consts::PI)),
            Self::Crossbow => (aim, 0.8),
            Self::Horn => (aim.lerp(Vec2::Y, 0.35).normalize_or(aim), 0.45),
            _ => (Vec2::from_angle(f32::lerp(1.9, -0.7, smooth(along)) * turn).rotate(aim), 0.95),
        }
    }

    pub(crate) fn draw(self, plane: &mut Plane, hand: Vec2, way: Vec2, turn: f32) {
        let at = |x: f32, y: f32| hand + way.rotate(Vec2::new(x, y * turn));
        let mut shaft = |from: f32, to: f32| plane.stroke(WOOD, [(at(from, 0.0), 8.0), (at(to, 0.0), 7.0)]);
        match self {
            Self::Lance | Self::Javelin => {
                let length = if self == Self::Lance { 720.0 } else { 300.0 };
                shaft(length * -0.45, length);
                plane.fill(
                    STEEL,
                    &[
                        at(length - 10.0, 0.0),
                        at(length + 25.0, 20.0),
                        at(length + 130.0, 0.0),
                        at(length + 25.0, -20.0),
                    ],
                );
                plane.stroke(
                    Srgba::rgb(0.75, 0.15, 0.1),
                    [(at(length - 10.0, 0.0), 13.0), (at(length - 75.0, -22.0), 3.0)],
                );
            }
            Self::Sabre => {
                plane.stroke(
                    STEEL,
                    [
                        (at(25.0, 0.0), 12.0),
                        (at(130.0, 2.0), 13.0),
                        (at(230.0, 20.0), 14.0),
                        (at(325.0, 62.0), 1.0),
                    ],
                );
                plane.stroke(GOLD, [(at(24.0, -28.0), 7.0), (at(24.0, 28.0), 7.0)]);
            }
            Self::Axe => {
                shaft(-30.0, 220.0);
                plane.fill(
                    STEEL,
                    &[at(170.0, 12.0), at(210.0, 12.0), at(245.0, -80.0), at(190.0, -92.0), at(135.0, -80.0)],
                );
            }
            Self::Mace | Self::Stick => {
                shaft(-30.0, 200.0);
                let (colour, radius) = if self == Self::Mace { (STEEL, 40.0) } else { (FELT, 22.0) };
                plane.stroke(colour, [(at(190.0, 0.0), radius * 0.8), (at(212.0, 0.0), radius)]);
            }
            Self::Crossbow => {
                shaft(-70.0, 190.0);
                plane.stroke(
                    STEEL,
                    [
                        (at(110.0, 95.0), 4.0),
                        (at(165.0, 45.0), 8.0),
                        (at(175.0, 0.0), 9.0),
                        (at(165.0, -45.0), 8.0),
                        (at(110.0, -95.0), 4.0),
                    ],
                );
            }
            Self::Rope => {
                let ring: [_; 11] =
                    std::array::from_fn(|step| Vec2::from_angle(step as f32 * std::f32::consts::TAU / 10.0));
                plane.stroke(GOLD, [(hand, 5.0), (at(70.0, 0.0), 5.0)]);
                plane.stroke(GOLD, ring.map(|turn| (at(180.0 - turn.x * 110.0, turn.y * 62.0), 5.0)));
            }
            Self::Horn => plane.stroke(
                FELT,
                [
                    (at(-70.0, 0.0), 5.0),
                    (at(20.0, -4.0), 13.0),
                    (at(90.0, 14.0), 22.0),
                    (at(130.0, 55.0), 33.0),
                ],
            ),
            Self::Bow | Self::Hand => {}
        }
    }
}

/// A horn bow, whose limbs bend as the string comes back to the hand that has `nocked` an arrow.
pub(crate) fn bow(plane: &mut Plane, colour: Srgba, (grip, way): (Vec2, Vec2), nocked: Option<Vec2>) {
    let drawn = nocked.map_or(0.0, |hand| (grip.distance(hand) - 62.0).max(0.0) / 170.0);
    let at = |x: f32, y: f32| grip + way.rotate(Vec2::new(x, y));
    for side in [-1.0, 1.0] {
        let limb = [
            [0.0, 0.0, 9.0],
            [10.0, 42.0, 9.5],
            [-6.0, 92.0, 8.5],
            [-48.0, 135.0, 7.0],
            [-56.0, 158.0, 5.5],
            [-38.0, 186.0, 3.5],
        ];
        let limb = limb
            .map(|[x, y, radius]| (at(x - drawn * y * y / 520.0, side * y * (1.0 - drawn * 0.1)), radius));
        plane.stroke(colour, limb);
        plane.canvas.bold = false;
        plane.stroke(FELT, [(limb[4].0, 2.5), (nocked.unwrap_or(at(-56.0, 0.0)), 2.5)]);
        plane.canvas.bold = true;
    }
    if let Some(hand) = nocked {
        let (tip, across) = (hand + way * 285.0, way.perp() * 12.0);
        plane.stroke(WOOD, [(hand, 4.0), (tip, 4.0)]);
        plane.fill(STEEL, &[tip + across, tip + way * 42.0, tip - across]);
    }
}
