//! The strip of frames, the looping preview, and the packed size.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use keshik_text::tr;
use keshik_theme::{colours, row, text, tile};
use keshik_vector::{Art, Outline};

use crate::{
    Desk,
    desk::edit,
    docks::{FREE, dock, key},
    hand::Hand,
    sketch::bounds,
};

/// The strip shows this many frames, around the chosen one.
const SHOWN: usize = 12;
const THUMBNAIL: f32 = 66.0;
/// The hero's size on a window 720 pixels tall, in pixels to the unit, and the most that the preview holds.
const GAME_SCALE: f32 = 0.115;
const STAGE: Vec2 = Vec2::new(240.0, 190.0);
/// Strides a second.
const CADENCE: f32 = 1.6;

#[derive(Resource, Default)]
pub(crate) struct PackedSize(pub(crate) String);

/// Each frame's shapes as they were when it was drawn, and its picture. All share one box.
#[derive(Resource, Default)]
struct Pictures {
    around: Rect,
    frames: Vec<(Vec<Arc<Outline>>, Handle<Image>)>,
}

#[derive(Component)]
struct Strip;

#[derive(Component)]
struct Preview;

pub(crate) fn plugin(app: &mut App) {
    let at_rest = |hand: Res<Hand>| !hand.is_busy();
    let redraw = (measure, (repaint, lay_out).chain().run_if(at_rest)).run_if(resource_changed::<Desk>);
    app.init_resource::<PackedSize>()
        .init_resource::<Pictures>()
        .add_systems(Startup, spawn)
        .add_systems(Update, (redraw, play).chain().in_set(crate::Drawing));
}

pub(crate) fn preview() -> impl Bundle {
    let node =
        Node { width: px(STAGE.x), height: px(STAGE.y), border_radius: BorderRadius::all(px(8)), ..row(0.0) };
    (node, BackgroundColor(Color::srgb_u8(0xc2, 0xbd, 0x78)), children![(Preview, ImageNode::default())])
}

fn spawn(mut commands: Commands) {
    let buttons = children![
        key(110.0, tr!("editor-frame-add"), edit(|desk| desk.add_frame(false))),
        key(100.0, tr!("editor-frame-duplicate"), edit(|desk| desk.add_frame(true))),
        key(90.0, tr!("editor-frame-earlier"), edit(|desk| desk.move_frame(-1))),
        key(90.0, tr!("editor-frame-later"), edit(|desk| desk.move_frame(1))),
        key(120.0, tr!("editor-frame-delete"), edit(Desk::delete_frame)),
    ];
    let node = Node {
        left: px(0),
        right: px(FREE.max.x),
        bottom: px(0),
        height: px(FREE.max.y - 36.0),
        ..keshik_theme::column(4.0)
    };
    commands.spawn((dock(node), children![(row(4.0), buttons), (Strip, row(3.0))]));
}

fn measure(desk: Res<Desk>, mut size: ResMut<PackedSize>) {
    size.0 = desk
        .art()
        .and_then(|art| art.pack())
        .map_or_else(|cause| cause, |packed| tr!("editor-packed-size", bytes = packed.len()));
}

fn preview_scale(around: Rect) -> f32 {
    (STAGE * 0.95 / around.size().max(Vec2::ONE)).min_element().min(GAME_SCALE)
}

fn repaint(desk: Res<Desk>, mut pictures: ResMut<Pictures>, mut images: ResMut<Assets<Image>>) {
    let around = bounds(desk.sketch.frames.iter().flatten()).unwrap_or_default();
    let old = if around == pictures.around { std::mem::take(&mut pictures.frames) } else { Vec::new() };
    // Twice the size that it is shown at, for sharp screens.
    let scale = 2.0 * preview_scale(around).max(THUMBNAIL / around.size().max_element().max(1.0));
    let picture = |shapes: &Vec<Arc<Outline>>| {
        old.iter().find(|(drawn, _)| drawn == shapes).cloned().unwrap_or_else(|| {
            let art = Art::still(shapes.iter().map(|shape| Outline::clone(shape)).collect());
            let raster = art.paint(0, scale, (around.size() * scale).ceil().as_uvec2(), -around.min * scale);
            let (size, usage) = (
                Extent3d { width: raster.size.x, height: raster.size.y, depth_or_array_layers: 1 },
                RenderAssetUsages::default(),
            );
            (
                shapes.clone(),
                images.add(Image::new(
                    size,
                    TextureDimension::D2,
                    raster.pixels.into_flattened(),
                    TextureFormat::Rgba8UnormSrgb,
                    usage,
                )),
            )
        })
    };
    *pictures = Pictures { around, frames: desk.sketch.frames.iter().map(picture).collect() };
}

fn lay_out(
    desk: Res<Desk>,
    pictures: Res<Pictures>,
    strip: Single<Entity, With<Strip>>,
    mut commands: Commands,
) {
    let first = desk.frame.saturating_sub(SHOWN / 2).min(pictures.frames.len().saturating_sub(SHOWN));
    let size = pictures.around.size() * THUMBNAIL / pictures.around.size().max_element().max(1.0);
    commands.entity(*strip).despawn_children();
    for (frame, (_, image)) in pictures.frames.iter().enumerate().skip(first).take(SHOWN) {
        let number = Node { position_type: PositionType::Absolute, left: px(3), top: px(0), ..default() };
        let chosen = bevy::ui::Outline::new(
            px(3),
            px(0),
            if frame == desk.frame { colours::SKY } else { Color::NONE },
        );
        commands.spawn((
            (
                tile(Vec2::new(THUMBNAIL + 13.0, THUMBNAIL + 14.0), edit(move |desk| desk.turn_to(frame))),
                chosen,
                ChildOf(*strip),
            ),
            children![
                (
                    Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() },
                    ImageNode::new(image.clone()),
                    Pickable::IGNORE
                ),
                (number, text((frame + 1).to_string(), 12.0, colours::FADED)),
            ],
        ));
    }
}

fn play(
    preview: Single<(&mut ImageNode, &mut Node), With<Preview>>,
    pictures: Res<Pictures>,
    time: Res<Time>,
) {
    let (mut shown, mut node) = preview.into_inner();
    // As in the game, the last frame is the standing one.
    let moving = pictures.frames.len().saturating_sub(1).max(1);
    let Some((_, image)) =
        pictures.frames.get(((time.elapsed_secs_wrapped() * CADENCE).fract() * moving as f32) as usize)
    else {
        return;
    };
    if shown.image != *image {
        let size = pictures.around.size() * preview_scale(pictures.around);
        shown.image = image.clone();
        node.set_if_neq(Node { width: px(size.x), height: px(size.y), ..default() });
    }
}
