//! Fills the [`PlayerInput`] of each player at this screen from their keys, pad, mouse or fingers.

mod touch;

use bevy::{prelude::*, window::PrimaryWindow};

use keshik_controls::{Action, Bindings, Controls, InputMapPlugin, Seats};
use keshik_run::{Body, Party, Paused, PerPlayer, Player, PlayerInput, RunConfig};
use keshik_shared::CameraShift;
pub use touch::TouchStick;

/// The mouse aims while a button is held, and for this many seconds after it last moved.
const MOUSE_PATIENCE: f32 = 1.5;

/// Fills each [`PlayerInput`] from that player's devices before each frame's ticks, and lets others join.
pub struct PlayerInputPlugin;

impl Plugin for PlayerInputPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(InputMapPlugin).init_resource::<TouchStick>().add_systems(
            RunFixedMainLoop,
            (crate::touch::follow_fingers, seat, steer, aim)
                .chain()
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        );
    }
}

fn seat(
    (controls, party, config): (Res<Controls>, Res<Party>, Res<RunConfig>),
    (clock, paused): (Res<Time<Real>>, Res<Paused>),
    mut inputs: Query<&mut PerPlayer<PlayerInput>>,
    mut seats: ResMut<Seats>,
) {
    let taken = inputs.count().saturating_sub(1);
    let Some(mut input) = party.first().and_then(|first| inputs.get_mut(first.entity).ok()) else {
        return *seats = default();
    };
    let open = !paused.0 && config.mode.rules().drop_in && !input.join;
    input.join |= seats.deal(&controls, taken + usize::from(input.join), open, clock.elapsed_secs());
}

fn steer(
    (controls, seats, bindings): (Res<Controls>, Res<Seats>, Res<Bindings>),
    (buttons, touch): (Res<ButtonInput<MouseButton>>, Res<TouchStick>),
    paused: Res<Paused>,
    mut players: Query<(&Player, &mut PerPlayer<PlayerInput>)>,
) {
    for (&player, mut input) in &mut players {
        let (pressed, first) =
            (controls.of(|device| seats.holder(device) == player.index()), player == Player::FIRST);
        input.steer(pressed.direction() + if first { touch.lean() } else { Vec2::ZERO });
        let pointing = first && (touch.shown().is_some() || buttons.pressed(MouseButton::Left));
        input.cease_fire =
            bindings.manual_fire && !pointing && pressed.aim == Vec2::ZERO && !pressed.held(Action::Fire);
        // While the run is paused, a tap belongs to a menu.
        if !paused.0 {
            input.spur |= pressed.tapped(Action::Spur);
            input.reform |=
                pressed.tapped(Action::Formation) || first && buttons.just_pressed(MouseButton::Right);
            input.order |=
                pressed.tapped(Action::Order) || first && buttons.just_pressed(MouseButton::Middle);
        }
    }
}

fn aim(
    (controls, seats, buttons): (Res<Controls>, Res<Seats>, Res<ButtonInput<MouseButton>>),
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    shift: Option<Res<CameraShift>>,
    time: Res<Time<Real>>,
    mut last_seen: Local<(Option<Vec2>, f32)>,
    mut players: Query<(&Player, &Body, &mut PerPlayer<PlayerInput>)>,
) {
    let cursor = window.and_then(|window| Some(window.cursor_position()? / window.size()));
    let (last_cursor, patience) = &mut *last_seen;
    let moved = last_cursor.is_some() && cursor != *last_cursor;
    *patience = if moved || buttons.pressed(MouseButton::Left) {
        MOUSE_PATIENCE
    } else {
        *patience - time.delta_secs()
    };
    *last_cursor = cursor;
    for (&player, body, mut input) in &mut players {
        let stick = controls.of(|device| seats.holder(device) == player.index()).aim.try_normalize();
        let mouse = cursor
            .zip(shift.as_ref())
            .filter(|_| *patience > 0.0 && player == Player::FIRST)
            .map(|(cursor, shift)| (cursor - 0.5) * shift.size() - shift.to_view(body.place));
        input.point(stick.or(mouse));
    }
}
