//! The rider: a drawn head and coat, on arms and legs that bend.

use std::sync::{Arc, LazyLock};

use bevy::{
    math::{Affine2, ops},
    prelude::*,
};
use keshik_vector::{Art, Outline};

use crate::{Horse, Pose, Weapon, body::Frame, breed::shaded, canvas::Canvas, legs::joint, weapons};

const UPPER_ARM: f32 = 108.0;
const FOREARM: f32 = 104.0;
/// The art's shapes that begin this far below the seat are its boot, which a bent leg replaces.
const HEM: f32 = 45.0;
/// Where the torso turns on the hips, from the seat.
const WAIST: Vec2 = Vec2::new(0.0, 112.0);
const LEATHER: Srgba = Srgba::rgb(0.2, 0.13, 0.11);
const GOLD: Srgba = Srgba::rgb(0.88, 0.69, 0.25);

/// One shape of the art, with y up.
#[derive(Debug)]
struct Cutout {
    colour: Srgba,
    rings: Vec<Vec<Vec2>>,
    nonzero: bool,
    /// Whether it is large enough to be part of the silhouette.
    bold: bool,
}

/// Someone to put on a horse.
#[derive(Debug)]
pub struct Rider {
    hips: Vec<Cutout>,
    chest: Vec<Cutout>,
    shoulder: Vec2,
    sleeve: Srgba,
    skin: Srgba,
    bow: Srgba,
}

fn area(triangles: &[[Vec2; 3]]) -> f32 {
    triangles.iter().map(|[a, b, c]| (*b - *a).perp_dot(*c - *a).abs() / 2.0).sum()
}

impl Rider {
    /// From the first frame of art that faces right, with its hot spot on the seat. The shapes tagged `legs` stay with the
    /// saddle, those tagged `torso` turn to the aim, and the arms hang from the one tagged `shoulder`. The sleeves and the bow
    /// take their colours from those tagged `arms`. `None` when it has no shoulder.
    pub fn new(art: &Art) -> Option<Self> {
        let upright = |corner: Vec2| (corner - art.hot_spot()) * Vec2::new(1.0, -1.0);
        let tagged = |tag: &'static str| art.frames()[0].iter().filter(move |shape| shape.tag == tag);
        let cut = |shape: &Outline| {
            let mut rings: Vec<Vec<_>> =
                shape.rings().map(|ring| ring.iter().copied().map(upright).collect()).collect();
            // A shadow is the union of all that is bold, so each must wind as the horse's own outlines do, whichever way it faces.
            if rings[0].iter().zip(rings[0].iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum::<f32>()
                < 0.0
            {
                rings.iter_mut().for_each(|ring| ring.reverse());
            }
            Cutout {
                colour: shape.colour,
                rings,
                nonzero: shape.nonzero,
                bold: area(&shape.triangles(upright)) > 1200.0,
            }
        };
        let above_the_hem = |shape: &&Outline| shape.outline.iter().any(|corner| upright(*corner).y > -HEM);
        let is_skin = |colour: &Srgba| {
            let Hsla { hue, saturation, lightness, .. } = (*colour).into();
            (15.0..38.0).contains(&hue) && saturation > 0.25 && (0.45..0.85).contains(&lightness)
        };
        Some(Self {
            hips: tagged("legs").filter(above_the_hem).map(cut).collect(),
            chest: tagged("torso").map(cut).collect(),
            shoulder: art.anchor(0, "shoulder")? * Vec2::new(1.0, -1.0),
            sleeve: tagged("arms").next().map_or(LEATHER, |shape| shape.colour),
            skin: tagged("arms")
                .map(|shape| shape.colour)
                .find(is_skin)
                .unwrap_or(Srgba::rgb_u8(0xd9, 0xa8, 0x77)),
            bow: tagged("arms").max_by_key(|shape| shape.outline.len()).map_or(LEATHER, |shape| shape.colour),
        })
    }

    /// The built-in archer.
    pub fn archer() -> Arc<Self> {
        static ARCHER: LazyLock<Arc<Rider>> = LazyLock::new(|| {
            let art = crate::files().source("art/archer.ron").and_then(|source| Art::parse(&source));
            Arc::new(art.ok().as_ref().and_then(Rider::new).expect("the built-in archer is sound"))
        });
        ARCHER.clone()
    }
}

/// Draws in the upright plane through the seat.
pub(crate) struct Plane<'a> {
    pub(crate) canvas: &'a mut Canvas,
    seat: Vec2,
}

