//! A commander's view: it holds the players, their wings and the regiments that matter, and closes in on the open road.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    math::ops,
    prelude::*,
};
use keshik_enemies::Regiments;
use keshik_run::{Party, PerPlayer, RunConfig};
use keshik_shared::CameraShift;
use keshik_stage::RideCamera;
use keshik_warband::Warband;

use crate::screen::Hud;

/// A regiment counts in full from this near, and not at all from this far.
const MATTERS: [f32; 2] = [900.0, 1500.0];
/// The room that is left round them all.
const MARGIN: Vec2 = Vec2::new(260.0, 200.0);
/// The nearest that it stands by itself on the road and in a fight, and the furthest in a ride, in a battle and before one.
const NEAREST: [f32; 2] = [1.2, 1.55];
const FURTHEST: [f32; 3] = [2.3, 3.3, 6.2];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (frame, zoom).run_if(in_state(Hud)));
}

fn frame(
    warbands: Query<&PerPlayer<Warband>>,
    (config, regiments, party, shift): (Res<RunConfig>, Res<Regiments>, Res<Party>, Res<CameraShift>),
    (time, rhythm, aiming): (Res<Time>, Res<keshik_run::Rhythm>, Res<keshik_input::Aiming>),
    concealment: Res<keshik_battlefield::Concealment>,
    mut view: ResMut<RideCamera>,
) {
    if config.mode.horde().is_some() {
        return (view.framing, view.focus) = (1.0, Vec2::ZERO);
    }
    // What a player is pointing at must keep still.
    if party.local().any(|member| aiming.gesture(member.player).is_some()) {
        return view.framing = view.distance() / view.zoom;
    }
    let (hero, massed) = (party.watched(), config.mode.rules().massed);
    let riders = party
        .local()
        .filter_map(|member| warbands.get(member.entity).ok())
        .flat_map(|warband| warband.places())
        .map(|place| hero.offset_to(place).clamp_length_max(1700.0));
    let mut held = riders.fold(Rect::default(), |held, rider| held.union_point(rider));
    for regiment in regiments.iter().filter(|regiment| {
        regiment.part != keshik_enemies::Part::Ambush && !concealment.hides(&regiments, regiment)
    }) {
        // A plan needs the whole of both armies in view.
        let reach = if regiments.deploying {
            5.0
        } else if massed {
            2.0 * view.zoom.max(1.0)
        } else {
            1.0
        };
        let weight =
            ((MATTERS[1] - regiment.gap(hero.place) / reach) / (MATTERS[1] - MATTERS[0])).clamp(0.0, 1.0);
        let (middle, corner) = (hero.offset_to(regiment.place), Vec2::splat(regiment.radius() * 0.6));
        held = held.union(Rect::from_center_half_size(middle * weight, corner * weight));
    }
    // The interface has the top of the window.
    held.min.y -= held.height() * 0.1;
    let needed = ((held.size() + MARGIN * 2.0) / (shift.size() / view.distance())).max_element();
    // A rival has no horse to keep in sight, and commands a whole front.
    let needed = if party.is_rivals_screen() { needed.max(FURTHEST[1]) } else { needed };
    let wanted = needed.clamp(
        NEAREST[usize::from(rhythm.is_fighting())],
        FURTHEST[usize::from(massed) + usize::from(regiments.deploying)],
    );
    // It pulls out promptly, and closes in at leisure. A deployment is shown at once.
    let haste = if regiments.deploying { 4.0 } else { 1.0 };
    let rate = if wanted > view.framing { 1.6 * haste } else { 0.45 };
    view.framing.smooth_nudge(&wanted, rate, time.delta_secs());
    let (share, leash) = if regiments.deploying { (1.0, 0.38) } else { (0.8, 0.24) };
    view.focus.smooth_nudge(&(held.center() * share), 1.1 * haste, time.delta_secs());
    view.leash.smooth_nudge(&leash, 1.1 * haste, time.delta_secs());
}

fn zoom(
    (keys, scroll, time): (Res<ButtonInput<KeyCode>>, Res<AccumulatedMouseScroll>, Res<Time<Real>>),
    (pads, config): (Query<&Gamepad>, Res<RunConfig>),
    mut view: ResMut<RideCamera>,
) {
    let held = |codes: [KeyCode; 2], button| {
        f32::from(
            keys.any_pressed(codes)
                || keys.any_just_pressed(codes)
                || pads.iter().any(|pad| pad.pressed(button)),
        )
    };
    let keyed = held([KeyCode::PageDown, KeyCode::Minus], GamepadButton::LeftTrigger)
        - held([KeyCode::PageUp, KeyCode::Equal], GamepadButton::RightTrigger);
    let notches = scroll.delta.y / if scroll.unit == MouseScrollUnit::Line { 1.0 } else { 100.0 };
    let furthest = (config.mode.field().y / 340.0 / view.framing).max(1.7);
    view.zoom =
        (view.zoom * ops::exp(keyed * time.delta_secs() * 1.8 - notches * 0.14)).clamp(0.25, furthest);
}
