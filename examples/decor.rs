//! An endless landscape behind a moving camera. Arrows travel, and Enter takes another seed.

use bevy::prelude::*;
use keshik_decor::{Decor, DecorPlugin, Scenery};
use keshik_shared::SeededRng;

fn main() -> AppExit {
    App::new()
        .insert_resource(SeededRng::new(1))
        .add_plugins((DefaultPlugins, DecorPlugin))
        .add_systems(Startup, spawn)
        .add_systems(Update, (travel, report))
        .run()
}

fn spawn(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn(Decor::default());
    commands.spawn((Text::default(), TextColor(Color::BLACK)));
}

/// Only the camera moves.
fn travel(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    mut rng: ResMut<SeededRng>,
) {
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let way = Vec3::new(
        axis(KeyCode::ArrowLeft, KeyCode::ArrowRight) + 0.15,
        axis(KeyCode::ArrowDown, KeyCode::ArrowUp),
        0.0,
    );
    camera.translation += way * 600.0 * time.delta_secs();
    if keys.just_pressed(KeyCode::Enter) {
        *rng = SeededRng::new(rng.seed() + 1);
    }
}

fn report(scenery: Scenery, camera: Single<&Transform, With<Camera2d>>, mut text: Single<&mut Text>) {
    let trees = scenery.near(camera.translation.xy(), 400.0).filter(|prop| prop.name == "tree").count();
    text.0 = format!("Arrows: travel   Enter: another seed   Trees within 400: {trees}");
}
