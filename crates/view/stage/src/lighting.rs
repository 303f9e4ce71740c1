//! The night, and the lights in it: a small map of light that multiplies the ground and the crowd.

use bevy::{
    asset::RenderAssetUsages,
    color::ColorToPacked,
    image::ImageSampler,
    math::FloatPow,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_blitter::{Blend, Quad, Quads, Tile};

use crate::Stage;

const SIZE: UVec2 = UVec2::new(80, 48);
/// Above the crowd, and below the live hero.
const DEPTH: f32 = 32.0;

/// A light, at an offset from the middle of the view.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Light {
    pub(crate) offset: Vec2,
    pub(crate) radius: f32,
    pub(crate) colour: Vec3,
}

/// How much glow this frame has put on each square of the view. Glows add up, and many in one place would be a white blot.
#[derive(Debug, Default)]
pub(crate) struct Glare(HashMap<IVec2, f32>);

impl Glare {
    const SQUARE: f32 = 240.0;
    const MOST: f32 = 0.7;

    /// As much of this opacity as there is still room for at this offset.
    pub(crate) fn allow(&mut self, offset: Vec2, opacity: f32) -> f32 {
        let used = self.0.entry((offset / Self::SQUARE).floor().as_ivec2()).or_default();
        let allowed = opacity.min(Self::MOST - *used);
        *used += allowed;
        allowed
    }
}

#[derive(Component)]
struct LightMap;

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        LightMap,
        Quads::new(default()),
        Blend::Multiply,
        Transform::from_xyz(0.0, 0.0, DEPTH),
    ));
    app.add_systems(PostUpdate, paint.before(bevy::asset::AssetEventSystems));
}

/// The linear light on each texel of a view of this size. Lights screen each other, so many never burn out to white.
fn light_on(view: Vec2, ambient: Vec3, lights: &[Light]) -> Vec<Vec3> {
    let (mut darkness, texel) =
        (vec![Vec3::ONE - ambient; SIZE.element_product() as usize], view / SIZE.as_vec2());
    for light in lights {
        let (middle, reach) =
            ((light.offset + view / 2.0) / texel, light.radius * Vec2::new(1.0, 0.7) / texel);
        let (from, to) = ((middle - reach).as_uvec2(), (middle + reach + 1.0).as_uvec2().min(SIZE));
        for at in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| UVec2::new(x, y))) {
            let strength =
                (1.0 - ((at.as_vec2() + 0.5 - middle) / reach).length_squared()).max(0.0).squared();
            darkness[(at.y * SIZE.x + at.x) as usize] *= Vec3::ONE - light.colour * strength;
        }
    }
    darkness.into_iter().map(|dark| Vec3::ONE - dark).collect()
}

fn paint(
    mut stage: ResMut<Stage>,
    mut map: Single<&mut Quads, With<LightMap>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    map.clear();
    let night = std::mem::replace(&mut stage.night, Srgba::WHITE);
    if night != Srgba::WHITE {
        let texels = light_on(stage.half_size * 2.0, LinearRgba::from(night).to_vec3(), &stage.lights);
        // The square root is near enough to sRGB's curve.
        let bytes =
            texels.iter().flat_map(|light| Srgba::from_vec3(light.map(f32::sqrt)).to_u8_array()).collect();
        let size = Extent3d { width: SIZE.x, height: SIZE.y, depth_or_array_layers: 1 };
        let image = Image::new(
            size,
            TextureDimension::D2,
            bytes,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        if map.image == Handle::default() {
            map.image = images.reserve_handle();
        }
        images.insert(&map.image, Image { sampler: ImageSampler::linear(), ..image })?;
        let tile = Tile::from(URect::from_corners(UVec2::ZERO, SIZE));
        map.push(
            Quad::new(tile, Vec2::ZERO, Mat2::from_diagonal(stage.half_size * 2.004 / SIZE.as_vec2())),
            0.0,
        );
    }
    stage.lights.clear();
    stage.glare.0.clear();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glows_in_one_place_share_its_room_and_leave_that_of_another() {
        let mut glare = Glare::default();
        let heaped: f32 = (0..30).map(|_| glare.allow(Vec2::splat(50.0), 0.4)).sum();
        assert!((heaped - Glare::MOST).abs() < 1e-5);
        assert_eq!(glare.allow(Vec2::splat(-50.0), 0.4), 0.4);
    }

    #[test]
    fn a_light_lifts_the_dark_around_it_in_its_own_colour_and_no_further() {
        let fire = Light { offset: Vec2::ZERO, radius: 300.0, colour: Vec3::new(0.9, 0.4, 0.0) };
        let texels = light_on(Vec2::new(1600.0, 960.0), Vec3::splat(0.25), &[fire; 30]);
        let middle = texels[(24 * SIZE.x + 40) as usize];
        assert!(middle.x > 0.95 && middle.x <= 1.0 && middle.z == 0.25 && texels[0] == Vec3::splat(0.25));
    }
}
