//! Draws each telegraph: a ring that fills as its fuse burns, the thing on its way there, and the strike.

use bevy::{math::ops, prelude::*};
use keshik_enemies::Struck;
use keshik_run::{HazardKind, Party, Telegraph, Telegraphs};
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{Accessibility, Particle, Particles, Placement, PoseCache, Shake, Stage, StageLayer};

/// A ring is drawn over the figures only while its edge is this near to a player, and fades from them over as much again.
const THREATENING: f32 = 110.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, mark_strikes));
}

fn ground(telegraph: &Telegraph, share: f32, tint: Srgba) -> Placement {
    Placement {
        scale: Vec2::new(1.0, Telegraph::TILT) * telegraph.radius * share / 100.0,
        tint,
        ..Placement::at(telegraph.place)
    }
}

fn draw(
    (telegraphs, party): (Res<Telegraphs>, Res<Party>),
    accessibility: Res<Accessibility>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let [disc, ring] = ["disc", "ring"].map(|name| cache.figure(name).pose(0));
    let [danger, under] = accessibility.danger();
    let thing = |name: &str| cache.figure(name).pose(0);
    for telegraph in telegraphs.iter() {
        let age = telegraph.age as f32 - 1.0 + stage.blend();
        let burnt = (age / telegraph.fuse.max(1) as f32).clamp(0.0, 1.0);
        let left = ((telegraph.fuse + telegraph.lasts) as f32 - age).clamp(0.0, 20.0) / 20.0;
        let opacity = if telegraph.lasts > 0 { left.min(age / 10.0) } else { (age / 6.0).min(1.0) };
        let at = Placement { tint: Srgba::WHITE.with_alpha(opacity), ..Placement::at(telegraph.place) };
        if telegraph.kind == HazardKind::Ice {
            let tint = Srgba::new(0.56, 0.8, 0.95, 0.85 * burnt * left);
            stage.draw(StageLayer::Ground, thing("things/ice"), &ground(telegraph, 100.0 / 55.0, tint));
            continue;
        }
        if telegraph.kind == HazardKind::Net {
            let (teal, lift) = (Srgba::new(0.1, 0.5, 0.5, opacity), telegraph.from * (1.0 - burnt));
            stage.draw(StageLayer::Shadow, disc, &ground(telegraph, 1.0, teal.with_alpha(0.25 * opacity)));
            stage.draw(StageLayer::Air, ring, &ground(telegraph, 1.0, teal));
            stage.draw(
                StageLayer::Shadow,
                thing("flags/rope"),
                &Placement { lift, ..ground(telegraph, 4.5 * burnt, at.tint) },
            );
            continue;
        }
        stage.draw(StageLayer::Shadow, disc, &ground(telegraph, 1.0, under.with_alpha(0.2 * opacity)));
        stage.draw(StageLayer::Shadow, disc, &ground(telegraph, burnt, under.with_alpha(0.36 * opacity)));
        stage.draw(StageLayer::Shadow, ring, &ground(telegraph, 1.0, danger.with_alpha(0.55 * opacity)));
        let gaps = party.standing().map(|member| member.body.offset_to(telegraph.place).length());
        let urgency =
            (2.0 - (gaps.fold(f32::MAX, f32::min) - telegraph.radius) / THREATENING).min(1.0) * opacity;
        if urgency > 0.0 {
            // The ink keeps the ring clear on any ground, and in any light.
            let ink = Srgba::new(0.11, 0.06, 0.07, 0.7 * urgency);
            stage.draw(StageLayer::Air, ring, &ground(telegraph, 1.05, ink));
            stage.draw(StageLayer::Air, ring, &ground(telegraph, 1.0, danger.with_alpha(urgency)));
        }

        let flight = |share: f32| {
            telegraph.from * (1.0 - share) + Vec2::NEG_Y * (1.0 - share) * (60.0 + share * 620.0)
        };
        let flying = Placement { lift: flight(burnt), scale: Vec2::splat(1.4), ..at };
        match telegraph.kind {
            HazardKind::Arrow if burnt < 1.0 => {
                let angle = (flight(burnt + 0.01) - flight(burnt)).to_angle();
                stage.draw(StageLayer::Air, thing("things/dart"), &Placement { angle, ..flying });
            }
            HazardKind::Stone if burnt < 1.0 => stage.draw(
                StageLayer::Air,
                thing("land/boulder"),
                &Placement { angle: age * 0.2, scale: Vec2::splat(telegraph.radius / 170.0), ..flying },
            ),
            HazardKind::Axe if burnt < 1.0 => {
                stage.draw(StageLayer::Air, thing("things/axe"), &Placement { angle: age * 0.35, ..flying })
            }
            HazardKind::Fire if burnt < 1.0 && telegraph.from != Vec2::ZERO => {
                stage.draw(StageLayer::Air, thing("things/flame"), &flying)
            }
            HazardKind::Fire if burnt >= 1.0 => stage.blaze(
                cache.figure("land/blaze").pose(telegraph.age as usize / 5),
                &Placement { tint: at.tint.with_alpha(opacity * 0.8), ..at },
                telegraph.radius,
                age,
            ),
            HazardKind::Whirlwind => {
                let scale =
                    Vec2::new(1.0 + 0.15 * ops::sin(age * 0.5), 1.0) * burnt * telegraph.radius / 40.0;
                stage.draw(
                    StageLayer::Crowd,
                    thing("things/whirlwind"),
                    &Placement { scale, angle: 0.1 * ops::sin(age * 0.11), ..at },
                );
            }
            _ => {}
        }
    }
}

