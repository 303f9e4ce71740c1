//! The canvas: each shape as a lyon shape, the frames before and after as onion skin, and the reference.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_prototype_lyon::prelude::*;
use keshik_vector::Outline;

use crate::{Document, docks::FREE, reference::Reference, sketch::bounds, viewport::Viewport};

/// The opacity of the art over a reference, and the tints of the frames before and after.
const OVER_REFERENCE: f32 = 0.72;
const ONION: [Color; 2] = [Color::srgba(1.6, 0.5, 0.5, 0.1), Color::srgba(0.4, 0.8, 2.0, 0.1)];

/// The parent of all that is drawn in the art's own units.
#[derive(Component)]
struct Canvas([Handle<ColorMaterial>; 3]);

/// The sprite that shows the reference.
#[derive(Component)]
struct Underlay;

pub(crate) fn plugin(app: &mut App) {
    let changed = resource_changed::<Document>
        .or_else(resource_changed::<Viewport>)
        .or_else(resource_exists_and_changed::<Reference>);
    app.init_resource::<Viewport>()
        .insert_resource(ClearColor(Color::srgb_u8(0xd9, 0xd2, 0xb4)))
        .add_systems(Startup, stretch)
        .add_systems(Update, (fit, (lay, draw_shapes).run_if(changed)).chain().in_set(crate::Drawing));
}

fn stretch(mut materials: ResMut<Assets<ColorMaterial>>, mut commands: Commands) {
    let tints =
        [Color::WHITE, ONION[0], ONION[1]].map(|color| materials.add(ColorMaterial { color, ..default() }));
    commands.spawn((
        Canvas(tints),
        Transform::default(),
        Visibility::default(),
        children![(Underlay, Sprite::default(), Visibility::Hidden)],
    ));
}

fn fit(
    camera: Single<&Camera, With<Camera2d>>,
    document: Res<Document>,
    reference: Option<Res<Reference>>,
    scale: Res<UiScale>,
    mut viewport: ResMut<Viewport>,
) {
    let Some(window) = camera.logical_viewport_size().filter(|size| size.min_element() >= 1.0) else {
        return;
    };
    if viewport.refit || viewport.window != window || scale.is_changed() {
        let shown = bounds(document.sketch.frames.iter().flatten())
            .into_iter()
            .chain(reference.map(|reference| reference.area()));
        let shown = shown.reduce(|a, b| a.union(b)).unwrap_or(Rect::new(-600.0, -750.0, 600.0, 50.0));
        let free = Rect { min: FREE.min * scale.0, max: window - FREE.max * scale.0 };
        let zoom = ((free.size() / shown.size().max(Vec2::ONE)).min_element() * 0.9).clamp(0.002, 100.0);
        *viewport = Viewport {
            origin: free.center() - shown.center() * zoom,
            zoom,
            refit: false,
            window,
            ..*viewport
        };
    }
}

fn lay(
    canvas: Single<(&Canvas, &mut Transform), Without<Underlay>>,
    underlay: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Underlay>>,
    (document, viewport, reference): (Res<Document>, Res<Viewport>, Option<Res<Reference>>),
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let (canvas, mut transform) = canvas.into_inner();
    let origin = (viewport.origin - viewport.window / 2.0) * Vec2::new(1.0, -1.0);
    transform.set_if_neq(Transform::from_translation(origin.extend(0.0)).with_scale(Vec3::new(
        viewport.zoom,
        viewport.zoom,
        1.0,
    )));
    let (mut sprite, mut transform, mut visibility) = underlay.into_inner();
    if visibility.set_if_neq(if reference.is_some() { Visibility::Inherited } else { Visibility::Hidden })
        && let Some(mut material) = materials.get_mut(&canvas.0[0])
    {
        material.color = Color::WHITE.with_alpha(if reference.is_some() { OVER_REFERENCE } else { 1.0 });
    }
    let Some(reference) = reference else { return };
    let (rect, area) = (Some(reference.cell(document.frame).as_rect()), reference.area());
    *sprite = Sprite { rect, custom_size: Some(area.size()), ..Sprite::from_image(reference.image.clone()) };
    *transform = Transform::from_xyz(area.center().x, -area.center().y, -20.0);
}

/// Keeps an entity for each shape in view. One whose shape has not changed keeps its mesh.
fn draw_shapes(
    canvas: Single<(Entity, &Canvas)>,
    (document, viewport): (Res<Document>, Res<Viewport>),
    mut drawn: Local<HashMap<(usize, usize), (Arc<Outline>, Entity)>>,
    mut depths: Query<&mut Transform>,
    mut commands: Commands,
) {
    let (count, mut stale) = (document.sketch.frames.len(), std::mem::take(&mut *drawn));
    let shown = if viewport.onion { count.min(3) } else { 1 };
    for (layer, step) in [0, count - 1, 1].into_iter().enumerate().take(shown) {
        let shapes = &document.sketch.frames[(document.frame + step) % count];
        for (index, shape) in shapes.iter().enumerate() {
            let (key, depth) = (
                (layer, Arc::as_ptr(shape).addr()),
                Transform::from_xyz(0.0, 0.0, (index as f32 / shapes.len() as f32 - layer as f32) * 5.0),
            );
            let entity = stale.remove(&key).map_or_else(
                || {
                    let mut lyon = Shape::default();
                    lyon.path = shape.path(|corner| corner * Vec2::new(1.0, -1.0));
                    lyon.fill = Some(Fill { options: shape.fill_options(), color: shape.colour.into() });
                    commands
                        .spawn((lyon, MeshMaterial2d(canvas.1.0[layer].clone()), depth, ChildOf(canvas.0)))
                        .id()
                },
                |(_, entity)| entity,
            );
            depths.get_mut(entity).into_iter().for_each(|mut transform| _ = transform.set_if_neq(depth));
            drawn.insert(key, (shape.clone(), entity));
        }
    }
    stale.into_values().for_each(|(_, entity)| commands.entity(entity).despawn());
}
