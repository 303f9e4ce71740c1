//! Shows what each regiment is doing and how it is holding up, without numbers, and makes much of a rout.
//!
//! Order is the line on the ground before its front, which breaks up as the ranks do. Morale is its flag, which
//! sinks, tears and at last turns white. The mark above the flag is its stance.

use bevy::{
    math::{DVec2, ops},
    prelude::*,
};
use keshik_enemies::{Announcement, Broke, Formation, Regiment, Regiments, Shot, Stance};
use keshik_run::{HashRng, TICKS_PER_SECOND, Telegraph};
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{
    Accessibility, Figure, HitStop, Particle, Particles, Placement, PoseCache, Shake, Stage, StageLayer,
};

const OURS: Srgba = Srgba::rgb(0.25, 0.58, 0.95);
const GOLD: Srgba = Srgba::rgb(1.0, 0.82, 0.3);
/// The length of each dash of a front.
const DASH: f32 = 44.0;
/// A ride's first rout is announced in large letters, and another once this many seconds have passed.
const FANFARE: f32 = 150.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_fronts, celebrate, show_volleys));
}

/// The art of flags, looked up once a frame.
pub(crate) struct Flags([Figure; 3], [(Stance, Figure); 6], Srgba);

impl Flags {
    pub(crate) fn new(cache: &PoseCache, accessibility: &Accessibility) -> Self {
        let marks = [
            (Stance::Advance, "flags/advance"),
            (Stance::Brace, "flags/brace"),
            (Stance::Flank, "flags/flank"),
            (Stance::Chase, "flags/chase"),
            (Stance::Reform, "flags/reform"),
            (Stance::Shoot, "flags/shoot"),
        ];
        Self(
            ["flags/whole", "flags/torn", "flags/white"].map(|name| cache.figure(name)),
            marks.map(|(stance, name)| (stance, cache.figure(name))),
            accessibility.theirs(),
        )
    }

    /// Draws the flag that a captain carries.
    pub(crate) fn draw(&self, regiment: &Regiment, at: Placement, tick: u32, stage: &mut Stage) {
        let (routed, wavering) = (regiment.stance == Stance::Rout, regiment.morale < 0.5);
        let tint = if routed {
            Srgba::WHITE
        } else if regiment.allied {
            OURS
        } else {
            self.2
        }
        .with_alpha(at.tint.alpha);
        let (size, frame) = (
            stage.magnification().max(1.0) * stage.magnification(),
            tick as usize / if wavering { 4 } else { 8 },
        );
        // At night a regiment has torches.
        if !routed {
            stage.shine(regiment.place, regiment.radius() + 260.0, Srgba::new(1.0, 0.68, 0.36, 0.7));
        }
        let droop = if routed { 0.0 } else { (1.0 - regiment.morale).max(0.0) };
        let angle = (droop * 0.55 + if wavering { 0.07 * ops::sin(tick as f32 * 0.3) } else { 0.0 })
            .copysign(-regiment.facing.x);
        let flag = Placement {
            scale: Vec2::new(size.copysign(-regiment.facing.x), size),
            angle,
            tint,
            flash: 0.0,
            ..at
        };
        stage.draw(
            StageLayer::Air,
            self.0[if routed { 2 } else { usize::from(wavering) }].pose(frame),
            &flag,
        );
        for (_, mark) in self.1.iter().filter(|(stance, _)| *stance == regiment.stance && !regiment.allied) {
            let scale = Vec2::new(size.copysign(regiment.facing.x), size);
            stage.draw(
                StageLayer::Air,
                mark.pose(0),
                &Placement {
                    scale,
                    lift: Vec2::NEG_Y * 195.0 * size,
                    tint: Srgba::WHITE.with_alpha(tint.alpha),
                    flash: 0.0,
                    ..at
                },
            );
        }
    }
}

