//! Draws the riders from the pose cache, with the hero's own rig.

use bevy::prelude::*;
use keshik_core::{Aim, PerPlayer, Player, TICKS_PER_SECOND};
use keshik_horse::Rig;
use keshik_sound::Cue;
use keshik_stage::{Gallery, Particle, Particles, Placement, PoseCache, Stage, StageLayer};

use crate::{Formation, Warband, fighting::Unhorsed};

const SIZE: f32 = 0.88;
const COMPANION_SIZE: f32 = 1.15;
/// The warband's horses are bays, duns and greys: the hero's colour with this much white.
const COATS: [f32; 4] = [0.0, 0.05, 0.015, 0.24];
const GOLD: Srgba = Srgba::rgb(0.95, 0.75, 0.25);

/// Draws the warband. It needs `keshik_stage::StagePlugin`.
pub struct WarbandViewPlugin;

impl Plugin for WarbandViewPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Cue>().add_systems(Update, (draw, throw_down, sound_orders));
    }
}

fn draw(
    warbands: Query<(&Player, &PerPlayer<Warband>)>,
    gallery: Res<Gallery>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let (rig, ring) = (Rig::new(&gallery, &cache), cache.figure("ring").pose(0));
    let (disc, shared) = (cache.figure("disc").pose(0), warbands.count() > 1);
    let troops =
        warbands.iter().flat_map(|(player, warband)| warband.riders.iter().map(move |rider| (player, rider)));
    for ((player, rider), coat) in troops.zip(COATS.iter().cycle()) {
        let scale = Vec2::splat(if rider.companion { COMPANION_SIZE } else { SIZE }) * stage.magnification();
        let at = Placement { scale, ..Placement::at(rider.body.between_ticks(stage.blend())) };
        if !stage.sees(at.place, 150.0) {
            continue;
        }
        let aim = if rider.aim.direction.is_some() { rider.aim } else { Aim { direction: None, draw: 0.4 } };
        let [(_, horse, under), archer @ ..] = rig.pose(at, &rider.body, &rider.gait, &aim);
        stage.stand(horse, &Placement { flash: *coat, ..under });
        archer.iter().for_each(|(_, pose, at)| stage.draw(StageLayer::Crowd, *pose, at));
        if shared {
            stage.draw(
                StageLayer::Shadow,
                disc,
                &Placement { scale: Vec2::new(0.42, 0.15), tint: player.colour().with_alpha(0.55), ..at },
            );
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
    mut last: Local<[Formation; Player::ALL.len()]>,
    mut cues: MessageWriter<Cue>,
) {
    for (player, warband) in &warbands {
        if std::mem::replace(&mut last[player.index()], warband.formation) != warband.formation
            && warband.count() > 0
        {
            cues.write(Cue::new("horn").scaled(0.5, 1.5));
        }
    }
}
