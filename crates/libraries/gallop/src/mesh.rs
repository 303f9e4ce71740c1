//! Fills one mesh for each horse, in each frame.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use keshik_vector::Outline;

use crate::{Horse, Pose};

const SHADOW: Srgba = Srgba::new(0.12, 0.13, 0.1, 0.36);
const INK: Srgba = Srgba::rgb(0.11, 0.1, 0.11);

/// The systems in `PostUpdate` that read each [`Horse`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GallopSystems;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, redraw.in_set(GallopSystems).before(bevy::asset::AssetEventSystems));
}

#[derive(Default)]
struct Triangles {
    positions: Vec<[f32; 3]>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl Triangles {
    fn fan(&mut self, colour: LinearRgba, corners: impl Iterator<Item = Vec2>) {
        let first = self.positions.len() as u32;
        self.positions.extend(corners.map(|corner| [corner.x, corner.y, 0.0]));
        self.colours.resize(self.positions.len(), colour.to_f32_array());
        self.indices
            .extend((first + 2..self.positions.len() as u32).flat_map(|corner| [first, corner - 1, corner]));
    }
}

/// The corners of a convex shape, moved outwards.
fn widened(corners: &[Vec2], by: f32) -> impl Iterator<Item = Vec2> {
    let outward = |from: Vec2, to: Vec2| (from - to).perp().normalize_or_zero();
    (0..corners.len()).map(move |index| {
        let [before, here, after] =
            [corners.len() - 1, 0, 1].map(|step| corners[(index + step) % corners.len()]);
        here + (outward(before, here) + outward(here, after)).normalize_or_zero() * by
    })
}

fn mesh(horse: &Horse, pose: &Pose) -> Mesh {
    let mut all = Triangles::default();
    if let Some(sun) = horse.sun.filter(|_| pose.swim < 0.5) {
        // The pieces overlap, so lyon fills their union.
        let mut shadow = Outline::new(
            SHADOW,
            Vec::new(),
            horse.paint(pose, Some(sun)).pieces().map(|(_, corners)| corners.to_vec()).collect(),
        );
        shadow.nonzero = true;
        let colour = SHADOW.into();
        for triangle in shadow.triangles(|corner| corner) {
            all.fan(colour, triangle.into_iter());
        }
    }
    let canvas = horse.paint(pose, None);
    let halos = [(INK.into(), horse.halo * 1.7), (LinearRgba::WHITE, horse.halo)];
    for (colour, width) in halos.into_iter().filter(|_| horse.halo > 0.0) {
        canvas
            .pieces()
            .filter(|(piece, _)| piece.bold)
            .for_each(|(_, corners)| all.fan(colour, widened(corners, width)));
    }
    for (piece, corners) in canvas.pieces().filter(|(piece, _)| piece.colour.alpha > 0.0) {
        let tinted = Srgba::from_vec4(piece.colour.to_vec4() * horse.tint.to_vec4());
        all.fan(tinted.into(), corners.iter().copied());
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, all.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, all.colours)
        .with_inserted_indices(Indices::U32(all.indices))
}

fn redraw(
    mut horses: Query<(Entity, Ref<Horse>, &mut Pose, &Visibility, Option<&Mesh2d>)>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
    time: Res<Time>,
    mut commands: Commands,
) -> Result {
    for (entity, horse, mut pose, _, drawn) in
        horses.iter_mut().filter(|(.., visibility, _)| *visibility != Visibility::Hidden)
    {
        pose.advance(&horse, time.delta_secs());
        match drawn {
            Some(drawn) if time.delta_secs() > 0.0 || horse.is_changed() => {
                meshes.insert(drawn, mesh(&horse, &pose))?
            }
            Some(_) => {}
            None => {
                let paint = MeshMaterial2d(materials.add(ColorMaterial::default()));
                commands.entity(entity).try_insert((
                    Mesh2d(meshes.add(mesh(&horse, &pose))),
                    paint,
                    NoFrustumCulling,
                ));
            }
        }
    }
    Ok(())
}
