//! The ways of drawing it.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_blitter::{Bobs, Quad, QuadPose, Quads, Sheet, SwayingBobs, Tile};

use crate::{
    BobPicture, Engine, Motion, Swarm, Workload, bounce,
    motion::{home, lifts, sway},
};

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

/// A bob that is a Bevy sprite and bounces: its pose and its velocity.
#[derive(Component)]
struct Bouncing(QuadPose, Vec2);

/// The velocity of each quad, and the workload that they were made for.
#[derive(Component, Default)]
struct Velocities(Vec<Vec2>, Workload);

#[derive(Resource, Default)]
struct Sprites(Vec<Entity>, Workload);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Sprites>().add_systems(Startup, set_up).add_systems(
        Update,
        (blend_as_browsers_do, advance, move_quads, move_sprites, bounce_sprites).chain(),
    );
}

/// Three balls in a row with smooth edges, or else the user's picture three times.
fn balls(picture: &BobPicture, format: TextureFormat) -> Image {
    let (side, width) = (picture.size, picture.size * COLOURS.len() as u32);
    let own =
        picture.image.as_ref().map(|own| image::imageops::resize(own, side, side, image::imageops::Triangle));
    let pixels = (0..width * side).flat_map(|index| {
        if let Some(own) = &own {
            return own.get_pixel(index % side, index / width).0;
        }
        let from_middle = UVec2::new(index % side, index / width).as_vec2() + 0.5 - side as f32 / 2.0;
        let [r, g, b] = COLOURS[(index % width / side) as usize];
        [r, g, b, ((side as f32 / 2.0 + 0.5 - from_middle.length()).clamp(0.0, 1.0) * 255.0) as u8]
    });
    let size = Extent3d { width, height: side, depth_or_array_layers: 1 };
    let image =
        Image::new(size, TextureDimension::D2, pixels.collect(), format, RenderAssetUsages::default());
    Image { sampler: ImageSampler::nearest(), ..image }
}

fn set_up(
    picture: Res<BobPicture>,
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
    mut commands: Commands,
) {
    let [image, verbatim] = [TextureFormat::Rgba8UnormSrgb, TextureFormat::Rgba8Unorm]
        .map(|format| images.add(balls(&picture, format)));
    let (sheet, corner) = (
        Sheet::new(verbatim.clone(), UVec2::splat(picture.size)).verbatim(),
        Transform::from_translation(TOP_LEFT),
    );
    commands.spawn((Bobs::new(sheet.clone()), Motion::default(), corner));
    commands.spawn((SwayingBobs::new(sheet), corner));
    commands.spawn((Quads::new(verbatim).verbatim(), Velocities::default(), corner));
    let layout = layouts.add(TextureAtlasLayout::from_grid(
        UVec2::splat(picture.size),
        COLOURS.len() as u32,
        1,
        None,
        None,
    ));
    commands.insert_resource(Balls { image, layout });
}

/// The browser engines blend sRGB values, so the swarm does too, unless its camera says otherwise.
fn blend_as_browsers_do(
    cameras: Query<Entity, (Added<Camera2d>, Without<CompositingSpace>)>,
    mut commands: Commands,
) {
    cameras.iter().for_each(|camera| _ = commands.entity(camera).insert(CompositingSpace::Srgb));
}

fn tile(bob: u32) -> u8 {
    (bob % COLOURS.len() as u32) as u8
}

/// Gives the chosen engine its count and the others none, and moves the two blitter layers.
fn advance(
    mut swarm: ResMut<Swarm>,
    moved: Single<(&mut Bobs, &mut Motion)>,
    mut swaying: Single<&mut SwayingBobs>,
    (balls, picture): (Res<Balls>, Res<BobPicture>),
    mut sprites: ResMut<Sprites>,
    mut commands: Commands,
) {
    swarm.frame += 1;
    let count = |engine: Engine| if swarm.engine == engine { swarm.count } else { 0 };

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

    let same = std::mem::replace(&mut sprites.1, swarm.workload) == swarm.workload;
    let kept = sprites.0.len().min(if same { count(Engine::Sprites) as usize } else { 0 });
    sprites.0.drain(kept..).for_each(|sprite| commands.entity(sprite).despawn());
    for bob in kept as u32..count(Engine::Sprites) {
        let atlas = TextureAtlas { layout: balls.layout.clone(), index: tile(bob).into() };
        let middle = home(bob).as_vec2() + picture.size as f32 / 2.0;
        // Later bobs cover earlier ones, as in the blitter.
        let place = TOP_LEFT + Vec3::new(middle.x, -middle.y, bob as f32 / 16_384.0);
        let sprite =
            (Sprite::from_atlas_image(balls.image.clone(), atlas), Transform::from_translation(place));
        let mut sprite = commands.spawn(sprite);
        match swarm.workload {
            Workload::Swarm => sprite.insert(Swinging { phase: bob as u16, y: place.y }),
            Workload::Bounce => sprite.insert(Bouncing(
                QuadPose { position: home(bob).as_vec2(), angle: 0.0, opacity: 1.0 },
                bounce::first_velocity(bob),
            )),
        };
        sprites.0.push(sprite.id());
    }
}

fn move_sprites(swarm: Res<Swarm>, mut sprites: Query<(&Swinging, &mut Transform)>) {
    let lifts = lifts(swarm.frame);
    for (swinging, mut transform) in &mut sprites {
        transform.translation.y = swinging.y - f32::from(lifts[usize::from(swinging.phase) % lifts.len()]);
    }
}

fn move_quads((swarm, picture): (Res<Swarm>, Res<BobPicture>), layer: Single<(&mut Quads, &mut Velocities)>) {
    let (mut quads, mut velocities) = layer.into_inner();
    let count = if swarm.engine == Engine::Quads { swarm.count } else { 0 };
    quads.truncate(if std::mem::replace(&mut velocities.1, swarm.workload) == swarm.workload {
        count as usize
    } else {
        0
    });
    velocities.0.truncate(quads.count());
    let tiles = Tile::from_grid(UVec2::splat(picture.size), COLOURS.len() as u32, 1);
    for bob in quads.count() as u32..count {
        quads.push(Quad::new(tiles[usize::from(tile(bob))], home(bob).as_vec2(), Mat2::IDENTITY), 0.0);
        velocities.0.push(bounce::first_velocity(bob));
    }
    if swarm.workload == Workload::Bounce {
        return bounce::step_all(quads.poses_mut(), &mut velocities.0);
    }
    let lifts = lifts(swarm.frame);
    for ((bob, pose), lift) in (0..).zip(quads.poses_mut()).zip(lifts.iter().cycle()) {
        pose.position = home(bob).as_vec2() + Vec2::Y * f32::from(*lift) + picture.size as f32 / 2.0;
    }
}

fn bounce_sprites(mut sprites: Query<(&mut Bouncing, &mut Transform, &mut Sprite)>) {
    sprites.par_iter_mut().for_each(|(bouncing, mut transform, mut sprite)| {
        let Bouncing(pose, velocity) = bouncing.into_inner();
        bounce::step(pose, velocity);
        transform.translation =
            (TOP_LEFT.xy() + pose.position * Vec2::new(1.0, -1.0)).extend(transform.translation.z);
        transform.rotation = Quat::from_rotation_z(-pose.angle);
        sprite.color.set_alpha(pose.opacity);
    });
}
