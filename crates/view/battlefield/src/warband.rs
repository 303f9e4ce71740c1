//! Draws the riders from the pose cache, with the hero's own rig.

use bevy::prelude::*;
use keshik_run::{Aim, Corps, Order, PerPlayer, Player, TICKS_PER_SECOND};
use keshik_sound::Cue;
use keshik_stage::{Gallery, Particle, Particles, Placement, PoseCache, Stage, StageLayer};
use keshik_warband::{Strays, Unhorsed, Warband, WarbandRules};

use crate::hero::Rig;

const SIZE: f32 = 0.88;
const COMPANION_SIZE: f32 = 1.0;
/// The bows ride bays, the lances greys and the guards blacks: what each wing's horses are multiplied by, and how much white is added.
const COATS: [(f32, f32); 3] = [(1.0, 0.02), (1.0, 0.5), (0.5, 0.0)];
/// At night one trooper in this many carries a lantern, which shines this far.
const LANTERNS: (usize, f32) = (9, 380.0);
const GOLD: Srgba = Srgba::rgb(0.95, 0.75, 0.25);

/// The colour of a wing's cloths and banner: the player's for the bows, white for the lances, and a deep shade of it for the guards.
fn dye(player: Player, wing: usize) -> Srgba {
    [player.colour(), Srgba::WHITE, (player.colour() * 0.42).with_alpha(1.0)][wing]
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, draw_orders, draw_strays, throw_down, sound_orders));
}

