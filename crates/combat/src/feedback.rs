//! The answer, in the same frame, to each thing that the hero does or suffers.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Body, CosmeticRng, Hero, Telegraph, Shake, Striker, TICKS_PER_SECOND};
use keshik_sound::Cue;
use keshik_stage::{StageLayer, Particle, Particles, Placement, PoseCache};

use crate::{Style, loot::Prize, missiles::Missile};

/// The radius at which the slash and the loop are drawn, and the length of the lance.
const DRAWN_RADIUS: f32 = 55.0;
const DRAWN_LANCE: f32 = 121.0;
const SKY: Srgba = Srgba::rgb(0.45, 0.72, 1.0);

/// What the simulation tells the view.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Feedback {
    Used(Style),
    Thrust {
        way: Vec2,
    },
    Slash {
        way: Vec2,
    },
    Loop {
        place: DVec2,
        radius: f32,
    },
    Landed(Missile),
    Gathered(Prize),
    /// The damage that got past the shield.
    Hurt(f32),
    Revived,
}

impl Feedback {
    fn sound(&self) -> Option<&'static str> {
        Some(match self {
            Self::Used(Style::Bow | Style::Fire) => "bow",
            Self::Used(Style::Lance | Style::Sabre | Style::Lasso) => "swish",
            Self::Used(Style::Falcon) => "screech",
            Self::Used(Style::Whistle) => "whistle",
            Self::Gathered(Prize::Beads(_)) => "bead",
            Self::Gathered(_) => "coin",
            Self::Hurt(0.0) => "clink",
            Self::Hurt(_) => "hurt",
            Self::Revived => "horn",
            _ => return None,
        })
    }
}

pub(crate) fn answer(
    mut feedback_out: MessageReader<Feedback>,
    hero: Single<&Body, With<Hero>>,
    cache: Res<PoseCache>,
    mut rng: ResMut<CosmeticRng>,
    mut particles: ResMut<Particles>,
    mut cues: MessageWriter<Cue>,
    mut shakes: MessageWriter<Shake>,
) {
    let chest = Placement { lift: Vec2::NEG_Y * 42.0, ..Placement::at(hero.place) };
    let particle = |name: &str, at: Placement, life: f32, growth: f32, velocity: Vec2| {
        let mut particle = Particle::new(&cache.figure(name), StageLayer::Air, at, life);
        (particle.growth, particle.velocity) = (growth, velocity * TICKS_PER_SECOND);
        particle
    };
    let halo = |tint: Srgba, life: f32| {
        particle("ring", Placement { scale: Vec2::splat(0.6), tint, ..chest }, life, 3.0, hero.velocity)
    };
    for feedback in feedback_out.read() {
        cues.write_batch(feedback.sound().map(Cue::new));
        match *feedback {
            Feedback::Thrust { way } => {
                let scale = Vec2::splat(way.length() / DRAWN_LANCE * 0.8);
                let at = Placement { lift: chest.lift + way * 0.45, angle: way.to_angle(), scale, ..chest };
                let mut lance = particle("things/lance", at, 0.2, 0.0, hero.velocity + way / 50.0);
                lance.fade = 0.08;
                particles.add(lance);
            }
            Feedback::Slash { way } => {
                let at = Placement {
                    angle: way.to_angle() - 0.5,
                    scale: Vec2::splat(way.length() / DRAWN_RADIUS * 0.85),
                    ..chest
                };
                let mut slash = particle("things/slash", at, 0.2, 0.8, hero.velocity);
                slash.spin = 5.0;
                particles.add(slash);
            }
            Feedback::Loop { place, radius } => {
                let at = Placement {
                    scale: Vec2::new(1.0, Telegraph::TILT) * radius / DRAWN_RADIUS,
                    lift: Vec2::NEG_Y * 25.0,
                    ..Placement::at(place)
                };
                let mut rope = particle("things/loop", at, 0.4, -2.6, Vec2::ZERO);
                rope.fade = 0.15;
                particles.add(rope);
            }
            Feedback::Landed(Missile { style: Style::Falcon, body, width, .. }) => {
                let at = Placement {
                    scale: Vec2::new(1.0, Telegraph::TILT) * width / 200.0,
                    ..Placement::at(body.place)
                };
                particles.add(particle("ring", at, 0.25, 3.5, Vec2::ZERO));
                let at = Placement {
                    scale: Vec2::new(body.velocity.x.signum(), 1.0) * 1.4,
                    ..Placement::at(body.place)
                };
                particles.add(particle("things/falcon", at, 0.45, 0.0, body.velocity * 0.3 + Vec2::NEG_Y * 6.0));
            }
            // Of the warband's many arrows, only a few stay in the ground.
            Feedback::Landed(Missile { style: Style::Bow, body, by, .. })
                if by != Striker::Warband || rng.unit() < 0.2 =>
            {
                let angle = Vec2::new(body.velocity.normalize_or_zero().x, rng.within(0.9..1.6)).to_angle();
                let at = Placement { angle, scale: Vec2::new(0.7, 1.0), ..Placement::at(body.place) };
                let mut spent = Particle::new(&cache.figure("arrow"), StageLayer::Ground, at, 6.0);
                spent.fade = 2.0;
                particles.add(spent);
            }
            Feedback::Gathered(Prize::Flask) => particles.add(halo(Srgba::WHITE, 0.35)),
            Feedback::Gathered(Prize::Ingot) => particles.add(particle(
                "things/spark",
                Placement { scale: Vec2::splat(1.6), ..chest },
                0.3,
                2.0,
                hero.velocity + Vec2::NEG_Y * 4.0,
            )),
            Feedback::Hurt(0.0) => particles.add(halo(SKY, 0.25)),
            Feedback::Hurt(damage) => _ = shakes.write(Shake((0.3 + damage / 50.0).min(1.0))),
            Feedback::Revived => particles.add(halo(Srgba::rgb(1.0, 0.82, 0.3), 0.9)),
            _ => {}
        }
    }
}
