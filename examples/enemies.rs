//! Two armies in formation, and a mob. Click to strike: a formation that is struck from behind breaks sooner.

use bevy::prelude::*;
use keshik_crowd::{Crowd, CrowdPlugin, CrowdSprite, Formation, Obstacle, Routed, Side, Strike, Traits};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, CrowdPlugin))
        .insert_resource(ClearColor(Color::srgb(0.79, 0.76, 0.5)))
        .add_systems(Startup, (muster, furnish))
        .add_systems(Update, (strike, report))
        .run()
}

fn muster(mut commands: Commands) {
    let foot = Traits { speed: 45.0, radius: 5.0, health: 2.0, harm: 1.0 };
    let (red, blue) = (Color::srgb(0.8, 0.2, 0.15), Color::srgb(0.3, 0.6, 1.0));
    for (y, formation) in [(-200.0, Formation::Wedge), (20.0, Formation::Line), (230.0, Formation::Square)] {
        let crowd = |x| Crowd::around(foot, Vec2::new(x, y), 150);
        commands.spawn((crowd(-380.0).in_formation(formation), Side(0), CrowdSprite::pawn(blue, 17.0)));
        commands.spawn((crowd(300.0).in_formation(Formation::Line), Side(1), CrowdSprite::pawn(red, 17.0)));
    }
    let mob = Crowd::around(Traits { health: 0.3, harm: 0.3, ..foot }, Vec2::new(900.0, 0.0), 1000);
    commands.spawn((mob, Side(1), CrowdSprite::pawn(red.darker(0.15), 14.0)));
}

fn furnish(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    commands.spawn(Camera2d);
    commands.spawn((Text::new("Click: strike the reds"), TextColor(Color::BLACK)));
    let pond =
        (Mesh2d(meshes.add(Circle::new(45.0))), MeshMaterial2d(materials.add(Color::srgb(0.3, 0.5, 0.6))));
    commands.spawn((Obstacle { radius: 45.0 }, pond, Transform::from_xyz(-150.0, 130.0, 0.0)));
}

fn strike(
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut strikes: MessageWriter<Strike>,
) {
    if buttons.just_pressed(MouseButton::Left)
        && let Some(cursor) = window.cursor_position()
        && let Ok(place) = camera.0.viewport_to_world_2d(camera.1, cursor)
    {
        strikes.write(Strike { side: Side(0), place, radius: 50.0, damage: 5.0 });
    }
}

fn report(mut routs: MessageReader<Routed>, sides: Query<&Side>, mut text: Single<&mut Text>) {
    for side in sides.iter_many(routs.read().map(|rout| rout.0)) {
        text.0 = format!("The {} run", if side.0 == 0 { "blues" } else { "reds" });
    }
}
