//! The neck and the head, with its bridle, ears and horns.

use bevy::prelude::*;

use crate::{
    Breed, Pose, Species,
    body::{Frame, modelled},
    breed::shaded,
    canvas::{Canvas, Slice},
    hair,
};

/// From the poll to the muzzle: the distance, the top, the bottom and half the width.
const SKULL: [[f32; 4]; 7] = [
    [-24.0, 14.0, -26.0, 18.0],
    [8.0, 36.0, -52.0, 34.0],
    [62.0, 38.0, -70.0, 38.0],
    [120.0, 29.0, -42.0, 27.0],
    [170.0, 24.0, -33.0, 22.0],
    [200.0, 20.0, -35.0, 24.0],
    [216.0, 4.0, -20.0, 13.0],
];
const INK: Srgba = Srgba::rgb(0.09, 0.06, 0.07);
const BONE: Srgba = Srgba::rgb(0.93, 0.88, 0.74);

/// Draws them, and gives the place of the bit.
pub(crate) fn draw(canvas: &mut Canvas, frame: Frame, pose: &Pose, breed: &Breed) -> Vec3 {
    // The neck's angle at its root and at its tip, its length, its thickness, and the head's angle.
    let [root, tip, length, thick, nose] = match breed.species {
        Species::Horse => [1.08, 0.62, 300.0, 1.0, -0.82],
        Species::Pony => [0.98, 0.6, 255.0, 1.14, -0.78],
        Species::Camel => [-0.1, 1.75, 420.0, 0.74, -0.1],
        Species::Reindeer => [0.7, 0.75, 265.0, 1.05, -0.35],
        Species::Yak => [0.35, 0.1, 215.0, 1.25, -0.95],
    };
    let bend = frame.pitch() - pose.neck() * if breed.species == Species::Yak { 0.3 } else { 1.0 };
    let mut centre = frame.at(138.0, 378.0, 0.0).xy();
    let neck = [(104.0, 70.0), (88.0, 56.0), (68.0, 44.0), (54.0, 36.0), (45.0, 32.0)];
    let neck: [Slice; 5] = std::array::from_fn(|index| {
        let way = Vec2::from_angle(f32::lerp(root, tip, index as f32 / 4.0) + bend);
        let slice = Slice::new(
            centre,
            way.perp() * neck[index].0 * if index == 0 { 1.0 } else { thick },
            neck[index].1,
        );
        centre += way * length / 4.0;
        slice
    });
    canvas.depth = 2.0 + canvas.nearness(Vec3::X * 240.0);
    modelled(canvas, if breed.species == Species::Reindeer { breed.mane } else { breed.coat }, &neck, 0.0);
    hair::mane(canvas, &neck, pose, breed);

    let way = Vec2::from_angle(nose + frame.pitch() * 0.6 + pose.neck() * 0.42 - pose.fall * 0.25);
    let poll = neck[4].centre.xy() + neck[4].up * 0.3 + way * 4.0;
    let at = |x: f32, y: f32, z: f32| (poll + way.rotate(Vec2::new(x, y))).extend(z);
    let skull = SKULL.map(|[x, top, bottom, width]| {
        Slice::new(at(x, top.midpoint(bottom), 0.0).xy(), way.perp() * (top - bottom) / 2.0, width)
    });
    let middle = 3.0 + canvas.nearness(Vec3::X * 380.0);
    canvas.depth = middle;
    modelled(canvas, breed.coat, &skull, 0.0);
    canvas.marks(|canvas| {
        canvas.solid(shaded(breed.coat, 0.5), skull[4..].iter().copied());
        if canvas.nearness(Vec3::X) > -0.5 {
            canvas.strand(
                breed.blaze,
                [
                    (at(36.0, 34.0, 0.0), 3.0),
                    (at(62.0, 30.0, 0.0), 10.0),
                    (at(120.0, 24.0, 0.0), 6.0),
                    (at(192.0, 15.0, 0.0), 7.0),
                ],
            );
        }
    });
    for side in [-1.0, 1.0] {
        let facing = canvas.nearness(Vec3::new(0.45, 0.0, side));
        canvas.depth = middle + canvas.nearness(Vec3::Z * side) * 0.5;
        let (ear, back) = (at(2.0, 26.0, side * 20.0), pose.stream().0 * 26.0);
        let point = at(-38.0 - back, 84.0 - back * 0.7, side * 28.0);
        canvas.limb(
            shaded(breed.coat, if facing > 0.0 { 0.0 } else { 0.3 }),
            [(ear, 13.0), (ear.lerp(point, 0.45), 14.0), (point, 2.5)],
        );
        horns(canvas, breed.species, |x, y, z| at(x, y, z * side), facing);
        canvas.depth = middle + 1.0;
        canvas.marks(|canvas| {
            if facing > 0.1 {
                let eye = at(62.0, 12.0, side * 30.0);
                canvas.limb(INK, [(eye, 7.5), (at(71.0, 10.0, side * 29.0), 4.5)]);
                canvas.ball(Srgba::WHITE, eye + Vec3::Y * 2.5, 2.2);
                canvas.limb(INK, [(at(190.0, 3.0, side * 16.0), 3.0), (at(201.0, -1.0, side * 14.0), 5.5)]);
                canvas.limb(
                    breed.trim,
                    [at(8.0, 30.0, side * 22.0), at(40.0, -14.0, side * 37.0), at(166.0, -20.0, side * 22.0)]
                        .map(|point| (point, 4.0)),
                );
                canvas.limb(
                    breed.trim,
                    [0.0, 1.0, 2.0, 3.0]
                        .map(|turn| (skull[3].at(turn * side).lerp(skull[4].at(turn * side), 0.55), 4.5)),
                );
            }
        });
    }
    if matches!(breed.species, Species::Horse | Species::Pony | Species::Yak) {
        hair::lock(canvas, breed.mane, at(4.0, 36.0, 0.0), way.extend(0.0) * 70.0, 13.0, pose, 0.0);
    }
    at(170.0, -22.0, 0.0)
}

fn horns(canvas: &mut Canvas, species: Species, at: impl Fn(f32, f32, f32) -> Vec3, facing: f32) {
    let branches: &[&[[f32; 4]]] = match species {
        Species::Yak => &[&[
            [14.0, 24.0, 30.0, 15.0],
            [0.0, 52.0, 85.0, 13.0],
            [-30.0, 105.0, 100.0, 9.0],
            [-85.0, 135.0, 78.0, 2.0],
        ]],
        Species::Reindeer => &[
            &[
                [20.0, 32.0, 16.0, 10.0],
                [-50.0, 110.0, 60.0, 9.0],
                [-75.0, 210.0, 90.0, 8.0],
                [-10.0, 300.0, 70.0, 3.0],
            ],
            &[[8.0, 48.0, 22.0, 8.0], [65.0, 85.0, 26.0, 6.0], [95.0, 125.0, 26.0, 2.5]],
            &[[-50.0, 110.0, 60.0, 7.0], [5.0, 150.0, 60.0, 6.0], [25.0, 195.0, 56.0, 2.5]],
            &[[-75.0, 205.0, 90.0, 7.0], [-125.0, 235.0, 100.0, 5.0], [-135.0, 280.0, 100.0, 2.5]],
        ],
        _ => &[],
    };
    for branch in branches {
        canvas.strand(
            shaded(BONE, if facing > 0.0 { 0.0 } else { 0.3 }),
            branch.iter().map(|&[x, y, z, radius]| (at(x, y, z), radius)),
        );
    }
}
