//! The painted ground, its cloud shadows, and the light of the time of day.

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    math::{DVec2, FloatPow},
    prelude::*,
    render::render_resource::{AsBindGroup, Extent3d, ShaderType, TextureDimension, TextureFormat},
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dPlugin},
};
use keshik_core::{CameraShift, Clock, HashRng, Hero, Land, SeededRng};
use keshik_stage::Stage;

use crate::Landscapes;

/// The side of the noise texture, in pixels.
const NOISE: u32 = 256;
/// The units that the texture spans for broad patches, brush marks and clouds. They share no common
/// period, so their sum does not repeat.
const SPANS: [DVec2; 3] = [DVec2::new(9103.0, 5101.0), DVec2::new(1709.0, 613.0), DVec2::new(7717.0, 4441.0)];
const CLOUD_DRIFT: DVec2 = DVec2::new(46.0, 9.0);
/// The seconds from one dawn to the next.
const DAY: f32 = 960.0;
/// The light at even steps through the day. A ride has no night.
const LIGHTS: [Srgba; 5] = [
    Srgba::rgb(1.0, 0.96, 0.92),
    Srgba::WHITE,
    Srgba::rgb(1.0, 0.99, 0.94),
    Srgba::rgb(1.0, 0.92, 0.8),
    Srgba::rgb(0.96, 0.81, 0.76),
];

#[derive(ShaderType, Clone, Debug, Default)]
struct Paint {
    /// Dry, plain and lush.
    colours: [Vec4; 3],
    /// For each span, the texture coordinates of the view's top left corner and of its size.
    windows: [Vec4; 3],
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
struct Ground {
    #[uniform(0)]
    paint: Paint,
    #[texture(1)]
    #[sampler(2)]
    noise: Handle<Image>,
}

impl Material2d for Ground {
    fn fragment_shader() -> ShaderRef {
        "embedded://keshik_decor/ground.wgsl".into()
    }
}

pub(crate) fn plugin(app: &mut App) {
    embedded_asset!(app, "ground.wgsl");
    app.add_plugins(Material2dPlugin::<Ground>::default())
        .add_systems(Startup, lay)
        .add_systems(Update, paint);
}

fn lay(
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut grounds: ResMut<Assets<Ground>>,
    mut commands: Commands,
) {
    let ground = grounds.add(Ground { paint: default(), noise: images.add(noise()) });
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_length(1.0))),
        MeshMaterial2d(ground),
        Visibility::Hidden,
    ));
}

/// Four octaves of smooth noise that wraps at the edges.
fn noise() -> Image {
    let octave = |pixel: UVec2, cells: u32| {
        let point = pixel.as_vec2() * cells as f32 / NOISE as f32;
        let ease = point.fract() * point.fract() * (3.0 - 2.0 * point.fract());
        let corner = |x: u32, y: u32| {
            let cell = (point.as_uvec2() + UVec2::new(x, y)) % cells;
            HashRng::default().keyed((cells << 16 | cell.y << 8 | cell.x).into()).unit()
        };
        corner(0, 0).lerp(corner(1, 0), ease.x).lerp(corner(0, 1).lerp(corner(1, 1), ease.x), ease.y)
    };
    let pixels = (0..NOISE * NOISE).map(|index| {
        let pixel = UVec2::new(index % NOISE, index / NOISE);
        [(7, 0.5), (15, 0.28), (31, 0.14), (61, 0.08)]
            .iter()
            .map(|&(cells, share)| octave(pixel, cells) * share * 255.0)
            .sum::<f32>() as u8
    });
    let size = Extent3d { width: NOISE, height: NOISE, depth_or_array_layers: 1 };
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::R8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    );
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

fn paint(
    ground: Single<(&MeshMaterial2d<Ground>, &mut Transform, &mut Visibility)>,
    heroes: Query<(), With<Hero>>,
    view: Res<CameraShift>,
    (landscapes, land): (Res<Landscapes>, Res<Land>),
    rng: Res<SeededRng>,
    clock: Res<Clock>,
    time: Res<Time>,
    mut stage: ResMut<Stage>,
    mut grounds: ResMut<Assets<Ground>>,
) {
    let landscape = landscapes.of(*land);
    let (material, mut transform, mut visibility) = ground.into_inner();
    visibility.set_if_neq(if heroes.is_empty() { Visibility::Hidden } else { Visibility::Inherited });
    if heroes.is_empty() {
        return;
    }
    let hour = clock.seconds() / DAY * LIGHTS.len() as f32;
    let [now, next] = [0, 1].map(|step| LIGHTS[(hour as usize + step) % LIGHTS.len()]);
    stage.light = now.mix(&next, hour.fract()).into();
    transform.scale = view.size().extend(1.0);

    let Some(mut ground) = grounds.get_mut(&material.0) else { return };
    let corner = view.centre() + (rng.fixed("ground").square() * 1e5 - view.size() / 2.0).as_dvec2();
    let drifts = [DVec2::ZERO, DVec2::ZERO, CLOUD_DRIFT * time.elapsed_secs_f64()];
    ground.paint = Paint {
        // From afar the patches would be seen to repeat, so they fade.
        colours: [landscape.dry, landscape.plain, landscape.lush]
            .map(|colour| colour.mix(&landscape.plain, 1.0 - 1.0 / stage.magnification().squared()))
            .map(|colour| LinearRgba::from(colour).to_vec4() * stage.light.to_linear().to_vec4()),
        windows: std::array::from_fn(|index| {
            let start = ((corner - drifts[index]) / SPANS[index]).fract_gl().as_vec2();
            let size = view.size() / SPANS[index].as_vec2();
            Vec4::new(start.x, start.y, size.x, size.y)
        }),
    };
}
