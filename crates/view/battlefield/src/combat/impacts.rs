//! What each kind of blow leaves where it lands, and the celebrations of a level, an evolution and a chest.

use std::f32::consts::TAU;

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, recipe::Impact};
use keshik_run::{Body, Levels, PerPlayer, Player, Telegraph};
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{HitStop, Particle, Particles, Placement, PoseCache, Shake, StageLayer};

pub(crate) const GOLD: Srgba = Srgba::rgb(1.0, 0.82, 0.3);
const SKY: Srgba = Srgba::rgb(0.45, 0.72, 1.0);

pub(crate) struct Painter<'a> {
    pub(crate) cache: &'a PoseCache,
    pub(crate) rng: &'a mut CosmeticRng,
    pub(crate) particles: &'a mut Particles,
}

impl Painter<'_> {
    fn put(
        &mut self,
        (art, layer): (&str, StageLayer),
        at: Placement,
        life: f32,
        growth: f32,
        velocity: Vec2,
    ) {
        let mut particle = Particle::new(&self.cache.figure(art), layer, at, life);
        (particle.growth, particle.velocity, particle.drag, particle.fade) =
            (growth, velocity, 4.0, life * 0.6);
        self.particles.add(particle);
    }

    /// Streaks that fly out at about this velocity, within an angle of it.
    fn spray(&mut self, count: u8, at: Placement, (velocity, spread): (Vec2, f32), size: Vec2, life: f32) {
        for _ in 0..count {
            let way = Vec2::from_angle(self.rng.within(-spread..spread)).rotate(velocity)
                * self.rng.within(0.5..1.2);
            self.put(
                ("disc", StageLayer::Air),
                Placement { angle: way.to_angle(), scale: size, ..at },
                life,
                -1.5,
                way,
            );
        }
    }

    fn glow(&mut self, at: Placement, radius: f32, life: f32) {
        self.put(
            ("glow", StageLayer::Glow),
            Placement { scale: Vec2::splat(radius / 100.0), angle: 0.0, ..at },
            life,
            0.0,
            Vec2::ZERO,
        );
    }

    /// `at` is the place, the colour and the way that the blow was going.
    pub(crate) fn impact(&mut self, impact: Impact, at: Placement) {
        let (way, streak) = (Vec2::from_angle(at.angle), Vec2::new(0.13, 0.022));
        let tinted = |tint| Placement { tint, ..at };
        match impact {
            Impact::Spark => self.spray(3, at, (way * 620.0, 0.6), streak, 0.2),
            Impact::Pierce => self.spray(2, at, (way * 1100.0, 0.08), Vec2::new(0.55, 0.03), 0.2),
            Impact::Cut => {
                let angle = at.angle + self.rng.within(0.9..2.2);
                self.put(
                    ("disc", StageLayer::Air),
                    Placement { angle, scale: Vec2::new(0.6, 0.035), ..at },
                    0.16,
                    2.5,
                    Vec2::ZERO,
                );
            }
            Impact::Blunt => {
                self.put(
                    ("ring", StageLayer::Air),
                    Placement { scale: Vec2::splat(0.18), ..at },
                    0.2,
                    6.0,
                    Vec2::ZERO,
                );
                self.put(
                    ("dust", StageLayer::Shadow),
                    Placement { lift: Vec2::ZERO, ..tinted(Srgba::new(0.96, 0.91, 0.76, 0.7)) },
                    0.5,
                    1.2,
                    way * 260.0,
                );
            }
            Impact::Embers => self.spray(
                3,
                tinted(Srgba::rgb(1.0, 0.65, 0.2)),
                (Vec2::NEG_Y * 380.0, 0.8),
                Vec2::new(0.06, 0.03),
                0.5,
            ),
            Impact::Frost => self.spray(
                4,
                tinted(Srgba::rgb(0.8, 0.94, 1.0)),
                (way * 330.0, 3.1),
                Vec2::new(0.1, 0.035),
                0.35,
            ),
            Impact::Flash => self.glow(at, 130.0, 0.2),
            Impact::Feathers => self.spray(
                4,
                tinted(Srgba::rgb(0.95, 0.88, 0.75)),
                (Vec2::NEG_Y * 200.0, 2.0),
                Vec2::new(0.11, 0.035),
                0.8,
            ),
            Impact::None => {}
        }
    }

    /// A ring that spreads over the ground and rays that go out, both carried along with the rider.
    pub(crate) fn fanfare(&mut self, body: &Body, tint: Srgba, size: f32, rays: u8) {
        let (at, along) = (Placement { tint, ..Placement::at(body.place) }, body.velocity * 60.0);
        self.put(
            ("ring", StageLayer::Shadow),
            Placement { scale: Vec2::new(1.0, Telegraph::TILT) * size * 0.5, ..at },
            0.7,
            2.4,
            along,
        );
        self.glow(
            Placement { lift: Vec2::NEG_Y * 60.0, tint: tint.with_alpha(0.7), ..at },
            170.0 * size,
            0.6,
        );
        for ray in 0..rays {
            let way = Vec2::from_angle(f32::from(ray) / f32::from(rays) * TAU);
            let at = Placement {
                lift: Vec2::NEG_Y * 60.0 + way * 70.0 * size,
                angle: way.to_angle(),
                scale: Vec2::new(0.4 * size, 0.04),
                ..at
            };
            self.put(
                ("disc", StageLayer::Air),
                at,
                0.65,
                -0.6,
                along + way * 520.0 * size * (1.0 + f32::from(ray % 2) * 0.5),
            );
        }
    }
}

pub(crate) fn celebrate(
    players: Query<(&Player, &Body, &PerPlayer<Levels>, &PerPlayer<Build>)>,
    (armoury, cache): (Res<Armoury>, Res<PoseCache>),
    mut last: Local<[Option<(u32, Vec<bool>)>; Player::ALL.len()]>,
    (mut rng, mut particles): (ResMut<CosmeticRng>, ResMut<Particles>),
    (mut cues, mut shakes, mut holds): (MessageWriter<Cue>, MessageWriter<Shake>, MessageWriter<HitStop>),
) {
    let (mut painter, before) =
        (Painter { cache: &cache, rng: &mut rng, particles: &mut particles }, std::mem::take(&mut *last));
    for (player, body, levels, build) in &players {
        last[player.index()] =
            Some((levels.0.0, build.weapons(&armoury).map(|weapon| weapon.evolved).collect()));
        let Some((level, evolved)) = &before[player.index()] else { continue };
        if let Some((weapon, _)) =
            build.weapons(&armoury).zip(evolved).find(|(weapon, was)| weapon.evolved && !**was)
        {
            painter.fanfare(body, GOLD, 2.2, 28);
            let at =
                Placement { lift: Vec2::NEG_Y * 200.0, scale: Vec2::splat(1.3), ..Placement::at(body.place) };
            painter.put((weapon.icon, StageLayer::Air), at, 1.4, 0.35, Vec2::NEG_Y * 260.0);
            cues.write(Cue::new("evolve"));
            shakes.write(Shake(0.5));
            holds.write(HitStop(0.14));
        } else if levels.0.0 == level + 1 {
            painter.fanfare(body, SKY, 1.0, 0);
            for _ in 0..14 {
                let at = Placement {
                    lift: painter.rng.square() * Vec2::new(150.0, 50.0),
                    tint: SKY,
                    ..Placement::at(body.place)
                };
                painter.spray(1, at, (Vec2::NEG_Y * 950.0, 0.02), Vec2::new(0.3, 0.025), 0.6);
            }
            cues.write(Cue::new("level"));
        }
    }
}
