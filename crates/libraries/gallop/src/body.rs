//! The trunk and its saddle, and the order in which everything hangs on it.

use bevy::{math::Affine2, prelude::*};

use crate::{
    Breed, Horse, Pose, Species,
    breed::shaded,
    canvas::{Canvas, Slice},
    hair, head, legs, rider,
};

/// From the buttock to the breast of a standing horse: x, the top, the bottom, and half the width.
const TRUNK: [[f32; 4]; 9] = [
    [-304.0, 408.0, 362.0, 26.0],
    [-280.0, 452.0, 318.0, 66.0],
    [-210.0, 482.0, 296.0, 90.0],
    [-125.0, 470.0, 296.0, 86.0],
    [-40.0, 454.0, 264.0, 96.0],
    [50.0, 458.0, 246.0, 98.0],
    [125.0, 484.0, 250.0, 84.0],
    [192.0, 456.0, 270.0, 74.0],
    [230.0, 392.0, 312.0, 42.0],
];
/// The body pitches about its hips.
const HIPS: Vec2 = Vec2::new(-205.0, 405.0);
const LEATHER: Srgba = Srgba::rgb(0.27, 0.16, 0.11);

/// Takes a point of the standing horse to where the pose has it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame(Affine2);

impl Frame {
    fn of(pose: &Pose) -> Self {
        let (rise, pitch) = pose.carriage();
        // In a stride it rocks about its middle, and in a rear about its hips.
        let pivot = Vec2::new(0.0, HIPS.y).lerp(HIPS, pose.rear.max(pose.skid));
        Self(
            Affine2::from_angle_translation(pitch, pivot + Vec2::Y * rise)
                * Affine2::from_translation(-pivot),
        )
    }

    pub(crate) fn at(self, x: f32, y: f32, z: f32) -> Vec3 {
        self.0.transform_point2(Vec2::new(x, y)).extend(z)
    }

    pub(crate) fn pitch(self) -> f32 {
        self.0.x_axis.to_angle()
    }

    fn slice(self, [x, top, bottom, half_width]: [f32; 4]) -> Slice {
        Slice::new(
            self.at(x, top.midpoint(bottom), 0.0).xy(),
            self.0.y_axis * (top - bottom) / 2.0,
            half_width,
        )
    }
}

/// A solid in three tones: dark beneath, and lit along its top.
pub(crate) fn modelled(canvas: &mut Canvas, coat: Srgba, slices: &[Slice], lit: f32) {
    canvas.solid(shaded(coat, 0.24), slices.iter().copied());
    canvas.marks(|canvas| {
        canvas.solid(coat, slices.iter().map(|slice| slice.upper(0.78)));
        if lit > 0.0 {
            canvas.solid(shaded(coat, -0.14), slices.iter().map(|slice| slice.upper(lit)));
        }
    });
}

pub(crate) fn draw(canvas: &mut Canvas, horse: &Horse, pose: &Pose) {
    let (frame, breed) = (Frame::of(pose), &horse.breed);
    if pose.swim < 0.6 {
        (0..4).for_each(|leg| legs::draw(canvas, leg, frame, pose, breed));
    }
    canvas.depth = 0.0;
    let girth = match breed.species {
        Species::Yak => 1.25,
        Species::Pony => 1.14,
        _ => 1.0,
    };
    let trunk = TRUNK
        .map(|[x, top, bottom, width]| frame.slice([x, top, top - (top - bottom) * girth, width * girth]));
    humps(canvas, frame, breed);
    modelled(canvas, breed.coat, &trunk, 0.16);
    hair::tail(canvas, frame, pose, breed);
    if breed.species == Species::Yak {
        hair::skirt(canvas, &trunk, pose, breed.mane);
    }
    let bit = head::draw(canvas, frame, pose, breed);
    saddle(canvas, frame, &trunk, pose, breed);
    if let Some(colour) = horse.banner.filter(|_| pose.fall < 0.3) {
        hair::banner(canvas, frame, pose, colour);
    }
    if let Some(figure) = &horse.rider {
        rider::draw(canvas, figure, (frame, bit), horse, pose);
    }
}

fn humps(canvas: &mut Canvas, frame: Frame, breed: &Breed) {
    let humps: &[[f32; 3]] = match breed.species {
        Species::Camel => &[[-185.0, 590.0, 36.0], [140.0, 585.0, 32.0]],
        Species::Yak => &[[135.0, 490.0, 66.0]],
        _ => &[],
    };
    for &[x, top, radius] in humps {
        canvas.limb(breed.coat, [(frame.at(x, 420.0, 0.0), 85.0), (frame.at(x, top, 0.0), radius)]);
        canvas.ball(breed.mane, frame.at(x, top + 6.0, 0.0), radius * 0.95);
    }
}

fn saddle(canvas: &mut Canvas, frame: Frame, trunk: &[Slice; 9], pose: &Pose, breed: &Breed) {
    let (covered, hem) = if breed.barded { (&trunk[1..8], 95.0) } else { (&trunk[3..7], 0.0) };
    let (flow, way) = pose.stream();
    for side in [-1.0, 1.0f32] {
        let facing = canvas.nearness(Vec3::Z * side);
        canvas.depth = if facing > -0.2 { 1.0 + facing.max(0.0) * 95.0 } else { -1.0 };
        for (colour, inset) in [(breed.trim, 0.0), (breed.cloth, 0.16)] {
            for (index, pair) in covered.windows(2).enumerate() {
                // The border is what the inner layer leaves bare.
                let ends =
                    [f32::from(index == 0), f32::from(index + 2 == covered.len())].map(|end| end * inset);
                let along = [(0, ends[0]), (1, 1.0 - ends[1])];
                let points = along.into_iter().flat_map(|(end, share)| {
                    let swing = way
                        * hem
                        * flow
                        * (0.4 + 0.15 * bevy::math::ops::sin(pose.flutter + (index + end) as f32 * 1.3));
                    let at = move |angle: f32| {
                        pair[0].at(angle * side).lerp(pair[1].at(angle * side), share) + Vec3::Y * 3.0
                    };
                    [
                        at(-0.25),
                        at(0.0),
                        at(0.5),
                        at(1.0),
                        at(1.5),
                        at(1.85 - inset) + Vec3::NEG_Y * hem + swing,
                    ]
                });
                canvas.hull(colour, points);
            }
        }
        if !breed.barded && facing > 0.3 && pose.swim < 0.5 {
            let strap = [
                frame.at(118.0, 420.0, side * 80.0),
                frame.at(185.0, 372.0, side * 78.0),
                frame.at(230.0, 356.0, side * 30.0),
            ];
            canvas.marks(|canvas| canvas.strand(breed.trim, strap.map(|point| (point, 7.0))));
            canvas.marks(|canvas| {
                canvas.limb(
                    breed.cloth,
                    [(strap[1], 6.0), (strap[1] + (way * flow * 0.8 - Vec3::Y).normalize() * 42.0, 12.0)],
                )
            });
        }
    }
    canvas.depth = 97.0 * canvas.side_on().abs() + 0.5;
    let seat = [
        [-92.0, 512.0, 11.0],
        [-62.0, 474.0, 17.0],
        [10.0, 462.0, 17.0],
        [72.0, 480.0, 16.0],
        [92.0, 522.0, 10.0],
    ];
    canvas.strand(LEATHER, seat.map(|[x, y, radius]| (frame.at(x, y, 0.0), radius)));
}
