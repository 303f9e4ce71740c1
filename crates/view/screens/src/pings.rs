//! The pings by which the players in a room point at the field.

use bevy::prelude::*;
use keshik_net::{Pinged, Session, Up};
use keshik_run::{Party, RunConfig, Telegraph};
use keshik_stage::{Particle, Particles, Placement, PoseCache, StageLayer};

use crate::Screen;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (ping, show_pings).run_if(resource_exists::<Session>));
}

/// A ping is at the mouse, or for a pad where its player is.
fn ping(
    (keys, pads, screen): (Res<ButtonInput<KeyCode>>, Query<&Gamepad>, Res<State<Screen>>),
    (party, mouse): (Res<Party>, Res<keshik_input::Mouse>),
    mut session: ResMut<Session>,
) {
    let keyed = keys.just_pressed(KeyCode::KeyG);
    if **screen == Screen::Ride
        && (keyed || pads.iter().any(|pad| pad.just_pressed(GamepadButton::RightThumb)))
    {
        let place = mouse.place.filter(|_| keyed).unwrap_or(party.watched().place);
        session.send(&Up::Ping(place.as_ivec2().into()));
    }
}

fn show_pings(
    (mut pings, cache, shift): (MessageReader<Pinged>, Res<PoseCache>, Res<keshik_shared::CameraShift>),
    (party, config): (Res<Party>, Res<RunConfig>),
    (mut particles, mut cues): (ResMut<Particles>, MessageWriter<keshik_sound::Cue>),
) {
    for &Pinged(player, place) in
        pings.read().filter(|ping| config.is_rival(ping.0) == party.is_rivals_screen())
    {
        // One that is out of view shows at its edge.
        let edge = shift.size().as_dvec2() * 0.46;
        let at = Placement {
            scale: Vec2::new(1.0, Telegraph::TILT) * 0.5,
            tint: player.colour(),
            ..Placement::at(place.clamp(shift.centre() - edge, shift.centre() + edge))
        };
        for growth in [0.0, 0.8, 1.6] {
            let mut ring = Particle::new(&cache.figure("ring"), StageLayer::Air, at, 2.0);
            ring.growth = growth;
            particles.add(ring);
        }
        cues.write(keshik_sound::Cue::new("right"));
    }
}
