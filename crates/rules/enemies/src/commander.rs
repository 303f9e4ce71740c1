//! What each regiment is told to do.
//!
//! Of those that face one threat, the nearest pins it, the next two go round, and the rest wait in reserve until a
//! friend wavers. Those who shoot keep behind the others. Each works that out for itself, unless it has an `Order`.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, Detachments, HashRng, Incident, News, Order, Requests, SeededRng, Target};
use keshik_terrain::{Terrain, Wildfire};

use crate::{
    Boss, General, Part, Regiments, cover, general,
    regiment::{Duty, Regiment, Stance},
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
/// The ticks for which a feint that has been taken draws others too, and the longest that a battle waits to begin.
const BAIT: u32 = 600;
const DEPLOYMENT: u32 = 3600;
/// A standing regiment or a boss this near to a player makes a fight.
const ALARM: f32 = 1050.0;

#[derive(Clone, Copy)]
struct Threat {
    body: Body,
    /// Its regiment's number, or 0 for a player or a wing.
    number: u16,
    wing: bool,
    luring: bool,
    cunning: bool,
}

struct AiContext<'a> {
    all: &'a [Regiment],
    own: &'a Regiment,
    /// The distance that it shoots from, if it does, and whether it has pikes or shields.
    standoff: f32,
    stubborn: bool,
    shoots: &'a dyn Fn(&Regiment) -> bool,
    /// Whether it would go after a feint, and after a player who rides away.
    gullible: bool,
    rash: bool,
}

fn distance(from: DVec2, to: DVec2) -> f32 {
    (to - from).as_vec2().length()
}

