//! What passing feet leave: splashes in water, hoofprints on soft ground, and flattened grass.

use bevy::prelude::*;
use keshik_run::{Body, Crowd, Party, Paused};
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{Particle, Particles, Placement, PoseCache, StageLayer};
use keshik_terrain::{Ground, Terrain};

use super::meadows::Trampled;

/// The units from one of a player's prints to the next.
const STRIDE: f32 = 46.0;
/// Splashes a second from each enemy who wades, and how near to the players they are shown.
const WADING: (f32, f32) = (0.9, 900.0);

fn splash(body: &Body, size: f32, cache: &PoseCache, particles: &mut Particles) {
    let at = Placement {
        scale: Vec2::splat(size),
        tint: Srgba::WHITE.with_alpha(0.8),
        ..Placement::at(body.place)
    };
    for (art, layer, life) in
        [("land/splash", StageLayer::Shadow, 0.35), ("land/ripple", StageLayer::Ground, 0.9)]
    {
        let mut particle = Particle::new(&cache.figure(art), layer, at, life);
        particle.growth = 1.1;
        particles.add(particle);
    }
}

pub(crate) fn leave(
    (party, crowd, terrain, paused): (Res<Party>, Res<Crowd>, Res<Terrain>, Res<Paused>),
    (time, cache): (Res<Time>, Res<PoseCache>),
    (mut particles, mut trampled, mut rng): (ResMut<Particles>, ResMut<Trampled>, ResMut<CosmeticRng>),
    mut last: Local<[bevy::math::DVec2; 4]>,
    mut cues: MessageWriter<Cue>,
) {
    if paused.0 || terrain.geography().is_flat() {
        return;
    }
    for member in party.iter() {
        let last = &mut last[member.player.index()];
        let way = -member.body.offset_to(*last);
        if way.length() > 400.0 {
            *last = member.body.place;
            continue;
        }
        for _ in 0..(way.length() / STRIDE) as u8 {
            *last += (way.normalize() * STRIDE).as_dvec2();
            match terrain.at(*last).ground {
                Ground::Grass => trampled.tread(*last, time.elapsed_secs()),
                Ground::Ice => {}
                ground if ground.is_wet() => {
                    splash(&Body::at(*last), 1.0, &cache, &mut particles);
                    cues.write(Cue::new("splash"));
                }
                ground => {
                    let tint = Srgba::WHITE.with_alpha(if ground == Ground::Sand { 0.3 } else { 0.16 });
                    let at = Placement {
                        angle: way.to_angle(),
                        tint,
                        ..Placement::at(*last + (rng.square() * 12.0).as_dvec2())
                    };
                    particles.add(Particle::new(
                        &cache.figure("land/hoofprint"),
                        StageLayer::Ground,
                        at,
                        9.0,
                    ));
                }
            }
        }
    }
    let (centre, mut budget) = (party.watched().place, 6);
    crowd.visit(centre, WADING.1, |offset, _, foe| {
        let place = centre + offset.as_dvec2();
        if budget > 0
            && rng.unit() < WADING.0 * time.delta_secs()
            && foe.velocity.length() > 0.5
            && terrain.at(place).ground.is_wet()
        {
            splash(&Body::at(place), 0.6, &cache, &mut particles);
            budget -= 1;
        }
    });
}
