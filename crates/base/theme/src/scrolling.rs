//! A panel that is too tall for the window is one of Bevy's scroll areas. This adds its bar, and dragging by touch.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::{IgnoreScroll, OverrideClip, UiSystems},
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use crate::{colours, look::Panel};

/// The units that a key at the end of the buttons scrolls by.
pub(crate) const NOTCH: f32 = 90.0;
/// A pointer that moves further than this many logical pixels while it is down is dragging, not pressing.
const SLOP: f32 = 10.0;

/// Whether the pointer that is down has scrolled a panel.
#[derive(Resource, Default)]
pub(crate) struct Dragged(pub(crate) bool);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Dragged>()
        .add_observer(|_: On<Pointer<Press>>, mut dragged: ResMut<Dragged>| dragged.0 = false)
        .add_observer(drag)
        .add_systems(PostUpdate, show_bars.before(UiSystems::Prepare));
}

/// How far a panel can scroll, in the units of a layout.
fn range(node: &ComputedNode) -> f32 {
    (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor
}

pub(crate) fn scroll_by(position: &mut ScrollPosition, node: &ComputedNode, units: f32) {
    position.y = (position.y + units).clamp(0.0, range(node));
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut panels: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    scale: Res<UiScale>,
    mut dragged: ResMut<Dragged>,
) {
    if let Some((mut position, node)) = panels.get_mut(drag.entity).ok().filter(|(_, node)| range(node) > 0.0)
    {
        dragged.0 |= drag.distance.y.abs() > SLOP;
        scroll_by(&mut position, node, -drag.delta.y / scale.0);
    }
}

pub(crate) fn focus_on(focus: &mut InputFocus, entity: Entity) {
    focus.set(entity, FocusCause::Navigated);
}

fn show_bars(
    panels: Query<(Entity, &ComputedNode), (With<Panel>, Changed<ComputedNode>)>,
    bars: Query<(Entity, &Scrollbar)>,
    mut commands: Commands,
) {
    for (panel, node) in &panels {
        match (bars.iter().find(|(_, bar)| bar.target == panel), range(node) > 1.0) {
            (Some((bar, _)), false) => commands.entity(bar).despawn(),
            (None, true) => {
                let node = Node {
                    position_type: PositionType::Absolute,
                    top: percent(6),
                    right: px(12),
                    width: px(7),
                    height: percent(88),
                    ..default()
                };
                let thumb = (
                    ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() },
                    BackgroundColor(colours::GOLD),
                );
                let bar = Scrollbar::new(panel, ControlOrientation::Vertical, 24.0);
                commands.spawn((
                    bar,
                    node,
                    IgnoreScroll(BVec2::TRUE),
                    OverrideClip,
                    ChildOf(panel),
                    children![thumb],
                ));
            }
            _ => {}
        }
    }
}
