//! The touch controls: the stick, and a button for each action.

use bevy::{picking::pointer::PointerId, prelude::*};
use keshik_input::{Aiming, TouchStick};
use keshik_run::Gesture;
use keshik_stage::PoseCache;
use keshik_stage::RideCamera;
use keshik_theme::{Responsive, colours, heading, row};

use crate::{Screen, screen::with_input};

/// Whether the player last used a touch screen, and not a keyboard.
#[derive(Resource, Default)]
pub(super) struct Touched(pub(super) bool);

/// The stick's base or its knob, with its width.
#[derive(Component)]
struct Part(usize, f32);

/// Holds the buttons.
#[derive(Component)]
struct Buttons;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Touched>()
        .add_systems(OnEnter(Screen::Ride), open)
        .add_systems(Update, (notice_touch, follow).chain())
        .add_observer(
            |press: On<Pointer<Press>>, nodes: Query<(), With<Node>>, mut stick: ResMut<TouchStick>| {
                if let (PointerId::Touch(finger), true) = (press.pointer_id, nodes.contains(press.entity)) {
                    stick.ignore(finger);
                }
            },
        );
}

fn round(
    commands: &mut Commands,
    side: f32,
    face: impl Bundle,
    press: impl Fn(&mut World, u64) + Clone + Send + Sync + 'static,
) -> Entity {
    let node = Node {
        width: px(side),
        height: px(side),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        ..row(0.0)
    };
    commands
        .spawn((
            node,
            BackgroundColor(colours::INK.with_alpha(0.7)),
            BorderColor::all(colours::GOLD),
            children![face],
        ))
        .observe(move |on: On<Pointer<Press>>, mut commands: Commands| {
            let (press, finger) = (press.clone(), on.pointer_id.get_touch_id().unwrap_or(u64::MAX));
            commands.queue(move |world: &mut World| press(world, finger));
        })
        .id()
}

fn open(cache: Res<PoseCache>, mut commands: Commands) {
    for (part, opacity) in [(Part(0, 190.0), 0.2), (Part(1, 84.0), 0.55)] {
        let colour = BackgroundColor(colours::FELT.with_alpha(opacity));
        commands.spawn((DespawnOnExit(Screen::Ride), part, Node::default(), colour, Pickable::IGNORE));
    }
    let mut buttons = Vec::new();
    for (sign, factor) in [("−", 1.5), ("+", 1.0 / 1.5)] {
        let zoom = move |world: &mut World, _| world.resource_mut::<RideCamera>().zoom *= factor;
        buttons.push(round(&mut commands, 62.0, heading(sign, 36.0, colours::FELT), zoom));
    }
    let actions: [(&str, f32, fn(&mut World, u64)); 4] = [
        ("icons/bow", 62.0, |world, finger| world.resource_mut::<Aiming>().draw_with(finger)),
        ("orders/recall", 70.0, |world, finger| {
            world.resource_mut::<Aiming>().order_with(finger, Gesture { feint: true, ..default() })
        }),
        ("orders/charge", 80.0, |world, finger| world.resource_mut::<Aiming>().order_with(finger, default())),
        ("icons/horseshoe", 96.0, |world, _| {
            with_input(world, world.resource::<keshik_run::Party>().first_seated(), |input| input.spur = true)
        }),
    ];
    for (icon, side, press) in actions {
        buttons.push(round(&mut commands, side, (cache.icon(icon, side * 0.58), Pickable::IGNORE), press));
    }
    let node = Node {
        position_type: PositionType::Absolute,
        right: px(14),
        max_width: px(270),
        align_items: AlignItems::End,
        justify_content: JustifyContent::End,
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(8),
        ..row(10.0)
    };
    // They stand above the hint on an upright phone, and above the map where there is one.
    let place = Responsive(|node, room| {
        node.bottom = px(if room.is_small() && !room.is_narrow() { 90 } else { 150 })
    });
    commands
        .spawn((DespawnOnExit(Screen::Ride), Buttons, node, place, Visibility::Hidden, Pickable::IGNORE))
        .add_children(&buttons);
}

fn notice_touch(
    touches: Res<Touches>,
    keys: Res<ButtonInput<KeyCode>>,
    mut touched: ResMut<Touched>,
    mut buttons: Query<&mut Visibility, With<Buttons>>,
) {
    touched.0 = (touched.0 || touches.any_just_pressed()) && keys.get_just_pressed().len() == 0;
    for mut buttons in &mut buttons {
        buttons.set_if_neq(if touched.0 { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn follow(stick: Res<TouchStick>, scale: Res<UiScale>, mut parts: Query<(&Part, &mut Node)>) {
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
