//! Draws the hero live, with a shadow, a ring and an outline to be found by, and dust.

use bevy::prelude::*;
use keshik_core::{Aim, Body, CameraShift, CosmeticRng, Crowd, Gait, RunState, Hero, Outcome};
use keshik_sound::Cue;
use keshik_stage::{Gallery, StageLayer, Particle, Particles, Placement, PoseCache, Stage};

use crate::{LiveRider, Rig, Spur, HorseRules};

/// The hero is drawn this much larger than other riders.
const SIZE: f32 = 1.25;
const RING: Srgba = Srgba::new(0.96, 0.94, 0.89, 0.9);
const GLOW: Srgba = Srgba::new(0.18, 0.5, 0.82, 0.3);
/// The hero's outline is at its widest with this many enemies within this distance.
const PRESS: (f32, f32) = (14.0, 420.0);
const OUTLINE: f32 = 2.6;
const DUST: Srgba = Srgba::new(0.96, 0.91, 0.76, 0.6);
/// Puffs a second at a full gallop.
const DUST_RATE: f32 = 34.0;
/// The frames of the gallop on which a hoof lands.
const FOOTFALLS: [usize; 4] = [4, 6, 7, 9];

/// Draws the hero. It needs `keshik_stage::StagePlugin`.
pub struct HorseViewPlugin;

impl Plugin for HorseViewPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(crate::live::plugin).add_message::<Cue>().add_systems(
            Update,
            (
                follow_hero,
                raise_dust.run_if(resource_equals(RunState::Riding)),
                beat_hooves,
                unhorse.run_if(resource_changed::<Outcome>),
            ),
        );
    }
}

fn follow_hero(
    hero: Single<(&Body, &Gait, &Aim), With<Hero>>,
    gallery: Res<Gallery>,
    outcome: Res<Outcome>,
    cache: Res<PoseCache>,
    (crowd, view, time): (Res<Crowd>, Res<CameraShift>, Res<Time<Real>>),
    mut pressed: Local<f32>,
    mut stage: ResMut<Stage>,
    mut rider: ResMut<LiveRider>,
) {
    let ((body, gait, aim), mut near) = (*hero, 0.0);
    crowd.visit(body.place, PRESS.1, |_, _, _| near += 1.0);
    // With the view drawn back, it is the hero's own riders who hide him.
    let lost = (near / PRESS.0).max((view.zoom - 1.1) * 5.0).min(1.0);
    pressed.smooth_nudge(&lost, 4.0, time.delta_secs());
    let scale = Vec2::splat(SIZE * stage.magnification() * stage.magnification());
    let at = Placement { scale, ..Placement::at(body.between_ticks(stage.blend())) };
    rider.show(at, *body, *gait, *aim);
    rider.unhorsed = *outcome == Outcome::Died;
    for (_, pose, at) in Rig::new(&gallery, &cache).pose(at, body, gait, aim).iter().take(rider.parts()) {
        stage.shadow(*pose, at);
        if *pressed > 0.15 {
            stage.outline(*pose, at, OUTLINE * *pressed);
        }
    }
    for (mark, tint) in [("disc", GLOW), ("ring", RING)].into_iter().filter(|_| !rider.unhorsed) {
        stage.draw(
            StageLayer::Shadow,
            cache.figure(mark).pose(0),
            &Placement { scale: Vec2::new(0.58, 0.22) * scale, tint, ..at },
        );
    }
}

fn raise_dust(
    hero: Single<(&Body, &Spur), With<Hero>>,
    horse_rules: Res<HorseRules>,
    time: Res<Time>,
    stage: Res<Stage>,
    cache: Res<PoseCache>,
    mut owed: Local<f32>,
    mut rng: ResMut<CosmeticRng>,
    mut particles: ResMut<Particles>,
) {
    let (body, spur) = *hero;
    let effort = if spur.bursting() { 2.0 } else { horse_rules.gallop(body) };
    *owed += effort * effort * DUST_RATE * time.delta_secs();
    let dust = cache.figure("dust");
    while *owed >= 1.0 {
        *owed -= 1.0;
        // A slow frame's puffs are spread back along the way that it covered.
        let behind = body.velocity * (3.0 + rng.unit() * time.delta_secs() * keshik_core::TICKS_PER_SECOND);
        let place =
            body.between_ticks(stage.blend()) + (rng.square() * Vec2::new(40.0, 12.0) - behind).as_dvec2();
        let scale = Vec2::splat(rng.within(0.35..0.6) * (0.5 + effort / 2.0));
        let at = Placement { scale, tint: DUST, lift: Vec2::new(0.0, -5.0), ..Placement::at(place) };
        let mut puff = Particle::new(&dust, StageLayer::Shadow, at, rng.within(0.45..0.8));
        (puff.frame, puff.growth, puff.spin) = (rng.below(dust.frames()) as f32, 1.6, rng.within(-1.0..1.0));
        puff.velocity = Vec2::new(0.0, -22.0) + rng.square() * 40.0;
        particles.add(puff);
    }
}

fn beat_hooves(
    hero: Single<(&Body, &Gait, &Spur), With<Hero>>,
    horse_rules: Res<HorseRules>,
    mut last: Local<(usize, bool)>,
    mut cues: MessageWriter<Cue>,
) {
    let (body, gait, spur) = *hero;
    let now = (gait.frame(12), spur.bursting());
    if FOOTFALLS.iter().any(|frame| (last.0 + 1..=now.0).contains(frame)) {
        cues.write(Cue::new("hoof").scaled(0.4 + 0.6 * horse_rules.gallop(body), 1.0));
    }
    if now.1 && !last.1 {
        cues.write(Cue::new("spur"));
    }
    *last = now;
}

fn unhorse(
    hero: Single<&Body, With<Hero>>,
    outcome: Res<Outcome>,
    cache: Res<PoseCache>,
    mut particles: ResMut<Particles>,
) {
    if *outcome == Outcome::Died {
        let at = Placement {
            lift: Vec2::new(0.0, -65.0),
            scale: Vec2::splat(SIZE),
            flash: 1.0,
            ..Placement::at(hero.place)
        };
        let mut rider = Particle::new(&cache.figure("archer"), StageLayer::Air, at, f32::MAX);
        (rider.thrown, rider.spin, rider.fade) = (Some(380.0), -5.5, 1.0);
        rider.velocity = Vec2::new(-90.0, 40.0);
        particles.add(rider);
    }
}
