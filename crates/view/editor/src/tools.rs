//! The pointer on the canvas: it drags corners, pulls new ones from edges, draws shapes, pans and zooms.

use bevy::{input::mouse::MouseScrollUnit, math::ops, prelude::*};
use keshik_theme::screen;
use keshik_vector::Outline;

use crate::{
    Document,
    reference::Reference,
    sketch::{Corner, Touch, is_spare, touch},
    viewport::Viewport,
};

/// In logical pixels: how near the pointer must be to take hold, how near to its neighbours' line a corner must
/// be dropped to go, and how far a press must move to be a drag.
const REACH: f32 = 7.0;
const ERASING: f32 = 2.5;
const SLOP: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Edit,
    Pen,
    HotSpot,
    Crop,
}

#[derive(Resource, Debug, Default)]
pub(crate) struct ToolState {
    pub(crate) tool: Tool,
    pub(crate) pixel: Option<Vec2>,
    /// What the pointer is over, or has hold of.
    pub(crate) touch: Option<Touch>,
    /// Whether the corner in hand would go if it were dropped.
    pub(crate) erases: bool,
    /// The corners of the shape that is being drawn.
    pub(crate) pen: Vec<Vec2>,
    /// The opposite corners of the box that is being dragged out.
    pub(crate) boxed: Option<[Vec2; 2]>,
    /// While a button is down: the point where it went down or was last followed, and whether it has moved.
    held: Option<(Vec2, bool)>,
}

impl ToolState {
    /// Whether a drag is under way.
    pub(crate) fn is_busy(&self) -> bool {
        self.held.is_some()
    }
}

pub(crate) fn plugin(app: &mut App) {
    let spawn = |mut commands: Commands| {
        commands
            .spawn((screen(), GlobalZIndex(-1)))
            .observe(hover)
            .observe(press)
            .observe(drag)
            .observe(scroll)
            .observe(release)
            .observe(drop_outside);
    };
    app.init_resource::<ToolState>().add_systems(Startup, spawn);
}

/// A button's action that closes the pen's shape, and takes up a tool.
pub(crate) fn take(tool: Tool) -> impl Fn(&mut World) + Clone {
    move |world| {
        let pen =
            std::mem::replace(&mut *world.resource_mut::<ToolState>(), ToolState { tool, ..default() }).pen;
        if pen.len() >= 3 {
            let mut document = world.resource_mut::<Document>();
            let shape = Outline::new(document.colour, pen, Vec::new());
            document.add_shape(shape);
            document.settle();
        }
    }
}

/// Puts the pen down without keeping its shape. Redo brings that back.
pub(crate) fn abandon(world: &mut World) {
    let closes = world.resource::<ToolState>().pen.len() >= 3;
    take(Tool::Edit)(world);
    if closes {
        world.resource_mut::<Document>().rewind(false);
    }
}

/// An action that takes back the pen's last corner, or if there is none does something else.
pub(crate) fn unless_drawing(action: impl Fn(&mut World) + Clone) -> impl Fn(&mut World) + Clone {
    move |world| {
        if world.resource_mut::<ToolState>().pen.pop().is_none() {
            action(world);
        }
    }
}

fn under(pixel: Vec2, tool_state: &ToolState, document: &Document, viewport: &Viewport) -> Option<Touch> {
    touch(document.shapes(), document.shape, viewport.to_art(pixel), REACH / viewport.zoom)
        .filter(|_| tool_state.tool == Tool::Edit)
}

fn hover(
    at: On<Pointer<Move>>,
    document: Res<Document>,
    viewport: Res<Viewport>,
    mut tool_state: ResMut<ToolState>,
) {
    tool_state.pixel = Some(at.pointer_location.position);
    if tool_state.held.is_none() {
        tool_state.touch = under(at.pointer_location.position, &tool_state, &document, &viewport);
    }
}

fn press(
    at: On<Pointer<Press>>,
    keys: Res<ButtonInput<KeyCode>>,
    viewport: Res<Viewport>,
    mut document: ResMut<Document>,
    mut tool_state: ResMut<ToolState>,
    mut commands: Commands,
) {
    let pixel = at.pointer_location.position;
    let point = viewport.snapped(viewport.to_art(pixel));
    match tool_state.tool {
        _ if at.button != PointerButton::Primary => {}
        Tool::Crop => (tool_state.boxed, tool_state.held) = (Some([point; 2]), Some((point, false))),
        Tool::Edit if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) => {
            (tool_state.touch, tool_state.boxed, tool_state.held) =
                (under(pixel, &tool_state, &document, &viewport), Some([point; 2]), Some((point, false)));
        }
        Tool::Edit => {
            (tool_state.touch, tool_state.held) =
                (under(pixel, &tool_state, &document, &viewport), Some((point, false)));
            let Some(shape) = tool_state.touch.map(shape_of) else { return };
            if document.selected.iter().any(|corner| corner.shape == shape) {
                tool_state.touch = Some(Touch::Inside(shape));
            } else {
                document.shape = Some(shape);
                document.selected.clear();
            }
        }
        Tool::Pen
            if tool_state.pen.len() >= 3 && viewport.to_pixel(tool_state.pen[0]).distance(pixel) <= REACH =>
        {
            commands.queue(take(Tool::Edit))
        }
        Tool::Pen => tool_state.pen.push(point),
        Tool::HotSpot => {
            (document.sketch.hot_spot, tool_state.tool) = (point, Tool::Edit);
            document.settle();
        }
    }
}

