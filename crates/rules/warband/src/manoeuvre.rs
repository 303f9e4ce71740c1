//! How each wing's banner carries out its order, and when the wing has the sense to break off.

use std::f32::consts::{PI, TAU};

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::Stance;
use keshik_riding::HorseRules;
use keshik_run::{
    Ability, Body, Boosts, Corps, Detachment, Detachments, Incident, Leadership, News, Order, Party,
    PerPlayer, Requests, RunConfig, Stat, TICKS_PER_SECOND, Target,
};
use keshik_terrain::Locomotion;

use crate::{
    Planner, Warband, Warning, Wing,
    formation::{Array, station},
    riding::TILT,
    wing::SHAKEN,
};

/// The ticks in which a charge gathers, and its share of a player's top speed.
pub(crate) const GATHER: u16 = 24;
const GALLOP: f32 = 1.35;
/// Bows loose a volley once in this many ticks, over this many.
pub(crate) const VOLLEYS: (u16, u16) = (170, 24);
/// How far from an enemy's edge bows circle.
pub const CIRCLING: f32 = 430.0;
/// How far from it a feint rides, and guards stand.
const TEASING: f32 = 300.0;
const PINNING: f32 = 50.0;
/// The ticks for which bows circle, guards hold and a wing feigns flight, and the longest that one tries to reach a target.
const HARASSING: u16 = 620;
const HOLDING: u16 = 1500;
const FEIGNING: u16 = 560;
const PATIENCE: u16 = 720;
/// A wing that waits gives up on a player who has gone this far.
const FORSAKEN: f32 = 3600.0;
/// The morale that a wing gets back in a second, when it is not attacking.
const RALLYING: f32 = 0.06;

/// What one wing's move depends on.
struct Situation<'a, 'w, 's> {
    planner: &'a Planner<'w, 's>,
    corps: Corps,
    leader: Leadership,
    /// The depth of its formation.
    depth: f32,
    /// Where a feint leads: past a hidden wing, or else past the player.
    trap: DVec2,
}