impl Plane<'_> {
    pub(crate) fn stroke<const N: usize>(&mut self, colour: Srgba, balls: [(Vec2, f32); N]) {
        let balls = balls.map(|(point, radius)| (self.seat + self.canvas.lift(point), radius));
        self.canvas.stroke(colour, balls);
    }

    pub(crate) fn fill(&mut self, colour: Srgba, points: &[Vec2]) {
        let points: Vec<_> = points.iter().map(|point| self.seat + self.canvas.lift(*point)).collect();
        self.canvas.fill(colour, points);
    }

    fn paste(&mut self, cutouts: &[Cutout], shape: Affine2) {
        for cutout in cutouts {
            let mut rings: Vec<Vec<_>> = cutout
                .rings
                .iter()
                .map(|ring| {
                    ring.iter()
                        .map(|corner| self.seat + self.canvas.lift(shape.transform_point2(*corner)))
                        .collect()
                })
                .collect();
            if shape.matrix2.determinant() < 0.0 {
                rings.iter_mut().for_each(|ring| ring.reverse());
            }
            self.canvas.bold = cutout.bold;
            self.canvas.shape(cutout.colour, rings, 5.0, cutout.nonzero);
        }
        self.canvas.bold = true;
    }

    /// `bend` is 1 for an elbow on the anticlockwise side of the way to the hand, and −1 for the other.
    fn arm(&mut self, rider: &Rider, [shoulder, hand]: [Vec2; 2], bend: f32, shade: f32) {
        let elbow = shoulder.midpoint(hand)
            + (joint(shoulder, hand, UPPER_ARM, FOREARM) - shoulder.midpoint(hand))
                .reject_from(hand - shoulder)
                * bend;
        let (wrist, sleeve) = (hand.move_towards(elbow, 20.0), shaded(rider.sleeve, shade));
        self.stroke(sleeve, [(shoulder, 29.0), (elbow, 22.0), (wrist.move_towards(elbow, 8.0), 17.0)]);
        self.stroke(
            shaded(Srgba::rgb(0.96, 0.94, 0.89), shade.max(0.0)),
            [(wrist.move_towards(elbow, 8.0), 18.0), (wrist, 17.0)],
        );
        self.stroke(shaded(rider.skin, shade.max(0.0)), [(wrist.lerp(hand, 0.6), 14.0), (hand, 16.0)]);
    }
}

fn leg(canvas: &mut Canvas, rider: &Rider, frame: Frame, side: f32) {
    let shade = (-canvas.nearness(Vec3::Z * side)).max(0.0) * 0.3;
    let [hip, knee, ankle, toe] =
        [[-5.0, 505.0, 40.0], [98.0, 432.0, 100.0], [52.0, 308.0, 112.0], [112.0, 296.0, 118.0]]
            .map(|[x, y, z]| frame.at(x, y, z * side));
    canvas
        .limb(shaded(rider.sleeve, shade + 0.1), [(hip, 44.0), (knee, 31.0), (knee.lerp(ankle, 0.3), 25.0)]);
    canvas.limb(
        shaded(LEATHER, shade),
        [
            (knee.lerp(ankle, 0.3), 27.0),
            (ankle, 19.0),
            (ankle.lerp(toe, 0.75), 14.0),
            (toe + Vec3::Y * 12.0, 5.0),
        ],
    );
    canvas.marks(|canvas| {
        canvas.limb(
            shaded(GOLD, shade),
            [
                ankle + Vec3::Y * 16.0,
                ankle.lerp(toe, 0.4) - Vec3::Y * 18.0,
                ankle.lerp(toe, 0.05) - Vec3::Y * 20.0,
            ]
            .map(|point| (point, 4.5)),
        )
    });
}

