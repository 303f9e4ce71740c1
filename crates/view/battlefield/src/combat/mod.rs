//! Draws the loot, and each player's health.

mod feedback;
mod impacts;
mod missiles;

use bevy::{math::ops, prelude::*};
use keshik_combat::{Armoury, Guard, Loot, PICK_UP, Prize};
use keshik_run::{Body, Fallen, Health, Party, PerPlayer, Player, Rhythm, RunConfig, Telegraph};
use keshik_stage::{Placement, PoseCache, Stage, StageLayer};

use crate::hero::{Outfit, Outfits};

const SKY: Srgba = Srgba::rgb(0.35, 0.65, 1.0);
/// Beads worth at least this are drawn as a jewel.
const JEWEL: u32 = 12;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (dress, missiles::draw, draw_loot, draw_health, beckon, feedback::answer, impacts::celebrate),
    );
}

/// Gives each player the art of their rider. Outside a run it is the plain archer.
fn dress(
    (config, party, armoury): (Res<RunConfig>, Res<Party>, Res<Armoury>),
    outfits: Option<ResMut<Outfits>>,
) {
    let outfit = |player| {
        let (rider, plain) =
            (party.entity(player).map(|_| armoury.rider(config.rider_of(player))), Outfit::default());
        let art = |art: Option<&toml::Spanned<String>>| art.map(|art| art.get_ref().trim().to_lowercase());
        Outfit {
            mount: rider.and_then(|rider| art(rider.mount.as_ref())).unwrap_or(plain.mount),
            figure: rider.and_then(|rider| art(rider.figure.as_ref())).unwrap_or(plain.figure),
        }
    };
    outfits.into_iter().for_each(|mut outfits| _ = outfits.set_if_neq(Outfits(Player::ALL.map(outfit))));
}

fn draw_loot(
    (loot, rhythm): (Res<Loot>, Res<Rhythm>),
    (time, cache): (Res<Time>, Res<PoseCache>),
    mut stage: ResMut<Stage>,
    mut dimmed: Local<f32>,
) {
    // Beads lie dim under a fight, and shine once it is over.
    dimmed.smooth_nudge(&f32::from(rhythm.is_fighting()), 2.0, time.delta_secs());
    let [chest, bead, jewel, ingot, flask] =
        ["finds/chest", "things/bead", "things/jewel", "things/ingot", "things/flask"]
            .map(|name| cache.figure(name).pose(0));
    for pickup in &loot.pickups {
        let (pose, size) = match pickup.prize {
            Prize::Beads(worth) if worth < JEWEL => (bead, 0.85 + worth as f32 * 0.04),
            Prize::Beads(_) => (jewel, 1.1),
            Prize::Ingot => (ingot, 1.3),
            Prize::Flask => (flask, 1.4),
            Prize::Chest => (chest, 0.85),
            Prize::Treasure => (chest, 1.9),
        };
        let dim = if matches!(pickup.prize, Prize::Beads(_)) { *dimmed } else { 0.0 };
        let place = pickup.body.between_ticks(stage.blend());
        let lift = Vec2::NEG_Y
            * (9.0 + 3.0 * ops::sin(time.elapsed_secs_wrapped() * 4.0 + (place.x % 1000.0) as f32));
        if pickup.prize == Prize::Treasure {
            let glow = Placement {
                scale: Vec2::new(1.0, Telegraph::TILT) * (1.2 - lift.y / 30.0),
                tint: Srgba::new(1.0, 0.85, 0.3, 0.55),
                ..Placement::at(place)
            };
            stage.draw(StageLayer::Shadow, cache.figure("disc").pose(0), &glow);
        }
        stage.draw(
            if matches!(pickup.prize, Prize::Chest | Prize::Treasure) {
                StageLayer::Air
            } else {
                StageLayer::Shadow
            },
            pose,
            &Placement {
                lift,
                scale: Vec2::splat(size * (1.0 - 0.25 * dim)),
                tint: Srgba::WHITE.with_alpha(1.0 - 0.6 * dim),
                ..Placement::at(place)
            },
        );
    }
}

/// A bar under a wounded rider, where the player's eyes already are.
fn draw_health(
    players: Query<(&Body, &Health, &PerPlayer<Guard>)>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    for (body, health, guard) in
        players.iter().filter(|(_, health, _)| health.share() < 1.0 && health.left > 0.0)
    {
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

/// Rings that spread from a fallen player, out to where another must ride to pick them up.
fn beckon(
    fallen: Query<(&Body, &Player), With<Fallen>>,
    (outcome, time, cache): (Res<keshik_run::Outcome>, Res<Time>, Res<PoseCache>),
    mut stage: ResMut<Stage>,
) {
    for (body, player) in fallen.iter().filter(|_| *outcome == keshik_run::Outcome::Running) {
        let (spread, at) =
            (time.elapsed_secs_wrapped().fract(), Placement::at(body.between_ticks(stage.blend())));
        for (art, share, opacity) in [("disc", 1.0, 0.3), ("ring", 1.0, 1.0), ("ring", spread, 1.0 - spread)]
        {
            let scale = Vec2::new(1.0, Telegraph::TILT) * PICK_UP * share / 100.0;
            let layer = if art == "disc" { StageLayer::Shadow } else { StageLayer::Air };
            stage.draw(
                layer,
                cache.figure(art).pose(0),
                &Placement { scale, tint: player.colour().with_alpha(opacity), ..at },
            );
        }
        let lift = Vec2::NEG_Y * (150.0 + 10.0 * ops::sin(spread * std::f32::consts::TAU));
        stage.draw(
            StageLayer::Air,
            cache.figure("icons/heart").pose(0),
            &Placement { lift, scale: Vec2::splat(0.7), ..at },
        );
    }
}
