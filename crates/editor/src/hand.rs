//! The pointer on the canvas: it drags corners, pulls new ones from edges, draws shapes, pans and zooms.

use bevy::{input::mouse::MouseScrollUnit, math::ops, prelude::*};
use keshik_theme::screen;
use keshik_vector::Outline;

use crate::{
    Desk,
    easel::Easel,
    reference::Reference,
    sketch::{Corner, Touch, is_spare, touch},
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
pub(crate) struct Hand {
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

impl Hand {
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
    app.init_resource::<Hand>().add_systems(Startup, spawn);
}

/// A button's action that closes the pen's shape, and takes up a tool.
pub(crate) fn take(tool: Tool) -> impl Fn(&mut World) + Clone {
    move |world| {
        let pen = std::mem::replace(&mut *world.resource_mut::<Hand>(), Hand { tool, ..default() }).pen;
        if pen.len() >= 3 {
            let mut desk = world.resource_mut::<Desk>();
            let shape = Outline::new(desk.colour, pen, Vec::new());
            desk.add_shape(shape);
            desk.settle();
        }
    }
}

/// Puts the pen down without keeping its shape. Redo brings that back.
pub(crate) fn abandon(world: &mut World) {
    let closes = world.resource::<Hand>().pen.len() >= 3;
    take(Tool::Edit)(world);
    if closes {
        world.resource_mut::<Desk>().rewind(false);
    }
}

/// An action that takes back the pen's last corner, or if there is none does something else.
pub(crate) fn unless_drawing(action: impl Fn(&mut World) + Clone) -> impl Fn(&mut World) + Clone {
    move |world| {
        if world.resource_mut::<Hand>().pen.pop().is_none() {
            action(world);
        }
    }
}

fn under(pixel: Vec2, hand: &Hand, desk: &Desk, easel: &Easel) -> Option<Touch> {
    touch(desk.shapes(), desk.shape, easel.to_art(pixel), REACH / easel.zoom)
        .filter(|_| hand.tool == Tool::Edit)
}

fn hover(at: On<Pointer<Move>>, desk: Res<Desk>, easel: Res<Easel>, mut hand: ResMut<Hand>) {
    hand.pixel = Some(at.pointer_location.position);
    if hand.held.is_none() {
        hand.touch = under(at.pointer_location.position, &hand, &desk, &easel);
    }
}

fn press(
    at: On<Pointer<Press>>,
    keys: Res<ButtonInput<KeyCode>>,
    easel: Res<Easel>,
    mut desk: ResMut<Desk>,
    mut hand: ResMut<Hand>,
    mut commands: Commands,
) {
    let pixel = at.pointer_location.position;
    let point = easel.snapped(easel.to_art(pixel));
    match hand.tool {
        _ if at.button != PointerButton::Primary => {}
        Tool::Crop => (hand.boxed, hand.held) = (Some([point; 2]), Some((point, false))),
        Tool::Edit if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) => {
            (hand.touch, hand.boxed, hand.held) =
                (under(pixel, &hand, &desk, &easel), Some([point; 2]), Some((point, false)));
        }
        Tool::Edit => {
            (hand.touch, hand.held) = (under(pixel, &hand, &desk, &easel), Some((point, false)));
            let Some(shape) = hand.touch.map(shape_of) else { return };
            if desk.selected.iter().any(|corner| corner.shape == shape) {
                hand.touch = Some(Touch::Inside(shape));
            } else {
                desk.shape = Some(shape);
                desk.selected.clear();
            }
        }
        Tool::Pen if hand.pen.len() >= 3 && easel.to_pixel(hand.pen[0]).distance(pixel) <= REACH => {
            commands.queue(take(Tool::Edit))
        }
        Tool::Pen => hand.pen.push(point),
        Tool::HotSpot => {
            (desk.sketch.hot_spot, hand.tool) = (point, Tool::Edit);
            desk.settle();
        }
    }
}

fn shape_of(touch: Touch) -> usize {
    let (Touch::Corner(Corner { shape, .. }) | Touch::Edge(Corner { shape, .. }) | Touch::Inside(shape)) =
        touch;
    shape
}

fn ring_of(desk: &mut Desk, corner: Corner) -> Option<&mut Vec<Vec2>> {
    desk.chosen_mut()?.rings_mut().nth(corner.ring).filter(|ring| corner.index < ring.len())
}

fn drag(drag: On<Pointer<Drag>>, mut easel: ResMut<Easel>, mut desk: ResMut<Desk>, mut hand: ResMut<Hand>) {
    let (pixel, primary) = (drag.pointer_location.position, drag.button == PointerButton::Primary);
    let Some((last, _)) = hand.held.filter(|(_, moved)| primary && (*moved || drag.distance.length() > SLOP))
    else {
        return easel.origin += if primary { Vec2::ZERO } else { drag.delta };
    };
    let point = easel.snapped(easel.to_art(pixel));
    (hand.pixel, hand.held) = (Some(pixel), Some((point, true)));
    if let Some([_, far]) = &mut hand.boxed {
        return *far = point;
    }
    if let Some(Touch::Edge(corner)) = hand.touch
        && let Some(ring) = ring_of(&mut desk, corner)
    {
        ring.insert(corner.index + 1, point);
        hand.touch = Some(Touch::Corner(Corner { index: corner.index + 1, ..corner }));
    }
    match hand.touch {
        Some(Touch::Corner(corner)) => {
            let Some(ring) = ring_of(&mut desk, corner) else { return };
            // It is judged where the pointer is, since the grid may have no point on that line.
            ring[corner.index] = easel.to_art(pixel);
            hand.erases = is_spare(ring, corner.index, ERASING / easel.zoom);
            ring[corner.index] = point;
        }
        Some(_) => desk.transform(|corner| corner + (point - last)),
        None => easel.origin += drag.delta,
    }
}

fn let_go(desk: &mut Desk, hand: &mut Hand, reference: Option<ResMut<Reference>>) {
    let boxed = hand.boxed.take().map(|[near, far]| Rect::from_corners(near, far));
    match (hand.held.take(), hand.touch.take()) {
        (Some(_), _) if hand.tool == Tool::Crop => {
            reference.into_iter().zip(boxed).for_each(|(mut reference, boxed)| reference.crop_to(boxed));
            hand.tool = Tool::Edit;
        }
        (Some((_, true)), _) if let Some(boxed) = boxed => desk.select(|_, at| boxed.contains(at)),
        (Some(_), Some(Touch::Corner(own))) if boxed.is_some() => desk.select(|corner, _| corner == own),
        (Some(_), Some(touch)) if boxed.is_some() => {
            // The first shape that is added joins the one that was chosen.
            let chosen = desk.shape.filter(|_| desk.selected.is_empty());
            desk.select(|corner, _| corner.shape == shape_of(touch) || Some(corner.shape) == chosen);
        }
        (Some(_), Some(Touch::Corner(corner))) if hand.erases => {
            _ = ring_of(desk, corner).map(|ring| ring.remove(corner.index))
        }
        (Some((_, false)), None) => (desk.shape, desk.selected) = default(),
        _ => {}
    }
    hand.erases = false;
    desk.settle();
}

fn release(
    _: On<Pointer<Release>>,
    mut desk: ResMut<Desk>,
    mut hand: ResMut<Hand>,
    reference: Option<ResMut<Reference>>,
) {
    let_go(&mut desk, &mut hand, reference);
}

fn drop_outside(
    _: On<Pointer<DragEnd>>,
    mut desk: ResMut<Desk>,
    mut hand: ResMut<Hand>,
    reference: Option<ResMut<Reference>>,
) {
    let_go(&mut desk, &mut hand, reference);
}

fn scroll(scroll: On<Pointer<Scroll>>, mut easel: ResMut<Easel>) {
    let notches = scroll.y / if scroll.unit == MouseScrollUnit::Line { 1.0 } else { 100.0 };
    easel.magnify(ops::exp(notches * 0.18), scroll.pointer_location.position);
}