pub(crate) fn draw(
    canvas: &mut Canvas,
    rider: &Rider,
    (frame, bit): (Frame, Vec3),
    horse: &Horse,
    pose: &Pose,
) {
    let (side_on, middle) = (canvas.side_on(), 97.0 * canvas.side_on().abs() + 1.0);
    for side in [-1.0, 1.0] {
        let facing = canvas.nearness(Vec3::Z * side);
        canvas.depth = if facing > -0.25 { middle - 0.2 } else { -70.0 };
        leg(canvas, rider, frame, side);
    }
    let seat = canvas.project(frame.at(-8.0, 500.0, 0.0));
    let (bit, narrowed) = (canvas.project(bit) - seat, |share: f32| share.abs().max(0.7).copysign(share));
    canvas.depth = middle;
    let mut plane = Plane { canvas, seat };

    // The rider leans into a gallop and a rear, back from a skid, and sits up to shoot.
    let forward = pose.stream().0 * (0.3 - pose.aiming * 0.22) + frame.pitch() * -0.35 * (1.0 - pose.rear)
        - pose.skid * 0.4;
    let chest = Mat2::from_angle(-forward * side_on + pose.aim.y * pose.twist * 0.22 * pose.aiming)
        * Mat2::from_diagonal(Vec2::new(narrowed(pose.twist), 1.0));
    let hips = Mat2::from_angle(frame.pitch() * side_on * 0.8)
        * Mat2::from_diagonal(Vec2::new(narrowed(side_on), 0.8));
    let torso =
        Affine2::from_mat2_translation(chest, (hips * WAIST).lerp(chest * WAIST * 0.8, 0.5) - chest * WAIST);
    let (shoulder, turn, aim) = (torso.transform_point2(rider.shoulder), pose.twist.signum(), pose.aim);
    let shoulders = [shoulder + chest * Vec2::X * 22.0, shoulder - chest * Vec2::X * 14.0];
    let (reins, aiming) = (Vec2::new(128.0 * side_on, 72.0), crate::gait::smooth(pose.aiming));
    let reach = |hand: Vec2, from: Vec2| from + (hand - from).clamp_length_max(UPPER_ARM + FOREARM - 1.0);

    let shoots = horse.weapon == Weapon::Bow;
    let cheek = shoulder + chest * Vec2::new(8.0, 46.0);
    let (way, extent) = if shoots { (aim, 1.0) } else { horse.weapon.swing(aim, turn, horse.draw) };
    let way =
        Vec2::new(turn, if shoots { -0.75 } else { 0.9 }).normalize().lerp(way, aiming).normalize_or(way);
    let (far, near) = if shoots {
        let grip =
            reach((reins + Vec2::new(30.0 * turn, 35.0)).lerp(cheek + aim * 232.0, aiming), shoulders[0]);
        (grip, reins.lerp((grip - aim * 62.0).lerp(cheek, crate::gait::smooth(horse.draw)), aiming))
    } else {
        (
            reins,
            reach((reins + Vec2::Y * 40.0).lerp(shoulders[1] + way * 205.0 * extent, aiming), shoulders[1]),
        )
    };
    plane.arm(rider, [shoulders[0], far], -turn, 0.12);
    let girth = 42.0 * narrowed(side_on).abs();
    plane.stroke(
        rider.sleeve,
        [(hips * WAIST * 0.6, girth), (torso.transform_point2(WAIST * 1.3), girth * 0.8)],
    );
    plane.paste(&rider.hips, Affine2::from_mat2(hips));
    plane.paste(&rider.chest, torso);
    // The reins lie on the withers while both hands are busy.
    let held = if shoots { near.lerp(reins - Vec2::Y * 45.0, aiming) } else { far };
    let slack = held.midpoint(bit) - Vec2::Y * (20.0 + 30.0 * aiming + 5.0 * ops::sin(pose.flutter));
    plane.canvas.bold = false;
    plane.stroke(
        LEATHER,
        [held, held.midpoint(slack) - Vec2::Y * 9.0, slack, slack.midpoint(bit) - Vec2::Y * 9.0, bit]
            .map(|point| (point, 3.5)),
    );
    plane.canvas.bold = true;
    if shoots {
        weapons::bow(&mut plane, rider.bow, (far, way), (aiming > 0.9 && horse.draw > 0.08).then_some(near));
    } else {
        horse.weapon.draw(&mut plane, near, way, turn);
    }
    // The drawing elbow is carried level and behind, and so is seen foreshortened.
    plane.arm(
        rider,
        [shoulders[1], near],
        if shoots { f32::lerp(-turn, turn * 0.9, aiming) } else { -turn },
        -0.12,
    );
}
