//! The order button: hold and point, or only tap.

use bevy::prelude::*;
use keshik_controls::{Action, Controls, Seats};
use keshik_run::{Body, Corps, Gesture, Paused, PerPlayer, Player, PlayerInput, Target};
use keshik_warband::{Planner, SELF, Warband};

use crate::Mouse;

/// A press of fewer seconds is a tap.
const TAP: f32 = 0.22;
/// The mouse points for this many seconds after it last moved.
const MOUSE_PATIENCE: f32 = 6.0;
/// The units that a stick points out to, and that a finger's drag does for each logical pixel.
const STICK: f32 = 900.0;
const DRAG: f32 = 9.0;
const DIGITS: [KeyCode; 6] =
    [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4, KeyCode::Digit5, KeyCode::Digit6];

#[derive(Clone, Copy, Debug)]
struct Hold {
    gesture: Gesture,
    since: f32,
    long: bool,
    /// Whom the mouse was on when it last moved.
    marked: Option<Target>,
}

/// The orders that the players are holding.
#[derive(Resource, Debug, Default)]
pub struct Aiming {
    holds: [Option<Hold>; Player::ALL.len()],
    /// The finger that is on an order's button, and the one that draws the bow.
    finger: Option<(u64, Gesture)>,
    pub(crate) bow_finger: Option<u64>,
}

impl Aiming {
    /// What a player would order by letting go now, once they have held for longer than a tap.
    pub fn gesture(&self, player: Player) -> Option<Gesture> {
        self.holds[player.index()].filter(|hold| hold.long).map(|hold| hold.gesture)
    }

    /// Says that a finger has landed on the button for this order. Its drag then points.
    pub fn order_with(&mut self, finger: u64, gesture: Gesture) {
        self.finger = Some((finger, gesture));
    }

    /// Says that a finger has landed on the bow's button.
    pub fn draw_with(&mut self, finger: u64) {
        self.bow_finger = Some(finger);
    }
}

pub(crate) fn give(
    (controls, seats, mouse, touches): (Res<Controls>, Res<Seats>, Res<Mouse>, Res<Touches>),
    (keys, buttons): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    (planner, paused, time, party): (Planner, Res<Paused>, Res<Time<Real>>, Res<keshik_run::Party>),
    mut players: Query<(&Player, &Body, &PerPlayer<Warband>, &mut PerPlayer<PlayerInput>)>,
    mut aiming: ResMut<Aiming>,
) {
    if paused.0 {
        return *aiming = default();
    }
    let touch = aiming.finger.take().map(|(finger, gesture)| (touches.get_pressed(finger), gesture));
    aiming.finger = touch.and_then(|(touch, gesture)| Some((touch?.id(), gesture)));
    for (&player, body, warband, mut input) in &mut players {
        let Some(seat) = party.seat(player) else { continue };
        let (pressed, first) = (controls.of(|device| seats.holder(device) == seat), seat == 0);
        let clicks = [MouseButton::Right, MouseButton::Middle];
        let clicked = first && (buttons.any_pressed(clicks) || buttons.any_just_pressed(clicks));
        let digit =
            DIGITS.iter().position(|digit| first && (keys.pressed(*digit) || keys.just_pressed(*digit)));
        let (slot, touch) = (&mut aiming.holds[player.index()], touch.filter(|_| first));
        if !(pressed.held(Action::Order)
            || pressed.held(Action::Feint)
            || clicked
            || digit.is_some()
            || touch.is_some())
        {
            slot.take().into_iter().for_each(|hold| input.order(hold.gesture));
            continue;
        }
        let cursor = mouse.place.filter(|_| first && (clicked || mouse.idle < MOUSE_PATIENCE));
        if slot.is_some()
            && pressed.tapped(Action::Feint)
            && let Some(hold) = slot
        {
            let had: Vec<_> = planner.corps(warband).map(|(corps, _)| corps).collect();
            let now = hold.gesture.corps.or_else(|| planner.plan(warband, body.place, hold.gesture)?.corps);
            hold.gesture.corps = had
                .iter()
                .cycle()
                .nth(had.iter().position(|corps| Some(*corps) == now).map_or(0, |index| index + 1))
                .copied();
        }
        let hold = slot.get_or_insert_with(|| {
            // A press that begins on troops who are away picks them up.
            let corps = digit.map(|digit| Corps::ALL[digit]).or_else(|| planner.corps_at(warband, cursor?));
            let gesture = touch
                .map_or(Gesture { corps, at: None, feint: pressed.held(Action::Feint) }, |(_, gesture)| {
                    gesture
                });
            Hold { gesture, since: time.elapsed_secs(), long: false, marked: None }
        });
        hold.gesture.corps = digit
            .filter(|digit| keys.just_pressed(DIGITS[*digit]))
            .map(|digit| Corps::ALL[digit])
            .or(hold.gesture.corps);
        hold.long = time.elapsed_secs() - hold.since > TAP;
        let stick = |way: Vec2| {
            planner
                .along(body.place, way)
                .filter(|_| !warband.rival)
                .unwrap_or(way.clamp_length_max(1.0) * STICK * Vec2::new(1.0, 0.6))
        };
        let on_enemy = |place| planner.targets(place).iter().any(|(_, gap)| *gap < 60.0);
        hold.gesture.at = match (touch, cursor) {
            (Some((None, _)), _) => hold.gesture.at,
            (Some((Some(touch), _)), _) => {
                (hold.long || touch.distance().length() > 20.0).then(|| touch.distance() * DRAG)
            }
            _ if pressed.aim != Vec2::ZERO => Some(stick(pressed.aim)),
            (_, Some(place)) if hold.long || clicked || on_enemy(place) => {
                // A mouse that is at rest keeps its enemy, however he and the view move.
                let at = Some(body.offset_to(place));
                if mouse.moved || hold.marked.is_none() {
                    let plan = planner.plan(warband, body.place, Gesture { at, ..hold.gesture });
                    hold.marked = plan.and_then(|plan| plan.order.target());
                }
                hold.marked
                    .and_then(|marked| planner.find(marked))
                    .map(|enemy| body.offset_to(enemy.place).clamp_length_min(SELF + 1.0))
                    .or(at)
            }
            _ if !hold.long => None,
            _ if pressed.direction() == Vec2::ZERO => Some(Vec2::ZERO),
            _ => Some(stick(pressed.direction())),
        };
    }
}