fn draw_fronts(
    regiments: Res<Regiments>,
    accessibility: Res<Accessibility>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let (block, fallen) = (cache.figure("block").pose(0), cache.figure("flags/fallen").pose(0));
    for regiment in regiments.iter().filter(|regiment| regiment.stands()) {
        if !stage.sees(regiment.place, regiment.radius()) || stage.is_afar() {
            continue;
        }
        let (half, colour) =
            (regiment.shape.half(), if regiment.allied { OURS } else { accessibility.theirs() });
        let middle = regiment.place - (regiment.velocity * (1.0 - stage.blend())).as_dvec2();
        let sides = match regiment.shape.formation {
            Formation::Square => 4,
            Formation::Line | Formation::Column => 1,
            _ => 0,
        };
        for side in 0..sides {
            let facing = (0..side).fold(regiment.facing, |facing, _| facing.perp());
            for dash in 0..(half.y * 2.0 / DASH) as i64 {
                let mut dice = HashRng::default().keyed(dash);
                if dice.unit() * 0.55 + 0.4 > regiment.order {
                    continue;
                }
                let offset = facing.rotate(Vec2::new(half.x + 30.0, (dash as f32 + 0.5) * DASH - half.y));
                let (scale, tint) = (
                    Vec2::new(if regiment.stance == Stance::Brace { 3.2 } else { 2.0 }, DASH / 10.0),
                    colour.with_alpha(0.8),
                );
                stage.draw(
                    StageLayer::Shadow,
                    block,
                    &Placement {
                        scale,
                        angle: facing.to_angle(),
                        tint,
                        ..Placement::at(middle + offset.as_dvec2())
                    },
                );
            }
        }
        if !regiment.banner {
            stage.draw(
                StageLayer::Shadow,
                fallen,
                &Placement { tint: colour, ..Placement::at(regiment.place_of(0, default())) },
            );
        }
    }
}

fn celebrate(
    mut broke: MessageReader<Broke>,
    (cache, stage, time): (Res<PoseCache>, Res<Stage>, Res<Time>),
    (mut rng, mut particles): (ResMut<CosmeticRng>, ResMut<Particles>),
    (regiments, mut announced): (Res<Regiments>, Local<f32>),
    mut holds: MessageWriter<HitStop>,
    (mut cues, mut shakes, mut announcements): (
        MessageWriter<Cue>,
        MessageWriter<Shake>,
        MessageWriter<Announcement>,
    ),
) {
    for Broke(regiment) in broke.read().filter(|broke| stage.sees(broke.0.place, broke.0.radius())) {
        if regiment.allied {
            cues.write(Cue::new("knell").scaled(0.5, 1.0));
            continue;
        }
        let (size, at) = ((f32::from(regiment.strength) / 120.0).min(1.0), Placement::at(regiment.place));
        cues.write(Cue::new("rout").scaled(0.55 + 0.45 * size, 1.0).panned(stage.pan(regiment.place)));
        holds.write(HitStop(0.04 + 0.08 * size));
        shakes.write(Shake(0.25 + 0.4 * size));
        if regiments.broken == 1 || time.elapsed_secs() - *announced > FANFARE {
            *announced = time.elapsed_secs();
            announcements.write(Announcement { words: keshik_text::tr!("announce-rout"), boss: false });
        }
        for (start, life) in [(0.25, 0.9), (0.5, 0.7)] {
            let scale = Vec2::new(1.0, Telegraph::TILT) * regiment.radius() / 100.0 * start;
            let mut wave = Particle::new(
                &cache.figure("ring"),
                StageLayer::Shadow,
                Placement { scale, tint: GOLD, ..at },
                life,
            );
            wave.growth = 2.2;
            particles.add(wave);
        }
        // They throw down their arms, and raise the dust.
        for thing in 0..regiment.men.min(70) {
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
                    let (art, size) = if kind == 1 { ("things/lance", 0.55) } else { ("things/axe", 0.9) };
                    let mut weapon = Particle::new(
                        &cache.figure(art),
                        StageLayer::Air,
                        Placement { scale: Vec2::splat(size), ..at },
                        7.0,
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
