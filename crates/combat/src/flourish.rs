//! The answer, in the same frame, to each thing that the hero does or suffers.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Body, CosmeticRng, Hero, Peril, Shake, Striker, TICKS_PER_SECOND};
use keshik_sound::Cue;
use keshik_stage::{Layer, Mote, Motes, Placement, PoseCache};

use crate::{Style, loot::Prize, missiles::Missile};

/// The radius at which the slash and the loop are drawn, and the length of the lance.
const DRAWN_RADIUS: f32 = 55.0;
const DRAWN_LANCE: f32 = 121.0;
const SKY: Srgba = Srgba::rgb(0.45, 0.72, 1.0);

/// What the simulation tells the view.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Flourish {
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

impl Flourish {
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
    mut flourishes: MessageReader<Flourish>,
    hero: Single<&Body, With<Hero>>,
    cache: Res<PoseCache>,
    mut rng: ResMut<CosmeticRng>,
    mut motes: ResMut<Motes>,
    mut cues: MessageWriter<Cue>,
    mut shakes: MessageWriter<Shake>,
) {
    let chest = Placement { lift: Vec2::NEG_Y * 42.0, ..Placement::at(hero.place) };
    let mote = |name: &str, at: Placement, life: f32, growth: f32, velocity: Vec2| {
        let mut mote = Mote::new(&cache.figure(name), Layer::Air, at, life);
        (mote.growth, mote.velocity) = (growth, velocity * TICKS_PER_SECOND);
        mote
    };
    let halo = |tint: Srgba, life: f32| {
        mote("ring", Placement { scale: Vec2::splat(0.6), tint, ..chest }, life, 3.0, hero.velocity)
    };
    for flourish in flourishes.read() {
        cues.write_batch(flourish.sound().map(Cue::new));
        match *flourish {
            Flourish::Thrust { way } => {
                let scale = Vec2::splat(way.length() / DRAWN_LANCE * 0.8);
                let at = Placement { lift: chest.lift + way * 0.45, angle: way.to_angle(), scale, ..chest };
                let mut lance = mote("things/lance", at, 0.2, 0.0, hero.velocity + way / 50.0);
                lance.fade = 0.08;
                motes.add(lance);
            }
            Flourish::Slash { way } => {
                let at = Placement {
                    angle: way.to_angle() - 0.5,
                    scale: Vec2::splat(way.length() / DRAWN_RADIUS * 0.85),
                    ..chest
                };
                let mut slash = mote("things/slash", at, 0.2, 0.8, hero.velocity);
                slash.spin = 5.0;
                motes.add(slash);
            }
            Flourish::Loop { place, radius } => {
                let at = Placement {
                    scale: Vec2::new(1.0, Peril::TILT) * radius / DRAWN_RADIUS,
                    lift: Vec2::NEG_Y * 25.0,
                    ..Placement::at(place)
                };
                let mut rope = mote("things/loop", at, 0.4, -2.6, Vec2::ZERO);
                rope.fade = 0.15;
                motes.add(rope);
            }
            Flourish::Landed(Missile { style: Style::Falcon, body, width, .. }) => {
                let at = Placement {
                    scale: Vec2::new(1.0, Peril::TILT) * width / 200.0,
                    ..Placement::at(body.place)
                };
                motes.add(mote("ring", at, 0.25, 3.5, Vec2::ZERO));
                let at = Placement {
                    scale: Vec2::new(body.velocity.x.signum(), 1.0) * 1.4,
                    ..Placement::at(body.place)
                };
                motes.add(mote("things/falcon", at, 0.45, 0.0, body.velocity * 0.3 + Vec2::NEG_Y * 6.0));
            }
            // Of the warband's many arrows, only a few stay in the ground.
            Flourish::Landed(Missile { style: Style::Bow, body, by, .. })
                if by != Striker::Warband || rng.unit() < 0.2 =>
            {
                let angle = Vec2::new(body.velocity.normalize_or_zero().x, rng.within(0.9..1.6)).to_angle();
                let at = Placement { angle, scale: Vec2::new(0.7, 1.0), ..Placement::at(body.place) };
                let mut spent = Mote::new(&cache.figure("arrow"), Layer::Ground, at, 6.0);
                spent.fade = 2.0;
                motes.add(spent);
            }
            Flourish::Gathered(Prize::Flask) => motes.add(halo(Srgba::WHITE, 0.35)),
            Flourish::Gathered(Prize::Ingot) => motes.add(mote(
                "things/spark",
                Placement { scale: Vec2::splat(1.6), ..chest },
                0.3,
                2.0,
                hero.velocity + Vec2::NEG_Y * 4.0,
            )),
            Flourish::Hurt(0.0) => motes.add(halo(SKY, 0.25)),
            Flourish::Hurt(damage) => _ = shakes.write(Shake((0.3 + damage / 50.0).min(1.0))),
            Flourish::Revived => motes.add(halo(Srgba::rgb(1.0, 0.82, 0.3), 0.9)),
            _ => {}
        }
    }
}
