//! Draws the wildfire: its glow, its flames, and smoke that leans with the wind.

use bevy::{math::ops, prelude::*};
use keshik_run::HashRng;
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{Particle, Particles, Placement, PoseCache, Stage, StageLayer};
use keshik_terrain::{Wildfire, Wind};

/// Billows a second from each burning cell, and the most from all of them.
const SMOKE: [f32; 2] = [0.35, 45.0];

pub(crate) fn draw(
    (fire, wind, time, cache): (Res<Wildfire>, Res<Wind>, Res<Time>, Res<PoseCache>),
    (mut stage, mut particles, mut rng): (ResMut<Stage>, ResMut<Particles>, ResMut<CosmeticRng>),
    mut cues: MessageWriter<Cue>,
) {
    let ([blaze, smoke], disc) =
        (["land/blaze", "land/smoke"].map(|name| cache.figure(name)), cache.figure("disc").pose(0));
    let smoking = SMOKE[0].min(SMOKE[1] / fire.flames().len() as f32) * time.delta_secs();
    for (middle, spent) in fire.flames() {
        if !stage.sees(middle, 200.0) {
            continue;
        }
        let mut dice = HashRng::default().keyed(middle.x as i64).keyed(middle.y as i64);
        // It leaps up at the front, and dies down behind.
        let size = (spent * 12.0).min(1.0) * (1.0 - spent).max(0.0) * dice.within(0.7..1.35);
        let (at, phase) = (
            Placement::at(middle + (dice.square() * 36.0).as_dvec2()),
            time.elapsed_secs_wrapped() * 13.0 + dice.unit() * 9.0,
        );
        let glow = Srgba::new(1.0, 0.5, 0.12, 0.2 * size);
        stage.draw(StageLayer::Shadow, disc, &Placement { scale: Vec2::new(0.7, 0.48), tint: glow, ..at });
        if dice.unit() < 0.3 {
            let tint = Srgba::new(1.0, 0.6, 0.22, (0.3 + 0.05 * ops::sin(phase * 0.7)) * size);
            stage.draw(
                StageLayer::Glow,
                cache.figure("glow").pose(0),
                &Placement { lift: Vec2::NEG_Y * 35.0, scale: Vec2::splat(1.3), tint, ..at },
            );
        }
        let (scale, angle) = (
            Vec2::new(size.copysign(dice.unit() - 0.5), size * (1.0 + 0.1 * ops::sin(phase))),
            wind.way().x * 0.22,
        );
        stage.draw(StageLayer::Crowd, blaze.pose(phase as usize), &Placement { scale, angle, ..at });
        if rng.unit() < smoking {
            let at = Placement {
                lift: Vec2::NEG_Y * 70.0,
                scale: Vec2::splat(0.9),
                tint: Srgba::new(0.28, 0.25, 0.25, 0.36),
                ..at
            };
            let mut billow = Particle::new(&smoke, StageLayer::Air, at, 2.4);
            (billow.frame, billow.growth, billow.spin) = (rng.below(2) as f32, 0.55, rng.within(-0.4..0.4));
            billow.velocity = wind.way() * 110.0 + Vec2::NEG_Y * 60.0;
            particles.add(billow);
            let at = Placement { scale: Vec2::splat(0.035), tint: Srgba::rgb(1.0, 0.8, 0.3), ..at };
            let mut ember = Particle::new(&cache.figure("disc"), StageLayer::Air, at, 1.3);
            ember.velocity = wind.way() * 190.0 + rng.square() * 120.0 + Vec2::NEG_Y * 170.0;
            particles.add(ember);
            cues.write(Cue::new("crackle").panned(stage.pan(middle)));
        }
    }
}
