//! Draws each peril: a ring that fills as its fuse burns, the thing on its way there, and the strike.

use bevy::{math::ops, prelude::*};
use keshik_core::{CosmeticRng, Menace, Peril, Perils, Phase, Shake, Tick};
use keshik_sound::Cue;
use keshik_stage::{Comfort, Layer, Mote, Motes, Placement, PoseCache, Stage};

pub(crate) const DANGER: Srgba = Srgba::rgb(1.0, 0.353, 0.212);

/// A peril's fuse has run out.
#[derive(Message)]
struct Struck(Peril);

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Struck>()
        .add_systems(Tick, notice.after(Phase::Wound).before(Phase::Tally))
        .add_systems(Update, (draw, mark_strikes));
}

fn notice(perils: Res<Perils>, mut strikes: MessageWriter<Struck>) {
    strikes.write_batch(perils.iter().filter(|peril| peril.age == peril.fuse).copied().map(Struck));
}

fn ground(peril: &Peril, share: f32, tint: Srgba) -> Placement {
    Placement {
        scale: Vec2::new(1.0, Peril::TILT) * peril.radius * share / 100.0,
        tint,
        ..Placement::at(peril.place)
    }
}

fn draw(perils: Res<Perils>, cache: Res<PoseCache>, mut stage: ResMut<Stage>) {
    let [disc, ring] = ["disc", "ring"].map(|name| cache.figure(name).pose(0));
    let thing = |name: &str| cache.figure(name).pose(0);
    for peril in perils.iter() {
        let age = peril.age as f32 - 1.0 + stage.blend();
        let burnt = (age / peril.fuse.max(1) as f32).clamp(0.0, 1.0);
        let left = ((peril.fuse + peril.lasts) as f32 - age).clamp(0.0, 20.0) / 20.0;
        let opacity = if peril.lasts > 0 { left.min(age / 10.0) } else { (age / 6.0).min(1.0) };
        let at = Placement { tint: Srgba::WHITE.with_alpha(opacity), ..Placement::at(peril.place) };
        if peril.menace == Menace::Ice {
            let tint = Srgba::new(0.56, 0.8, 0.95, 0.85 * burnt * left);
            stage.draw(Layer::Ground, thing("things/ice"), &ground(peril, 100.0 / 55.0, tint));
            continue;
        }
        stage.draw(Layer::Shadow, disc, &ground(peril, 1.0, DANGER.with_alpha(0.16 * opacity)));
        stage.draw(Layer::Shadow, disc, &ground(peril, burnt, DANGER.with_alpha(0.36 * opacity)));
        stage.draw(Layer::Air, ring, &ground(peril, 1.0, DANGER.with_alpha(0.9 * opacity)));

        let flight =
            |share: f32| peril.from * (1.0 - share) + Vec2::NEG_Y * (1.0 - share) * (60.0 + share * 620.0);
        let flying = Placement { lift: flight(burnt), scale: Vec2::splat(1.4), ..at };
        match peril.menace {
            Menace::Arrow if burnt < 1.0 => {
                let angle = (flight(burnt + 0.01) - flight(burnt)).to_angle();
                stage.draw(Layer::Air, thing("things/dart"), &Placement { angle, ..flying });
            }
            Menace::Axe if burnt < 1.0 => {
                stage.draw(Layer::Air, thing("things/axe"), &Placement { angle: age * 0.35, ..flying })
            }
            Menace::Fire if burnt < 1.0 && peril.from != Vec2::ZERO => {
                stage.draw(Layer::Air, thing("things/flame"), &flying)
            }
            Menace::Fire if burnt >= 1.0 => stage.blaze(thing("things/flame"), &at, peril.radius, age),
            Menace::Whirlwind => {
                let scale = Vec2::new(1.0 + 0.15 * ops::sin(age * 0.5), 1.0) * burnt * peril.radius / 40.0;
                stage.draw(
                    Layer::Crowd,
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
    (cache, stage, comfort): (Res<PoseCache>, Res<Stage>, Res<Comfort>),
    mut rng: ResMut<CosmeticRng>,
    mut motes: ResMut<Motes>,
    mut cues: MessageWriter<Cue>,
    mut shakes: MessageWriter<Shake>,
) {
    for Struck(peril) in
        strikes.read().filter(|struck| struck.0.lasts == 0 && stage.sees(struck.0.place, 0.0))
    {
        let tint = if comfort.flashes { Srgba::new(1.0, 0.85, 0.6, 0.7) } else { DANGER.with_alpha(0.4) };
        motes.add(Mote::new(&cache.figure("disc"), Layer::Shadow, ground(peril, 1.0, tint), 0.25));
        for _ in 0..4 {
            let at = Placement {
                scale: Vec2::splat(peril.radius / 110.0),
                tint: Srgba::new(0.96, 0.91, 0.76, 0.7),
                ..Placement::at(peril.place)
            };
            let mut puff = Mote::new(&cache.figure("dust"), Layer::Shadow, at, 0.5);
            (puff.velocity, puff.drag, puff.growth) =
                (rng.direction() * peril.radius * Vec2::new(4.0, 2.4), 5.0, 1.2);
            motes.add(puff);
        }
        if peril.menace == Menace::Lightning {
            let at = Placement { scale: Vec2::splat(2.0), ..Placement::at(peril.place) };
            motes.add(Mote::new(&cache.figure("things/lightning"), Layer::Air, at, 0.35));
        }
        if matches!(peril.menace, Menace::Stomp | Menace::Lightning) {
            cues.write(Cue::new("boom").scaled(0.6, 1.0));
            shakes.write(Shake(0.3));
        }
    }
}
