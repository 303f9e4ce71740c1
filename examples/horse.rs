//! A horse that takes its gait from its velocity, beside the very lyon paths that it is drawn with.

use bevy::{camera::ScalingMode, math::ops, prelude::*};
use bevy_prototype_lyon::prelude::*;
use keshik_gallop::{Act, GallopPlugin, Horse, Pose};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, GallopPlugin, ShapePlugin))
        .insert_resource(ClearColor(Color::srgb_u8(0xd9, 0xc9, 0x8c)))
        .add_systems(Startup, spawn)
        .add_systems(Update, (ride, trace))
        .run()
}

fn spawn(mut commands: Commands) {
    commands.spawn((Horse::default(), Transform::from_xyz(-560.0, -520.0, 0.0)));
    commands.spawn((Shape::default(), Transform::from_xyz(680.0, -520.0, 0.0)));

    let scaling_mode = ScalingMode::AutoMin { min_width: 2500.0, min_height: 1300.0 };
    commands.spawn((
        Camera2d,
        Projection::from(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() }),
    ));
    commands.spawn((Text::new("Arrows: ride   Space: rear   Tab: slow motion"), TextColor(Color::BLACK)));
}

fn ride(keys: Res<ButtonInput<KeyCode>>, mut horse: Single<&mut Horse>, mut time: ResMut<Time<Virtual>>) {
    let (axis, now) =
        (|less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less)), time.elapsed_secs());
    let reins =
        Vec2::new(axis(KeyCode::ArrowLeft, KeyCode::ArrowRight), axis(KeyCode::ArrowDown, KeyCode::ArrowUp));
    // Left alone, it shows its paces.
    let wanted =
        reins.try_normalize().map_or(Vec2::X * (2300.0 + 1700.0 * ops::cos(now * 0.5)), |way| way * 3800.0);
    horse.velocity = horse.velocity.move_towards(wanted, 2600.0 * time.delta_secs());
    horse.act = if keys.pressed(KeyCode::Space) { Act::Rear } else { Act::Go };
    (horse.aim, horse.draw) = (Some(Vec2::new(ops::cos(now * 0.5).signum(), 0.2)), (now % 1.5).min(1.0));
    time.set_relative_speed(if keys.pressed(KeyCode::Tab) { 0.1 } else { 1.0 });
}

fn trace(horse: Single<(&Horse, &Pose)>, mut drawing: Single<&mut Shape>) {
    let paths = horse.0.shapes(horse.1).into_iter().filter(|shape| shape.stroke.is_some());
    **drawing =
        paths.fold(ShapeBuilder::new(), |all, path| all.add(&path)).stroke((Color::BLACK, 2.5)).build();
}
