//! Flags, routs and the arrows of armies. A regiment's morale is its flag, which sinks, tears and at last falls.

use bevy::{
    math::{DVec2, ops},
    prelude::*,
};
use keshik_enemies::{Broke, Regiment, Regiments, Shot, Stance};
use keshik_run::{Incident, News, TICKS_PER_SECOND, Tactic};
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{
    Accessibility, Figure, HitStop, Particle, Particles, Placement, PoseCache, Shake, Stage, StageLayer,
};

const OURS: Srgba = Srgba::rgb(0.25, 0.58, 0.95);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (flag_the_edge, land_blows, celebrate, show_volleys));
}

/// The art of flags, looked up once a frame.
pub(crate) struct Flags([Figure; 2], Srgba);

impl Flags {
    pub(crate) fn new(cache: &PoseCache, accessibility: &Accessibility) -> Self {
        Self(["flags/whole", "flags/torn"].map(|name| cache.figure(name)), accessibility.theirs())
    }

    /// Draws the flag that a captain carries.
    pub(crate) fn draw(&self, regiment: &Regiment, at: Placement, tick: u32, stage: &mut Stage) {
        if regiment.stance == Stance::Rout {
            return;
        }
        let (wavering, tint) = (
            regiment.morale < 0.5,
            if regiment.veteran {
                super::OBJECTIVE_RIM
            } else if regiment.allied {
                OURS
            } else {
                self.1
            }
            .with_alpha(at.tint.alpha),
        );
        let (size, frame) = (
            stage.magnification().max(1.0) * stage.magnification(),
            tick as usize / if wavering { 4 } else { 8 },
        );
        // At night a regiment has torches.
        stage.shine(regiment.place, regiment.radius() + 260.0, Srgba::new(1.0, 0.68, 0.36, 0.7));
        let droop = (1.0 - regiment.morale).max(0.0);
        let angle = (droop * 0.55 + if wavering { 0.07 * ops::sin(tick as f32 * 0.3) } else { 0.0 })
            .copysign(-regiment.facing.x);
        let flag = Placement {
            scale: Vec2::new(size.copysign(-regiment.facing.x), size),
            angle,
            tint,
            flash: 0.0,
            ..at
        };
        stage.draw(StageLayer::Air, self.0[usize::from(wavering)].pose(frame), &flag);
    }
}

/// A small flag at the edge of the view, for each enemy regiment that is near and out of it.
fn flag_the_edge(
    (regiments, shift, accessibility, cache): (
        Res<Regiments>,
        Res<keshik_shared::CameraShift>,
        Res<Accessibility>,
        Res<PoseCache>,
    ),
    party: Res<keshik_run::Party>,
    mut stage: ResMut<Stage>,
) {
    let allied = !party.is_rivals_screen();
    let (half, flag) = (shift.size() / 2.0, cache.figure("flags/whole").pose(0));
    for regiment in regiments.iter().filter(|regiment| {
        regiment.opposes(allied) && !regiments.are_unseen() && regiment.duty != keshik_enemies::Duty::Host
    }) {
        let seen = shift.to_view(regiment.place);
        let out = (seen.abs() - half).max_element() - regiment.shape.half().min_element();
        if (0.0..1500.0).contains(&out) {
            let at_edge = seen / (seen / (half - 26.0 * stage.pixel())).abs().max_element();
            let size = 0.3 - out / 1500.0 * 0.12;
            let at = Placement {
                scale: Vec2::new(size.copysign(-seen.x), size),
                tint: if allied { accessibility.theirs() } else { OURS },
                ..Placement::at(shift.centre() + at_edge.as_dvec2())
            };
            stage.mark(flag, &at, -22.0);
        }
    }
}

/// The weight of a blow as it lands, and the sound of each other turn of a fight.
fn land_blows(
    mut news: MessageReader<News>,
    (cache, stage, party): (Res<PoseCache>, Res<Stage>, Res<keshik_run::Party>),
    (mut rng, mut particles): (ResMut<CosmeticRng>, ResMut<Particles>),
    (mut cues, mut shakes, mut holds): (MessageWriter<Cue>, MessageWriter<Shake>, MessageWriter<HitStop>),
) {
    for &News(incident, place) in news
        .read()
        .filter(|news| stage.sees(news.1, 200.0) && !(news.0.is_private() && party.is_rivals_screen()))
    {
        let (sound, pitch) = match incident {
            Incident::Blow(Tactic::Volley)
            | Incident::Rout(_)
            | Incident::Hidden
            | Incident::Spent
            | Incident::Wavering => continue,
            Incident::Blow(_) => ("boom", 1.3),
            Incident::Pikes
            | Incident::Barred
            | Incident::Wary
            | Incident::Resting
            | Incident::NoOpening
            | Incident::Nobody => ("skid", 1.0),
            Incident::Shaken | Incident::Burning | Incident::GivenUp | Incident::Faltering => ("knell", 1.5),
            Incident::Baited => ("right", 0.8),
            Incident::Breach => ("boom", 0.7),
            Incident::Sally
            | Incident::Ambushed
            | Incident::Feigned
            | Incident::Reserve
            | Incident::Enraged
            | Incident::Rallied => ("horn", 0.7),
        };
        cues.write(Cue::new(sound).scaled(0.7, pitch).panned(stage.pan(place)));
        if let Incident::Blow(tactic) = incident {
            let weight = if tactic == Tactic::Charge { 0.5 } else { 1.0 };
            shakes.write(Shake(0.5 * weight));
            holds.write(HitStop(0.12 * weight));
            for _ in 0..18 {
                let at = Placement {
                    scale: Vec2::splat(rng.within(0.9..1.6)),
                    tint: Srgba::new(0.96, 0.91, 0.76, 0.6),
                    ..Placement::at(place)
                };
                let mut dust = Particle::new(&cache.figure("dust"), StageLayer::Shadow, at, 1.4);
                (dust.velocity, dust.drag, dust.growth) =
                    (rng.direction() * Vec2::new(700.0, 420.0) * rng.unit(), 3.0, 0.7);
                particles.add(dust);
            }
        }
    }
}

