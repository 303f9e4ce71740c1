//! The camera shift: the one source of the view's place in the world.

use bevy::{camera::CameraUpdateSystems, math::DVec2, prelude::*, transform::helper::TransformHelper};

/// Names the camera that the [`CameraShift`] follows. Without one, it follows the active `Camera2d` that draws first.
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component)]
pub struct ShiftCamera;

/// Where the view is, and how much of the world it holds.
///
/// Its places have y pointing down, as a screen and the blitter do. [`rect`](Self::rect) is in Bevy's own axes.
#[derive(Resource, Clone, Debug, Reflect)]
#[reflect(Resource)]
pub struct CameraShift {
    origin: DVec2,
    camera: Vec2,
    size: Vec2,
    pixel: f32,
}

impl Default for CameraShift {
    fn default() -> Self {
        Self { origin: DVec2::ZERO, camera: Vec2::ZERO, size: Vec2::new(1280.0, 720.0), pixel: 1.0 }
    }
}

impl CameraShift {
    /// The place at the middle of the screen.
    pub fn centre(&self) -> DVec2 {
        self.origin + (self.camera * Vec2::new(1.0, -1.0)).as_dvec2()
    }

    /// The width and height in view, in world units.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The units that one pixel of the screen covers.
    pub fn pixel(&self) -> f32 {
        self.pixel
    }

    /// What the camera sees, in the coordinates of a `Transform`.
    pub fn rect(&self) -> Rect {
        Rect::from_center_size(self.camera, self.size)
    }

    /// The offset of `place` from the middle of the screen.
    pub fn to_view(&self, place: DVec2) -> Vec2 {
        (place - self.centre()).as_vec2()
    }

    /// For an endless world, whose camera stands still: says which place is drawn at Bevy's origin, and how much is
    /// in view. Drawing then stays exact however far the player travels.
    pub fn move_origin(&mut self, origin: DVec2, size: Vec2) {
        (self.origin, self.size) = (origin, size);
    }
}

/// Where the [`CameraShift`] is brought up to date, in `PostUpdate`. Move the camera before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CameraShiftSystems;

/// Keeps the [`CameraShift`], and adds a [`SeededRng`](crate::SeededRng) of a random seed unless there is one. It changes no
/// camera. Every effect adds it.
pub struct CameraShiftPlugin;

impl Plugin for CameraShiftPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<Self>() {
            app.world_mut().get_resource_or_insert_with(crate::SeededRng::random);
            app.init_resource::<CameraShift>().add_systems(
                PostUpdate,
                follow
                    .in_set(CameraShiftSystems)
                    .after(CameraUpdateSystems)
                    .before(TransformSystems::Propagate),
            );
        }
    }

    fn is_unique(&self) -> bool {
        false
    }
}

fn follow(
    cameras: Query<(Entity, &Camera, &Projection, Has<ShiftCamera>), With<Camera2d>>,
    transforms: TransformHelper,
    mut shift: ResMut<CameraShift>,
) {
    let followed =
        cameras.iter().min_by_key(|(_, camera, _, named)| (!named, !camera.is_active, camera.order));
    if let Some((entity, camera, Projection::Orthographic(projection), _)) = followed
        && let Ok(transform) = transforms.compute_global_transform(entity)
    {
        shift.camera = transform.transform_point(projection.area.center().extend(0.0)).xy();
        // A camera that has not yet met its window has an area of two units.
        if projection.area != OrthographicProjection::default_2d().area {
            shift.size = projection.area.size() * transform.scale().xy().abs();
            shift.pixel =
                shift.size.y / camera.physical_viewport_size().map_or(720, |size| size.y.max(1)) as f32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_named_camera_in_the_same_frame_even_as_a_child() {
        let mut app = App::new();
        app.add_plugins(CameraShiftPlugin).world_mut().spawn((Camera2d, Transform::from_xyz(1.0, 2.0, 0.0)));
        app.update();
        assert_eq!(app.world().resource::<CameraShift>().centre(), DVec2::new(1.0, -2.0));

        let area = Rect::new(-200.0, -100.0, 200.0, 100.0);
        let projection =
            Projection::from(OrthographicProjection { area, ..OrthographicProjection::default_2d() });
        app.world_mut()
            .spawn((Transform::from_xyz(500.0, 0.0, 0.0), children![(Camera2d, projection, ShiftCamera)]));
        app.update();
        assert_eq!(app.world().resource::<CameraShift>().rect(), Rect::new(300.0, -100.0, 700.0, 100.0));
    }
}
