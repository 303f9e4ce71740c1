//! Fills the [`PlayerInput`] of each player at this screen from their keys, pad, mouse or fingers.

mod orders;
mod touch;

use bevy::{prelude::*, window::PrimaryWindow};

use keshik_controls::{Action, Bindings, Controls, InputMapPlugin, Seats};
use keshik_run::{Body, Party, Paused, PerPlayer, Player, PlayerInput, RunConfig};
use keshik_shared::CameraShift;
pub use orders::Aiming;
pub use touch::TouchStick;

/// The mouse aims while a button is held, and for this many seconds after it last moved.
const MOUSE_PATIENCE: f32 = 1.5;

/// Fills each [`PlayerInput`] from that player's devices before each frame's ticks, and lets others join.
pub struct PlayerInputPlugin;

impl Plugin for PlayerInputPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(InputMapPlugin)
            .init_resource::<TouchStick>()
            .init_resource::<Aiming>()
            .init_resource::<Mouse>()
            .add_systems(
                RunFixedMainLoop,
                (crate::touch::follow_fingers, follow_mouse, vacate, seat, steer, aim, orders::give)
                    .chain()
                    .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            );
    }
}

/// The place under the mouse, and the seconds since it was last used.
#[derive(Resource)]
pub struct Mouse {
    /// That place, while the mouse is in the window.
    pub place: Option<bevy::math::DVec2>,
    idle: f32,
    /// Whether it has moved over the window in this frame.
    moved: bool,
}

impl Default for Mouse {
    fn default() -> Self {
        Self { place: None, idle: f32::INFINITY, moved: false }
    }
}

fn follow_mouse(
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    (shift, time, buttons): (Option<Res<CameraShift>>, Res<Time<Real>>, Res<ButtonInput<MouseButton>>),
    mut last: Local<Option<Vec2>>,
    mut mouse: ResMut<Mouse>,
) {
    let cursor = window.and_then(|window| Some(window.cursor_position()? / window.size()));
    let moved = std::mem::replace(&mut *last, cursor).is_some_and(|last| Some(last) != cursor);
    mouse.moved = moved;
    mouse.idle = if moved || buttons.get_pressed().len() > 0 { 0.0 } else { mouse.idle + time.delta_secs() };
    mouse.place =
        cursor.zip(shift).map(|(cursor, shift)| shift.centre() + ((cursor - 0.5) * shift.size()).as_dvec2());
}

/// The others keep their devices when a player leaves.
fn vacate(party: Res<Party>, mut before: Local<Vec<Player>>, mut seats: ResMut<Seats>) {
    let gone = before.iter().position(|player| party.seat(*player).is_none());
    gone.filter(|_| party.local().count() + 1 == before.len())
        .into_iter()
        .for_each(|seat| seats.vacate(seat));
    before.clear();
    before.extend(party.local().map(|member| member.player));
    before.sort_by_key(|player| party.seat(*player));
}

fn seat(
    (controls, party, config): (Res<Controls>, Res<Party>, Res<RunConfig>),
    (clock, paused): (Res<Time<Real>>, Res<Paused>),
    mut inputs: Query<&mut PerPlayer<PlayerInput>>,
    mut seats: ResMut<Seats>,
) {
    let taken = party.local().count().saturating_sub(1);
    let first = party.local().find(|member| party.seat(member.player) == Some(0));
    let Some(mut input) = first.and_then(|first| inputs.get_mut(first.entity).ok()) else {
        return *seats = default();
    };
    let open = !paused.0 && config.mode.rules().drop_in && !config.is_versus() && !input.join;
    input.join |= seats.deal(&controls, taken + usize::from(input.join), open, clock.elapsed_secs());
}

fn steer(
    (controls, seats, bindings): (Res<Controls>, Res<Seats>, Res<Bindings>),
    (buttons, touch): (Res<ButtonInput<MouseButton>>, Res<TouchStick>),
    (paused, aiming, touches, party): (Res<Paused>, Res<Aiming>, Res<Touches>, Res<Party>),
    mut players: Query<(&Player, &mut PerPlayer<PlayerInput>)>,
    mut riding: Local<bool>,
) {
    let was_riding = std::mem::replace(&mut *riding, !paused.0 && !players.is_empty());
    for (&player, mut input) in &mut players {
        let Some(seat) = party.seat(player) else { continue };
        let (pressed, first) = (controls.of(|device| seats.holder(device) == seat), seat == 0);
        input.steer(pressed.direction() + if first { touch.lean() } else { Vec2::ZERO });
        let pointing = first && (touch.shown().is_some() || buttons.pressed(MouseButton::Left));
        input.cease_fire =
            bindings.manual_fire && !pointing && pressed.aim == Vec2::ZERO && !pressed.held(Action::Fire);
        let finger = aiming.bow_finger.is_some_and(|finger| touches.get_pressed(finger).is_some());
        input.drawing = pressed.held(Action::Fire) || first && (finger || buttons.pressed(MouseButton::Left));
        // While the run is paused a tap belongs to a menu, and so does the one that closes it.
        if *riding && was_riding {
            input.spur |= pressed.tapped(Action::Spur);
            input.open |= pressed.tapped(Action::Open);
        }
    }
}

fn aim(
    (controls, seats, mouse, party): (Res<Controls>, Res<Seats>, Res<Mouse>, Res<Party>),
    mut players: Query<(&Player, &Body, &mut PerPlayer<PlayerInput>)>,
) {
    for (&player, body, mut input) in &mut players {
        let Some(seat) = party.seat(player) else { continue };
        let stick = controls.of(|device| seats.holder(device) == seat).aim.try_normalize();
        let mouse = mouse.place.filter(|_| mouse.idle < MOUSE_PATIENCE && seat == 0);
        input.point(stick.or(mouse.map(|place| body.offset_to(place))));
    }
}
