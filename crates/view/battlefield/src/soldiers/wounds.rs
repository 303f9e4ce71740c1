//! Sounds each hit, throws down the slain, and lets their horses run.

use bevy::prelude::*;
use keshik_enemies::{Bestiary, Mended, Slain, Wounded};
use keshik_run::{Striker, TICKS_PER_SECOND};
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{Accessibility, HitStop, Particle, Particles, Placement, PoseCache, Stage, StageLayer};

/// Units a second of a horse that has lost its rider.
const BOLT: f32 = 520.0;
/// The most falls that begin in one second. The effects are capped, not the enemies.
const FALLS: f32 = 90.0;
/// The seconds for which the fallen lie.
pub(crate) const LYING: f32 = 120.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (sound_hits, super::damage_numbers::draw, throw_down, mark_mending));
}

/// Adds to a budget that refills at `rate` a second and holds a third of a second's worth.
fn refill(budget: &mut f32, rate: f32, time: &Time) {
    *budget = (*budget + rate * time.delta_secs()).min(rate / 3.0);
}

fn sound_hits(mut wounded: MessageReader<Wounded>, stage: Res<Stage>, mut cues: MessageWriter<Cue>) {
    let heard = wounded
        .read()
        .filter(|hit| matches!(hit.by, Striker::Weapon(_) | Striker::Hooves) && stage.sees(hit.place, 0.0));
    cues.write_batch(
        heard
            .last()
            .map(|hit| Cue::new(if hit.blocked { "clink" } else { "hit" }).panned(stage.pan(hit.place))),
    );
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
    (mut cues, mut holds): (MessageWriter<Cue>, MessageWriter<HitStop>),
) {
    refill(&mut budget, FALLS, &time);
    for Slain { soldier, body, gait, shove } in
        slain.read().filter(|slain| stage.sees(slain.body.place, 200.0))
    {
        let kind = bestiary.kind(soldier.kind);
        if *budget < 1.0 && !kind.is_boss() {
            continue;
        }
        *budget -= 1.0;
        cues.write(Cue::new(if kind.is_boss() { "boom" } else { "fall" }).panned(stage.pan(body.place)));
        holds.write_batch(kind.is_boss().then_some(HitStop(0.25)));
        let figure = cache.figure(kind.art.get_ref());
        let frame = gait.frame(figure.frames());
        let scale = Vec2::new(gait.facing().signum(), 1.0) * kind.size;
        let at = Placement { scale, tint: kind.tint, ..Placement::at(body.place) };

        let mut fallen = Particle::new(&figure, StageLayer::Crowd, at, LYING);
        fallen.frame = frame as f32;
        if let Some(rider) = &kind.rider {
            let mut horse = Particle::new(&figure, StageLayer::Crowd, at, 1.8);
            horse.velocity = Vec2::new(at.scale.x.signum(), rng.within(-0.4..0.4)) * BOLT;
            horse.frame_rate = BOLT / kind.stride * figure.frames().saturating_sub(1) as f32;
            (horse.frame, horse.fade) = (frame as f32, 0.4);
            particles.add(horse);
            let seated = Placement { tint: Srgba::WHITE, ..at.pinned(figure.pose(frame).seat) };
            fallen = Particle::new(&cache.figure(rider.get_ref()), StageLayer::Crowd, seated, LYING);
        }
        fallen.velocity = (body.velocity * 0.4 + *shove * 0.7) * TICKS_PER_SECOND;
        // The harder the blow, the higher he flies and the more he tumbles.
        let force = (shove.length() / 10.0).min(1.5);
        fallen.spin = (rng.within(3.0..5.0) + force * 6.0).copysign(shove.x);
        (fallen.thrown, fallen.fade) = (Some(rng.within(170.0..260.0) + force * 190.0), 2.0);
        fallen.at.flash = f32::from(accessibility.flashes) * 0.3;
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
            scale: Vec2::new(1.0, keshik_run::Telegraph::TILT) * radius / 300.0,
            tint: Srgba::rgb(0.5, 0.2, 0.6),
            ..Placement::at(place)
        };
        let mut ring = Particle::new(&cache.figure("ring"), StageLayer::Shadow, at, 0.6);
        ring.growth = 2.0;
        particles.add(ring);
    }
}