impl Situation<'_, '_, '_> {
    /// The place that a wing rides for and its share of a player's top speed, or else why its attack is over.
    fn attack(&self, wing: &mut Wing) -> Result<(DVec2, f32), Option<Incident>> {
        let here = wing.standard.place;
        if wing.morale() < SHAKEN[0] {
            return Err(Some(Incident::Shaken));
        }
        if let (Order::Charge(_), Some(end)) = (wing.order, wing.spot) {
            wing.engaged += 1;
            return if end.distance(here) < 60.0 || wing.engaged > 240 {
                Err(None)
            } else {
                Ok((end, GALLOP))
            };
        }
        let target = wing.order.target().ok_or(None)?;
        let (prey, regiment) = (self.planner.find(target).ok_or(None)?, self.planner.regiment(target));
        let out = prey.offset_to(here).normalize_or(Vec2::X);
        let gap = regiment.map_or(prey.offset_to(here).length(), |regiment| regiment.gap(here));
        let edge = prey.offset_to(here).length() - gap;
        let at_gap = |way: Vec2, gap: f32| prey.place + (way * (edge + gap)).as_dvec2();
        if wing.engaged == 0 && wing.since > PATIENCE {
            return Err(Some(Incident::Spent));
        }
        let spent = f32::from(wing.engaged) / Leadership::factor(self.leader.stamina);
        let stamina = if self.corps == Corps::Bows { HARASSING } else { HOLDING };
        match wing.order {
            Order::Charge(_) if gap < 120.0 => {
                wing.spot = Some(prey.place - (out * (edge.min(350.0) + self.depth + 160.0)).as_dvec2());
                Ok((prey.place, GALLOP))
            }
            Order::Charge(_) => Ok((
                prey.place + (prey.velocity * (gap / 14.0).min(40.0)).as_dvec2(),
                if wing.since > GATHER { GALLOP } else { 0.25 },
            )),
            Order::Harass(_) if spent > f32::from(stamina) => Err(Some(Incident::Spent)),
            Order::Harass(_) if self.corps == Corps::Bows => {
                wing.engaged += u16::from(wing.engaged > 0 || gap < CIRCLING * 1.8);
                wing.spot = (wing.engaged > 0).then(|| prey.place + (prey.velocity * 55.0).as_dvec2());
                Ok(self.circle(wing, target, (out, gap), |way| at_gap(way, CIRCLING + 60.0)))
            }
            Order::Harass(_) => {
                wing.engaged += u16::from(gap < PINNING * 3.0);
                Ok((at_gap(out, PINNING), 1.0))
            }
            _ if wing.engaged == 0 && gap > TEASING + 120.0 => Ok((at_gap(out, TEASING), 1.1)),
            _ => {
                wing.engaged += 1;
                let chased = regiment.is_none_or(|regiment| regiment.stance == Stance::Chase);
                if wing.engaged > 120 && !chased || spent > f32::from(FEIGNING) {
                    return Err(Some(if chased { Incident::Spent } else { Incident::Wary }));
                }
                let past = (prey.offset_to(self.trap).normalize_or(out) + out * 0.3).normalize_or(out);
                // It keeps just ahead of the nearest, so that they do not give up.
                let enemy = self.planner.regiments.iter().filter(|other| other.is_target());
                let gap = enemy.map(|other| other.gap_to_men(here)).fold(gap, f32::min);
                Ok((
                    *wing.spot.get_or_insert(here + (past * 4000.0).as_dvec2()),
                    (1.0 - (gap - TEASING) / 300.0).clamp(0.1, 1.3),
                ))
            }
        }
    }

    /// The next place on the ring round a target, and the pace, for bows that are this way `out` from it and this far from
    /// its edge. Where other regiments stand in the way they turn back, or else draw off.
    fn circle(
        &self,
        wing: &Wing,
        target: Target,
        (out, gap): (Vec2, f32),
        on_ring: impl Fn(Vec2) -> DVec2,
    ) -> (DVec2, f32) {
        let (here, round) =
            (wing.standard.place, 0.45f32.copysign(out.perp_dot(Vec2::from_angle(wing.heading))));
        let others = self
            .planner
            .regiments
            .numbered()
            .filter(|(number, other)| other.is_target() && Target::Regiment(*number) != target)
            .map(|(_, other)| other);
        let mut places =
            [round, -round].into_iter().map(|round| on_ring(Vec2::from_angle(round).rotate(out)));
        if let Some(place) = places.find(|place| others.clone().all(|other| other.gap(*place) > TEASING)) {
            return (place, if gap < CIRCLING * 1.4 { 0.55 } else { 1.1 });
        }
        let near = others.filter(|other| other.gap(here) < CIRCLING);
        let away: DVec2 = near.map(|other| (here - other.place).normalize_or_zero()).sum();
        (on_ring(out) + away.normalize_or_zero() * f64::from(CIRCLING), 1.1)
    }

    /// Tells what a wing that is riding this way must break off for.
    fn danger(&self, wing: &Wing, way: Vec2) -> Option<Incident> {
        let charging = matches!(wing.order, Order::Charge(_));
        match self.planner.obstacle(
            wing.standard.place,
            way.clamp_length_max(if charging { 280.0 } else { 100.0 }),
            charging && wing.spot.is_none(),
        )? {
            Warning::Pikes if !self.leader.reckless => Some(Incident::Pikes),
            Warning::River if !wing.swims && !self.leader.swims => Some(Incident::Barred),
            _ => None,
        }
    }
}

