//! The answer, in the same frame, to each thing that a player does or suffers.

use std::borrow::Cow;

use bevy::prelude::*;
use keshik_combat::{
    Armoury, Feedback, Prize,
    recipe::{HeldWeapon, Impact, Look, Missile, Motion, RecipeId, Stroke},
};
use keshik_gallop::Weapon;
use keshik_run::{Body, Crowd, Party, Striker, TICKS_PER_SECOND, Telegraph};
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{Accessibility, HitStop, Particle, Particles, Placement, PoseCache, Shake, StageLayer};

use super::impacts::{GOLD, Painter};
use crate::hero::LiveRider;

const SKY: Srgba = Srgba::rgb(0.45, 0.72, 1.0);
const CHEST: Vec2 = Vec2::new(0.0, -42.0);
/// A bolt is drawn in pieces of this length.
const KINK: f32 = 45.0;

fn in_hand(weapon: HeldWeapon) -> Weapon {
    match weapon {
        HeldWeapon::Bow => Weapon::Bow,
        HeldWeapon::Crossbow => Weapon::Crossbow,
        HeldWeapon::Lance => Weapon::Lance,
        HeldWeapon::Javelin => Weapon::Javelin,
        HeldWeapon::Sabre => Weapon::Sabre,
        HeldWeapon::Axe => Weapon::Axe,
        HeldWeapon::Mace => Weapon::Mace,
        HeldWeapon::Rope => Weapon::Rope,
        HeldWeapon::Horn => Weapon::Horn,
        HeldWeapon::Stick => Weapon::Stick,
        HeldWeapon::Hand => Weapon::Hand,
    }
}

