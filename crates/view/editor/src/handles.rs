//! What is drawn over the art at the size of the screen: the grid, the hot spot, and the chosen shape's corners.

use bevy::{math::U16Vec2, prelude::*};
use keshik_blitter::{Quad, Quads, Tile};

use crate::{
    Document,
    sketch::{Touch, edges},
    tools::ToolState,
    viewport::Viewport,
};

const INK: Srgba = Srgba::rgb(0.11, 0.1, 0.11);
const SKY: Srgba = Srgba::rgb(0.18, 0.5, 0.82);
const GOLD: Srgba = Srgba::rgb(1.0, 0.8, 0.2);
const RED: Srgba = Srgba::rgb(1.0, 0.25, 0.15);

#[derive(Component)]
struct Handles;

pub(crate) fn plugin(app: &mut App) {
    let spawn = |mut images: ResMut<Assets<Image>>, mut commands: Commands| {
        _ = commands.spawn((Handles, Quads::new(images.add(Image::default()))))
    };
    let changed = resource_changed::<Document>
        .or_else(resource_changed::<Viewport>)
        .or_else(resource_changed::<ToolState>);
    app.add_systems(Startup, spawn).add_systems(Update, draw.after(crate::Drawing).run_if(changed));
}

struct Pencil<'a>(&'a mut Quads, Rect);

impl Pencil<'_> {
    fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Srgba) {
        // A quad's sides are half floats, so a line is cut to the window before it is drawn.
        let [near, far] = [self.1.min, self.1.max].map(|edge| (edge - from) / (to - from));
        let (enters, leaves) = (near.min(far).max_element().max(0.0), near.max(far).min_element().min(1.0));
        if enters < leaves {
            let (tile, way) = (
                Tile { size: U16Vec2::ONE, anchor: Vec2::new(0.0, 0.5), ..default() },
                (to - from) * (leaves - enters),
            );
            self.0.push(
                Quad::new(
                    tile,
                    from.lerp(to, enters),
                    Mat2::from_cols(way, way.normalize_or_zero().perp() * width),
                )
                .tinted(colour),
                0.0,
            );
        }
    }

    fn dot(&mut self, at: Vec2, side: f32, colour: Srgba) {
        for (side, colour) in [(side + 2.0, INK), (side, colour)] {
            self.line(at - Vec2::X * side / 2.0, at + Vec2::X * side / 2.0, side, colour);
        }
    }
}

fn draw(
    handles: Single<(&mut Quads, &mut Transform), With<Handles>>,
    document: Res<Document>,
    viewport: Res<Viewport>,
    tool_state: Res<ToolState>,
) {
    let (mut quads, mut transform) = handles.into_inner();
    *transform = Transform::from_xyz(-viewport.window.x / 2.0, viewport.window.y / 2.0, 10.0);
    quads.clear();
    let mut pencil = Pencil(&mut quads, Rect::from_corners(Vec2::splat(-9.0), viewport.window + 9.0));

    // The codec's grid of 10, or the first multiple of it that is far enough apart to see.
    let step = [10.0, 100.0, 1000.0, 10_000.0]
        .into_iter()
        .map(|step| step * viewport.zoom)
        .find(|step| *step >= 9.0)
        .unwrap_or(f32::MAX);
    let hot_spot = viewport.to_pixel(document.sketch.hot_spot);
    for (axis, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        let lines = (0u16..).map(|line| viewport.origin.dot(axis).rem_euclid(step) + f32::from(line) * step);
        for at in lines.take_while(|at| *at < viewport.window.dot(axis)) {
            pencil.line(
                axis * at,
                axis * at + across * viewport.window,
                1.0,
                INK.with_alpha(if viewport.snap { 0.2 } else { 0.08 }),
            );
        }
        pencil.line(hot_spot - axis * 16.0, hot_spot + axis * 16.0, 3.0, RED);
    }
    pencil.line(hot_spot.with_x(0.0), hot_spot.with_x(viewport.window.x), 1.0, RED.with_alpha(0.6));

    for ring in document.chosen().iter().flat_map(|shape| shape.rings()) {
        edges(ring)
            .for_each(|(from, to)| pencil.line(viewport.to_pixel(from), viewport.to_pixel(to), 1.6, SKY));
        // Corners too close to tell apart are drawn small.
        for (corner, next) in edges(ring) {
            pencil.dot(
                viewport.to_pixel(corner),
                (corner.distance(next) * viewport.zoom * 0.4).clamp(1.0, 5.0),
                Srgba::WHITE,
            );
        }
    }
    for corner in document.moved().filter(|_| !document.selected.is_empty()) {
        pencil.dot(viewport.to_pixel(corner), 5.0, GOLD);
    }
    if let Some([near, far]) = tool_state.boxed.map(|boxed| boxed.map(|corner| viewport.to_pixel(corner))) {
        edges(&[near, near.with_x(far.x), far, near.with_y(far.y)])
            .for_each(|(from, to)| pencil.line(from, to, 1.6, SKY));
    }
    let pen: Vec<_> = tool_state
        .pen
        .iter()
        .map(|corner| viewport.to_pixel(*corner))
        .chain(tool_state.pixel.filter(|_| !tool_state.pen.is_empty()))
        .collect();
    pen.windows(2).for_each(|edge| pencil.line(edge[0], edge[1], 2.0, SKY));
    pen.iter().for_each(|corner| pencil.dot(*corner, 6.0, Srgba::WHITE));
    match tool_state.touch {
        Some(Touch::Corner(corner)) => {
            let at = document
                .shapes()
                .get(corner.shape)
                .and_then(|shape| shape.rings().nth(corner.ring)?.get(corner.index));
            at.into_iter().for_each(|at| {
                pencil.dot(viewport.to_pixel(*at), 9.0, if tool_state.erases { RED } else { SKY })
            });
        }
        Some(Touch::Edge(_)) => tool_state.pixel.into_iter().for_each(|pixel| pencil.dot(pixel, 6.0, SKY)),
        _ => {}
    }
}
