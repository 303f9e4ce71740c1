//! `keshik shot gaits`: a contact sheet of the horse.

use std::f32::consts::PI;

use bevy::{camera::ScalingMode, prelude::*};
use keshik_gallop::{Act, GallopPlugin, Horse, Pose, Species, Weapon};

const COLUMNS: u8 = 8;
const CELL: Vec2 = Vec2::new(1330.0, 1180.0);

pub(super) fn show(app: &mut App) {
    app.add_plugins(GallopPlugin)
        .insert_resource(ClearColor(Color::srgb_u8(0xd9, 0xc9, 0x8c)))
        .add_systems(Startup, lay_out);
}

/// A stride of each gait, the turn, and then the other moves and mounts.
fn horse(row: u8, column: u8) -> (Horse, f32) {
    let (mut horse, phase) = (Horse::default(), f32::from(column) / f32::from(COLUMNS));
    horse.velocity = Vec2::X * [650.0, 1400.0, 3600.0, 2500.0, 3600.0][usize::from(row)];
    match (row, column) {
        (2, _) => {
            (horse.aim, horse.draw) = (
                Some(Vec2::new(if column < 4 { 1.0 } else { -1.0 }, 0.15).normalize()),
                f32::from(column % 4) / 3.0,
            )
        }
        (3, _) => horse.velocity = horse.velocity.rotate(Vec2::from_angle(-phase * 2.0 * PI)),
        (4, ..3) => {
            (horse.act, horse.velocity) =
                ([Act::Rear, Act::Swim, Act::Fall][usize::from(column)], Vec2::X * 100.0)
        }
        (4, 3..5) => {
            (horse.weapon, horse.aim, horse.draw) =
                ([Weapon::Lance, Weapon::Sabre][usize::from(column) - 3], Some(Vec2::X), 0.4)
        }
        (4, _) => {
            let beasts = [
                (Species::Camel, [0xb9, 0x82, 0x46]),
                (Species::Reindeer, [0x86, 0x78, 0x6c]),
                (Species::Yak, [0x4a, 0x36, 0x30]),
            ];
            let (species, [red, green, blue]) = beasts[usize::from(column) - 5];
            (horse.breed.species, horse.breed.coat) = (species, Srgba::rgb_u8(red, green, blue));
        }
        _ => horse.rider = horse.rider.filter(|_| row > 0),
    }
    horse.banner = horse.banner.filter(|_| row > 1);
    (horse, phase)
}

fn lay_out(mut camera: Single<&mut Projection>, mut time: ResMut<Time<Virtual>>, mut commands: Commands) {
    let sheet = CELL * Vec2::new(COLUMNS.into(), 5.0);
    let scaling_mode = ScalingMode::AutoMin { min_width: sheet.x + 200.0, min_height: sheet.y + 100.0 };
    **camera = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() }.into();
    time.pause();
    for (row, column) in (0..5).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let (horse, phase) = horse(row, column);
        let place = Vec2::new(f32::from(column) + 0.5, 4.1 - f32::from(row)) * CELL - sheet / 2.0;
        commands.spawn((
            Pose::settled(&horse, phase),
            horse,
            Transform::from_translation(place.extend(row.into())),
        ));
    }
}
