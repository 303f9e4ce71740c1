//! The art at its size in the game, with the outlines between its frames.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_text::tr;
use keshik_theme::{column, row};
use keshik_vector::{Art, Morph, Outline};

use crate::{
    Document,
    docks::{key, live},
    sketch::bounds,
    tools::ToolState,
};

/// The hero's size on a window 720 pixels tall, in pixels to the unit, and the most that the preview holds.
const GAME_SCALE: f32 = 0.115;
const STAGE: Vec2 = Vec2::new(170.0, 126.0);
/// Strides a second.
const CADENCE: f32 = 1.6;
/// The share of a frame that one step goes on by.
const STEP: f32 = 0.25;

#[derive(Resource, Default)]
struct Player {
    paused: bool,
    /// In frames.
    along: f32,
    around: Rect,
    /// The way from each moving frame to the next, once it has been needed.
    ways: Vec<Option<Morph>>,
}

#[derive(Component)]
struct Picture;

pub(crate) fn plugin(app: &mut App) {
    let at_rest = |tool_state: Res<ToolState>| !tool_state.is_busy();
    let systems = (
        forget.run_if(resource_changed::<Document>),
        (advance, paint.run_if(resource_changed::<Player>)).chain().run_if(at_rest),
    );
    app.init_resource::<Player>().add_systems(Update, systems.chain().in_set(crate::Drawing));
}

pub(crate) fn panel() -> impl Bundle {
    let stage =
        Node { width: px(STAGE.x), height: px(STAGE.y), border_radius: BorderRadius::all(px(8)), ..row(0.0) };
    let pause = |world: &World| {
        if world.resource::<Player>().paused { tr!("editor-play") } else { tr!("editor-pause") }
    };
    let step = |world: &mut World| {
        let mut player = world.resource_mut::<Player>();
        (player.paused, player.along) = (true, ((player.along / STEP).floor() + 1.0) * STEP);
    };
    let buttons = children![
        live(70.0, pause, |world| world.resource_mut::<Player>().paused ^= true),
        key(70.0, tr!("editor-step"), step)
    ];
    let stage = (
        stage,
        BackgroundColor(Color::srgb_u8(0xc2, 0xbd, 0x78)),
        children![(Picture, ImageNode::default())],
    );
    (row(3.0), children![stage, (column(3.0), buttons)])
}

/// Draws shapes within a box, at this many pixels to the unit.
pub(crate) fn picture(shapes: Vec<Outline>, around: Rect, scale: f32) -> Image {
    let raster =
        Art::still(shapes).paint(0, scale, (around.size() * scale).ceil().as_uvec2(), -around.min * scale);
    let size = Extent3d { width: raster.size.x, height: raster.size.y, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        raster.pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn forget(document: Res<Document>, mut player: ResMut<Player>) {
    player.around = bounds(document.sketch.frames.iter().flatten()).unwrap_or_default();
    // As in the game, the last frame is the standing one.
    player.ways = (0..document.sketch.frames.len().saturating_sub(1).max(1)).map(|_| None).collect();
}

fn advance(time: Res<Time>, mut player: ResMut<Player>) {
    if !player.paused {
        let frames = player.ways.len() as f32;
        player.along = (player.along + time.delta_secs() * CADENCE * frames) % frames;
    }
}

fn paint(
    shown: Single<(&mut ImageNode, &mut Node), With<Picture>>,
    document: Res<Document>,
    mut player: ResMut<Player>,
    mut images: ResMut<Assets<Image>>,
) {
    let Player { along, around, ways, .. } = player.bypass_change_detection();
    let shapes = |frame: usize| {
        document.sketch.frames[frame].iter().map(|shape| Outline::clone(shape)).collect::<Vec<_>>()
    };
    let [frame, next] = [0, 1].map(|on| (*along as usize + on) % ways.len());
    let between =
        ways[frame].get_or_insert_with(|| Morph::new(&shapes(frame), &shapes(next))).at(along.fract());
    let scale = (STAGE * 0.95 / around.size().max(Vec2::ONE)).min_element().min(GAME_SCALE);
    let (mut image, mut node) = shown.into_inner();
    // Twice the size that it is shown at, for sharp screens.
    image.image = images.add(picture(between, *around, scale * 2.0));
    node.set_if_neq(Node {
        width: px(around.width() * scale),
        height: px(around.height() * scale),
        ..default()
    });
}
