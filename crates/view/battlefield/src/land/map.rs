//! The land as a map.

use bevy::{
    asset::RenderAssetUsages,
    math::DVec2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_terrain::{Geography, Landscapes};

const PAPER: Vec3 = Vec3::new(0.94, 0.9, 0.8);

/// A picture of the land around `centre`, `size` pixels large, in which a pixel is `pixel` units wide.
pub fn paint_map(
    geography: &Geography,
    landscapes: &Landscapes,
    centre: DVec2,
    size: UVec2,
    pixel: f32,
) -> Image {
    let paint = |index: u32| {
        let at = UVec2::new(index % size.x, index / size.x).as_vec2() + 0.5 - size.as_vec2() / 2.0;
        let survey = geography.survey(centre + (at * pixel).as_dvec2());
        let land = survey.blend.mix(|land| landscapes.at(land).plain.to_vec3()).lerp(PAPER, 0.2);
        let layers = [
            (survey.grass, Vec3::new(0.87, 0.74, 0.38), 0.7),
            (survey.sand, Vec3::new(0.93, 0.74, 0.5), 0.7),
            (survey.marsh, Vec3::new(0.44, 0.56, 0.42), 0.8),
            (survey.water + pixel * 0.3, Vec3::new(0.6, 0.79, 0.8), 1.0),
            (survey.water - 46.0, Vec3::new(0.26, 0.5, 0.62), 1.0),
            (survey.ice, Vec3::new(0.7, 0.85, 0.93), 1.0),
            (survey.cliff, Vec3::new(0.42, 0.37, 0.35), 0.9),
            (survey.road, Vec3::new(0.5, 0.34, 0.2), 0.8),
        ];
        let lit = land * (1.0 + survey.slope.dot(Vec2::splat(0.13)));
        let colour = layers.into_iter().fold(lit, |under, (within, colour, opacity)| {
            under.lerp(colour, (within / pixel + 0.5).clamp(0.0, 1.0) * opacity)
        });
        Srgba::from_vec3(colour).to_u8_array()
    };
    Image::new(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        (0..size.element_product()).flat_map(paint).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
