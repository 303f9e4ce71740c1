//! The bounce workload: what the program does to every sprite in every frame.

use bevy::{prelude::*, tasks::ComputeTaskPool};
use keshik_blitter::QuadPose;

const VIEW: Vec2 = Vec2::new(1280.0, 720.0);
/// Fewer sprites than this are not worth a thread.
const SHARE: usize = 50_000;

pub(crate) fn first_velocity(bob: u32) -> Vec2 {
    UVec2::new(bob % 101 * 13 % 101, bob % 103 * 29 % 103).as_vec2() / 10.0 - 5.0
}

#[inline]
pub(crate) fn step(pose: &mut QuadPose, velocity: &mut Vec2) {
    velocity.y += 0.25;
    pose.position += *velocity;
    velocity.x = if (pose.position.x < 0.0) | (pose.position.x > VIEW.x) { -velocity.x } else { velocity.x };
    velocity.y = if pose.position.y > VIEW.y { -velocity.y.abs() } else { velocity.y };
    pose.angle += velocity.x / 50.0;
    pose.opacity = (128.0 + pose.position.y / 6.0).clamp(128.0, 255.0) / 255.0;
}

/// Steps them all, on every core.
pub(crate) fn step_all(poses: &mut [QuadPose], velocities: &mut [Vec2]) {
    let pool = ComputeTaskPool::get();
    let share = poses.len().div_ceil(pool.thread_num() + 1).max(SHARE);
    pool.scope(|scope| {
        for (poses, velocities) in poses.chunks_mut(share).zip(velocities.chunks_mut(share)) {
            scope.spawn(async move {
                poses.iter_mut().zip(velocities).for_each(|(pose, velocity)| step(pose, velocity))
            });
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_falls_turns_fades_and_bounces_off_the_floor_and_the_sides() {
        assert_eq!(first_velocity(10), Vec2::new(29.0 / 10.0 - 5.0, 84.0 / 10.0 - 5.0));
        let (mut pose, mut velocity) =
            (QuadPose { position: Vec2::new(1278.0, 716.0), angle: 0.0, opacity: 1.0 }, Vec2::new(5.0, 9.75));
        step(&mut pose, &mut velocity);
        assert_eq!(
            pose,
            QuadPose { position: Vec2::new(1283.0, 726.0), angle: -0.1, opacity: 249.0 / 255.0 }
        );
        assert_eq!(velocity, Vec2::new(-5.0, -10.0));
    }
}
