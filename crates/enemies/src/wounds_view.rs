//! Marks each hit, throws down the slain, and lets their horses run.

use bevy::prelude::*;
use keshik_core::{CosmeticRng, Striker, TICKS_PER_SECOND};
use keshik_sound::Cue;
use keshik_stage::{Accessibility, Particle, Particles, Placement, PoseCache, Stage, StageLayer};

use crate::{
    Bestiary,
    attacks::Mended,
    wounds::{Slain, Wounded},
};

/// Units a second of a horse that has lost its rider.
const BOLT: f32 = 520.0;
/// The most damage numbers and falls that begin in one second. The effects are capped, not the enemies.
const NUMBERS: f32 = 26.0;
const FALLS: f32 = 90.0;
const GOLD: Srgba = Srgba::rgb(1.0, 0.82, 0.3);

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, (mark_hits, throw_down, mark_mending));
}

/// Adds to a budget that refills at `rate` a second and holds a third of a second's worth.
fn refill(budget: &mut f32, rate: f32, time: &Time) {
    *budget = (*budget + rate * time.delta_secs()).min(rate / 3.0);
}

fn mark_hits(
    mut wounded: MessageReader<Wounded>,
    (cache, stage, accessibility, time): (Res<PoseCache>, Res<Stage>, Res<Accessibility>, Res<Time>),
    mut budget: Local<f32>,
    mut rng: ResMut<CosmeticRng>,
    mut particles: ResMut<Particles>,
    mut cues: MessageWriter<Cue>,
) {
    refill(&mut budget, NUMBERS, &time);
    for hit in wounded.read().filter(|hit| matches!(hit.by, Striker::Weapon(_) | Striker::Hooves)) {
        if *budget < 1.0 || !stage.sees(hit.place, 0.0) {
            continue;
        }
        *budget -= 1.0;
        cues.write(Cue::new(if hit.blocked { "clink" } else { "hit" }));
        let tint = if hit.blocked {
            Srgba::gray(0.7)
        } else if hit.keen {
            GOLD
        } else {
            Srgba::WHITE
        };
        let at = Placement { lift: Vec2::NEG_Y * 38.0, tint, ..Placement::at(hit.place) };
        let size = if hit.keen { 1.3 } else { 1.0 };
        let mut ring = Particle::new(
            &cache.figure("ring"),
            StageLayer::Air,
            Placement { scale: Vec2::splat(0.09 * size), ..at },
            0.2,
        );
        ring.growth = 7.0;
        particles.add(ring);

        let (number, drift) = ((hit.damage.ceil() as u32).to_string(), rng.within(-25.0..25.0));
        for (place, digit) in (0u8..).zip(number.bytes()).filter(|_| accessibility.numbers) {
            let lift = Vec2::new((f32::from(place) - number.len() as f32 / 2.0 + 0.5) * 15.0 * size, -75.0);
            let mut particle = Particle::new(
                &cache.figure("digits"),
                StageLayer::Air,
                Placement { lift, scale: Vec2::splat(size), ..at },
                0.7,
            );
            (particle.frame, particle.velocity, particle.drag, particle.fade) =
                (f32::from(digit - b'0'), Vec2::new(drift, -110.0), 4.0, 0.25);
            particles.add(particle);
        }
    }
}

fn throw_down(
    mut slain: MessageReader<Slain>,
    (bestiary, cache, stage, accessibility, time): (
        Res<Bestiary>,
        Res<PoseCache>,
        Res<Stage>,
        Res<Accessibility>,
        Res<Time>,
    ),
    mut budget: Local<f32>,
    mut rng: ResMut<CosmeticRng>,
    mut particles: ResMut<Particles>,
    mut cues: MessageWriter<Cue>,
) {
    refill(&mut budget, FALLS, &time);
    for Slain { enemy, body, gait, shove } in slain.read().filter(|slain| stage.sees(slain.body.place, 200.0))
    {
        let kind = bestiary.kind(enemy.kind);
        if *budget < 1.0 && !kind.is_boss() {
            continue;
        }
        *budget -= 1.0;
        cues.write(Cue::new(if kind.is_boss() { "boom" } else { "fall" }));
        let figure = cache.figure(kind.art.get_ref());
        let frame = gait.frame(figure.frames());
        let scale = Vec2::new(gait.facing().signum(), 1.0) * kind.size;
        let at = Placement { scale, tint: kind.tint, ..Placement::at(body.place) };

        let mut fallen = Particle::new(&figure, StageLayer::Crowd, at, 2.2);
        fallen.frame = frame as f32;
        if let Some(rider) = &kind.rider {
            let mut horse = Particle::new(&figure, StageLayer::Crowd, at, 1.8);
            horse.velocity = Vec2::new(at.scale.x.signum(), rng.within(-0.4..0.4)) * BOLT;
            horse.frame_rate = BOLT / kind.stride * figure.frames().saturating_sub(1) as f32;
            (horse.frame, horse.fade) = (frame as f32, 1.4);
            particles.add(horse);
            let seated = Placement { tint: Srgba::WHITE, ..at.pinned(figure.pose(frame).seat) };
            fallen = Particle::new(&cache.figure(rider.get_ref()), StageLayer::Crowd, seated, 1.4);
        }
        fallen.velocity = (body.velocity * 0.4 + *shove * 0.7) * TICKS_PER_SECOND;
        fallen.spin = rng.within(3.0..5.0).copysign(shove.x);
        (fallen.thrown, fallen.fade) = (Some(rng.within(170.0..260.0)), 1.5);
        fallen.at.flash = f32::from(accessibility.flashes);
        particles.add(fallen);
    }
}

fn mark_mending(
    mut mendings: MessageReader<Mended>,
    cache: Res<PoseCache>,
    mut particles: ResMut<Particles>,
) {
    for &Mended(place, radius) in mendings.read() {
        let at = Placement {
            scale: Vec2::new(1.0, keshik_core::Telegraph::TILT) * radius / 300.0,
            tint: Srgba::rgb(0.5, 0.2, 0.6),
            ..Placement::at(place)
        };
        let mut ring = Particle::new(&cache.figure("ring"), StageLayer::Shadow, at, 0.6);
        ring.growth = 2.0;
        particles.add(ring);
    }
}