fn mark_strikes(
    mut strikes: MessageReader<Struck>,
    (cache, stage, accessibility): (Res<PoseCache>, Res<Stage>, Res<Accessibility>),
    mut rng: ResMut<CosmeticRng>,
    mut particles: ResMut<Particles>,
    mut cues: MessageWriter<Cue>,
    mut shakes: MessageWriter<Shake>,
) {
    for Struck(telegraph) in
        strikes.read().filter(|struck| struck.0.lasts == 0 && stage.sees(struck.0.place, 0.0))
    {
        let tint = if accessibility.flashes {
            Srgba::new(1.0, 0.85, 0.6, 0.7)
        } else {
            accessibility.danger()[1].with_alpha(0.4)
        };
        particles.add(Particle::new(
            &cache.figure("disc"),
            StageLayer::Shadow,
            ground(telegraph, 1.0, tint),
            0.25,
        ));
        for _ in 0..4 {
            let at = Placement {
                scale: Vec2::splat(telegraph.radius / 110.0),
                tint: Srgba::new(0.96, 0.91, 0.76, 0.7),
                ..Placement::at(telegraph.place)
            };
            let mut puff = Particle::new(&cache.figure("dust"), StageLayer::Shadow, at, 0.5);
            (puff.velocity, puff.drag, puff.growth) =
                (rng.direction() * telegraph.radius * Vec2::new(4.0, 2.4), 5.0, 1.2);
            particles.add(puff);
        }
        if telegraph.kind == HazardKind::Lightning {
            let at = Placement { scale: Vec2::splat(2.0), ..Placement::at(telegraph.place) };
            particles.add(Particle::new(&cache.figure("things/lightning"), StageLayer::Air, at, 0.35));
            let glare = Placement {
                scale: Vec2::splat(4.5),
                tint: Srgba::new(0.75, 0.85, 1.0, if accessibility.flashes { 0.55 } else { 0.0 }),
                ..at
            };
            particles.add(Particle::new(&cache.figure("glow"), StageLayer::Glow, glare, 0.35));
        }
        if matches!(telegraph.kind, HazardKind::Stomp | HazardKind::Lightning) {
            cues.write(Cue::new("boom").scaled(0.6, 1.0).panned(stage.pan(telegraph.place)));
            shakes.write(Shake(0.3));
        }
    }
}
