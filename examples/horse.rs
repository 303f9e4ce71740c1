//! The vector horse, with the outlines that it is made of and their triangles. It shows its paces until you take the reins.

mod shared;

use bevy::{asset::RenderAssetUsages, camera::ScalingMode, math::ops, mesh::PrimitiveTopology, prelude::*};
use keshik_content::ContentError;
use keshik_gallop::{Act, GallopPlugin, Horse, Pace, Pose};
use shared::Hints;

/// Where the horse, its outlines and its triangles stand.
const PLACES: [Vec2; 3] = [Vec2::new(-1250.0, -560.0), Vec2::new(0.0, -560.0), Vec2::new(1250.0, -560.0)];

/// Lines that show the outlines, or with `true` the triangles.
#[derive(Component)]
struct Lines(bool);

fn main() -> Result<AppExit, ContentError> {
    Ok(shared::app("Vector horse")?
        .add_plugins(GallopPlugin)
        .insert_resource(ClearColor(Color::srgb_u8(0xd9, 0xc9, 0x8c)))
        .add_systems(Startup, spawn)
        .add_systems(Update, (ride, zoom, trace))
        .run())
}

fn spawn(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    commands.spawn((Horse::default(), Transform::from_translation(PLACES[0].extend(0.0))));
    for (place, triangles, ink) in
        [(PLACES[1], false, Color::BLACK), (PLACES[2], true, Color::srgb(0.1, 0.35, 0.7))]
    {
        // Outlines have y down.
        let transform = Transform::from_translation(place.extend(0.0)).with_scale(Vec3::new(1.0, -1.0, 1.0));
        commands.spawn((
            Lines(triangles),
            Mesh2d(meshes.add(line_list(vec![Vec3::ZERO; 2]))),
            MeshMaterial2d(materials.add(ink)),
            transform,
        ));
    }
}

fn line_list(ends: Vec<Vec3>) -> Mesh {
    Mesh::new(PrimitiveTopology::LineList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, ends)
}

fn ride(
    keys: Res<ButtonInput<KeyCode>>,
    mut horse: Single<&mut Horse>,
    mut time: ResMut<Time<Virtual>>,
    mut hints: Single<&mut Text, With<Hints>>,
    mut ridden: Local<bool>,
) {
    let (axis, now) =
        (|less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less)), time.elapsed_secs());
    let reins =
        Vec2::new(axis(KeyCode::ArrowLeft, KeyCode::ArrowRight), axis(KeyCode::ArrowDown, KeyCode::ArrowUp));
    *ridden |= reins != Vec2::ZERO;
    let by_itself =
        Vec2::from_angle(ops::powf(ops::sin(now * 0.3), 9.0) * 3.0) * (2300.0 + 1700.0 * ops::cos(now * 0.5));
    let wanted = if *ridden { reins.normalize_or_zero() * 3800.0 } else { by_itself };
    horse.velocity = horse.velocity.move_towards(wanted, 2600.0 * time.delta_secs());
    horse.act = if keys.pressed(KeyCode::Space) { Act::Rear } else { Act::Go };
    // He shoots ahead, and then over the tail.
    (horse.aim, horse.draw) =
        (Some(Vec2::new(ops::cos(now * 0.5).signum(), 0.2).normalize()), (now % 1.5).min(1.0));
    time.set_relative_speed(if keys.pressed(KeyCode::Tab) { 0.1 } else { 1.0 });
    hints.0 = format!(
        "Arrows: ride ({:?})\nSpace: rear\nHold Tab: slow motion\n1, 2, 3: look closely, and 0: see all",
        Pace::at(horse.velocity.length())
    );
}

fn zoom(
    keys: Res<ButtonInput<KeyCode>>,
    camera: Single<(&mut Projection, &mut Transform)>,
    mut close: Local<Option<usize>>,
) {
    if let Some(digit) = [KeyCode::Digit0, KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3]
        .iter()
        .position(|key| keys.pressed(*key))
    {
        *close = digit.checked_sub(1);
    }
    let (mut projection, mut transform) = camera.into_inner();
    let scaling_mode =
        ScalingMode::AutoMin { min_width: if close.is_some() { 1400.0 } else { 3900.0 }, min_height: 1250.0 };
    *projection = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() }.into();
    transform.translation =
        close.map_or(Vec3::Y * 100.0, |place| (PLACES[place] + Vec2::Y * 520.0).extend(0.0));
}

fn trace(
    horse: Single<(&Horse, &Pose)>,
    lines: Query<(&Lines, &Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let outlines = horse.0.outlines(horse.1);
    for (Lines(triangles), mesh) in lines {
        let rings = outlines.iter().flat_map(|shape| {
            if *triangles {
                shape.triangles(|corner| corner).into_iter().map(Vec::from).collect()
            } else {
                vec![shape.outline.clone()]
            }
        });
        let ends = rings
            .flat_map(|ring| (1..=ring.len() * 2).map(move |end| ring[end / 2 % ring.len()].extend(0.0)));
        meshes.insert(mesh, line_list(ends.collect()))?;
    }
    Ok(())
}
