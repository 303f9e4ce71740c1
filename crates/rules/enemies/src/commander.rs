//! What each regiment is told to do.
//!
//! Of those that face one threat, the nearest pins it, the next two go round, and the rest wait in reserve until a
//! friend wavers. Those who shoot keep behind the others. Each works out its own part, so there is no list of orders.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, HashRng, SeededRng};
use keshik_terrain::{Terrain, Wildfire};

use crate::{
    cover,
    regiment::{Duty, Regiment, Regiments, Stance},
    waves::Pressure,
};

/// A regiment is given its orders once in this many ticks.
const ORDER_TICKS: u32 = 16;
/// How far beyond its own corners one with a post sees, how far a hunter does, and how far one can be lured.
const WATCH: f32 = 850.0;
const HUNT: f32 = 2800.0;
const LURE: f32 = 2700.0;
/// Units a tick at which a threat counts as coming on, or as running away.
const HASTE: f32 = 2.6;
/// Friends within this distance of a threat share the work of fighting it.
const FIGHT: f32 = 2200.0;

#[derive(Clone, Copy)]
struct Threat {
    body: Body,
    /// Its regiment's number, or 0 for a player.
    number: u16,
}

struct AiContext<'a> {
    all: &'a [Regiment],
    own: &'a Regiment,
    /// The distance that it shoots from, if it does, and whether it has pikes or shields.
    standoff: f32,
    stubborn: bool,
    shoots: &'a dyn Fn(&Regiment) -> bool,
}

fn distance(from: DVec2, to: DVec2) -> f32 {
    (to - from).as_vec2().length()
}

impl AiContext<'_> {
    fn friends(&self) -> impl Iterator<Item = &Regiment> {
        self.all
            .iter()
            .filter(|other| other.men > 0 && other.allied == self.own.allied && other.place != self.own.place)
    }

    fn threat(&self, players: impl Iterator<Item = Body>) -> Option<Threat> {
        let own = self.own;
        let opposed = (1..)
            .zip(self.all)
            .filter(|(_, other)| own.duty == Duty::Battle && other.stands() && other.allied != own.allied);
        let regiments = opposed.map(|(number, other)| Threat { body: Body::at(other.place), number });
        let players = players.filter(|_| !own.allied).map(|body| Threat { body, number: 0 });
        let far = |threat: &Threat| distance(own.place, threat.body.place);
        let sight = match own.duty {
            Duty::Battle => f32::MAX,
            Duty::Patrol | Duty::Assault => HUNT,
            Duty::Garrison | Duty::Guard if distance(own.place, own.post) > LURE => own.radius() + 200.0,
            _ if own.threat.is_some() => own.radius() + WATCH * 1.8,
            _ => own.radius() + WATCH,
        };
        regiments.chain(players).min_by(|a, b| far(a).total_cmp(&far(b))).filter(|threat| far(threat) < sight)
    }

    fn at_ease(&self) -> (Stance, DVec2) {
        match self.own {
            own if own.order < if own.stance == Stance::Reform { 0.95 } else { 0.6 } => {
                (Stance::Reform, own.place)
            }
            own if distance(own.place, own.post) > 150.0 => (Stance::March, own.post),
            own => (Stance::Hold, own.place),
        }
    }

    fn against(&self, Threat { body, number }: Threat) -> (Stance, DVec2) {
        let (own, from) = (self.own, body.offset_to(self.own.place));
        let (gap, outward) = (from.length() - own.shape.half().x, from.normalize_or(Vec2::X));
        let around = |offset: Vec2| body.place + offset.as_dvec2();
        let fighters = || {
            self.friends().filter(move |friend| {
                friend.stands()
                    && !(self.shoots)(friend)
                    && friend.threat.is_some()
                    && friend.opponent == number
                    && distance(friend.place, body.place) < FIGHT + own.radius()
            })
        };
        let pin =
            fighters().min_by(|a, b| distance(a.place, body.place).total_cmp(&distance(b.place, body.place)));
        let coming = body.velocity.dot(outward);
        if self.standoff > 0.0 {
            let behind = |pin: &Regiment| {
                let from = body.offset_to(pin.place);
                around(from + from.normalize_or(outward) * (pin.shape.half().x + own.shape.half().x + 130.0))
            };
            return (
                Stance::Shoot,
                pin.map_or(around(outward * (self.standoff + own.shape.half().x)), behind),
            );
        } else if own.order < if own.stance == Stance::Reform { 0.9 } else { 0.3 }
            && gap > if own.stance == Stance::Reform { 500.0 } else { 1400.0 }
        {
            return (Stance::Reform, own.place);
        } else if coming > HASTE && gap < 800.0 && self.stubborn && own.is_firm() {
            return (Stance::Brace, own.place);
        } else if number == 0
            && gap < 1500.0
            && (coming < -HASTE || own.stance == Stance::Chase && coming < HASTE && gap > 150.0)
        {
            return (Stance::Chase, body.place);
        }
        let nearer = fighters().filter(|friend| distance(friend.place, body.place) < from.length()).count();
        let breach = || {
            self.friends().any(|friend| {
                friend.morale < 0.45 && distance(friend.place, own.place) < FIGHT + own.radius()
            })
        };
        match (nearer, pin) {
            (1..=2, Some(pin))
                if gap < FIGHT && outward.dot(body.offset_to(pin.place).normalize_or_zero()) > 0.2 =>
            {
                let front = body.offset_to(pin.place).normalize_or(outward);
                let side = front.perp() * 1f32.copysign(front.perp_dot(outward));
                (Stance::Flank, around((side - front * 0.35) * (pin.radius() + own.radius() * 0.6 + 200.0)))
            }
            (3.., _) if gap < 1300.0 && !breach() => (Stance::Hold, own.place),
            _ => (Stance::Advance, body.place),
        }
    }

    /// A push, of length up to 1, away from the friends whose ground it is on.
    fn elbow(&self) -> Vec2 {
        let pushes = self.friends().filter(|friend| friend.stands()).map(|friend| {
            let (away, room) =
                ((self.own.place - friend.place).as_vec2(), self.own.radius() + friend.radius());
            if away.length_squared() > room * room {
                return Vec2::ZERO;
            }
            let way = away.normalize_or(Vec2::Y);
            let extent = |of: &Regiment| {
                (of.shape.half() * Vec2::new(way.dot(of.facing), way.perp_dot(of.facing))).length()
            };
            way * ((extent(self.own) + extent(friend) + 70.0 - away.length()) / 120.0).max(0.0)
        });
        pushes.sum::<Vec2>().clamp_length_max(1.0)
    }
}