fn draw(
    warbands: Query<(&Player, &PerPlayer<Warband>)>,
    (gallery, rules, config): (Res<Gallery>, Res<WarbandRules>, Res<keshik_run::RunConfig>),
    (cache, concealment): (Res<PoseCache>, Res<crate::Concealment>),
    mut stage: ResMut<Stage>,
) {
    let (rig, ring) = (Rig::new(&gallery, &cache), cache.figure("ring").pose(0));
    let (caparison, daylight) = (cache.figure("caparison"), stage.daylight());
    let (blown, sweat) = (
        config.engagement.as_ref().is_some_and(|engagement| engagement.blown),
        cache.figure("flags/sweat").pose(0),
    );
    let troops = warbands.iter().flat_map(|(player, warband)| {
        warband.riders.iter().map(move |rider| (player, &warband.wings, rider))
    });
    for (number, (player, wings, rider)) in troops.enumerate() {
        let scale = Vec2::splat(if rider.companion { COMPANION_SIZE } else { SIZE }) * stage.magnification();
        let corps = rules.troop(rider.kind).corps() as usize;
        let (hidden, (shade, white)) = (wings[corps].is_lying_low(), COATS[corps]);
        let tint = daylight.with_alpha(if hidden { 0.45 } else { 1.0 });
        let at = Placement { scale, tint, ..Placement::at(rider.body.between_ticks(stage.blend())) };
        if !stage.sees(at.place, 150.0) || concealment.hides_wing(*player, &wings[corps]) {
            continue;
        }
        let aim = if rider.aim.direction.is_some() { rider.aim } else { Aim { direction: None, draw: 0.4 } };
        let [(_, horse, under), archer @ ..] = rig.pose(at, &rider.body, &rider.gait, &aim);
        stage.stand(
            horse,
            &Placement {
                flash: white * (1.0 - (number % 3) as f32 * 0.15),
                tint: (tint * shade).with_alpha(tint.alpha),
                ..under
            },
        );
        // A hem, and then a cloth in the wing's colour.
        let (back, dye) = (under.pinned(horse.seat), dye(*player, corps).to_vec4() * tint.to_vec4());
        let hem = if rider.veteran {
            Placement { scale: back.scale * 1.18, tint: GOLD.with_alpha(tint.alpha), ..back }
        } else {
            back
        };
        stage.draw(StageLayer::Crowd, caparison.pose(0), &hem);
        if blown && number.is_multiple_of(3) {
            stage.draw(
                StageLayer::Air,
                sweat,
                &Placement { lift: Vec2::NEG_Y * 60.0, scale: scale * 0.7, ..at },
            );
        }
        stage.draw(
            StageLayer::Crowd,
            caparison.pose(1),
            &Placement { tint: Srgba::from_vec4(dye), flash: 0.04, ..back },
        );
        match &rules.troop(rider.kind).art {
            Some(art) => stage.draw(
                StageLayer::Crowd,
                cache.figure(art.get_ref()).pose(usize::from(wings[corps].order.target().is_some())),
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

/// Each wing's banner, which tears as its morale goes, and the dust of a charge.
fn draw_orders(
    warbands: Query<(&Player, &PerPlayer<Warband>)>,
    (cache, time, rules): (Res<PoseCache>, Res<Time>, Res<WarbandRules>),
    concealment: Res<crate::Concealment>,
    (mut stage, mut particles, mut rng): (
        ResMut<Stage>,
        ResMut<Particles>,
        ResMut<keshik_shared::CosmeticRng>,
    ),
) {
    for (player, warband) in &warbands {
        for (wing, corps) in warband.wings.iter().zip(Corps::WINGS) {
            let riders = warband.riders.iter().filter(|rider| rules.troop(rider.kind).corps() == corps);
            let Some(bearer) = riders.clone().next().filter(|_| !concealment.hides_wing(*player, wing))
            else {
                continue;
            };
            let tint = dye(*player, corps as usize).with_alpha(if wing.is_lying_low() { 0.5 } else { 1.0 });
            let at = Placement {
                scale: Vec2::new(-bearer.gait.facing().signum(), 1.0) * 0.85,
                lift: Vec2::NEG_Y * 45.0,
                tint,
                ..Placement::at(bearer.body.between_ticks(stage.blend()))
            };
            let flag = cache.figure(if wing.morale() < 0.55 { "flags/torn" } else { "flags/whole" });
            stage.draw(StageLayer::Air, flag.pose((time.elapsed_secs_wrapped() * 8.0) as usize), &at);
            let rate = (170.0 / riders.clone().count() as f32).min(9.0) * time.delta_secs();
            for rider in riders.filter(|_| wing.is_charging()) {
                if rng.unit() < rate {
                    let at = Placement {
                        scale: Vec2::splat(0.9),
                        tint: Srgba::new(0.96, 0.91, 0.76, 0.5),
                        ..Placement::at(rider.body.place)
                    };
                    let mut dust = Particle::new(&cache.figure("dust"), StageLayer::Shadow, at, 1.3);
                    (dust.growth, dust.velocity) = (1.0, Vec2::NEG_Y * 30.0);
                    particles.add(dust);
                }
            }
        }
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
            crate::soldiers::LYING,
        );
        archer.fade = 3.0;
        (archer.thrown, archer.spin, archer.velocity) =
            (Some(220.0), -4.5, rider.body.velocity * TICKS_PER_SECOND * 0.4);
        particles.add(archer);
    }
}

fn sound_orders(
    warbands: Query<(&Player, &PerPlayer<Warband>)>,
    party: Res<keshik_run::Party>,
    mut last: Local<[[(Order, bool); 3]; Player::ALL.len()]>,
    mut cues: MessageWriter<Cue>,
) {
    for (player, warband) in &warbands {
        for (wing, last) in warband.wings.iter().zip(&mut last[player.index()]) {
            let (order, loosing) = std::mem::replace(last, (wing.order, wing.volley().is_some()));
            match wing.order {
                _ if last.1 && !loosing => _ = cues.write(Cue::new("volley")),
                now if now == order || now == Order::Follow || party.is_rivals_screen() => {}
                Order::Charge(_) => _ = cues.write(Cue::new("charge")),
                _ => _ = cues.write(Cue::new("horn").scaled(0.5, 1.5)),
            }
        }
    }
}
