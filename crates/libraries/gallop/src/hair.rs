//! All that trails in the air: the mane, the tail and the banner.

use bevy::{math::ops, prelude::*};

use crate::{
    Breed, Pose, Species,
    body::Frame,
    breed::shaded,
    canvas::{Canvas, Slice},
};

/// The points of a strand that leaves its root along `out`, and then hangs or streams. `lag` shifts its wave.
fn trail<const N: usize>(root: Vec3, out: Vec3, pose: &Pose, lag: f32) -> [Vec3; N] {
    let ((flow, way), mut at) = (pose.stream(), root);
    std::array::from_fn(|index| {
        let (here, along) = (at, index as f32 / (N - 1) as f32);
        let wave = ops::sin(pose.flutter - along * 4.2 + lag) * (0.08 + 0.34 * flow) * (0.35 + along);
        let free = Vec3::NEG_Y.lerp(way, flow * 0.92) + Vec3::new(1.0 - flow, flow, 0.3) * wave;
        at += out.normalize_or_zero().lerp(free, (0.3 + along * 1.7).min(1.0)).normalize_or(way)
            * out.length()
            / (N - 1) as f32;
        here
    })
}

pub(crate) fn lock(
    canvas: &mut Canvas,
    colour: Srgba,
    root: Vec3,
    out: Vec3,
    radius: f32,
    pose: &Pose,
    lag: f32,
) {
    let points: [Vec3; 4] = trail(root, out, pose, lag);
    canvas.limb(colour, points.into_iter().zip([0.9, 1.0, 0.6, 0.05].map(|share| share * radius)));
}

pub(crate) fn mane(canvas: &mut Canvas, neck: &[Slice; 5], pose: &Pose, breed: &Breed) {
    // A camel's and a reindeer's hangs from the throat.
    let (edge, length) = match breed.species {
        Species::Camel | Species::Reindeer | Species::Yak => (std::f32::consts::PI, 70.0),
        Species::Pony => (0.0, 125.0),
        Species::Horse => (0.0, 108.0),
    };
    for tuft in 2..=13u8 {
        let along = f32::from(tuft) / 13.0 * 3.99;
        let (a, b) = (neck[along as usize], neck[along as usize + 1]);
        let (root, middle) =
            (a.at(edge).lerp(b.at(edge), along.fract()), a.centre.lerp(b.centre, along.fract()));
        let out = (root - middle).normalize_or(Vec3::Y) * length * (0.72 + 0.14 * f32::from(tuft % 3));
        lock(
            canvas,
            shaded(breed.mane, -0.1 * f32::from(tuft % 2)),
            root.lerp(middle, 0.12),
            out,
            17.0,
            pose,
            along * 1.6,
        );
    }
}

pub(crate) fn tail(canvas: &mut Canvas, frame: Frame, pose: &Pose, breed: &Breed) {
    canvas.depth = canvas.nearness(Vec3::X * -330.0) - 1.0;
    let (length, width) = match breed.species {
        Species::Reindeer => (70.0, 0.7),
        Species::Camel => (200.0, 0.5),
        _ => (350.0, 1.0),
    };
    let root = frame.at(-280.0, 438.0, 0.0);
    for (tone, share, lift, lag) in [(0.2, 0.8, -0.5, 1.1), (0.0, 1.0, 0.1, 0.0), (-0.13, 0.86, 0.55, -0.8)] {
        let points: [Vec3; 7] =
            trail(root, Vec3::new(-1.0, lift, 0.0).normalize() * length * share, pose, lag);
        let radii = [13.0, 18.0, 26.0, 29.0, 25.0, 15.0, 1.0].map(|radius| radius * width * share * share);
        canvas.strand(shaded(breed.mane, tone), points.into_iter().zip(radii));
    }
}

/// A yak's long hair.
pub(crate) fn skirt(canvas: &mut Canvas, trunk: &[Slice; 9], pose: &Pose, colour: Srgba) {
    for (side, tuft) in
        (0..28u8).map(|index| (if index < 14 { -1.0 } else { 1.0 }, f32::from(index % 14) / 2.0 + 0.7))
    {
        canvas.depth = canvas.nearness(Vec3::Z * side) * 80.0;
        let root =
            trunk[tuft as usize].at(side * 2.0).lerp(trunk[tuft as usize + 1].at(side * 2.0), tuft.fract());
        lock(canvas, shaded(colour, tuft.fract() * 0.2), root, Vec3::NEG_Y * 150.0, 30.0, pose, tuft * 2.0);
    }
}

pub(crate) fn banner(canvas: &mut Canvas, frame: Frame, pose: &Pose, colour: Srgba) {
    const WOOD: Srgba = Srgba::rgb(0.36, 0.23, 0.14);
    canvas.depth = canvas.nearness(Vec3::new(-150.0, 0.0, -20.0)) - 2.0;
    let (flow, way) = pose.stream();
    let foot = frame.at(-135.0, 460.0, 0.0);
    let top = foot + Vec3::new(-70.0 - frame.pitch() * 260.0, 640.0, 0.0) + way * flow * 34.0;
    let edge: [Vec3; 9] =
        trail(top, (way * (0.3 + flow) + Vec3::NEG_Y * (1.0 - flow)).normalize() * 360.0, pose, 2.0);
    let hoist = (foot - top).normalize() * 135.0;
    for (index, pair) in (0u8..).zip(edge.windows(2)) {
        let shade = ((pair[1].y - pair[0].y) / 45.0 * flow * -0.5).clamp(-0.12, 0.2);
        // It narrows to two tails, with a white stripe between them.
        for (tone, from, to) in
            [(colour, 0.0, 0.5), (colour, 1.0, 0.5), (Srgba::rgb(0.96, 0.94, 0.89), 0.4, 0.6)]
        {
            let corners = [0, 1].into_iter().flat_map(|end| {
                let fork = ((f32::from(index + end) - 4.5) / 3.5).max(0.0);
                let tip = if from == 0.4 { 0.5 } else { f32::lerp(from, 0.5, 0.3) };
                [from, to].map(|across| {
                    pair[usize::from(end)]
                        + hoist
                            * f32::lerp(across, tip, if from == 0.4 { (fork * 3.5).min(1.0) } else { fork })
                })
            });
            canvas.hull(shaded(tone, shade), corners);
        }
    }
    canvas.limb(WOOD, [(foot, 7.0), (top, 6.0)]);
    canvas.limb(
        Srgba::rgb(0.88, 0.69, 0.25),
        [(top, 9.0), (top - hoist * 0.14, 13.0), (top - hoist * 0.5, 0.5)],
    );
}