fn celebrate(
    mut broke: MessageReader<Broke>,
    (cache, stage, accessibility): (Res<PoseCache>, Res<Stage>, Res<Accessibility>),
    (mut rng, mut particles): (ResMut<CosmeticRng>, ResMut<Particles>),

    mut holds: MessageWriter<HitStop>,
    (mut cues, mut shakes): (MessageWriter<Cue>, MessageWriter<Shake>),
) {
    for Broke(regiment) in broke.read().filter(|broke| stage.sees(broke.0.place, broke.0.radius())) {
        if regiment.allied {
            cues.write(Cue::new("knell").scaled(0.5, 1.0));
            continue;
        }
        let (size, at) = ((f32::from(regiment.strength) / 120.0).min(1.0), Placement::at(regiment.place));
        cues.write(Cue::new("rout").scaled(0.55 + 0.45 * size, 1.0).panned(stage.pan(regiment.place)));
        holds.write(HitStop(0.14 + 0.2 * size));
        shakes.write(Shake(0.25 + 0.4 * size));
        let mut flag = Particle::new(
            &cache.figure("flags/fallen"),
            StageLayer::Ground,
            Placement { tint: accessibility.theirs(), scale: Vec2::splat(1.3), ..at },
            super::LYING,
        );
        flag.fade = 3.0;
        particles.add(flag);
        // They throw down their arms, and raise the dust.
        for thing in 0..regiment.men.min(42) {
            let place = regiment.place
                + regiment.facing.rotate(rng.square() * regiment.shape.half() * 2.0).as_dvec2();
            let at = Placement { lift: Vec2::NEG_Y * 40.0, ..Placement::at(place) };
            let mut particle = match thing % 3 {
                0 => Particle::new(
                    &cache.figure("dust"),
                    StageLayer::Shadow,
                    Placement { tint: Srgba::new(0.96, 0.9, 0.74, 0.55), ..at },
                    1.5,
                ),
                kind => {
                    let (art, size) = if kind == 1 { ("things/lance", 0.55) } else { ("icons/shield", 0.3) };
                    let mut weapon = Particle::new(
                        &cache.figure(art),
                        StageLayer::Air,
                        Placement { scale: Vec2::splat(size), tint: Srgba::rgb(0.75, 0.42, 0.3), ..at },
                        super::LYING,
                    );
                    (weapon.thrown, weapon.spin, weapon.fade) =
                        (Some(rng.within(260.0..520.0)), rng.within(-9.0..9.0), 2.0);
                    weapon
                }
            };
            (particle.velocity, particle.growth) =
                (rng.square() * 220.0, if thing % 3 == 0 { 0.9 } else { 0.0 });
            particles.add(particle);
        }
    }
}

/// An army's arrows strike at once. These follow them, for the eye.
fn show_volleys(
    mut shots: MessageReader<Shot>,
    (cache, time): (Res<PoseCache>, Res<Time>),
    mut flying: Local<Vec<(DVec2, Vec2, f32)>>,
    (mut stage, mut rng): (ResMut<Stage>, ResMut<CosmeticRng>),
) {
    for shot in shots.read().filter(|shot| stage.sees(shot.to, 1200.0) && !stage.is_afar()) {
        for _ in 0..shot.bows.min(50) {
            let from = shot.from + (rng.square() * Vec2::new(160.0, 520.0)).as_dvec2();
            flying.push((
                from,
                (shot.to - from).as_vec2() + rng.square() * Vec2::new(200.0, 460.0),
                -rng.unit() * 0.3,
            ));
        }
    }
    let arrow = cache.figure("things/dart").pose(0);
    flying.retain_mut(|(from, way, along)| {
        *along += time.delta_secs() * 20.0 * TICKS_PER_SECOND / way.length().max(600.0);
        let (lift, rise) =
            (Vec2::NEG_Y * 900.0 * *along * (1.0 - *along), Vec2::NEG_Y * 900.0 * (1.0 - 2.0 * *along));
        if *along > 0.0 {
            stage.draw(
                StageLayer::Air,
                arrow,
                &Placement {
                    lift,
                    angle: (*way + rise).to_angle(),
                    ..Placement::at(*from + (*way * *along).as_dvec2())
                },
            );
        }
        *along < 1.0
    });
}