impl AiContext<'_> {
    fn friends(&self) -> impl Iterator<Item = &Regiment> + Clone {
        self.all
            .iter()
            .filter(|other| other.men > 0 && other.allied == self.own.allied && other.place != self.own.place)
    }

    fn threat(&self, riders: impl Iterator<Item = Threat>) -> Option<Threat> {
        let own = self.own;
        let opposed = (1..).zip(self.all).filter(|(_, other)| {
            own.duty == Duty::Battle
                && other.stands()
                && other.allied != own.allied
                && other.part != Part::Ambush
        });
        let regiments = opposed.map(|(number, other)| Threat {
            body: Body::at(other.place),
            number,
            wing: false,
            luring: other.stance == Stance::Feign && other.division.is_some(),
            cunning: false,
        });
        let riders = riders.filter(|_| !own.allied);
        let far = |threat: &Threat| distance(own.place, threat.body.place);
        let lesser = |threat: &Threat| {
            far(threat)
                * match () {
                    () if own.orders.target() == Some(Target::Regiment(threat.number))
                        && threat.number > 0 =>
                    {
                        0.0
                    }
                    () if own.orders == Order::Charge(Target::Regiment(0)) && threat.number == 0 => 0.05,
                    () if threat.luring || threat.wing && own.part == Part::FlankGuard => 0.35,
                    () => 1.0,
                }
        };
        let sight = match own.duty {
            Duty::Battle => f32::MAX,
            Duty::Patrol | Duty::Assault => HUNT,
            Duty::Garrison | Duty::Guard if distance(own.place, own.post) > LURE => own.radius() + 200.0,
            _ if own.threat.is_some() => own.radius() + WATCH * 1.8,
            _ => own.radius() + WATCH,
        };
        regiments
            .chain(riders)
            .filter(|threat| far(threat) < sight)
            .min_by(|a, b| lesser(a).total_cmp(&lesser(b)))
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

    /// What it does about its orders, if they leave it no choice.
    fn obey(&self, threat: Option<Threat>) -> Option<(Stance, DVec2)> {
        let own = self.own;
        match (own.orders, threat) {
            (Order::Wait(place), _) if distance(own.place, place) > 150.0 => Some((Stance::March, place)),
            (Order::Wait(_), Some(_)) if self.standoff > 0.0 => Some((Stance::Shoot, own.place)),
            (Order::Wait(_), _) => Some((Stance::Hold, own.place)),
            (Order::Feint(_), Some(threat)) => {
                Some((Stance::Feign, own.place + (own.place - threat.body.place).normalize_or_zero() * 600.0))
            }
            (Order::Charge(_), Some(threat)) if self.standoff == 0.0 => {
                Some((Stance::Advance, threat.body.place))
            }
            _ => None,
        }
    }

    fn against(&self, Threat { body, number, wing, luring, cunning }: Threat) -> (Stance, DVec2) {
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
        } else if luring && gap < 1100.0 {
            return if self.gullible || cunning || own.stance == Stance::Chase {
                (Stance::Chase, body.place)
            } else {
                (Stance::Hold, own.place)
            };
        } else if own.order < if own.stance == Stance::Reform { 0.9 } else { 0.3 }
            && gap > if own.stance == Stance::Reform { 500.0 } else { 1400.0 }
        {
            return (Stance::Reform, own.place);
        } else if coming > HASTE && gap < 800.0 && self.stubborn && own.is_firm() {
            return (Stance::Brace, own.place);
        } else if number == 0
            && !wing
            && self.rash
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
    (mut regiments, detachments, mut news): (ResMut<Regiments>, Res<Detachments>, MessageWriter<News>),
) {
    let (tick, bestiary) = (pressure.clock.tick(), &pressure.bestiary);
    if regiments.deploying {
        let provoked = |enemy: &Regiment| {
            regiments.versus.is_none()
                && (enemy.calm < 60
                    || pressure.party.standing().any(|member| enemy.gap(member.body.place) < 450.0)
                    || enemy.engaged)
        };
        regiments.deploying =
            tick < DEPLOYMENT && !regiments.iter().any(|regiment| !regiment.allied && provoked(regiment));
    }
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
            gullible: !own.is_in_army()
                || regiments.baits < regiments.general.baits()
                || tick < regiments.baited_until,
            rash: !own.is_in_army() || regiments.general == General::Boar && regiments.versus.is_none(),
        };
        let seen = pressure
            .party
            .standing()
            .filter(|member| !cover::is_hidden(member, own.place, own.radius(), &terrain, &fire))
            .map(|member| Threat {
                body: member.body,
                number: 0,
                wing: false,
                luring: false,
                cunning: false,
            });
        let threat = context.threat(seen.chain(detachments.iter().map(|wing| Threat {
            body: wing.body,
            number: 0,
            wing: true,
            luring: wing.luring,
            cunning: wing.cunning,
        })));
        let mut directed = own;
        let gap = threat.map(|threat| {
            own.gap(threat.body.place)
                - regiments.get(threat.number).map_or(0.0, |other| other.shape.half().x)
        });
        news.write_batch(
            general::direct(&mut directed, gap, context.friends().filter(|friend| friend.duty == own.duty))
                .map(|incident| News(incident, own.place)),
        );
        let fallen = |target| matches!(target, Target::Regiment(number @ 1..) if !regiments.get(number).is_some_and(Regiment::stands));
        if own.division.is_some()
            && (own.orders.target().is_some_and(fallen)
                || own.stance == Stance::Feign && own.since > general::FEIGNING * 2)
        {
            directed.orders = Order::Follow;
        }
        let context = AiContext { own: &directed, ..context };
        let (stance, goal) = context.obey(threat).unwrap_or_else(|| match threat {
            _ if regiments.deploying => (Stance::Hold, own.place),
            Some(threat) => context.against(threat),
            None => context.at_ease(),
        });
        let elbow = context.elbow();
        if stance == Stance::Chase && own.stance != stance && threat.is_some_and(|threat| threat.luring) {
            news.write(News(Incident::Baited, own.place));
            if own.is_in_army() && tick >= regiments.baited_until {
                (regiments.baits, regiments.baited_until) = (regiments.baits.saturating_add(1), tick + BAIT);
            }
        }
        own = Regiment { after_wing: threat.is_some_and(|threat| threat.wing), ..directed };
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

/// Tells the run that there is a fight, so that no choice opens in it.
pub(crate) fn sound_the_alarm(
    bosses: Query<&Body, With<Boss>>,
    (party, regiments): (Res<keshik_run::Party>, Res<Regiments>),
    mut requests: ResMut<Requests>,
) {
    let near = |place: DVec2| {
        regiments.iter().any(|regiment| regiment.is_target() && regiment.gap(place) < ALARM)
            || bosses.iter().any(|boss| distance(boss.place, place) < ALARM)
    };
    // The first moments of a rout are for watching.
    let breaking = regiments.iter().any(|regiment| {
        !regiment.stands() && regiment.since < 60 && regiment.gap(party.centre().place) < ALARM * 2.0
    });
    if breaking || party.standing().any(|member| near(member.body.place)) {
        requests.fight();
    }
}
