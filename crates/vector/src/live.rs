//! Art drawn as real lyon shapes, sharp at any size and angle.

use std::sync::Arc;

use bevy::{camera::visibility::VisibilitySystems, prelude::*, transform::TransformSystems};
use bevy_prototype_lyon::prelude::*;

use crate::Art;

/// Shows one frame of some art, with its hot spot on the entity and one world unit to the art's unit.
/// Every frame is tessellated once, so changing `frame` costs nothing. It takes up to 0.1 of depth.
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility)]
pub struct LiveArt {
    /// What to draw.
    pub art: Arc<Art>,
    /// Which frame. Past the last it wraps round.
    pub frame: usize,
    /// Multiplies every colour.
    pub tint: Color,
}

impl LiveArt {
    /// The first frame, in its own colours.
    pub fn new(art: Arc<Art>) -> Self {
        Self { art, frame: 0, tint: Color::WHITE }
    }
}

/// What the entity's children were made from.
#[derive(Component)]
struct Built {
    art: Arc<Art>,
    material: Handle<ColorMaterial>,
}

/// The frame that a child shape belongs to.
#[derive(Component)]
struct InFrame(usize);

/// The systems in `PostUpdate` that read each [`LiveArt`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LiveArtSystems;

/// Keeps the shapes of each [`LiveArt`] up to date.
pub struct LiveArtPlugin;

impl Plugin for LiveArtPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<ShapePlugin>() {
            app.add_plugins(ShapePlugin);
        }
        let early =
            LiveArtSystems.before(TransformSystems::Propagate).before(VisibilitySystems::VisibilityPropagate);
        app.configure_sets(PostUpdate, early)
            .add_systems(PostUpdate, (build, show).chain().in_set(LiveArtSystems));
    }
}

fn build(
    figures: Query<(Entity, &LiveArt, Option<&Built>, Option<&Children>), Changed<LiveArt>>,
    shapes: Query<Entity, With<InFrame>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    for (entity, live, built, children) in &figures {
        if built.is_some_and(|built| Arc::ptr_eq(&built.art, &live.art)) {
            continue;
        }
        let material = materials.add(ColorMaterial::default());
        shapes.iter_many(children.into_iter().flatten()).for_each(|shape| commands.entity(shape).despawn());
        commands.entity(entity).insert(Built { art: live.art.clone(), material: material.clone() });
        for (frame, outlines) in live.art.frames().iter().enumerate() {
            for (index, outline) in outlines.iter().enumerate() {
                let mut shape = Shape::default();
                shape.path = outline.path(|corner| (corner - live.art.hot_spot()) * Vec2::new(1.0, -1.0));
                shape.fill = Some(Fill { options: outline.fill_options(), color: outline.colour.into() });
                let depth = Transform::from_xyz(0.0, 0.0, 0.1 * index as f32 / outlines.len() as f32);
                commands.spawn((
                    shape,
                    MeshMaterial2d(material.clone()),
                    depth,
                    InFrame(frame),
                    ChildOf(entity),
                ));
            }
        }
    }
}

fn show(
    figures: Query<(&LiveArt, &Built, &Children), Changed<LiveArt>>,
    mut shapes: Query<(&InFrame, &mut Visibility)>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (live, built, children) in &figures {
        let mut shapes = shapes.iter_many_mut(children);
        while let Some((frame, mut visibility)) = shapes.fetch_next() {
            let shown = frame.0 == live.frame % live.art.frames().len();
            visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
        }
        if materials.get(&built.material).is_some_and(|material| material.color != live.tint)
            && let Some(mut material) = materials.get_mut(&built.material)
        {
            material.color = live.tint;
        }
    }
}
