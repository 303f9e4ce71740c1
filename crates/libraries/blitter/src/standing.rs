//! Sorts entities and the quads of any number of layers together, by how low on the screen each stands.
//!
//! The ground is cut across at each entity's feet, and a layer is drawn in slices, one between each two cuts.

use std::ops::Range;

use bevy::prelude::*;

use crate::{Quads, YUp};

/// Several layers are also cut at even steps, this many across the view, so that they sort among each other.
const EVEN_CUTS: u16 = 120;

/// Whatever has this is in front of those that stand higher on the screen.
///
/// On a layer of [`Quads`], each quad stands at its position, and its own depth is ignored. On a sprite, a horse or any
/// other entity with no parent, the feet are at the translation, whose z the plugin sets within [`Standing::Z`].
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component, Default)]
#[require(Transform)]
pub struct Standing;

impl Standing {
    /// The z that they share. Keep the ground below it, and the sky above.
    pub const Z: Range<f32> = 10.0..90.0;
}

/// The y of each cut, from the top of the screen down.
#[derive(Resource, Debug, Default)]
pub(crate) struct Cuts(Vec<f32>);

impl Cuts {
    /// The z of the slice that ends at a cut, or with half added, of what stands on it.
    fn z(&self, cut: f32) -> f32 {
        Standing::Z.start.lerp(Standing::Z.end, cut / (self.0.len() + 1) as f32)
    }
}

pub(crate) fn place_entities(
    mut entities: Query<&mut Transform, (With<Standing>, Without<Quads>)>,
    layers: Query<(), (With<Standing>, With<Quads>)>,
    cameras: Query<(&Camera, &Projection, &GlobalTransform), With<Camera2d>>,
    mut cuts: ResMut<Cuts>,
) {
    cuts.0.clear();
    cuts.0.extend(entities.iter().map(|transform| transform.translation.y));
    if layers.count() > 1
        && let Some((_, Projection::Orthographic(projection), eye)) =
            cameras.iter().min_by_key(|(camera, ..)| camera.order)
    {
        let height = projection.area.height() * eye.scale().y * 1.3;
        // They keep to fixed places, so that nothing changes its order as the camera moves.
        let step = (height / f32::from(EVEN_CUTS)).log2().ceil().exp2();
        let first = ((eye.translation().y - height / 2.0) / step).floor();
        cuts.0.extend((0..=EVEN_CUTS).map(|cut| (first + f32::from(cut)) * step));
    }
    cuts.0.sort_unstable_by(|a, b| b.total_cmp(a));
    for mut transform in &mut entities {
        let z = cuts.z(cuts.0.partition_point(|y| *y > transform.translation.y) as f32 + 0.5);
        transform.reborrow().map_unchanged(|transform| &mut transform.translation.z).set_if_neq(z);
    }
}

/// Gives each quad the depth of its feet.
pub(crate) fn rank_quads(mut layers: Query<(&mut Quads, Has<YUp>), (With<Standing>, Changed<Quads>)>) {
    layers.iter_mut().for_each(|(mut layer, y_up)| layer.rank_by_y(if y_up { -1.0 } else { 1.0 }));
}

pub(crate) fn slice(
    mut layers: Query<(&mut Quads, &GlobalTransform, Has<YUp>, Has<Standing>)>,
    cuts: Res<Cuts>,
) {
    for (mut layer, transform, y_up, standing) in &mut layers {
        let (layer, mut from) = (layer.bypass_change_detection(), 0);
        layer.slices.clear();
        for (index, cut) in cuts.0.iter().chain([&f32::NEG_INFINITY]).enumerate().filter(|_| standing) {
            let y = |point: Vec2| {
                transform.transform_point(Vec3::new(point.x, if y_up { point.y } else { -point.y }, 0.0)).y
            };
            let to = layer.back_to_front().0.partition_point(|pose| y(pose.position) > *cut) as u32;
            if to > from {
                layer.slices.push((cuts.z(index as f32), from..to));
                from = to;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{BlitterPlugin, Quad};

    #[test]
    fn an_entity_is_drawn_after_the_quads_above_it_and_before_those_below() {
        let (mut app, mut quads) = (App::new(), Quads::new(default()));
        for y in [-5.0, 30.0, 10.0] {
            quads.push(Quad::new(default(), Vec2::Y * y, Mat2::IDENTITY), 0.0);
        }
        let layer = app.add_plugins(BlitterPlugin).world_mut().spawn((quads, Standing, YUp)).id();
        let hero = app.world_mut().spawn(Standing).id();
        app.update();
        let (z, slices) = (
            app.world().get::<Transform>(hero).unwrap().translation.z,
            &app.world().get::<Quads>(layer).unwrap().slices,
        );
        assert_eq!(
            slices.iter().map(|(own, range)| (*own < z, range.clone())).collect::<Vec<_>>(),
            [(true, 0..2), (false, 2..3)]
        );
    }
}
