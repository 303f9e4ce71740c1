//! Lays the interface out for the window that it has.
//!
//! A screen is written in the units of a 1280 × 720 window. It shrinks with the window only so far. Past that
//! its rows wrap, its panels scroll, and its lettering and buttons keep a size that can be read and pressed.

use bevy::{prelude::*, ui::UiSystems};

use crate::{OnPress, look::Panel};

const PAGE: Vec2 = Vec2::new(1280.0, 720.0);
const LEAST_SCALE: f32 = 0.75;
/// A window with a side shorter than this many logical pixels is a phone's.
const PHONE: f32 = 560.0;
/// In logical pixels: the smallest lettering, and the smallest button on a phone.
const LEAST_TEXT: f32 = 12.0;
const LEAST_BUTTON: f32 = 40.0;
/// The room inside a panel's edge, on a desktop and on a phone.
const PADDING: [Vec2; 2] = [Vec2::new(56.0, 42.0), Vec2::new(30.0, 28.0)];

/// Insert this to have one layout shrink with the window, as a desktop tool's may.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct FixedLayout;

/// While this exists, `UiScale` follows the window. Otherwise it is the app's own.
#[derive(Resource, Default)]
pub(crate) struct ScalesInterface;

/// The room that screens have.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Room {
    size: Vec2,
    scale: f32,
    fixed: bool,
}

impl Default for Room {
    fn default() -> Self {
        Self::of(PAGE, false)
    }
}

impl Room {
    fn of(window: Vec2, fixed: bool) -> Self {
        // Steps of a twentieth keep a window that is being dragged from filling the glyph atlases.
        let scale = (((window / PAGE).min_element() * 20.0).floor() / 20.0).max(if fixed {
            0.05
        } else {
            LEAST_SCALE
        });
        Self { size: window / scale, scale, fixed }
    }

    /// The window's size, in the units of a layout.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Whether the window is as small as a phone's, either way up.
    pub fn is_small(&self) -> bool {
        !self.fixed && self.size.min_element() * self.scale < PHONE
    }

    /// Whether it is too narrow for things that would stand side by side.
    pub fn is_narrow(&self) -> bool {
        self.size.x < 900.0
    }

    pub(crate) fn least_text(&self) -> f32 {
        if self.fixed { 0.0 } else { LEAST_TEXT / self.scale }
    }

    fn padding(&self) -> Vec2 {
        PADDING[usize::from(self.is_small())]
    }
}

/// Changes its entity's [`Node`] to suit the [`Room`], when it is spawned and whenever the window changes.
#[derive(Component, Clone, Copy)]
pub struct Responsive(pub fn(&mut Node, &Room));

/// The limits that a node was given, before the window had its say.
#[derive(Component)]
struct Authored {
    width: Val,
    max_width: Val,
    min_size: [Val; 2],
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Room>().add_systems(PreUpdate, measure).add_systems(
        PostUpdate,
        (respond, reflow).chain().before(UiSystems::Prepare).after(crate::readings::refresh),
    );
}

fn measure(
    (cameras, interface): (Query<&Camera>, DefaultUiCamera),
    (fixed, scales): (Option<Res<FixedLayout>>, Option<Res<ScalesInterface>>),
    (mut room, mut scale): (ResMut<Room>, ResMut<UiScale>),
) {
    let camera = interface.get().and_then(|camera| cameras.get(camera).ok());
    let Some(window) =
        camera.and_then(Camera::logical_viewport_size).filter(|size| size.min_element() >= 1.0)
    else {
        return;
    };
    if scales.is_none() {
        room.set_if_neq(Room { size: window / scale.0, scale: scale.0, fixed: fixed.is_some() });
    } else if room.set_if_neq(Room::of(window, fixed.is_some())) {
        scale.0 = room.scale;
    }
}

fn respond(room: Res<Room>, mut nodes: Query<(Ref<Responsive>, &mut Node)>) {
    for (rule, mut node) in nodes.iter_mut().filter(|(rule, _)| rule.is_added() || room.is_changed()) {
        rule.0(&mut node, &room);
    }
}

fn reflow(
    room: Res<Room>,
    mut nodes: Query<(Entity, &mut Node, Option<&Authored>, Has<OnPress>)>,
    parents: Query<&ChildOf>,
    panels: Query<(), With<Panel>>,
    mut commands: Commands,
) {
    let pixels = |value: Val| if let Val::Px(value) = value { Some(value) } else { None };
    for (entity, mut node, authored, button) in &mut nodes {
        if room.fixed || authored.is_some() && !room.is_changed() {
            continue;
        }
        let own = Authored {
            width: node.width,
            max_width: node.max_width,
            min_size: [node.min_width, node.min_height],
        };
        let &Authored { width, max_width, min_size } = authored.unwrap_or(&own);
        if authored.is_none() {
            commands.entity(entity).try_insert(own);
        }
        if button {
            let least = if room.is_small() { (LEAST_BUTTON / room.scale).ceil() } else { 0.0 };
            [node.min_width, node.min_height] =
                min_size.map(|size| px(pixels(size).unwrap_or(0.0).max(least)));
            node.flex_shrink = 0.0;
        }
        if panels.contains(entity) {
            node.padding = UiRect::axes(px(room.padding().x), px(room.padding().y));
        } else if parents.iter_ancestors(entity).any(|ancestor| panels.contains(ancestor)) {
            let widest = pixels(max_width).unwrap_or(f32::MAX).min(room.size.x - 2.0 * room.padding().x);
            node.max_width = px(widest);
            // The layout counts a row's lines at its width, and only then holds it to its greatest.
            if let (Some(width), FlexWrap::Wrap) = (pixels(width), node.flex_wrap) {
                node.width = px(width.min(widest));
            }
            // What is squashed cannot be scrolled to.
            if parents.get(entity).is_ok_and(|parent| panels.contains(parent.parent())) {
                node.flex_shrink = 0.0;
            }
            if node.flex_direction == FlexDirection::Row && node.width == Val::Auto {
                node.flex_wrap = FlexWrap::Wrap;
                if pixels(node.row_gap).is_none_or(|gap| gap == 0.0) {
                    node.row_gap = px(pixels(node.column_gap).unwrap_or(0.0).min(12.0));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_desktop_scales_and_a_phone_gets_less_room() {
        let room = |width, height| Room::of(Vec2::new(width, height), false);
        assert_eq!((room(2560.0, 1440.0).size, room(2560.0, 1440.0).is_small()), (PAGE, false));
        assert_eq!((room(360.0, 740.0).size.x, room(360.0, 740.0).is_narrow()), (480.0, true));
        assert!(room(740.0, 360.0).is_small() && !room(740.0, 360.0).is_narrow());
    }
}
