//! The picture behind every screen outside a run: a rider galloping against the setting sun.

use std::f32::consts::TAU;

use bevy::{asset::RenderAssetUsages, math::ops, mesh::PrimitiveTopology, prelude::*};
use bevy_prototype_lyon::prelude::*;
use keshik_battlefield::LiveRider;
use keshik_riding::HorseRules;
use keshik_run::{Aim, Body, HashRng, Hero, Stride};
use keshik_shared::CameraShift;
use keshik_stage::{Placement, PoseCache, Stage, StageLayer};

use crate::Screen;

/// The sky from the top of the view down to the horizon.
const SKY: [(f32, Color); 6] = [
    (4000.0, Color::srgb_u8(0x14, 0x16, 0x38)),
    (440.0, Color::srgb_u8(0x1f, 0x22, 0x4e)),
    (200.0, Color::srgb_u8(0x5b, 0x35, 0x66)),
    (20.0, Color::srgb_u8(0xc4, 0x55, 0x55)),
    (-120.0, Color::srgb_u8(0xf5, 0x9a, 0x52)),
    (-330.0, Color::srgb_u8(0xff, 0xd8, 0x8a)),
];
/// Each ridge's height, roughness, speed in units a second, and colour, from far to near.
const RIDGES: [(f32, f32, f32, Color); 4] = [
    (-175.0, 42.0, 12.0, Color::srgb_u8(0xc0, 0x5e, 0x58)),
    (-235.0, 24.0, 45.0, Color::srgb_u8(0x85, 0x3c, 0x50)),
    (-285.0, 10.0, 170.0, Color::srgb_u8(0x4e, 0x27, 0x3f)),
    (-GROUND, 0.0, 0.0, Color::srgb_u8(0x1d, 0x15, 0x22)),
];
/// The units after which a ridge repeats.
const PERIOD: f32 = 3000.0;
/// How far below the middle of the view the horse runs.
const GROUND: f32 = 335.0;
const RIDER_X: f32 = -270.0;
const RIDER_SIZE: f32 = 3.7;
/// Units a tick, at the horse's own scale.
const PACE: f32 = 9.0;

#[derive(Component)]
struct Backdrop;

#[derive(Component)]
struct Ridge {
    speed: f32,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, paint).add_systems(Update, (is_in_view.pipe(show), gallop.run_if(is_in_view)));
}

fn paint(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    let corners = SKY.iter().flat_map(|&(y, colour)| {
        [-1.0, 1.0].map(|side| ([side * 2.0 * PERIOD, y, 0.0], colour.to_linear().to_f32_array()))
    });
    let (positions, colours): (Vec<_>, Vec<_>) = corners.unzip();
    let sky = Mesh::new(PrimitiveTopology::TriangleStrip, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
    let mut backdrop = commands.spawn((
        Backdrop,
        Mesh2d(meshes.add(sky)),
        MeshMaterial2d(materials.add(ColorMaterial::default())),
    ));

    for (radius, opacity) in [(290.0, 0.05), (245.0, 0.1), (205.0, 0.95)] {
        let sun = ShapeBuilder::with(&shapes::Circle { radius, center: Vec2::new(RIDER_X, -130.0) });
        backdrop.with_child((
            sun.fill(Color::srgba(1.0, 0.9, 0.62, opacity)).build(),
            Transform::from_xyz(0.0, 0.0, opacity),
        ));
    }
    for (depth, (height, roughness, speed, colour)) in (2u8..).zip(RIDGES) {
        let crest = (-400..=400).map(|step: i16| {
            let x = f32::from(step) * PERIOD / 200.0;
            let wave = |(cycles, share): (f32, f32)| {
                share * ops::sin(x / PERIOD * TAU * cycles + f32::from(depth) * cycles)
            };
            Vec2::new(
                x,
                height
                    + roughness
                        * [(3.0, 1.0), (7.0, 0.5), (16.0, 0.22), (37.0, 0.08)].map(wave).iter().sum::<f32>(),
            )
        });
        let points =
            crest.chain([Vec2::new(2.0 * PERIOD, -4000.0), Vec2::new(-2.0 * PERIOD, -4000.0)]).collect();
        let ridge = ShapeBuilder::with(&shapes::Polygon { points, closed: true }).fill(colour).build();
        backdrop.with_child((Ridge { speed }, ridge, Transform::from_xyz(0.0, 0.0, depth.into())));
    }
}

fn is_in_view(heroes: Query<(), With<Hero>>, screen: Res<State<Screen>>) -> bool {
    heroes.is_empty() && !matches!(**screen, Screen::Town | Screen::Cards)
}

/// How far the picture moves to clear a phone's menu: up in a tall view, and to the left in a wide one.
fn aside(view: &CameraShift) -> Vec2 {
    let Vec2 { x: width, y: height } = view.size();
    Vec2::new(((height * 1.8 - width) * 1.6).clamp(-340.0, 0.0), (width - height).min(0.0) * 0.25)
}

fn show(
    In(in_view): In<bool>,
    view: Res<CameraShift>,
    mut dusks: Query<(&mut Visibility, &mut Transform), With<Backdrop>>,
) {
    for (mut backdrop, mut transform) in &mut dusks {
        transform.set_if_neq(Transform::from_xyz(aside(&view).x, -aside(&view).y, 0.0));
        backdrop.set_if_neq(if in_view { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn gallop(
    time: Res<Time>,
    horse_rules: Res<HorseRules>,
    view: Res<CameraShift>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
    mut rider: ResMut<LiveRider>,
    mut ridges: Query<(&Ridge, &mut Transform)>,
) {
    let seconds = time.elapsed_secs_wrapped();
    for (ridge, mut transform) in &mut ridges {
        transform.translation.x = -(seconds * ridge.speed % PERIOD);
    }
    let covered = seconds * keshik_run::TICKS_PER_SECOND * PACE;
    let mut body = Body::default();
    body.velocity = Vec2::X * PACE;
    let mut gait = Stride::new((covered / horse_rules.stride).fract());
    gait.follow(&body, horse_rules.stride);
    // He shoots ahead, and then turns to shoot over the tail.
    let way = if seconds % 8.0 < 4.0 { Vec2::new(1.0, -0.3) } else { Vec2::new(-1.0, -0.2) };
    let aim = Aim { direction: Some(way.normalize()), draw: (seconds % 2.0).min(1.0) };
    let on_ground = |x: f32| Placement::at(view.centre() + (Vec2::new(x, GROUND) + aside(&view)).as_dvec2());
    rider.show(
        Placement { scale: Vec2::splat(RIDER_SIZE), tint: Srgba::rgb(0.62, 0.5, 0.58), ..on_ground(RIDER_X) },
        body,
        gait,
        aim,
    );

    stage.light = Color::WHITE;
    let (grass, mut dice) = (cache.figure("grass"), HashRng::default());
    for _ in 0..260 {
        let x = (dice.unit() * 2.0 * PERIOD - covered * RIDER_SIZE * 0.68).rem_euclid(2.0 * PERIOD) - PERIOD;
        let at = Placement {
            scale: Vec2::splat(dice.within(0.7..1.9)),
            angle: -0.2,
            tint: Srgba::rgb(0.17, 0.11, 0.3),
            ..on_ground(x)
        };
        stage.draw(StageLayer::Air, grass.pose(dice.below(7)), &Placement { lift: Vec2::Y * 4.0, ..at });
    }
}
