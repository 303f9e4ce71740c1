//! The touch controls: the stick, and a button for each action.

use bevy::{picking::pointer::PointerId, prelude::*};
use keshik_controls::Touched;
use keshik_input::{Aiming, TouchStick};
use keshik_run::{Gesture, Party, PerPlayer};
use keshik_stage::PoseCache;
use keshik_stage::RideCamera;
use keshik_theme::{Responsive, colours, column, gauge, heading, row, text};
use keshik_warband::Warband;

use crate::{Screen, screen::with_input, widgets::own};

/// The stick's base or its knob, with its width.
#[derive(Component)]
struct Part(usize, f32);

/// Holds the buttons.
#[derive(Component)]
struct Buttons;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ride), open).add_systems(Update, (show_buttons, follow)).add_observer(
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
        ..column(0.0)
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

fn spur_readiness(world: &World) -> Option<f32> {
    own(world, world.resource::<Party>().first_seated()).map(keshik_riding::Spur::readiness)
}

/// That of the readiest wing that is not attacking.
fn best_readiness(world: &World) -> Option<f32> {
    let warband = own::<PerPlayer<Warband>>(world, world.resource::<Party>().first_seated())?;
    let wings = warband.wings.iter().zip(warband.counts(world.resource()));
    wings
        .filter(|(wing, men)| *men > 0 && wing.order.target().is_none())
        .map(|(wing, _)| wing.readiness())
        .reduce(f32::max)
}

fn open((cache, party): (Res<PoseCache>, Res<Party>), mut commands: Commands) {
    for (part, opacity) in [(Part(0, 190.0), 0.2), (Part(1, 84.0), 0.55)] {
        let colour = BackgroundColor(colours::FELT.with_alpha(opacity));
        commands.spawn((DespawnOnExit(Screen::Ride), part, Node::default(), colour, Pickable::IGNORE));
    }
    let mut buttons = Vec::new();
    for (sign, factor) in [("−", 1.5), ("+", 1.0 / 1.5)] {
        let zoom = move |world: &mut World, _| world.resource_mut::<RideCamera>().zoom *= factor;
        buttons.push(round(&mut commands, 62.0, heading(sign, 36.0, colours::FELT), zoom));
    }
    if party.viewers.is_some() {
        let ping = |world: &mut World, _| {
            let place = world.resource::<Party>().watched().place.as_ivec2();
            crate::lobby::tell(keshik_net::Up::Ping(place.into()))(world);
        };
        buttons.push(round(&mut commands, 62.0, heading("!", 36.0, colours::FELT), ping));
    }
    let actions: [(&str, &str, f32, fn(&mut World, u64)); 4] = [
        ("icons/bow", "bow", 70.0, |world, finger| world.resource_mut::<Aiming>().draw_with(finger)),
        ("orders/recall", "feint", 76.0, |world, finger| {
            world.resource_mut::<Aiming>().order_with(finger, Gesture { feint: true, ..default() })
        }),
        ("orders/charge", "order", 84.0, |world, finger| {
            world.resource_mut::<Aiming>().order_with(finger, default())
        }),
        ("icons/horseshoe", "spur", 96.0, |world, _| {
            with_input(world, world.resource::<Party>().first_seated(), |input| input.spur = true)
        }),
    ];
    // A rival has neither bow nor spur.
    for (icon, name, side, press) in
        actions.into_iter().filter(|(icon, ..)| !party.is_rivals_screen() || icon.starts_with("orders"))
    {
        let button = round(&mut commands, side, (cache.icon(icon, side * 0.42), Pickable::IGNORE), press);
        commands
            .spawn((text(keshik_text::tr!(format!("touch-{name}")), 13.0, colours::FELT), ChildOf(button)))
            .insert(TextLayout::no_wrap());
        let ready = if name == "spur" { spur_readiness } else { best_readiness };
        if name != "bow" && !party.is_rivals_screen() {
            commands.entity(button).with_child(gauge(
                Vec2::new(side * 0.45, 4.0),
                colours::GOLD,
                move |world| ready(world).unwrap_or(0.0),
            ));
        }
        buttons.push(button);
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

fn show_buttons(touched: Res<Touched>, mut buttons: Query<&mut Visibility, With<Buttons>>) {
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
