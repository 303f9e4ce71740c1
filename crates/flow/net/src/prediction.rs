//! The player's own horse is drawn where the steering that is still on its way will take it.
//!
//! Its [`Body`] is moved for the view's `Update` alone, and put back before anything is saved or stepped.

use bevy::prelude::*;
use keshik_riding::HorseRules;
use keshik_run::{Body, Boosts, Momentum, Party, PerPlayer, Stat};
use keshik_terrain::{Locomotion, Terrain};

use crate::Session;

/// How quickly the lead follows a change in the delay, or a blow that was not foreseen.
const SMOOTHING: f32 = 14.0;

/// Where the horse really is.
#[derive(Component)]
pub(crate) struct Actual(Body);

pub(crate) fn predict(
    (session, party, time): (Res<Session>, Res<Party>, Res<Time<Real>>),
    (horse, terrain): (Res<HorseRules>, Res<Terrain>),
    mut heroes: Query<(&mut Body, &PerPlayer<Boosts>)>,
    mut leads: Local<[Vec2; 4]>,
    mut commands: Commands,
) {
    for own in party.iter() {
        let (lead, sent) = (&mut leads[own.player.index()], &session.sent[own.player.index()]);
        let steers = party.seat(own.player).is_some() && own.standing && own.prompt.is_none();
        let (Ok((mut body, boosts)), true) =
            (heroes.get_mut(own.entity), steers && session.is_riding() && !session.away)
        else {
            *lead = Vec2::ZERO;
            continue;
        };
        let mut ahead = *body;
        for input in sent.iter().skip(sent.len().saturating_sub(session.lag.round() as usize)) {
            let (cell, brake) = (terrain.at(ahead.place), (1.0 - horse.brake) * boosts.factor(Stat::Turning));
            let going = cell.going_with(ahead.velocity, boosts);
            ahead.ride(
                input.urge(),
                Momentum::new(
                    horse.top_speed * boosts.factor(Stat::Speed) * going.speed,
                    1.0 - brake * going.grip,
                ),
            );
            cell.turn_back(&mut ahead, Locomotion::Horse);
        }
        lead.smooth_nudge(&body.offset_to(ahead.place), SMOOTHING, time.delta_secs());
        commands.entity(own.entity).insert(Actual(*body));
        (body.place, body.velocity) = (body.place + lead.as_dvec2(), ahead.velocity);
    }
}

pub(crate) fn retract(mut moved: Query<(Entity, &Actual, &mut Body)>, mut commands: Commands) {
    for (entity, actual, mut body) in &mut moved {
        *body = actual.0;
        commands.entity(entity).remove::<Actual>();
    }
}
