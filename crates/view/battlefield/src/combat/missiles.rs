//! Draws each missile as its recipe's look says.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use keshik_combat::{
    Armoury, Missiles,
    recipe::{Look, Missile, Motion},
};
use keshik_run::Telegraph;
use keshik_stage::{CachedPose, Figure, Placement, PoseCache, Stage, StageLayer};

const GOLD: Srgba = Srgba::new(1.0, 0.82, 0.3, 0.9);
/// The height of the bow above the ground.
const BOW_HEIGHT: f32 = 85.0;
/// About this many of the warband's arrows are drawn. A whole volley would hide the boss that it falls on.
const MOST_ARROWS: f32 = 110.0;

/// Its height, `blend` of the way through the latest tick.
fn height(missile: &Missile, look: &Look, blend: f32) -> f32 {
    let along = (f32::from(missile.age) - 1.0 + blend) / f32::from(missile.life);
    let arc = if look.arc > 0.0 { look.arc } else { f32::from(missile.life) * 7.0 };
    if look.hover > 0.0 { look.hover } else { (1.0 - along) * (BOW_HEIGHT + along * arc) }
}

pub(crate) fn draw(
    missiles: Res<Missiles>,
    armoury: Res<Armoury>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let disc = cache.figure("disc").pose(0);
    let is_troops = |missile: &Missile| missile.cast.by.1 == keshik_run::Striker::Warband;
    let share = MOST_ARROWS / missiles.0.iter().filter(|missile| is_troops(missile)).count().max(1) as f32;
    // An arrow's velocity is its own for all of its flight, so the same ones are drawn in each frame.
    let lot = |missile: &Missile| {
        keshik_run::HashRng::default().keyed(missile.body.velocity.x.to_bits().into()).unit()
    };
    for missile in missiles.0.iter().filter(|missile| !is_troops(missile) || lot(missile) < share) {
        let Some(look) = armoury.look(missile.cast.recipe) else {
            continue;
        };
        let ground =
            Placement { tint: look.tint, ..Placement::at(missile.body.between_ticks(stage.blend())) };
        if !stage.sees(ground.place, 400.0) {
            continue;
        }
        let figure = cache.figure(look.art.as_deref().unwrap_or_default());
        match look.motion {
            Motion::Blaze | Motion::Strewn | Motion::Planted | Motion::Run => {
                on_the_ground(missile, look, ground, (&figure, disc), &mut stage)
            }
            _ => in_the_air(missile, look, ground, (&figure, disc), &mut stage),
        }
    }
}

fn in_the_air(
    missile: &Missile,
    look: &Look,
    ground: Placement,
    (figure, disc): (&Figure, CachedPose),
    stage: &mut Stage,
) {
    let [now, next] = [0.0, 1.0].map(|ahead| height(missile, look, stage.blend() + ahead));
    let (way, age) = (missile.body.velocity + Vec2::Y * (now - next), f32::from(missile.age) + stage.blend());
    let at =
        Placement { lift: Vec2::NEG_Y * now, angle: way.to_angle(), scale: Vec2::splat(look.size), ..ground };
    if look.trail.alpha > 0.0 {
        let scale = Vec2::new(0.5 + missile.width / 45.0 - 0.25, missile.width.min(50.0) / 420.0);
        let tint = if missile.cast.critical { GOLD } else { look.trail };
        stage.draw(
            StageLayer::Air,
            disc,
            &Placement { scale: scale.min(Vec2::splat(1.3)), tint, ..at.pinned(Vec2::X * -45.0) },
        );
    }
    let (pose, at) = match look.motion {
        Motion::Spin => (figure.pose(0), Placement { angle: age * 0.45, ..at }),
        Motion::Flame => {
            (figure.pose(usize::from(missile.age / 4)), Placement { angle: at.angle - FRAC_PI_2, ..at })
        }
        Motion::Wings => {
            let scale = Vec2::new(look.size, look.size.copysign(way.x));
            (figure.pose(usize::from(missile.age / 5)), Placement { scale, ..at })
        }
        _ => (figure.pose(0), at),
    };
    stage.draw(StageLayer::Air, pose, &at);
    let angle = if look.motion == Motion::Spin { at.angle } else { missile.body.velocity.to_angle() };
    stage.draw(StageLayer::Shadow, pose, &Placement { angle, tint: Srgba::BLACK.with_alpha(0.25), ..ground });
}

fn on_the_ground(
    missile: &Missile,
    look: &Look,
    ground: Placement,
    (figure, disc): (&Figure, CachedPose),
    stage: &mut Stage,
) {
    let opacity = (f32::from(missile.life.saturating_sub(missile.age)) / 25.0).min(1.0);
    let (at, tilt) = (
        Placement { tint: look.tint.with_alpha(look.tint.alpha * opacity), ..ground },
        Vec2::new(1.0, Telegraph::TILT),
    );
    match look.motion {
        Motion::Blaze => {
            // The players' own fire is pale and sits on soot, where the enemy's is red and sits in a ring.
            let soot = Srgba::new(0.15, 0.12, 0.1, 0.22 * opacity);
            stage.draw(
                StageLayer::Ground,
                disc,
                &Placement { scale: tilt * missile.width / 100.0, tint: soot, ..at },
            );
            stage.blaze(
                figure.pose(usize::from(missile.age / 5)),
                &Placement { flash: 0.2, ..at },
                missile.width,
                missile.age.into(),
            );
        }
        Motion::Planted => stage.stand(figure.pose(0), &Placement { scale: Vec2::splat(look.size), ..at }),
        Motion::Run => {
            let scale = Vec2::new(look.size.copysign(missile.body.velocity.x), look.size);
            stage.stand(
                figure.pose(usize::from(missile.age / 3) % (figure.frames().max(2) - 1)),
                &Placement { scale, ..at },
            );
        }
        _ => {
            for copy in 0..3u8 {
                let lift =
                    Vec2::from_angle(f32::from(copy) * 2.1 + at.place.x as f32) * tilt * missile.width * 0.55;
                stage.draw(StageLayer::Ground, figure.pose(0), &Placement { lift, ..at });
            }
        }
    }
}