pub(crate) fn give_orders(
    pressure: Pressure,
    (terrain, fire, rng): (Res<Terrain>, Res<Wildfire>, Res<SeededRng>),
    mut regiments: ResMut<Regiments>,
) {
    let (tick, bestiary) = (pressure.clock.tick(), &pressure.bestiary);
    let shoots = |regiment: &Regiment| bestiary.kind(regiment.kind).standoff > 0.0;
    for index in (0..regiments.all.len()).skip((tick % ORDER_TICKS) as usize).step_by(ORDER_TICKS as usize) {
        let mut own = regiments.all[index];
        if !own.stands() {
            continue;
        }
        if own.duty == Duty::Host && (distance(own.place, own.post) < own.radius() || own.since > 3000) {
            let mut dice: HashRng = rng.fixed("posts").keyed(index as i64).keyed(tick.into());
            (own.post, own.since) =
                (crate::horde::next_post(&own, pressure.config.mode.field(), &pressure.party, &mut dice), 0);
        }
        let kind = bestiary.kind(own.kind);
        let context = AiContext {
            all: &regiments.all,
            own: &own,
            standoff: kind.standoff,
            stubborn: kind.braced || kind.shield > 0.0,
            shoots: &shoots,
        };
        let seen = pressure
            .party
            .standing()
            .filter(|member| !cover::is_hidden(member, own.place, own.radius(), &terrain, &fire))
            .map(|member| member.body);
        let threat = context.threat(seen);
        let ((stance, goal), elbow) =
            (threat.map_or_else(|| context.at_ease(), |threat| context.against(threat)), context.elbow());
        own.engaged = own.duty == Duty::Battle
            && regiments.iter().any(|other| {
                other.allied != own.allied
                    && distance(own.place, other.place) < own.radius() + other.radius() + 250.0
            });
        (own.goal, own.elbow) = (goal, elbow);
        (own.threat, own.opponent) =
            (threat.map(|threat| threat.body.place), threat.map_or(0, |threat| threat.number));
        own.take(stance);
        regiments.all[index] = own;
    }
}
