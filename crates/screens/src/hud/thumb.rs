//! Draws the touch stick.

use bevy::prelude::*;
use keshik_core::TouchStick;
use keshik_theme::colours;

use crate::Screen;

/// Whether the player has ever touched the screen.
#[derive(Resource, Default)]
pub(super) struct Touched(pub(super) bool);

/// The stick's base or its knob, with its width.
#[derive(Component)]
struct Part(usize, f32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Touched>().add_systems(OnEnter(Screen::Ride), open).add_systems(Update, follow);
}

fn open(mut commands: Commands) {
    for (part, opacity) in [(Part(0, 190.0), 0.2), (Part(1, 84.0), 0.55)] {
        let colour = BackgroundColor(colours::FELT.with_alpha(opacity));
        commands.spawn((DespawnOnExit(Screen::Ride), part, Node::default(), colour, Pickable::IGNORE));
    }
}

fn follow(
    stick: Res<TouchStick>,
    scale: Res<UiScale>,
    mut touched: ResMut<Touched>,
    mut parts: Query<(&Part, &mut Node)>,
) {
    touched.0 |= stick.shown().is_some();
    for (&Part(part, side), mut node) in &mut parts {
        let placed = stick.shown().map(|points| points[part] / scale.0 - side / 2.0).map(|corner| Node {
            position_type: PositionType::Absolute,
            left: px(corner.x),
            top: px(corner.y),
            width: px(side),
            height: px(side),
            border_radius: BorderRadius::MAX,
            ..default()
        });
        node.set_if_neq(placed.unwrap_or_default());
    }
}
