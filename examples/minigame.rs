//! All five effects in one small game. Ride with the arrows, stamp with Space, and win back health from a card for each
//! band that you rout.

use bevy::prelude::*;
use keshik_blitter::Standing;
use keshik_crowd::{
    Crowd, CrowdPlugin, CrowdSprite, Formation, Routed, Side, Strike, Target, Traits, Wounded,
};
use keshik_decor::{Decor, DecorPlugin, Scenery};
use keshik_gallop::{FollowTransform, GallopPlugin};
use keshik_scratch::{AskCard, CardColours, CardResult, ScratchPlugin, ShownCard};
use keshik_scroller::{Banner, Line, ScrollerPlugin};
use keshik_shared::SeededRng;

#[derive(Component, Default)]
struct Player {
    velocity: Vec2,
    wounds: f32,
    routs: u32,
}

/// The node that cards go in.
#[derive(Component)]
struct Tray;

fn main() -> AppExit {
    App::new()
        .insert_resource(SeededRng::new(7))
        .add_plugins(DefaultPlugins.set(AssetPlugin { file_path: "examples/assets".into(), ..default() }))
        .add_plugins((GallopPlugin, DecorPlugin, CrowdPlugin, ScrollerPlugin, ScratchPlugin))
        .add_systems(Startup, spawn)
        .add_systems(Update, (ride, follow, muster, suffer, reward).chain())
        .run()
}

fn spawn(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn(Decor::default());
    commands.spawn((
        Player::default(),
        FollowTransform::default(),
        Target { radius: 22.0 },
        Standing,
        Transform::from_scale(Vec3::splat(0.1)),
    ));
    commands.spawn((Text::default(), TextColor(Color::BLACK)));
    commands.spawn((
        Tray,
        Node {
            position_type: PositionType::Absolute,
            right: px(16),
            bottom: px(16),
            width: px(600),
            height: px(325),
            ..default()
        },
    ));
}

fn ride(
    player: Single<(&mut Player, &mut Transform)>,
    (keys, time, scenery): (Res<ButtonInput<KeyCode>>, Res<Time>, Scenery),
    mut strikes: MessageWriter<Strike>,
) {
    let (mut player, mut transform) = player.into_inner();
    let (axis, place) = (
        |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less)),
        transform.translation.xy(),
    );
    let way =
        Vec2::new(axis(KeyCode::ArrowLeft, KeyCode::ArrowRight), axis(KeyCode::ArrowDown, KeyCode::ArrowUp));
    let speed = if scenery.near(place, 50.0).any(|prop| prop.name == "tree") { 150.0 } else { 360.0 };
    player.velocity.smooth_nudge(
        &(way.normalize_or_zero() * Vec2::new(speed, speed * 0.7)),
        3.0,
        time.delta_secs(),
    );
    transform.translation += player.velocity.extend(0.0) * time.delta_secs();
    if keys.just_pressed(KeyCode::Space) {
        strikes.write(Strike { side: Side(0), place, radius: 90.0, damage: 1.0 });
    }
}

fn follow(
    player: Single<&Transform, With<Player>>,
    mut camera: Single<&mut Transform, (With<Camera2d>, Without<Player>)>,
    time: Res<Time>,
) {
    camera.translation.smooth_nudge(&player.translation.with_z(0.0), 4.0, time.delta_secs());
}

/// A larger band comes whenever none is left standing.
fn muster(
    player: Single<(&Player, &Transform)>,
    bands: Query<(Entity, &Crowd)>,
    (assets, mut rng): (Res<AssetServer>, ResMut<SeededRng>),
    mut commands: Commands,
) {
    let (player, place) = (player.0, player.1.translation.xy());
    for (entity, band) in &bands {
        if band.is_routed() && band.places().iter().all(|raider| raider.distance(place) > 800.0) {
            commands.entity(entity).despawn();
        }
    }
    if bands.iter().all(|(_, band)| band.is_routed() || band.places().is_empty()) {
        let raider = Traits { speed: 130.0, radius: 15.0, health: 1.0, harm: 25.0 };
        let band =
            Crowd::around(raider, place + rng.draw("bands").direction() * 700.0, 40 + player.routs * 30);
        commands
            .spawn((band.in_formation(Formation::Line), CrowdSprite::new(assets.load("raider.png"), 54.0)));
    }
}

fn suffer(
    player: Single<(Entity, &mut Player)>,
    mut wounds: MessageReader<Wounded>,
    mut text: Single<&mut Text, Without<ChildOf>>,
    mut banners: MessageWriter<Banner>,
) {
    let (entity, mut player) = player.into_inner();
    player.wounds +=
        wounds.read().filter(|wound| wound.who.entity == entity).map(|wound| wound.damage).sum::<f32>();
    if player.wounds >= 100.0 {
        banners.write(Banner(Line::new(format!("You fell after {}", player.routs), "fire")));
        *player = default();
    }
    text.0 =
        format!("Arrows: ride   Space: stamp   Health {:.0}   Routs {}", 100.0 - player.wounds, player.routs);
}

fn reward(
    (mut player, tray, cards): (Single<&mut Player>, Single<Entity, With<Tray>>, Query<&ShownCard>),
    (mut routs, mut results): (MessageReader<Routed>, MessageReader<CardResult>),
    mut time: ResMut<Time<Virtual>>,
    mut commands: Commands,
) {
    for _ in routs.read() {
        player.routs += 1;
        commands.write_message(Banner(Line::new("They run!", "gold")));
        let night = CardColours {
            background: Color::srgb(0.1, 0.12, 0.2),
            text: Color::WHITE,
            button: Color::srgb(0.2, 0.25, 0.4),
            accent: Color::srgb(1.0, 0.8, 0.3),
        };
        commands.spawn((AskCard::new("Name it, and heal", 60).coloured(night), ChildOf(*tray)));
    }
    results.read().for_each(|result| player.wounds = (player.wounds - result.prize as f32).max(0.0));
    time.set_relative_speed(if cards.is_empty() { 1.0 } else { 0.0 });
}
