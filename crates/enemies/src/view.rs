//! Draws the horde from the pose cache, throws down the slain, and lets their horses run.

use bevy::prelude::*;
use keshik_core::{Body, Clock, CosmeticRng, Gait, Health, Id, TICKS_PER_SECOND};
use keshik_stage::{Layer, Mote, Motes, Placement, PoseCache, Stage};

use crate::{
    Bestiary, Enemy,
    wounds::{SMART, Slain},
};

/// Ticks over which a new arrival fades in, for windows wide enough to see it.
const FADE_IN: f32 = 30.0;
/// Units a second of a horse that has lost its rider.
const BOLT: f32 = 520.0;
/// A wounded enemy of more than this radius shows its health.
const NOTABLE: f32 = 40.0;

/// Draws the horde. It needs `keshik_stage::StagePlugin`.
pub struct EnemiesViewPlugin;

impl Plugin for EnemiesViewPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, (draw, throw_down));
    }
}

fn draw(
    enemies: Query<(&Id, &Enemy, &Body, &Gait, &Health)>,
    bestiary: Res<Bestiary>,
    clock: Res<Clock>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let figure = |name: &toml::Spanned<String>| cache.figure(name.get_ref());
    let figures: Vec<_> =
        bestiary.kinds.iter().map(|kind| (figure(&kind.art), kind.rider.as_ref().map(figure))).collect();
    let block = cache.figure("block").pose(0);
    for (id, enemy, body, gait, health) in &enemies {
        let (kind, place) = (bestiary.kind(enemy), body.between_ticks(stage.blend()));
        if !stage.sees(place, 60.0 + kind.radius * 4.0) {
            continue;
        }
        let (figure, rider) = &figures[bestiary.index(enemy)];
        let pose = figure.pose(gait.frame(figure.frames()));
        let opacity = (clock.tick().saturating_sub(enemy.arrived) as f32 / FADE_IN).min(1.0);
        // No two neighbours are quite the same size.
        let size = 0.94 + (id.0 % 7) as f32 * 0.02;
        let at = Placement {
            scale: Vec2::new(gait.facing(), 1.0) * size,
            tint: kind.tint.with_alpha(opacity),
            flash: f32::from(enemy.smarting) / f32::from(SMART) * 0.8,
            ..Placement::at(place)
        };
        stage.stand(pose, &at);
        if let Some(rider) = rider {
            let seated = Placement { tint: Srgba::WHITE.with_alpha(opacity), ..at.pinned(pose.seat) };
            stage.stand(rider.pose((clock.tick() / 6 + id.0) as usize), &seated);
        }
        if kind.radius > NOTABLE && health.share() < 1.0 {
            for (share, tint) in
                [(1.0, Srgba::new(0.11, 0.1, 0.11, 0.8)), (health.share(), Srgba::rgb(0.85, 0.25, 0.16))]
            {
                let lift = Vec2::new((share - 1.0) * kind.radius, 14.0);
                let scale = Vec2::new(share * kind.radius / 5.0, 0.6);
                stage.draw(Layer::Air, block, &Placement { lift, scale, tint, ..Placement::at(place) });
            }
        }
    }
}

fn throw_down(
    mut slain: MessageReader<Slain>,
    bestiary: Res<Bestiary>,
    cache: Res<PoseCache>,
    stage: Res<Stage>,
    mut rng: ResMut<CosmeticRng>,
    mut motes: ResMut<Motes>,
) {
    for Slain { enemy, body, gait, shove } in slain.read().filter(|slain| stage.sees(slain.body.place, 200.0))
    {
        let kind = bestiary.kind(enemy);
        let figure = cache.figure(kind.art.get_ref());
        let frame = gait.frame(figure.frames());
        let at = Placement {
            scale: Vec2::new(gait.facing().signum(), 1.0),
            tint: kind.tint,
            ..Placement::at(body.place)
        };

        let mut fallen = Mote::new(&figure, Layer::Crowd, at, 2.2);
        fallen.frame = frame as f32;
        if let Some(rider) = &kind.rider {
            let mut horse = Mote::new(&figure, Layer::Crowd, at, 3.0);
            horse.velocity = Vec2::new(at.scale.x, rng.within(-0.4..0.4)) * BOLT;
            horse.frame_rate = BOLT / kind.stride * figure.frames().saturating_sub(1) as f32;
            (horse.frame, horse.fade) = (frame as f32, 0.8);
            motes.add(horse);
            let seated = Placement { tint: Srgba::WHITE, ..at.pinned(figure.pose(frame).seat) };
            fallen = Mote::new(&cache.figure(rider.get_ref()), Layer::Crowd, seated, 2.2);
        }
        fallen.velocity = (body.velocity * 0.4 + *shove * 0.7) * TICKS_PER_SECOND;
        fallen.spin = rng.within(3.0..5.0).copysign(shove.x);
        (fallen.thrown, fallen.fade, fallen.at.flash) = (Some(rng.within(170.0..260.0)), 2.4, 1.0);
        motes.add(fallen);
    }
}
