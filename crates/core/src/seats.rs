//! Who holds which device, and how the devices fill each [`PlayerInput`].

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    Action, Bindings, Body, CameraShift, Controls, Device, InputMapPlugin, KeySet, Party, PerPlayer, Player,
    PlayerInput, RunConfig, RunState, TouchStick,
};

/// The mouse aims while a button is held, and for this many seconds after it last moved.
const MOUSE_PATIENCE: f32 = 1.5;
/// The first player has changed devices when another steers after theirs has rested for this many seconds.
const REST: f32 = 1.5;

/// The device of each player. The first player has every device that no one else has.
#[derive(Resource, Debug, Default)]
pub struct Seats {
    partners: [Option<Device>; 3],
    /// What the first player steers with, and when they last did.
    first: Option<(Device, f32)>,
}

impl Seats {
    /// Who holds this device.
    pub fn holder(&self, device: Device) -> Player {
        self.partners
            .iter()
            .position(|held| *held == Some(device))
            .map_or(Player::FIRST, |seat| Player::ALL[seat + 1])
    }

    /// What this player steers with, if they have anything.
    pub fn device(&self, player: Player) -> Option<Device> {
        match player.index().checked_sub(1) {
            Some(seat) => self.partners[seat],
            None => Some(self.first.map_or(Device::Keys(KeySet::Left), |(device, _)| device)),
        }
    }

    fn is_free(&self, device: Device) -> bool {
        self.holder(device) == Player::FIRST && self.device(Player::FIRST) != Some(device)
    }
}

/// Fills each [`PlayerInput`] from that player's devices before each frame's ticks, and lets others join.
pub struct ControlsPlugin;

impl Plugin for ControlsPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(InputMapPlugin).init_resource::<TouchStick>().add_systems(
            RunFixedMainLoop,
            (crate::touch::follow_fingers, crate::party::gather, seat, steer, aim)
                .chain()
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        );
    }
}

fn seat(
    (controls, party, config): (Res<Controls>, Res<Party>, Res<RunConfig>),
    (time, clock, state): (Res<Time<Virtual>>, Res<Time<Real>>, Res<RunState>),
    mut inputs: Query<&mut PerPlayer<PlayerInput>>,
    mut seats: ResMut<Seats>,
) {
    let Some(mut input) = party.first().and_then(|first| inputs.get_mut(first.entity).ok()) else {
        return *seats = default();
    };
    let (now, taken) = (clock.elapsed_secs(), party.len() - 1 + usize::from(input.join));
    for (seat, held) in seats.partners.iter_mut().enumerate() {
        held.take_if(|held| seat >= taken || controls.0.iter().all(|(device, _)| device != held));
    }
    // Players who have no device, as after a saved ride is continued, get the pads and then the arrows.
    for seat in 0..taken.min(seats.partners.len()) {
        let spare = controls
            .0
            .iter()
            .rev()
            .map(|(device, _)| *device)
            .find(|device| seats.is_free(*device) && *device != Device::Keys(KeySet::Left));
        seats.partners[seat] = seats.partners[seat].or(spare);
    }
    let open = !time.is_paused() && *state == RunState::Riding && config.mode.rules().drop_in;
    for &(device, pressed) in &controls.0 {
        if seats.holder(device) != Player::FIRST {
            continue;
        }
        // A lone player's pad spurs with the same button, so a pad joins only beside another device.
        let joins = pressed.tapped(Action::Join)
            && match device {
                Device::Keys(set) => set == KeySet::Right,
                Device::Pad(_) => seats.first.is_some() && seats.is_free(device),
            };
        if joins && open && !input.join && taken < seats.partners.len() {
            seats.partners[taken] = Some(device);
            seats.first.take_if(|(held, _)| *held == device);
            input.join = true;
        } else if pressed.direction() != Vec2::ZERO
            && seats.first.is_none_or(|(held, since)| held == device || now - since > REST)
        {
            seats.first = Some((device, now));
        }
    }
}

fn steer(
    (controls, seats, bindings): (Res<Controls>, Res<Seats>, Res<Bindings>),
    (buttons, touch): (Res<ButtonInput<MouseButton>>, Res<TouchStick>),
    (time, state): (Res<Time<Virtual>>, Res<RunState>),
    mut players: Query<(&Player, &mut PerPlayer<PlayerInput>)>,
) {
    for (&player, mut input) in &mut players {
        let (pressed, first) =
            (controls.of(|device| seats.holder(device) == player), player == Player::FIRST);
        input.steer(pressed.direction() + if first { touch.lean() } else { Vec2::ZERO });
        let pointing = first && (touch.shown().is_some() || buttons.pressed(MouseButton::Left));
        input.cease_fire =
            bindings.manual_fire && !pointing && pressed.aim == Vec2::ZERO && !pressed.held(Action::Fire);
        // While the run waits, a tap belongs to a menu.
        if !time.is_paused() && *state == RunState::Riding {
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
        let stick = controls.of(|device| seats.holder(device) == player).aim.try_normalize();
        let mouse = cursor
            .zip(shift.as_ref())
            .filter(|_| *patience > 0.0 && player == Player::FIRST)
            .map(|(cursor, shift)| (cursor - 0.5) * shift.size() - shift.to_view(body.place));
        input.point(stick.or(mouse));
    }
}
