//! Bends each leg to reach its hoof.

use bevy::{math::ops, prelude::*};

use crate::{Breed, Pose, Species, body::Frame, breed::shaded, canvas::Canvas, gait::Step};

const PASTERN: f32 = 54.0;
const FOREARM: f32 = 122.0;
const FORE_CANNON: f32 = 92.0;
const THIGH: f32 = 135.0;
const GASKIN: f32 = 142.0;
const HIND_CANNON: f32 = 118.0;
/// A tendon keeps a hind cannon at this angle to the thigh, so the stifle and the hock bend together.
const HOCK: f32 = -0.4;
const HOOF: Srgba = Srgba::rgb(0.15, 0.11, 0.1);

/// The joint between two bones that reach from one point to another, on the anticlockwise side of the way.
pub(crate) fn joint(from: Vec2, to: Vec2, first: f32, second: f32) -> Vec2 {
    let distance = from.distance(to).clamp((first - second).abs() + 0.01, first + second);
    let along = (distance * distance + first * first - second * second) / (2.0 * distance);
    from + (to - from)
        .normalize_or(Vec2::NEG_Y)
        .rotate(Vec2::new(along, (first * first - along * along).max(0.0).sqrt()))
}

fn down(angle: f32) -> Vec2 {
    Vec2::from_angle(angle).rotate(Vec2::NEG_Y)
}

/// The joints and the swell of the muscles from the top down, each with its radius. The last two are the knee or hock,
/// and the fetlock.
fn fore(frame: Frame, step: Step, fetlock: Vec2) -> [(Vec2, f32); 6] {
    let socket = frame.at(150.0 + step.offset.x.clamp(-250.0, 250.0) * 0.3, 264.0, 0.0).xy();
    // A leg that bears weight is straight, and the shoulder slides to let it be.
    let reach = (FOREARM + FORE_CANNON) * 0.999;
    let elbow = fetlock
        + (socket - fetlock).normalize_or(Vec2::Y)
            * reach.lerp(socket.distance(fetlock).min(reach), step.free);
    let knee = joint(elbow, fetlock, FOREARM, FORE_CANNON);
    let shoulder = frame.at(166.0 + step.offset.x.clamp(-250.0, 250.0) * 0.1, 352.0, 0.0).xy();
    [
        (shoulder, 56.0),
        (elbow, 39.0),
        (elbow.lerp(knee, 0.3), 32.0),
        (elbow.lerp(knee, 0.82), 18.5),
        (knee, 20.0),
        (fetlock, 17.0),
    ]
}

fn hind(frame: Frame, fetlock: Vec2) -> [(Vec2, f32); 6] {
    let (socket, both) =
        (frame.at(-208.0, 398.0, 0.0).xy(), Vec2::X * THIGH + Vec2::from_angle(HOCK) * HIND_CANNON);
    let hip = fetlock + (socket - fetlock).clamp_length_max((both.length() + GASKIN) * 0.975);
    let thigh = Vec2::from_angle(-both.to_angle())
        .rotate((joint(hip, fetlock, both.length(), GASKIN) - hip).normalize());
    let (stifle, hock) = (hip + thigh * THIGH, fetlock - Vec2::from_angle(HOCK).rotate(thigh) * HIND_CANNON);
    let knee = stifle - thigh.perp() * 30.0;
    [
        (socket, 76.0),
        (knee.lerp(hip, 0.12), 56.0),
        (knee.lerp(hock, 0.45), 34.0),
        (knee.lerp(hock, 0.8), 21.0),
        (hock, 22.0),
        (fetlock, 17.5),
    ]
}

pub(crate) fn draw(canvas: &mut Canvas, leg: usize, frame: Frame, pose: &Pose, breed: &Breed) {
    let (step, is_fore, side) = (pose.step(leg), leg % 2 == 1, if leg < 2 { -1.0 } else { 1.0 });
    let toe = Vec2::X * if is_fore { 178.0 } else { -206.0 } + step.offset;
    let fetlock = toe - down(step.pastern) * PASTERN + Vec2::Y * 4.0;
    let chain = if is_fore { fore(frame, step, fetlock) } else { hind(frame, fetlock) };
    let facing = canvas.nearness(Vec3::Z * side);
    canvas.depth = facing * 60.0 + canvas.nearness(Vec3::X * if is_fore { 30.0 } else { -30.0 });

    let stout = if matches!(breed.species, Species::Yak | Species::Pony) { 1.2 } else { 1.0 };
    let place = |point: Vec2| point.extend(side * (34.0 + point.y.clamp(0.0, 300.0) * 0.035));
    let ball =
        |(point, radius): (Vec2, f32)| (place(point), radius * if radius < 40.0 { stout } else { 1.0 });
    let [coat, socks, hoof] =
        [breed.coat, breed.socks, HOOF].map(|colour| shaded(colour, (-facing).max(0.0) * 0.34));
    let [.., shin, knee, fetlock] = chain;
    let cannon = [0.25, 0.78].map(|share| (knee.0.lerp(fetlock.0, share), 12.5));
    let sole = down((step.pastern - 0.6).min(0.0).lerp(step.pastern - 0.4, step.free));
    let coronet = toe - sole * 27.0 - sole.perp() * 5.0;
    canvas.limb(coat, chain[..5].iter().copied().map(ball));
    canvas.limb(
        socks,
        [(shin.0.lerp(knee.0, 0.6), 18.5), knee, cannon[0], cannon[1], fetlock, (coronet - sole * 4.0, 14.0)]
            .map(ball),
    );
    let wall = [(coronet, 17.0, 16.0), (toe, 24.0, 21.0)].into_iter().flat_map(|(middle, length, width)| {
        (0..8u8).map(move |corner| {
            let (across, along) = ops::sin_cos(f32::from(corner) * std::f32::consts::FRAC_PI_4);
            place(middle + sole.perp() * along * length * stout) + Vec3::Z * across * width
        })
    });
    canvas.hull(hoof, wall);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_joint_keeps_both_bones_their_length_and_bends_forward() {
        for reach in [60.0, 130.0, 200.0] {
            let knee = joint(Vec2::ZERO, Vec2::NEG_Y * reach, FOREARM, FORE_CANNON);
            assert!(
                (knee.length() - FOREARM).abs() < 0.01
                    && (knee.distance(Vec2::NEG_Y * reach) - FORE_CANNON).abs() < 0.01
                    && knee.x > 0.0
            );
        }
    }
}
