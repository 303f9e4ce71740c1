//! Tessellates each horse's paths in each frame. They share one mesh, where `ShapePlugin` would make a hundred.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use bevy_prototype_lyon::prelude::{
    Shape,
    tess::{BuffersBuilder, FillTessellator, FillVertex, StrokeTessellator, StrokeVertex, VertexBuffers},
};
use keshik_shared::{CameraShift, SeededRng};

use crate::{FollowTransform, Horse, Pose, horse::SHADOW, strips::strips};

/// The pixels by which a triangle's edge may miss the curve.
const TOLERANCE: f32 = 0.3;

/// The systems in `PostUpdate` that read each [`Horse`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GallopSystems;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (follow, redraw).chain().in_set(GallopSystems).before(bevy::asset::AssetEventSystems),
    );
}

fn follow(mut horses: Query<(&mut Horse, &mut FollowTransform, &Transform)>, time: Res<Time>) {
    for (mut horse, mut follow, transform) in horses.iter_mut().filter(|_| time.delta_secs() > 0.0) {
        let here = transform.translation.xy();
        let step = here - follow.last.replace(here).unwrap_or(here);
        let wanted = step / time.delta_secs() / transform.scale.xy() / Vec2::new(1.0, horse.tilt.max(0.5));
        // A transform that moves on a fixed tick stands still in some frames.
        if wanted.is_finite() {
            horse.velocity.smooth_nudge(&wanted, 14.0, time.delta_secs());
        }
    }
}

fn mesh(shapes: &[Shape], tolerance: f32) -> Mesh {
    let (mut fills, mut strokes) = (FillTessellator::new(), StrokeTessellator::new());
    let (mut all, mut colours) = (VertexBuffers::<[f32; 3], u32>::new(), Vec::new());
    let shadow = shapes.first().filter(|first| first.fill.is_some_and(|fill| fill.color == SHADOW.into()));
    for Rect { min, max } in shadow.into_iter().flat_map(|shadow| strips(&shadow.path, tolerance * 2.0)) {
        all.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| all.vertices.len() as u32 + corner));
        all.vertices.extend([
            [min.x, min.y, 0.0],
            [max.x, min.y, 0.0],
            [max.x, max.y, 0.0],
            [min.x, max.y, 0.0],
        ]);
    }
    colours.resize(all.vertices.len(), LinearRgba::from(SHADOW).to_f32_array());
    for shape in &shapes[usize::from(shadow.is_some())..] {
        // A path that lyon refuses adds no triangles, and the rest of the horse is still drawn.
        if let Some(fill) = shape.fill {
            let mut out =
                BuffersBuilder::new(&mut all, |vertex: FillVertex| vertex.position().extend(0.0).to_array());
            _ = fills.tessellate_path(&shape.path, &fill.options.with_tolerance(tolerance), &mut out);
            colours.resize(all.vertices.len(), fill.color.to_linear().to_f32_array());
        }
        if let Some(stroke) = shape.stroke {
            let mut out = BuffersBuilder::new(&mut all, |vertex: StrokeVertex| {
                vertex.position().extend(0.0).to_array()
            });
            _ = strokes.tessellate_path(&shape.path, &stroke.options.with_tolerance(tolerance), &mut out);
            colours.resize(all.vertices.len(), stroke.color.to_linear().to_f32_array());
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, all.vertices)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(all.indices))
}

fn redraw(
    mut horses: Query<(Entity, Ref<Horse>, &mut Pose, &Visibility, &GlobalTransform, Option<&Mesh2d>)>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
    (time, shift, rng): (Res<Time>, Res<CameraShift>, Res<SeededRng>),
    mut born: Local<i64>,
    mut commands: Commands,
) -> Result {
    for (entity, horse, mut pose, visibility, transform, drawn) in &mut horses {
        if visibility == Visibility::Hidden {
            continue;
        }
        pose.advance(&horse, time.delta_secs());
        let tolerance = (TOLERANCE * shift.pixel() / transform.scale().x.abs()).clamp(0.05, 8.0);
        match drawn {
            Some(drawn) if time.delta_secs() > 0.0 || horse.is_changed() => {
                meshes.insert(drawn, mesh(&horse.shapes(&pose), tolerance))?
            }
            Some(_) => {}
            None => {
                // A herd does not gallop in step.
                *born += 1;
                pose.start_at(rng.fixed("strides").keyed(*born).unit());
                let paint = MeshMaterial2d(materials.add(ColorMaterial::default()));
                commands.entity(entity).try_insert((
                    Mesh2d(meshes.add(mesh(&horse.shapes(&pose), tolerance))),
                    paint,
                    NoFrustumCulling,
                ));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    #[test]
    fn its_curves_are_cut_finer_as_it_grows() {
        let horse = Horse::default();
        let shapes = horse.shapes(&Pose::settled(&horse, 0.3));
        assert!(shapes.iter().any(|shape| shape.stroke.is_some()));
        assert!(mesh(&shapes, 0.1).count_vertices() * 2 > mesh(&shapes, 4.0).count_vertices() * 3);
    }

    #[test]
    fn it_takes_its_velocity_from_its_transform() {
        let (mut world, mut time) = (World::new(), Time::<()>::default());
        time.advance_by(std::time::Duration::from_millis(100));
        world.insert_resource(time);
        let horse = world.spawn((FollowTransform::default(), Transform::from_scale(Vec3::splat(0.1)))).id();
        for _ in 0..20 {
            world.get_mut::<Transform>(horse).unwrap().translation.x -= 20.0;
            world.run_system_once(follow).unwrap();
        }
        assert!(world.get::<Horse>(horse).unwrap().velocity.abs_diff_eq(Vec2::NEG_X * 2000.0, 1.0));
    }
}