impl Painter<'_> {
    /// A particle in the air. Its velocity is in units a tick.
    fn particle(&self, art: &str, at: Placement, life: f32, growth: f32, velocity: Vec2) -> Particle {
        let mut particle = Particle::new(&self.cache.figure(art), StageLayer::Air, at, life);
        (particle.growth, particle.velocity) = (growth, velocity * TICKS_PER_SECOND);
        particle
    }

    fn halo(&mut self, body: Body, tint: Srgba, life: f32) {
        let at = Placement { scale: Vec2::splat(0.6), tint, lift: CHEST, ..Placement::at(body.place) };
        self.particles.add(self.particle("ring", at, life, 3.0, body.velocity));
    }

    fn stroke(&mut self, look: &Look, stroke: Stroke, from: Body, way: Vec2) {
        let art = look.art.as_deref().unwrap_or(if stroke == Stroke::Link { "block" } else { "ring" });
        let (drawn, at) = (self.cache.figure(art).pose(0).bounds(), Placement::at(from.place));
        let at = Placement { lift: CHEST, tint: look.tint, angle: way.to_angle(), ..at };
        let radius = drawn.min.abs().max(drawn.max.abs()).max_element().max(1.0);
        let mut particle = match stroke {
            Stroke::Thrust => {
                // The rider holds the weapon, and this is the rush of air ahead of its point.
                for (width, opacity) in [(0.2, 0.3), (0.06, 0.9)] {
                    let at = Placement {
                        lift: CHEST + way * 0.6,
                        scale: Vec2::new(way.length() / 230.0, width),
                        tint: look.tint.with_alpha(opacity),
                        ..at
                    };
                    self.particles.add(self.particle("disc", at, 0.2, -1.0, from.velocity + way / 40.0));
                }
                return;
            }
            Stroke::Sweep => {
                let at = Placement {
                    angle: at.angle - 0.5,
                    scale: Vec2::splat(way.length() / radius * 0.85),
                    ..at
                };
                self.particle(art, at, 0.2, 0.8, from.velocity)
            }
            Stroke::Ring => {
                let (start, growth) = if look.closes { (1.0, -2.6) } else { (0.4, 2.4) };
                let scale = Vec2::new(1.0, Telegraph::TILT) * way.length() / radius * start;
                self.particle(art, Placement { scale, lift: CHEST * 0.6, ..at }, 0.4, growth, Vec2::ZERO)
            }
            Stroke::Cord => {
                let at = Placement {
                    lift: CHEST * 0.3 + way / 2.0,
                    scale: Vec2::new(way.length() / 9.0, 1.1),
                    ..at
                };
                self.particle("block", at, 0.7, 0.0, Vec2::ZERO)
            }
            Stroke::Link => return self.bolt(art, at, way, drawn.width().max(1.0)),
        };
        (particle.fade, particle.spin) = (0.12, if stroke == Stroke::Sweep { 5.0 } else { 0.0 });
        self.particles.add(particle);
    }

    /// A jagged line: a broad glow, and a white core.
    fn bolt(&mut self, art: &str, at: Placement, way: Vec2, drawn: f32) {
        let mut glare = self.particle(
            "glow",
            Placement {
                lift: at.lift + way / 2.0,
                scale: Vec2::splat(1.6),
                tint: at.tint.with_alpha(0.4),
                ..at
            },
            0.2,
            0.0,
            Vec2::ZERO,
        );
        glare.layer = StageLayer::Glow;
        self.particles.add(glare);
        let (pieces, mut from) = ((way.length() / KINK).clamp(1.0, 16.0) as u8, Vec2::ZERO);
        for piece in 1..=pieces {
            let kink = self.rng.square() * KINK * f32::from(piece < pieces);
            let to = way * f32::from(piece) / f32::from(pieces) + kink;
            let at = Placement { lift: at.lift + from.midpoint(to), angle: (to - from).to_angle(), ..at };
            for (thickness, flash, opacity) in [(1.1, 0.0, 0.6), (0.4, 1.0, 1.0)] {
                let (scale, tint) =
                    (Vec2::new(from.distance(to) / drawn * 1.15, thickness), at.tint.with_alpha(opacity));
                self.particles.add(self.particle(
                    art,
                    Placement { scale, flash, tint, ..at },
                    0.25,
                    0.0,
                    Vec2::ZERO,
                ));
            }
            from = to;
        }
    }

    fn landing(&mut self, look: &Look, Missile { body, width, cast, .. }: Missile) {
        let (art, at) = (
            look.art.as_deref().unwrap_or_default(),
            Placement { tint: look.tint, ..Placement::at(body.place) },
        );
        if look.motion == Motion::Wings {
            let ring = Placement { scale: Vec2::new(1.0, Telegraph::TILT) * width / 200.0, ..at };
            self.particles.add(self.particle("ring", ring, 0.25, 3.5, Vec2::ZERO));
            let bird = Placement { scale: Vec2::new(body.velocity.x.signum(), 1.0) * look.size, ..at };
            self.particles.add(self.particle(art, bird, 0.45, 0.0, body.velocity * 0.3 + Vec2::NEG_Y * 6.0));
        // Of the warband's many arrows, only a few stay in the ground.
        } else if look.sticks
            && (cast.by.1 != Striker::Warband
                || look.arc > 0.0 && self.rng.unit() < 0.4
                || self.rng.unit() < 0.2)
        {
            let angle = Vec2::new(body.velocity.normalize_or_zero().x, self.rng.within(0.9..1.6)).to_angle();
            let at = Placement { angle, scale: Vec2::new(0.7, 1.0), ..at };
            let mut spent = Particle::new(&self.cache.figure(art), StageLayer::Ground, at, 6.0);
            spent.fade = 2.0;
            self.particles.add(spent);
        }
    }
}

