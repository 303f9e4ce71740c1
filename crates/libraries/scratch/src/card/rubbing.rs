//! Scratching by mouse and touch, or with a coin that keys and sticks steer.
//!
//! The keys have two jobs. While no word has the focus they steer the coin; Enter moves to the words, and
//! Left comes back.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    picking::pointer::{PointerAction, PointerId, PointerInput},
    platform::collections::HashMap,
    prelude::*,
    ui::UiSystems,
};
use keshik_controls::{Action, Controls};
use keshik_sound::Cue;
use keshik_theme::OnPress;

use super::{ShownCard, answer, face::Face, layout::Word};
use crate::Cover;

/// In the cover's units a second.
const COIN_SPEED: f32 = 170.0;

const DIGITS: [[KeyCode; 2]; 4] = [
    [KeyCode::Digit1, KeyCode::Numpad1],
    [KeyCode::Digit2, KeyCode::Numpad2],
    [KeyCode::Digit3, KeyCode::Numpad3],
    [KeyCode::Digit4, KeyCode::Numpad4],
];

#[derive(Component, Default)]
pub(super) struct Coin {
    /// Whether the keys have been let go since the card came up. Those held from before are not for it.
    armed: bool,
}

pub(super) fn plugin(app: &mut App) {
    // After the menus have had the frame's keys, so that one press is not taken twice.
    app.add_systems(Update, point)
        .add_systems(PostUpdate, (steer, choose, rasp).chain().before(UiSystems::Prepare));
}

fn point(
    mut inputs: MessageReader<PointerInput>,
    card: Option<Single<&mut ShownCard>>,
    face: Option<Single<(&mut Face, &ComputedNode, &UiGlobalTransform)>>,
    scale: Res<UiScale>,
    mut pressed: Local<HashMap<PointerId, Vec2>>,
) {
    let (Some(mut card), Some(face)) = (card, face) else {
        inputs.clear();
        return pressed.clear();
    };
    let (mut face, node, transform) = face.into_inner();
    if card.is_added() {
        pressed.clear();
    }
    for input in inputs.read() {
        let physical = input.location.position / node.inverse_scale_factor() / scale.0;
        let Some(here) =
            node.normalize_point(*transform, physical).map(|point| (point + 0.5) * Cover::SIDE as f32)
        else {
            continue;
        };
        let from = match input.action {
            PointerAction::Press(PointerButton::Primary) => Some(here),
            PointerAction::Move { .. } => pressed.get(&input.pointer_id).copied(),
            PointerAction::Release(PointerButton::Primary) | PointerAction::Cancel => {
                pressed.remove(&input.pointer_id).and(None)
            }
            _ => None,
        };
        if let Some(from) = from {
            pressed.insert(input.pointer_id, here);
            card.scratch(from, here);
            face.coin = here.clamp(Vec2::ZERO, Vec2::splat(Cover::SIDE as f32));
        }
    }
}

fn steer(
    mut card: Single<&mut ShownCard>,
    mut face: Single<&mut Face>,
    coin: Single<(&mut Coin, &mut Node, &mut Visibility)>,
    buttons: Query<(), With<OnPress>>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    (controls, time): (Res<Controls>, Res<Time<Real>>),
    mut focus: ResMut<InputFocus>,
) {
    let (mut coin, mut node, mut visibility) = coin.into_inner();
    let way = controls.all().direction().clamp_length_max(1.0);
    coin.armed |= way == Vec2::ZERO;
    let on_a_word = focus.get().is_some_and(|entity| buttons.contains(entity));
    if card.answer.is_some() || (on_a_word && way.x > -0.6 && card.can_answer()) {
        visibility.set_if_neq(Visibility::Hidden);
    } else if way != Vec2::ZERO && coin.armed {
        focus.clear();
        let to = (face.coin + way * COIN_SPEED * time.delta_secs().min(0.25))
            .clamp(Vec2::ZERO, Vec2::splat(Cover::SIDE as f32));
        let lifted = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight])
            || pads.iter().any(|pad| pad.pressed(GamepadButton::West));
        if !lifted {
            card.scratch(face.coin, to);
        }
        let share = to / Cover::SIDE as f32 * 100.0;
        (face.coin, node.left, node.top, *visibility) =
            (to, percent(share.x), percent(share.y), Visibility::Inherited);
    }
}

fn choose(
    card: Single<&ShownCard>,
    words: Query<(Entity, &Word)>,
    keys: Res<ButtonInput<KeyCode>>,
    controls: Res<Controls>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    if let Some(word) = DIGITS.iter().position(|digit| keys.any_just_pressed(*digit)) {
        commands.queue(move |world: &mut World| answer(world, word));
    }
    let done = controls.all().tapped(Action::Confirm) || keys.just_pressed(KeyCode::Tab);
    if done
        && card.can_answer()
        && focus.get().is_none_or(|entity| !words.contains(entity))
        && let Some((first, _)) = words.iter().find(|(_, word)| word.0 == 0)
    {
        focus.set(first, FocusCause::Navigated);
    }
}

fn rasp(card: Single<&ShownCard>, mut last_share: Local<f32>, mut cues: MessageWriter<Cue>) {
    let rubbed = std::mem::replace(&mut *last_share, card.cover.share()) - card.cover.share();
    if rubbed > 0.0 {
        let force = (rubbed * 300.0).min(1.0);
        cues.write(Cue::new("rasp").scaled(0.5 + force / 2.0, 0.7 + force / 2.0));
    }
}