fn shape_of(touch: Touch) -> usize {
    let (Touch::Corner(Corner { shape, .. }) | Touch::Edge(Corner { shape, .. }) | Touch::Inside(shape)) =
        touch;
    shape
}

fn ring_of(document: &mut Document, corner: Corner) -> Option<&mut Vec<Vec2>> {
    document.chosen_mut()?.rings_mut().nth(corner.ring).filter(|ring| corner.index < ring.len())
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut viewport: ResMut<Viewport>,
    mut document: ResMut<Document>,
    mut tool_state: ResMut<ToolState>,
) {
    let (pixel, primary) = (drag.pointer_location.position, drag.button == PointerButton::Primary);
    let Some((last, _)) =
        tool_state.held.filter(|(_, moved)| primary && (*moved || drag.distance.length() > SLOP))
    else {
        return viewport.origin += if primary { Vec2::ZERO } else { drag.delta };
    };
    let point = viewport.snapped(viewport.to_art(pixel));
    (tool_state.pixel, tool_state.held) = (Some(pixel), Some((point, true)));
    if let Some([_, far]) = &mut tool_state.boxed {
        return *far = point;
    }
    if let Some(Touch::Edge(corner)) = tool_state.touch
        && let Some(ring) = ring_of(&mut document, corner)
    {
        ring.insert(corner.index + 1, point);
        tool_state.touch = Some(Touch::Corner(Corner { index: corner.index + 1, ..corner }));
    }
    match tool_state.touch {
        Some(Touch::Corner(corner)) => {
            let Some(ring) = ring_of(&mut document, corner) else { return };
            // It is judged where the pointer is, since the grid may have no point on that line.
            ring[corner.index] = viewport.to_art(pixel);
            tool_state.erases = is_spare(ring, corner.index, ERASING / viewport.zoom);
            ring[corner.index] = point;
        }
        Some(_) => document.transform(|corner| corner + (point - last)),
        None => viewport.origin += drag.delta,
    }
}

fn let_go(document: &mut Document, tool_state: &mut ToolState, reference: Option<ResMut<Reference>>) {
    let boxed = tool_state.boxed.take().map(|[near, far]| Rect::from_corners(near, far));
    match (tool_state.held.take(), tool_state.touch.take()) {
        (Some(_), _) if tool_state.tool == Tool::Crop => {
            reference.into_iter().zip(boxed).for_each(|(mut reference, boxed)| reference.crop_to(boxed));
            tool_state.tool = Tool::Edit;
        }
        (Some((_, true)), _) if let Some(boxed) = boxed => document.select(|_, at| boxed.contains(at)),
        (Some(_), Some(Touch::Corner(own))) if boxed.is_some() => document.select(|corner, _| corner == own),
        (Some(_), Some(touch)) if boxed.is_some() => {
            // The first shape that is added joins the one that was chosen.
            let chosen = document.shape.filter(|_| document.selected.is_empty());
            document.select(|corner, _| corner.shape == shape_of(touch) || Some(corner.shape) == chosen);
        }
        (Some(_), Some(Touch::Corner(corner))) if tool_state.erases => {
            _ = ring_of(document, corner).map(|ring| ring.remove(corner.index))
        }
        (Some((_, false)), None) => (document.shape, document.selected) = default(),
        _ => {}
    }
    tool_state.erases = false;
    document.settle();
}

fn release(
    _: On<Pointer<Release>>,
    mut document: ResMut<Document>,
    mut tool_state: ResMut<ToolState>,
    reference: Option<ResMut<Reference>>,
) {
    let_go(&mut document, &mut tool_state, reference);
}

fn drop_outside(
    _: On<Pointer<DragEnd>>,
    mut document: ResMut<Document>,
    mut tool_state: ResMut<ToolState>,
    reference: Option<ResMut<Reference>>,
) {
    let_go(&mut document, &mut tool_state, reference);
}

fn scroll(scroll: On<Pointer<Scroll>>, mut viewport: ResMut<Viewport>) {
    let notches = scroll.y / if scroll.unit == MouseScrollUnit::Line { 1.0 } else { 100.0 };
    viewport.magnify(ops::exp(notches * 0.18), scroll.pointer_location.position);
}
