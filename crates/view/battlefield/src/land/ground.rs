//! The painted ground and its cloud shadows.

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    math::{DVec2, FloatPow},
    prelude::*,
    render::render_resource::{AsBindGroup, Extent3d, ShaderType, TextureDimension, TextureFormat},
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dPlugin},
};
use keshik_run::{HashRng, Hero, SeededRng};
use keshik_shared::CameraShift;
use keshik_stage::Stage;
use keshik_terrain::{Charted, Landscapes, Terrain};

use super::survey_textures::{SIDE, SurveyWindow};

/// The side of the noise texture, in pixels.
const NOISE: u32 = 256;
/// The units that the texture spans for broad patches, brush marks, clouds and ripples. They share no common
/// period, so their sum does not repeat.
const SPANS: [DVec2; 4] = [
    DVec2::new(9103.0, 5101.0),
    DVec2::new(1709.0, 613.0),
    DVec2::new(7717.0, 4441.0),
    DVec2::new(587.0, 1013.0),
];
/// Units a second that each of them moves.
const DRIFTS: [DVec2; 4] = [DVec2::ZERO, DVec2::ZERO, DVec2::new(46.0, 9.0), DVec2::new(0.0, 70.0)];
/// How high a cliff is drawn.
const CLIFF: f64 = 95.0;

#[derive(ShaderType, Clone, Debug, Default)]
struct Paint {
    /// What dry and lush ground multiply the colour by, and the light.
    colours: [Vec4; 3],
    /// For each span and for the survey, the texture coordinates of the view's top left corner and of its size.
    windows: [Vec4; 5],
    measures: Vec4,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
struct Ground {
    #[uniform(0)]
    paint: Paint,
    #[texture(1)]
    #[sampler(2)]
    noise: Handle<Image>,
    #[texture(3)]
    features: Handle<Image>,
    #[texture(4)]
    surfaces: Handle<Image>,
    #[texture(5)]
    lands: Handle<Image>,
}

impl Material2d for Ground {
    fn fragment_shader() -> ShaderRef {
        "embedded://keshik_battlefield/land/ground.wgsl".into()
    }
}

pub(crate) fn plugin(app: &mut App) {
    embedded_asset!(app, "ground.wgsl");
    app.add_plugins(Material2dPlugin::<Ground>::default())
        .add_systems(Startup, lay)
        .add_systems(Update, (super::daylight::turn.run_if(any_with_component::<Hero>), paint).chain());
}

fn lay(
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut grounds: ResMut<Assets<Ground>>,
    mut commands: Commands,
) {
    let size = Extent3d { width: SIDE as u32, height: SIDE as u32, depth_or_array_layers: 1 };
    let blank = Image::new_fill(size, TextureDimension::D2, &[0; 4], TextureFormat::Rgba8Unorm, default());
    let [features, surfaces, lands] = [(); 3].map(|()| images.add(blank.clone()));
    let ground =
        grounds.add(Ground { paint: default(), noise: images.add(noise()), features, surfaces, lands });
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
    (landscapes, terrain, charted): (Res<Landscapes>, Res<Terrain>, Res<Charted>),
    camera: Query<&Camera, With<Camera2d>>,
    mut window: Local<SurveyWindow>,
    mut images: ResMut<Assets<Image>>,
    rng: Res<SeededRng>,

    time: Res<Time>,
    stage: Res<Stage>,
    mut grounds: ResMut<Assets<Ground>>,
) {
    let (material, mut transform, mut visibility) = ground.into_inner();
    visibility.set_if_neq(if heroes.is_empty() { Visibility::Hidden } else { Visibility::Inherited });
    if heroes.is_empty() {
        return;
    }

    transform.scale = view.size().extend(1.0);

    let Some(mut ground) = grounds.get_mut(&material.0) else { return };
    let fresh =
        window.follow((view.centre(), view.size()), (terrain.geography(), charted.edition()), &landscapes);
    for (texture, image) in [&ground.features, &ground.surfaces, &ground.lands]
        .into_iter()
        .enumerate()
        .filter(|_| !fresh.is_empty())
    {
        let Some(mut image) = images.get_mut(image) else { continue };
        let texels = image.data.as_deref_mut().unwrap_or_default().as_chunks_mut().0;
        fresh.iter().for_each(|(index, values)| texels[*index] = values[texture]);
    }
    let (corner, shuffle) =
        (view.centre() - (view.size() / 2.0).as_dvec2(), (rng.fixed("ground").square() * 1e5).as_dvec2());
    let (blend, surveyed) = (terrain.geography().blend(view.centre()), window.texel * SIDE as f64);
    // From afar the patches would be seen to repeat, so they fade.
    let ratio = |colour: fn(&keshik_terrain::Landscape) -> Srgba| {
        let linear = |colour: Srgba| LinearRgba::from(colour).to_vec4();
        let near = blend.mix(|land| {
            linear(colour(landscapes.at(land))) / linear(landscapes.at(land).plain).max(Vec4::splat(0.01))
        });
        Vec4::ONE.lerp(near, 1.0 / stage.magnification().squared())
    };
    let window_on = |corner: DVec2, span: DVec2| {
        let (start, size) = ((corner / span).fract_gl().as_vec2(), view.size() / span.as_vec2());
        Vec4::new(start.x, start.y, size.x, size.y)
    };
    let pixels = camera.iter().find_map(Camera::physical_viewport_size).map_or(720, |size| size.y.max(1));
    ground.paint = Paint {
        colours: [ratio(|land| land.dry), ratio(|land| land.lush), stage.light.to_linear().to_vec4()],
        windows: std::array::from_fn(|index| match SPANS.get(index) {
            Some(span) => window_on(corner + shuffle - DRIFTS[index] * time.elapsed_secs_f64(), *span),
            None => window_on(corner, DVec2::splat(surveyed)),
        }),
        measures: Vec4::new(
            window.range() * 2.0,
            view.size().y / pixels as f32,
            (CLIFF / surveyed) as f32,
            time.elapsed_secs_wrapped(),
        ),
    };
}