pub(crate) fn answer(
    mut feedback: MessageReader<Feedback>,
    (armoury, cache): (Res<Armoury>, Res<PoseCache>),
    (party, crowd, accessibility): (Res<Party>, Res<Crowd>, Res<Accessibility>),
    (mut riders, mut holds): (Option<ResMut<LiveRider>>, MessageWriter<HitStop>),
    (mut rng, mut particles): (ResMut<CosmeticRng>, ResMut<Particles>),
    (mut cues, mut shakes): (MessageWriter<Cue>, MessageWriter<Shake>),
) {
    let mut painter = Painter { cache: &cache, rng: &mut rng, particles: &mut particles };
    let look = |recipe: RecipeId| armoury.look(recipe);
    for feedback in feedback.read() {
        let sound = match *feedback {
            Feedback::Used(recipe, player) => {
                let member = party.iter().find(|member| Some(member.player) == player);
                if let (Some(riders), Some(member), Some(weapon)) =
                    (&mut riders, member, look(recipe).and_then(|look| look.held).map(in_hand))
                {
                    let nearest = crowd
                        .nearest(member.body.place, 700.0, |_, _| true)
                        .filter(|_| !matches!(weapon, Weapon::Lance | Weapon::Horn));
                    riders.swing(member.player, weapon, nearest.map_or(member.body.velocity, |(way, _)| way));
                }
                look(recipe).and_then(|look| look.sound.clone()).map(Cow::from)
            }
            Feedback::Hit { recipe, place, direction, critical } => {
                let Some(look) =
                    look(recipe).filter(|look| accessibility.flashes || look.impact != Impact::Flash)
                else {
                    continue;
                };
                let tint = if critical { GOLD } else { look.tint.with_alpha(1.0) };
                painter.impact(
                    look.impact,
                    Placement { lift: CHEST, angle: direction.to_angle(), tint, ..Placement::at(place) },
                );
                let heavy = critical && matches!(look.impact, Impact::Blunt | Impact::Pierce);
                holds.write_batch(heavy.then_some(HitStop(0.05)));
                heavy.then(|| "thump".into())
            }
            Feedback::Stroke { recipe, stroke, from, way } => {
                look(recipe).inspect(|look| painter.stroke(look, stroke, from, way));
                None
            }
            Feedback::Landed(missile) => {
                look(missile.cast.recipe).inspect(|look| painter.landing(look, missile));
                None
            }
            Feedback::Gathered(_, Prize::Beads(_)) => Some("bead".into()),
            Feedback::Gathered(body, Prize::Flask) => {
                painter.halo(body, Srgba::WHITE, 0.35);
                Some("coin".into())
            }
            Feedback::Gathered(body, Prize::Ingot) => {
                let at = Placement { scale: Vec2::splat(1.6), lift: CHEST, ..Placement::at(body.place) };
                painter.particles.add(painter.particle(
                    "things/spark",
                    at,
                    0.3,
                    2.0,
                    body.velocity + Vec2::NEG_Y * 4.0,
                ));
                Some("coin".into())
            }
            Feedback::Gathered(body, Prize::Chest | Prize::Treasure) => {
                painter.fanfare(&body, GOLD, 1.2, 12);
                for _ in 0..14 {
                    let (at, velocity) = (
                        Placement { lift: CHEST, ..Placement::at(body.place) },
                        painter.rng.direction() * 4.0,
                    );
                    let mut ingot = painter.particle("things/ingot", at, 0.8, 0.0, body.velocity + velocity);
                    (ingot.thrown, ingot.fade) = (Some(painter.rng.within(330.0..520.0)), 0.2);
                    painter.particles.add(ingot);
                }
                Some("chest".into())
            }
            Feedback::Hurt(body, 0.0) => {
                painter.halo(body, SKY, 0.25);
                Some("clink".into())
            }
            Feedback::Hurt(_, damage) => {
                shakes.write(Shake((0.3 + damage / 50.0).min(1.0)));
                holds.write_batch((damage >= 15.0).then_some(HitStop(0.08)));
                Some("hurt".into())
            }
            Feedback::Loosed(body, way) => {
                let at = Placement {
                    lift: CHEST + way / 2.0,
                    angle: way.to_angle(),
                    scale: Vec2::new(way.length() / 200.0, 0.05),
                    tint: GOLD,
                    ..Placement::at(body.place)
                };
                painter.particles.add(painter.particle("disc", at, 0.5, 0.0, Vec2::ZERO));
                Some("volley".into())
            }
            Feedback::Revived(body) => {
                painter.halo(body, GOLD, 0.9);
                Some("horn".into())
            }
        };
        cues.write_batch(sound.map(Cue::new));
    }
}
