//! Draws the riders from the pose cache, with the hero's own rig.

use bevy::prelude::*;
use keshik_run::{Aim, PerPlayer, Player, TICKS_PER_SECOND};
use keshik_sound::Cue;
use keshik_stage::{Gallery, Particle, Particles, Placement, PoseCache, Stage, StageLayer};
use keshik_warband::{Order, Strays, Unhorsed, Warband, WarbandFormation, WarbandRules};

use crate::hero::Rig;

const SIZE: f32 = 0.88;
const COMPANION_SIZE: f32 = 1.15;
/// The warband's horses are bays, duns and greys: the hero's colour with this much white.
const COATS: [f32; 4] = [0.0, 0.05, 0.015, 0.24];
/// At night one trooper in this many carries a lantern, which shines this far.
const LANTERNS: (usize, f32) = (9, 380.0);
const GOLD: Srgba = Srgba::rgb(0.95, 0.75, 0.25);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, draw_orders, draw_strays, throw_down, sound_orders));
}

fn draw(
    warbands: Query<(&Player, &PerPlayer<Warband>)>,
    (gallery, rules): (Res<Gallery>, Res<WarbandRules>),
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let (rig, ring) = (Rig::new(&gallery, &cache), cache.figure("ring").pose(0));
    let (caparison, daylight) = (cache.figure("caparison"), stage.daylight());
    let troops = warbands
        .iter()
        .flat_map(|(player, warband)| warband.riders.iter().map(move |rider| (player, warband.order, rider)));
    for (number, (player, order, rider)) in troops.enumerate() {
        let scale = Vec2::splat(if rider.companion { COMPANION_SIZE } else { SIZE }) * stage.magnification();
        let hidden = order == Order::Wait { hidden: true };
        let tint = daylight.with_alpha(if hidden { 0.45 } else { 1.0 });
        let at = Placement { scale, tint, ..Placement::at(rider.body.between_ticks(stage.blend())) };
        if !stage.sees(at.place, 150.0) {
            continue;
        }
        let aim = if rider.aim.direction.is_some() { rider.aim } else { Aim { direction: None, draw: 0.4 } };
        let [(_, horse, under), archer @ ..] = rig.pose(at, &rider.body, &rider.gait, &aim);
        stage.stand(horse, &Placement { flash: COATS[number % COATS.len()], ..under });
        // A hem, and then a cloth in the player's colour.
        let (back, dye) = (under.pinned(horse.seat), player.colour().to_vec4() * tint.to_vec4());
        stage.draw(StageLayer::Crowd, caparison.pose(0), &back);
        stage.draw(
            StageLayer::Crowd,
            caparison.pose(1),
            &Placement { tint: Srgba::from_vec4(dye), flash: 0.15, ..back },
        );
        match &rules.troop(rider.kind).art {
            Some(art) => stage.draw(
                StageLayer::Crowd,
                cache.figure(art.get_ref()).pose(usize::from(order != Order::Follow)),
                &back,
            ),
            None => archer.iter().for_each(|(_, pose, at)| stage.draw(StageLayer::Crowd, *pose, at)),
        }
        if !hidden && number.is_multiple_of(LANTERNS.0) {
            stage.shine(at.place, LANTERNS.1, Srgba::rgb(0.7, 0.72, 0.72));
        }
        if rider.companion {
            stage.draw(
                StageLayer::Shadow,
                ring,
                &Placement { scale: Vec2::new(0.66, 0.25), tint: GOLD, ..at },
            );
        }
    }
}

