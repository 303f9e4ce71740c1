//! Art drawn as real lyon shapes, sharp at any size and angle.

use std::sync::Arc;

use bevy::{
    camera::visibility::VisibilitySystems, platform::collections::HashMap, prelude::*,
    transform::TransformSystems,
};
use bevy_prototype_lyon::prelude::*;

use crate::{Art, Morph};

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

/// Beside a [`LiveArt`], shows the outlines between its `frame` and another.
#[derive(Component, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Playhead {
    /// The frame that it is on its way to.
    pub next: usize,
    /// How far it has come, from 0 to 1.
    pub share: f32,
    /// Above 0, it plays by itself at this many frames a second, through all the frames but the last, which stands.
    pub rate: f32,
}

impl Playhead {
    /// One that plays at this many frames a second.
    pub fn playing(rate: f32) -> Self {
        Self { rate, ..default() }
    }
}

/// The ways between frames that have been found, and the shapes that show the latest in-between.
#[derive(Component, Default)]
struct Between {
    ways: HashMap<(usize, usize), Morph>,
    shapes: Vec<Entity>,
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
        if app.is_plugin_added::<Self>() {
            return;
        }
        if !app.is_plugin_added::<ShapePlugin>() {
            app.add_plugins(ShapePlugin);
        }
        let early = LiveArtSystems
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate)
            .before(bevy_prototype_lyon::plugin::BuildShapes);
        app.configure_sets(PostUpdate, early)
            .add_systems(PostUpdate, (play, build, show, morph).chain().in_set(LiveArtSystems));
    }

    fn is_unique(&self) -> bool {
        false
    }
}

fn lyon_shape(outline: &crate::Outline, art: &Art) -> Shape {
    let mut shape = Shape::default();
    shape.path = outline.path(|corner| (corner - art.hot_spot()) * Vec2::new(1.0, -1.0));
    shape.fill = Some(Fill { options: outline.fill_options(), color: outline.colour.into() });
    shape
}

fn play(mut figures: Query<(&mut LiveArt, &mut Playhead)>, time: Res<Time>) {
    for (mut live, mut playhead) in figures.iter_mut().filter(|(_, playhead)| playhead.rate > 0.0) {
        let (moving, along) = (
            live.art.frames().len().saturating_sub(1).max(1),
            playhead.share + playhead.rate * time.delta_secs(),
        );
        live.frame = (live.frame + along as usize) % moving;
        (playhead.next, playhead.share) = ((live.frame + 1) % moving, along.fract());
    }
}

fn morph(
    mut figures: Query<
        (Entity, &LiveArt, &Playhead, &Built, &mut Between),
        Or<(Changed<LiveArt>, Changed<Playhead>)>,
    >,
    mut commands: Commands,
) {
    for (entity, live, playhead, built, mut between) in &mut figures {
        let (frames, Between { ways, shapes }) = (live.art.frames(), &mut *between);
        let (from, to) = (live.frame % frames.len(), playhead.next % frames.len());
        let outlines = ways
            .entry((from, to))
            .or_insert_with(|| Morph::new(&frames[from], &frames[to]))
            .at(playhead.share);
        shapes.drain(outlines.len().min(shapes.len())..).for_each(|spare| commands.entity(spare).despawn());
        // No frame has this number, so `show` leaves them be.
        shapes.resize_with(outlines.len(), || {
            commands
                .spawn((InFrame(usize::MAX), MeshMaterial2d(built.material.clone()), ChildOf(entity)))
                .id()
        });
        for (index, (shape, outline)) in shapes.iter().zip(&outlines).enumerate() {
            commands.entity(*shape).insert((
                lyon_shape(outline, &live.art),
                Transform::from_xyz(0.0, 0.0, 0.1 * index as f32 / outlines.len() as f32),
            ));
        }
    }
}

fn build(
    figures: Query<(Entity, &LiveArt, Option<&Built>, Option<&Children>, Has<Playhead>), Changed<LiveArt>>,
    shapes: Query<Entity, With<InFrame>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    for (entity, live, built, children, morphs) in &figures {
        if built.is_some_and(|built| Arc::ptr_eq(&built.art, &live.art)) {
            continue;
        }
        let material = materials.add(ColorMaterial::default());
        shapes.iter_many(children.into_iter().flatten()).for_each(|shape| commands.entity(shape).despawn());
        commands
            .entity(entity)
            .insert(Built { art: live.art.clone(), material: material.clone() })
            .insert(Between::default());
        for (frame, outlines) in live.art.frames().iter().enumerate().filter(|_| !morphs) {
            for (index, outline) in outlines.iter().enumerate() {
                let shape = lyon_shape(outline, &live.art);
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
            let shown = [live.frame % live.art.frames().len(), usize::MAX].contains(&frame.0);
            visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
        }
        if materials.get(&built.material).is_some_and(|material| material.color != live.tint)
            && let Some(mut material) = materials.get_mut(&built.material)
        {
            material.color = live.tint;
        }
    }
}