pub(crate) fn manoeuvre(
    mut players: Query<(&PerPlayer<Boosts>, &mut PerPlayer<Warband>)>,
    (planner, party, horse, config): (Planner, Res<Party>, Res<HorseRules>, Res<RunConfig>),
    (mut detachments, mut requests, mut news): (ResMut<Detachments>, ResMut<Requests>, MessageWriter<News>),
) {
    detachments.clear();
    for member in party.iter() {
        let Ok((boosts, mut warband)) = players.get_mut(member.entity) else { continue };
        let (leader, counts) = (member.body, warband.counts(&planner.rules));
        let following = std::array::from_fn(|index| {
            counts[index] * u16::from(warband.wings[index].order == Order::Follow)
        });
        let trap = warband
            .wings
            .iter()
            .find(|wing| wing.is_lying_low())
            .map_or(leader.place, |wing| wing.standard.place + DVec2::Y * 330.0);
        let heading = warband.wheel(&leader);
        for corps in Corps::WINGS {
            let riders =
                warband.riders.iter().filter(|rider| planner.rules.troop(rider.kind).corps() == corps);
            let (middle, count) = (Body::mean(riders.map(|rider| &rider.body)), counts[corps as usize]);
            let wing = &mut warband.wings[corps as usize];
            let post = leader.place + (heading.rotate(station(corps, following)) * TILT).as_dvec2();
            let post = if planner.terrain.walls().bar(leader.place, post) { leader.place } else { post };
            let depth = Array::of(corps, wing.order).size(count).x;
            if count == 0 {
                *wing = Wing { standard: Body::at(post), ..default() };
                continue;
            }
            let officer = config.leader(corps);
            // The part of a tick that is left over is made up in turn.
            let recovery = boosts.factor(Stat::Orders) * Leadership::factor(officer.recovery);
            wing.rest = wing.rest.saturating_sub((recovery + f32::from(wing.since % 8) / 8.0) as u16);
            if let Some(order) = wing.pending.filter(|_| wing.rest == 0) {
                wing.take(order);
            }
            wing.since = wing.since.checked_add(1).unwrap_or(u16::MAX - 7);
            // The banner stays with its riders, wherever they have had to go.
            if wing.order != Order::Follow && middle.offset_to(wing.standard.place).length() > depth + 900.0 {
                wing.standard = Body::at(middle.place);
            }

            let here = wing.standard.place;
            let aim = match wing.order {
                Order::Follow => Ok((post, 2.0)),
                Order::Wait(place)
                    if leader.offset_to(place).length() > FORSAKEN
                        && leader.offset_to(here).length() > FORSAKEN =>
                {
                    Err(None)
                }
                Order::Wait(place)
                    if !boosts.has(Ability::Fireproof)
                        && here.distance(place) < 90.0
                        && planner.is_fire_near(here) =>
                {
                    Err(Some(Incident::Burning))
                }
                Order::Wait(place) => {
                    let hidden = here.distance(place) < 90.0
                        && (wing.hidden || officer.hides || planner.is_cover(place));
                    news.write_batch(
                        (hidden && !std::mem::replace(&mut wing.hidden, hidden))
                            .then_some(News(Incident::Hidden, here)),
                    );
                    wing.hidden = hidden;
                    Ok((place, 1.1))
                }
                _ => {
                    requests.fight();
                    let situation = Situation { planner: &planner, corps, leader: officer, depth, trap };
                    situation.attack(wing).and_then(|aim| {
                        situation
                            .danger(wing, (aim.0 - here).as_vec2())
                            .map_or(Ok(aim), |danger| Err(Some(danger)))
                    })
                }
            };
            let (goal, pace) = aim.unwrap_or_else(|incident| {
                news.write_batch(incident.map(|incident| News(incident, here)));
                wing.take(Order::Follow);
                (post, 2.0)
            });
            let goal = if wing.order.target().is_none() { planner.way_round(here, goal) } else { goal };
            if wing.order.target().is_none() {
                wing.shock = (wing.shock - RALLYING / TICKS_PER_SECOND).max(0.0);
            }

            let (cell, follows) = (planner.terrain.at(here), wing.order == Order::Follow);
            let most = horse.top_speed.max(leader.ground_speed()) / TICKS_PER_SECOND
                * pace
                * if follows {
                    1.0
                } else {
                    cell.going(wing.standard.velocity).speed * Leadership::factor(officer.pace)
                };
            let way = (planner
                .terrain
                .walls()
                .waypoint(here, goal)
                .filter(|gap| !follows && *gap != here)
                .unwrap_or(goal)
                - here)
                .as_vec2();
            let wanted = if follows {
                leader.velocity + way * 0.05
            } else {
                way * if wing.is_charging() { 1.0 } else { 0.06 }
            };
            // Up the screen a horse is half as fast.
            let wanted = (wanted * Vec2::new(1.0, 2.0)).clamp_length_max(most) * Vec2::new(1.0, 0.5);
            wing.standard.velocity = wing.standard.velocity.lerp(wanted, if follows { 0.3 } else { 0.12 });
            wing.standard.coast();
            if !follows {
                cell.turn_back(&mut wing.standard, Locomotion::Horse);
            }

            let front = if follows && way.length() < 350.0 {
                heading
            } else if way.length() > 90.0 {
                way / TILT
            } else {
                Vec2::from_angle(wing.heading)
            };
            let turn = Vec2::from_angle(wing.heading).angle_to(front).clamp(-0.07, 0.07);
            wing.heading = (wing.heading + turn + PI).rem_euclid(TAU) - PI;
            if !follows && !wing.hidden {
                detachments.push(Detachment {
                    body: wing.standard,
                    luring: matches!(wing.order, Order::Feint(_)) && wing.engaged > 0,
                    cunning: officer.lures,
                });
            }
        }
    }
}