/// The standard of a warband that is away from its player, the dust of a charge, and the spot of a volley.
fn draw_orders(
    warbands: Query<(&Player, &PerPlayer<Warband>)>,
    (cache, time): (Res<PoseCache>, Res<Time>),
    (mut stage, mut particles, mut rng): (
        ResMut<Stage>,
        ResMut<Particles>,
        ResMut<keshik_shared::CosmeticRng>,
    ),
) {
    for (player, warband) in &warbands {
        let ring = |place, radius: f32| Placement {
            scale: Vec2::new(1.0, 0.76) * radius / 100.0,
            tint: player.colour(),
            ..Placement::at(place)
        };
        match warband.order {
            Order::Follow => continue,
            Order::Volley { spot, .. } => {
                let mut mark =
                    Particle::new(&cache.figure("ring"), StageLayer::Shadow, ring(spot, 250.0), 1.0);
                mark.at.tint.alpha = 0.12;
                particles.add(mark);
                continue;
            }
            Order::Charge { .. } => {
                for rider in &warband.riders {
                    if rng.unit() < time.delta_secs() * (150.0 / warband.count() as f32).min(9.0) {
                        let at = Placement {
                            scale: Vec2::splat(0.8),
                            tint: Srgba::new(0.96, 0.91, 0.76, 0.5),
                            ..Placement::at(rider.body.place)
                        };
                        let mut dust = Particle::new(&cache.figure("dust"), StageLayer::Shadow, at, 1.1);
                        (dust.growth, dust.velocity) = (1.1, Vec2::NEG_Y * 30.0);
                        particles.add(dust);
                    }
                }
            }
            Order::Wait { .. } => {}
        }
        let (standard, frame) = (&warband.standard, (time.elapsed_secs_wrapped() * 6.0) as usize);
        let at = Placement {
            scale: Vec2::new(1f32.copysign(-standard.velocity.x), 1.0) * 1.2,
            ..Placement::at(standard.between_ticks(stage.blend()))
        };
        stage.draw(StageLayer::Air, cache.figure("flags/tug").pose(frame), &at);
    }
}

fn draw_strays(strays: Res<Strays>, cache: Res<PoseCache>, mut stage: ResMut<Stage>) {
    let (horse, ring) = (cache.figure("horse"), cache.figure("ring").pose(0));
    for (body, gait) in &strays.0 {
        let at = Placement {
            scale: Vec2::new(gait.facing(), 1.0) * SIZE,
            flash: 0.3,
            ..Placement::at(body.between_ticks(stage.blend()))
        };
        stage.stand(horse.pose(gait.frame(horse.frames())), &at);
        stage.draw(
            StageLayer::Shadow,
            ring,
            &Placement { scale: Vec2::new(0.55, 0.2), tint: GOLD, flash: 0.0, ..at },
        );
    }
}

fn throw_down(
    mut unhorsed: MessageReader<Unhorsed>,
    cache: Res<PoseCache>,
    mut particles: ResMut<Particles>,
) {
    for Unhorsed(rider) in unhorsed.read() {
        let at = Placement {
            scale: Vec2::new(rider.gait.facing().signum(), 1.0) * SIZE,
            ..Placement::at(rider.body.place)
        };
        let mut horse = Particle::new(&cache.figure("horse"), StageLayer::Crowd, at, 2.0);
        (horse.velocity, horse.frame_rate) = (Vec2::X * at.scale.x * 560.0, 25.0);
        particles.add(horse);
        let mut archer = Particle::new(
            &cache.figure("archer"),
            StageLayer::Crowd,
            Placement { lift: Vec2::NEG_Y * 50.0, ..at },
            2.5,
        );
        (archer.thrown, archer.spin, archer.velocity) =
            (Some(220.0), -4.5, rider.body.velocity * TICKS_PER_SECOND * 0.4);
        particles.add(archer);
    }
}

fn sound_orders(
    warbands: Query<(&Player, &PerPlayer<Warband>)>,
    mut last: Local<[(WarbandFormation, Order); Player::ALL.len()]>,
    mut cues: MessageWriter<Cue>,
) {
    for (player, warband) in &warbands {
        let (formation, order) =
            std::mem::replace(&mut last[player.index()], (warband.formation, warband.order));
        match warband.order {
            now if std::mem::discriminant(&now) == std::mem::discriminant(&order)
                && formation == warband.formation => {}
            Order::Charge { .. } => _ = cues.write(Cue::new("charge")),
            Order::Volley { .. } => _ = cues.write(Cue::new("volley")),
            Order::Follow if formation == warband.formation => {}
            _ => _ = cues.write(Cue::new("horn").scaled(0.5, 1.5)),
        }
    }
}
