//! The strip of frames, and the packed size.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_text::tr;
use keshik_theme::{colours, row, text, tile};
use keshik_vector::Outline;

use crate::{
    Document,
    docks::{FREE, dock, key},
    document::edit,
    sketch::bounds,
    tools::ToolState,
};

/// The strip shows this many frames, around the chosen one.
const SHOWN: usize = 12;
const THUMBNAIL: f32 = 66.0;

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

pub(crate) fn plugin(app: &mut App) {
    let at_rest = |tool_state: Res<ToolState>| !tool_state.is_busy();
    let redraw = (measure, (repaint, lay_out).chain().run_if(at_rest)).run_if(resource_changed::<Document>);
    app.init_resource::<PackedSize>()
        .init_resource::<Pictures>()
        .add_systems(Startup, spawn)
        .add_systems(Update, redraw.in_set(crate::Drawing));
}

fn spawn(mut commands: Commands) {
    let buttons = children![
        key(110.0, tr!("editor-frame-add"), edit(|document| document.add_frame(false))),
        key(100.0, tr!("editor-frame-duplicate"), edit(|document| document.add_frame(true))),
        key(90.0, tr!("editor-frame-earlier"), edit(|document| document.move_frame(-1))),
        key(90.0, tr!("editor-frame-later"), edit(|document| document.move_frame(1))),
        key(120.0, tr!("editor-frame-delete"), edit(Document::delete_frame)),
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

fn measure(document: Res<Document>, mut size: ResMut<PackedSize>) {
    size.0 = document
        .art()
        .and_then(|art| art.pack())
        .map_or_else(|cause| cause, |packed| tr!("editor-packed-size", bytes = packed.len()));
}

fn repaint(document: Res<Document>, mut pictures: ResMut<Pictures>, mut images: ResMut<Assets<Image>>) {
    let around = bounds(document.sketch.frames.iter().flatten()).unwrap_or_default();
    let old = if around == pictures.around { std::mem::take(&mut pictures.frames) } else { Vec::new() };
    // Twice the size that it is shown at, for sharp screens.
    let scale = 2.0 * THUMBNAIL / around.size().max_element().max(1.0);
    let picture = |shapes: &Vec<Arc<Outline>>| {
        old.iter().find(|(drawn, _)| drawn == shapes).cloned().unwrap_or_else(|| {
            let outlines = shapes.iter().map(|shape| Outline::clone(shape)).collect();
            (shapes.clone(), images.add(crate::preview::picture(outlines, around, scale)))
        })
    };
    *pictures = Pictures { around, frames: document.sketch.frames.iter().map(picture).collect() };
}

fn lay_out(
    document: Res<Document>,
    pictures: Res<Pictures>,
    strip: Single<Entity, With<Strip>>,
    mut commands: Commands,
) {
    let first = document.frame.saturating_sub(SHOWN / 2).min(pictures.frames.len().saturating_sub(SHOWN));
    let size = pictures.around.size() * THUMBNAIL / pictures.around.size().max_element().max(1.0);
    commands.entity(*strip).despawn_children();
    for (frame, (_, image)) in pictures.frames.iter().enumerate().skip(first).take(SHOWN) {
        let number = Node { position_type: PositionType::Absolute, left: px(3), top: px(0), ..default() };
        let chosen = bevy::ui::Outline::new(
            px(3),
            px(0),
            if frame == document.frame { colours::SKY } else { Color::NONE },
        );
        commands.spawn((
            (
                tile(
                    Vec2::new(THUMBNAIL + 13.0, THUMBNAIL + 14.0),
                    edit(move |document| document.turn_to(frame)),
                ),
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
