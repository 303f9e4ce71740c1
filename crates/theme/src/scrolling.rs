//! A panel that is too tall for the window scrolls: by wheel, by dragging, and to wherever the focus goes.

use bevy::{
    input::mouse::MouseScrollUnit,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::{IgnoreScroll, OverrideClip, UiSystems},
};

use crate::{colours, look::Panel};

/// The units that a notch of the wheel, or a key at the end of the buttons, scrolls by.
pub(crate) const NOTCH: f32 = 90.0;
/// A pointer that moves further than this many logical pixels while it is down is dragging, not pressing.
const SLOP: f32 = 10.0;

/// Whether the pointer that is down has scrolled a panel.
#[derive(Resource, Default)]
pub(crate) struct Dragged(pub(crate) bool);

/// Shows which part of its panel is in view.
#[derive(Component)]
struct Thumb(Entity);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Dragged>()
        .add_observer(|_: On<Pointer<Press>>, mut dragged: ResMut<Dragged>| dragged.0 = false)
        .add_observer(wheel)
        .add_observer(drag)
        .add_systems(PostUpdate, (add_thumbs, follow_focus, place_thumbs).chain().before(UiSystems::Prepare));
}

/// How far a panel can scroll, in the units of a layout.
fn range(node: &ComputedNode) -> f32 {
    (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor
}

pub(crate) fn scroll_by(position: &mut ScrollPosition, node: &ComputedNode, units: f32) {
    position.y = (position.y + units).clamp(0.0, range(node));
}

fn wheel(scroll: On<Pointer<Scroll>>, mut panels: Query<(&mut ScrollPosition, &ComputedNode), With<Panel>>) {
    if let Ok((mut position, node)) = panels.get_mut(scroll.entity) {
        scroll_by(
            &mut position,
            node,
            -scroll.y * if scroll.unit == MouseScrollUnit::Line { NOTCH } else { 1.0 },
        );
    }
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut panels: Query<(&mut ScrollPosition, &ComputedNode), With<Panel>>,
    scale: Res<UiScale>,
    mut dragged: ResMut<Dragged>,
) {
    if let Some((mut position, node)) = panels.get_mut(drag.entity).ok().filter(|(_, node)| range(node) > 0.0)
    {
        dragged.0 |= drag.distance.y.abs() > SLOP;
        scroll_by(&mut position, node, -drag.delta.y / scale.0);
    }
}

/// Marks that the focus has moved by keys or a pad. A pointer's focus is where the pointer already is.
#[derive(Message)]
pub(crate) struct FocusMoved;

pub(crate) fn focus_on(focus: &mut InputFocus, entity: Entity) {
    focus.set(entity, FocusCause::Navigated);
}

fn follow_focus(
    mut moves: MessageReader<FocusMoved>,
    focus: Res<InputFocus>,
    (nodes, parents): (Query<(&ComputedNode, &UiGlobalTransform)>, Query<&ChildOf>),
    mut panels: Query<&mut ScrollPosition, With<Panel>>,
) {
    let Some(focused) = focus.get().filter(|_| moves.read().count() > 0) else { return };
    let Some(panel) = parents.iter_ancestors(focused).find(|ancestor| panels.contains(*ancestor)) else {
        return;
    };
    if let (Ok([(button, at), (frame, middle)]), Ok(mut position)) =
        (nodes.get_many([focused, panel]), panels.get_mut(panel))
    {
        let slack = ((frame.size.y - button.size.y) / 2.0 - frame.padding.min_inset.y * 1.3).max(0.0);
        let offset = at.translation.y - middle.translation.y;
        scroll_by(&mut position, frame, (offset - offset.clamp(-slack, slack)) * frame.inverse_scale_factor);
    }
}

fn add_thumbs(
    panels: Query<(Entity, &ComputedNode), (With<Panel>, Changed<ComputedNode>)>,
    thumbs: Query<&Thumb>,
    mut commands: Commands,
) {
    for (panel, _) in panels
        .iter()
        .filter(|(panel, node)| range(node) > 1.0 && thumbs.iter().all(|thumb| thumb.0 != *panel))
    {
        let node = Node {
            position_type: PositionType::Absolute,
            width: px(7),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let fixed = (IgnoreScroll(BVec2::TRUE), OverrideClip, Pickable::IGNORE);
        commands.spawn((Thumb(panel), node, BackgroundColor(colours::GOLD), fixed, ChildOf(panel)));
    }
}

fn place_thumbs(mut thumbs: Query<(&Thumb, &mut Node)>, panels: Query<(&ScrollPosition, &ComputedNode)>) {
    for (thumb, mut node) in &mut thumbs {
        let Ok((position, panel)) = panels.get(thumb.0) else { continue };
        let shown = panel.size.y / panel.content_size.y.max(1.0);
        let along = (position.y / range(panel).max(1.0)).min(1.0);
        let placed = Node {
            top: percent(6.0 + along * (1.0 - shown) * 88.0),
            height: percent(if range(panel) > 1.0 { shown * 88.0 } else { 0.0 }),
            right: px(12),
            ..node.clone()
        };
        node.set_if_neq(placed);
    }
}
