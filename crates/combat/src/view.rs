//! Draws what is in the air and on the ground, and the hero's health.

use bevy::{math::ops, prelude::*};
use keshik_core::{Body, Health, Hero, Telegraph, Striker};
use keshik_sound::Cue;
use keshik_stage::{StageLayer, Placement, PoseCache, Stage};

use crate::{Guard, Loot, Missiles, Style, loot::Prize, patches::Patches};

const GOLD: Srgba = Srgba::rgb(1.0, 0.82, 0.3);
const SKY: Srgba = Srgba::rgb(0.35, 0.65, 1.0);
/// Beads worth at least this are drawn as a jewel.
const JEWEL: u32 = 12;

/// Draws the fight. It needs `keshik_stage::StagePlugin`.
pub struct CombatViewPlugin;

impl Plugin for CombatViewPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Cue>().add_systems(
            Update,
            (draw_missiles, draw_patches, draw_loot, draw_health, crate::feedback::answer),
        );
    }
}

fn draw_missiles(missiles: Res<Missiles>, cache: Res<PoseCache>, mut stage: ResMut<Stage>) {
    let [arrow, streak, flame] = ["arrow", "disc", "things/flame"].map(|name| cache.figure(name).pose(0));
    let (falcon, blend) = (cache.figure("things/falcon"), stage.blend());
    for missile in &missiles.0 {
        let (ground, height) = (Placement::at(missile.body.between_ticks(blend)), missile.height(blend));
        let way = missile.body.velocity + Vec2::Y * (height - missile.height(blend + 1.0));
        let at = Placement {
            lift: Vec2::NEG_Y * height,
            angle: way.to_angle(),
            scale: Vec2::splat(1.25),
            ..ground
        };
        let (tint, size) = match missile.style {
            Style::Falcon => {
                let scale = Vec2::new(1.5, 1.5f32.copysign(way.x));
                stage.draw(StageLayer::Air, falcon.pose(usize::from(missile.age / 5)), &Placement { scale, ..at });
                continue;
            }
            Style::Fire => {
                stage.draw(
                    StageLayer::Air,
                    flame,
                    &Placement { angle: at.angle - std::f32::consts::FRAC_PI_2, ..at },
                );
                (GOLD.with_alpha(0.5), Vec2::new(0.5, 0.03))
            }
            Style::Whistle => (Srgba::new(0.75, 0.9, 1.0, 0.6), Vec2::new(1.3, missile.width / 400.0)),
            _ if missile.by == Striker::Warband => (Srgba::WHITE.with_alpha(0.3), Vec2::new(0.3, 0.018)),
            _ if missile.keen => (GOLD.with_alpha(0.9), Vec2::new(0.5, 0.028)),
            _ => (Srgba::WHITE.with_alpha(0.55), Vec2::new(0.5, 0.028)),
        };
        stage.draw(
            StageLayer::Air,
            streak,
            &Placement { scale: size, tint, ..at.pinned(Vec2::X * size.x * -90.0) },
        );
        stage.draw(StageLayer::Air, arrow, &at);
        let shadow = Placement {
            angle: missile.body.velocity.to_angle(),
            tint: Srgba::BLACK.with_alpha(0.3),
            ..ground
        };
        stage.draw(StageLayer::Shadow, arrow, &shadow);
    }
}

fn draw_patches(patches: Res<Patches>, cache: Res<PoseCache>, mut stage: ResMut<Stage>) {
    let [flame, caltrop, disc] =
        ["things/flame", "things/caltrop", "disc"].map(|name| cache.figure(name).pose(0));
    for patch in patches.iter() {
        let (opacity, tilt) = ((patch.left as f32 / 25.0).min(1.0), Vec2::new(1.0, Telegraph::TILT));
        let at = Placement { tint: Srgba::WHITE.with_alpha(opacity), ..Placement::at(patch.place) };
        if patch.style == Style::Fire {
            // The hero's own fire is pale and sits on soot, where the enemy's is red and sits in a ring.
            let soot = Srgba::new(0.15, 0.12, 0.1, 0.22 * opacity);
            stage.draw(
                StageLayer::Ground,
                disc,
                &Placement { scale: tilt * patch.radius / 100.0, tint: soot, ..at },
            );
            stage.blaze(flame, &Placement { flash: 0.4, ..at }, patch.radius, -(patch.left as f32));
        } else {
            for spike in 0..3u8 {
                let angle = f32::from(spike) * 2.1 + patch.place.x as f32;
                let lift = Vec2::from_angle(angle) * tilt * patch.radius * 0.55;
                stage.draw(StageLayer::Ground, caltrop, &Placement { lift, ..at });
            }
        }
    }
}

fn draw_loot(loot: Res<Loot>, time: Res<Time>, cache: Res<PoseCache>, mut stage: ResMut<Stage>) {
    let [bead, jewel, ingot, flask] = ["things/bead", "things/jewel", "things/ingot", "things/flask"]
        .map(|name| cache.figure(name).pose(0));
    for pickup in &loot.pickups {
        let (pose, size) = match pickup.prize {
            Prize::Beads(worth) if worth < JEWEL => (bead, 0.85 + worth as f32 * 0.04),
            Prize::Beads(_) => (jewel, 1.1),
            Prize::Ingot => (ingot, 1.3),
            Prize::Flask => (flask, 1.4),
        };
        let place = pickup.body.between_ticks(stage.blend());
        let lift = Vec2::NEG_Y
            * (9.0 + 3.0 * ops::sin(time.elapsed_secs_wrapped() * 4.0 + (place.x % 1000.0) as f32));
        stage.draw(
            StageLayer::Shadow,
            pose,
            &Placement { lift, scale: Vec2::splat(size), ..Placement::at(place) },
        );
    }
}

/// A bar under a wounded hero, where the player's eyes already are.
fn draw_health(
    hero: Single<(&Body, &Health), With<Hero>>,
    guard: Res<Guard>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let (body, health) = *hero;
    if health.share() < 1.0 && health.left > 0.0 {
        let (block, at) = (cache.figure("block").pose(0), Placement::at(body.between_ticks(stage.blend())));
        let tint =
            if health.share() < 0.3 { Srgba::rgb(1.0, 0.35, 0.21) } else { Srgba::rgb(0.96, 0.94, 0.89) };
        let trough = Placement {
            lift: Vec2::Y * 40.0,
            scale: Vec2::new(8.4, 1.1),
            tint: Srgba::new(0.11, 0.1, 0.11, 0.85),
            ..at
        };
        stage.draw(StageLayer::Air, block, &trough);
        for (share, tint, height) in
            [(health.share(), tint, 0.7), ((guard.shield() / health.full).min(1.0), SKY, 0.4)]
        {
            let lift = trough.lift + Vec2::X * (share - 1.0) * 40.0;
            stage.draw(
                StageLayer::Air,
                block,
                &Placement { lift, scale: Vec2::new(8.0 * share, height), tint, ..at },
            );
        }
    }
}
