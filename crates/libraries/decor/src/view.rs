//! Lays out the built-in steppe, and fills each layer with what the camera sees.

use bevy::{asset::load_embedded_asset, prelude::*};
use keshik_blitter::{Quad, Quads, Standing, Tile};
use keshik_shared::{CameraShift, CameraShiftSystems, SeededRng};

use crate::{Decor, Scatter, gust};

#[derive(Component)]
struct Ground;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (lay_out, (cover, draw)).chain().after(CameraShiftSystems).before(TransformSystems::Propagate),
    );
}

fn lay_out(
    decors: Query<(Entity, &Decor), Changed<Decor>>,
    assets: Res<AssetServer>,
    mut commands: Commands,
) {
    for (entity, &Decor { ground, scale }) in &decors {
        let blot = |name, height: f32, colour| Scatter {
            colour,
            spacing: height * scale,
            ..Scatter::new(name, load_embedded_asset!(&*assets, "art/blot.png"), height * scale)
        };
        let grass = Scatter {
            frames: 12,
            spacing: 44.0 * scale,
            density: 0.5,
            sway: 0.35,
            ..Scatter::new("grass", load_embedded_asset!(&*assets, "art/grass.png"), 24.0 * scale)
        };
        let trees = Scatter {
            frames: 6,
            spacing: 190.0 * scale,
            density: 0.2,
            sway: 0.03,
            ..Scatter::new("tree", load_embedded_asset!(&*assets, "art/trees.png"), 170.0 * scale)
        };
        let z = |z| Transform::from_xyz(0.0, 0.0, z);
        commands.entity(entity).despawn_children().insert(children![
            (Ground, Sprite::from_color(ground, Vec2::ONE), z(-30.0)),
            (blot("meadow", 420.0, Color::srgba(0.45, 0.58, 0.3, 0.4)), z(-20.0)),
            (grass, z(-10.0)),
            (trees, Standing),
            (
                Scatter {
                    parallax: 1.6,
                    density: 0.15,
                    ..blot("cloud", 520.0, Color::WHITE.with_alpha(0.3))
                },
                z(95.0)
            ),
        ]);
    }
}

fn cover(shift: Res<CameraShift>, mut grounds: Query<&mut Transform, With<Ground>>) {
    for mut transform in &mut grounds {
        transform.translation = shift.rect().center().extend(transform.translation.z);
        transform.scale = Vec2::splat(shift.size().length()).extend(1.0);
    }
}

fn draw(
    mut layers: Query<(&Scatter, &mut Quads)>,
    (shift, rng, time): (Res<CameraShift>, Res<SeededRng>, Res<Time>),
    images: Res<Assets<Image>>,
) {
    for (layer, mut quads) in &mut layers {
        quads.clear();
        let Some(size) =
            images.get(&layer.image).map(|image| image.size() / UVec2::new(layer.frames.max(1), 1))
        else {
            continue;
        };
        let (tiles, carried) =
            (Tile::from_grid(size, layer.frames.max(1), 1), shift.rect().center() * (1.0 - layer.parallax));
        let reach = layer.height * 1.2 * (size.x as f32 / size.y as f32).max(1.0);
        (quads.image, quads.tint) = (layer.image.clone(), layer.colour);
        for prop in layer
            .props(&rng, Rect::from_center_size(shift.rect().center() - carried, shift.size()).inflate(reach))
        {
            let tile = Tile { anchor: size.as_vec2() * Vec2::new(0.5, 1.0), ..tiles[prop.frame as usize] };
            let scale = Vec2::new(if prop.mirrored { -1.0 } else { 1.0 }, 1.0) * prop.height / size.y as f32;
            let lean = -layer.sway * gust(prop.place.as_dvec2(), time.elapsed_secs_f64());
            quads.push(
                Quad::new(tile, prop.place + carried, Mat2::from_scale_angle(scale, lean)),
                -prop.place.y,
            );
        }
    }
}
