//! The three ways of drawing it.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_blitter::{Bobs, Sheet, SwayingBobs};

use crate::{
    Engine, Motion, Swarm,
    motion::{home, lifts, sway},
};

const BOB: u32 = 8;
/// Gold, dodger blue and orchid.
const COLOURS: [[u8; 3]; 3] = [[255, 215, 0], [30, 144, 255], [218, 112, 214]];
const TOP_LEFT: Vec3 = Vec3::new(-640.0, 360.0, 0.0);

#[derive(Resource)]
struct Balls {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
}

/// A bob that is a Bevy sprite: its phase, and the y that it swings around.
#[derive(Component)]
struct Swinging {
    phase: u16,
    y: f32,
}

#[derive(Resource, Default)]
struct Sprites(Vec<Entity>);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Sprites>()
        .add_systems(Startup, set_up)
        .add_systems(Update, (blend_as_browsers_do, advance, move_sprites).chain());
}

/// Three balls in a row, with smooth edges.
fn balls(format: TextureFormat) -> Image {
    let width = BOB * COLOURS.len() as u32;
    let pixels = (0..width * BOB).flat_map(|index| {
        let from_middle = UVec2::new(index % BOB, index / width).as_vec2() + 0.5 - BOB as f32 / 2.0;
        let [r, g, b] = COLOURS[(index % width / BOB) as usize];
        [r, g, b, ((BOB as f32 / 2.0 + 0.5 - from_middle.length()).clamp(0.0, 1.0) * 255.0) as u8]
    });
    let size = Extent3d { width, height: BOB, depth_or_array_layers: 1 };
    let image =
        Image::new(size, TextureDimension::D2, pixels.collect(), format, RenderAssetUsages::default());
    Image { sampler: ImageSampler::nearest(), ..image }
}

fn set_up(
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
    mut commands: Commands,
) {
    let [image, verbatim] =
        [TextureFormat::Rgba8UnormSrgb, TextureFormat::Rgba8Unorm].map(|format| images.add(balls(format)));
    let (sheet, corner) =
        (Sheet::new(verbatim, UVec2::splat(BOB)).verbatim(), Transform::from_translation(TOP_LEFT));
    commands.spawn((Bobs::new(sheet.clone()), Motion::default(), corner));
    commands.spawn((SwayingBobs::new(sheet), corner));
    let layout =
        layouts.add(TextureAtlasLayout::from_grid(UVec2::splat(BOB), COLOURS.len() as u32, 1, None, None));
    commands.insert_resource(Balls { image, layout });
}

/// The browser engines blend sRGB values, so the swarm does too.
fn blend_as_browsers_do(cameras: Query<Entity, Added<Camera2d>>, mut commands: Commands) {
    cameras.iter().for_each(|camera| _ = commands.entity(camera).insert(CompositingSpace::Srgb));
}

/// Gives the chosen engine its count and the others none, and moves the two blitter layers.
fn advance(
    mut swarm: ResMut<Swarm>,
    moved: Single<(&mut Bobs, &mut Motion)>,
    mut swaying: Single<&mut SwayingBobs>,
    balls: Res<Balls>,
    mut sprites: ResMut<Sprites>,
    mut commands: Commands,
) {
    swarm.frame += 1;
    let count = |engine: Engine| if swarm.engine == engine { swarm.count } else { 0 };
    let tile = |bob: u32| (bob % COLOURS.len() as u32) as u8;

    let (mut bobs, mut motion) = moved.into_inner();
    bobs.truncate(count(Engine::Blitter) as usize);
    for bob in bobs.positions().len() as u32..count(Engine::Blitter) {
        bobs.push(home(bob), tile(bob));
    }
    motion.write(swarm.frame, bobs.positions_mut());

    swaying.truncate(count(Engine::BlitterGpu) as usize);
    for bob in swaying.count() as u32..count(Engine::BlitterGpu) {
        swaying.push(home(bob), tile(bob), sway(bob));
    }
    swaying.time = swarm.frame as f32;

    let kept = sprites.0.len().min(count(Engine::Sprites) as usize);
    sprites.0.drain(kept..).for_each(|sprite| commands.entity(sprite).despawn());
    for bob in kept as u32..count(Engine::Sprites) {
        let atlas = TextureAtlas { layout: balls.layout.clone(), index: tile(bob).into() };
        let middle = home(bob).as_vec2() + BOB as f32 / 2.0;
        // Later bobs cover earlier ones, as in the blitter.
        let place = TOP_LEFT + Vec3::new(middle.x, -middle.y, bob as f32 / 16_384.0);
        let sprite =
            (Sprite::from_atlas_image(balls.image.clone(), atlas), Transform::from_translation(place));
        sprites.0.push(commands.spawn((sprite, Swinging { phase: bob as u16, y: place.y })).id());
    }
}

fn move_sprites(swarm: Res<Swarm>, mut sprites: Query<(&Swinging, &mut Transform)>) {
    let lifts = lifts(swarm.frame);
    for (swinging, mut transform) in &mut sprites {
        transform.translation.y = swinging.y - f32::from(lifts[usize::from(swinging.phase) % lifts.len()]);
    }
}
