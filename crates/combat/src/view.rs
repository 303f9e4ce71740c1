//! Draws arrows above their shadows, leaves them in the ground, and marks each hit.

use bevy::prelude::*;
use keshik_core::{Body, CosmeticRng, Health, Hero};
use keshik_stage::{Layer, Mote, Motes, Placement, PoseCache, Stage};

use crate::arrows::{Arrows, Landed};

const GOLD: Srgba = Srgba::rgb(1.0, 0.82, 0.3);

/// Draws the fight. It needs `keshik_stage::StagePlugin`.
pub struct CombatViewPlugin;

impl Plugin for CombatViewPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, (draw_arrows, mark_landings, draw_health));
    }
}

fn draw_arrows(arrows: Res<Arrows>, cache: Res<PoseCache>, mut stage: ResMut<Stage>) {
    let (pose, streak, blend) = (cache.figure("arrow").pose(0), cache.figure("disc").pose(0), stage.blend());
    for arrow in arrows.iter() {
        let (ground, height) = (Placement::at(arrow.body.between_ticks(blend)), arrow.height(blend));
        let way = arrow.body.velocity + Vec2::Y * (height - arrow.height(blend + 1.0));
        let at = Placement {
            lift: Vec2::NEG_Y * height,
            angle: way.to_angle(),
            scale: Vec2::splat(1.25),
            ..ground
        };
        let tint = if arrow.keen { GOLD.with_alpha(0.9) } else { Srgba::WHITE.with_alpha(0.55) };
        stage.draw(
            Layer::Air,
            streak,
            &Placement { scale: Vec2::new(0.5, 0.028), tint, ..at.pinned(Vec2::X * -48.0) },
        );
        stage.draw(Layer::Air, pose, &at);
        let shadow =
            Placement { angle: arrow.body.velocity.to_angle(), tint: Srgba::BLACK.with_alpha(0.3), ..ground };
        stage.draw(Layer::Shadow, pose, &shadow);
    }
}

fn mark_landings(
    mut landings: MessageReader<Landed>,
    cache: Res<PoseCache>,
    mut rng: ResMut<CosmeticRng>,
    mut motes: ResMut<Motes>,
) {
    for Landed { arrow, in_flesh } in landings.read() {
        let at = Placement::at(arrow.body.place);
        if *in_flesh {
            let (size, tint) = if arrow.keen { (0.14, GOLD) } else { (0.08, Srgba::WHITE) };
            let at = Placement { lift: Vec2::NEG_Y * 38.0, scale: Vec2::splat(size), tint, ..at };
            let mut ring = Mote::new(&cache.figure("ring"), Layer::Air, at, 0.2);
            ring.growth = 7.0;
            motes.add(ring);
        } else {
            let angle = Vec2::new(arrow.body.velocity.normalize_or_zero().x, rng.within(0.9..1.6)).to_angle();
            let mut spent = Mote::new(
                &cache.figure("arrow"),
                Layer::Ground,
                Placement { angle, scale: Vec2::new(0.7, 1.0), ..at },
                8.0,
            );
            spent.fade = 2.0;
            motes.add(spent);
        }
    }
}

/// A bar under a wounded hero, where the player's eyes already are.
fn draw_health(hero: Single<(&Body, &Health), With<Hero>>, cache: Res<PoseCache>, mut stage: ResMut<Stage>) {
    let (body, health) = *hero;
    if health.share() < 1.0 && health.left > 0.0 {
        let (block, at) = (cache.figure("block").pose(0), Placement::at(body.between_ticks(stage.blend())));
        let trough = Placement {
            lift: Vec2::Y * 40.0,
            scale: Vec2::new(8.4, 1.1),
            tint: Srgba::new(0.11, 0.1, 0.11, 0.85),
            ..at
        };
        let tint =
            if health.share() < 0.3 { Srgba::rgb(1.0, 0.35, 0.21) } else { Srgba::rgb(0.96, 0.94, 0.89) };
        let lift = trough.lift + Vec2::X * (health.share() - 1.0) * 40.0;
        stage.draw(Layer::Air, block, &trough);
        stage.draw(
            Layer::Air,
            block,
            &Placement { lift, scale: Vec2::new(8.0 * health.share(), 0.7), tint, ..at },
        );
    }
}
