//! From a gesture to an order. The rules, the preview on the ground and the bots all ask here.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_enemies::{Bestiary, Boss, Duty, ObjectiveTarget, Regiment, Regiments};
use keshik_run::{Body, Corps, Gesture, Id, Obstacles, Order, Tactic, Target};
use keshik_terrain::{Ground, Terrain, Wildfire};

use crate::{Warband, WarbandRules};

/// Pointing this near to the player calls the troops back, and this near to an enemy means him.
pub const SELF: f32 = 150.0;
pub(crate) const SNAP: f32 = 200.0;
/// A tap looks for targets this far from the player, and an ambush is sprung from this far.
const SIGHT: f32 = 1400.0;
const SPRING: f32 = 1000.0;
/// A battle is seen from further back, and a tap looks this many times as far.
const BATTLE_SIGHT: f32 = 1.7;
/// A place this near to a trunk is in a wood.
const WOOD: f32 = 170.0;

/// A wing that waits leaves when flames are this near.
const SCORCHING: f64 = 240.0;
/// A wing that is not attacking passes a regiment this far from its corners.
const BERTH: f32 = 200.0;

/// What stands in an order's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// Braced pikes, before which the wing will break off.
    Pikes,
    /// Deep water, which it will swim slowly.
    River,
    /// A cliff.
    Cliff,
    /// It is blown, and will go when it has its breath, or else shaken, and will not.
    Resting,
}

/// What a gesture would do.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Who would go. With none, every wing comes back, or a battle begins.
    pub corps: Option<Corps>,
    /// What they would be told.
    pub order: Order,
    /// Where they are.
    pub from: DVec2,
    /// Where they would go.
    pub to: DVec2,
    /// What is in their favour. For an order to wait, an ambush means that there is cover.
    pub tactic: Option<Tactic>,
    /// What is against them.
    pub warning: Option<Warning>,
}

impl Plan {
    /// Calling these troops back to a player at a place, or else all of them.
    pub(crate) fn recall(corps: Option<Corps>, leader: DVec2) -> Self {
        Self { corps, order: Order::Follow, from: leader, to: leader, tactic: None, warning: None }
    }

    /// How good an attack it is. Below zero, a tap will not make it.
    pub fn worth(&self) -> f32 {
        let worth = match (self.order, self.tactic) {
            (Order::Feint(_), _) | (_, Some(Tactic::Volley)) => 3.0,
            (_, Some(Tactic::Ambush)) => 7.0,
            (_, Some(Tactic::Rear)) => 6.0,
            (_, Some(Tactic::Flank | Tactic::Disorder)) => 5.0,
            (_, Some(Tactic::Downhill)) => 4.0,
            (_, Some(_)) => 2.2,
            (_, None) => 1.0,
        };
        worth - self.from.distance(self.to) as f32 / 2000.0 - f32::from(self.warning.is_some()) * 8.0
    }
}

/// All that a plan depends on. It is what a player can see.
#[derive(SystemParam)]
pub struct Planner<'w, 's> {
    pub(crate) regiments: Res<'w, Regiments>,
    pub(crate) terrain: Res<'w, Terrain>,
    pub(crate) rules: Res<'w, WarbandRules>,
    bestiary: Res<'w, Bestiary>,
    pub(crate) fire: Res<'w, Wildfire>,
    pub(crate) party: Res<'w, keshik_run::Party>,
    obstacles: Res<'w, Obstacles>,
    notables: Query<'w, 's, (&'static Id, &'static Body), Or<(With<Boss>, With<ObjectiveTarget>)>>,
}

impl Planner<'_, '_> {
    /// The regiment that a target is, while it stands.
    pub fn regiment(&self, target: Target) -> Option<&Regiment> {
        let Target::Regiment(number) = target else { return None };
        self.regiments.get(number).filter(|regiment| regiment.is_target())
    }

    /// Where a target is and how it moves, unless it is beaten.
    pub fn find(&self, target: Target) -> Option<Body> {
        let of_regiment = |regiment: &Regiment| {
            let mut body = Body::at(regiment.place);
            body.velocity = regiment.velocity;
            body
        };
        self.regiment(target).map(of_regiment).or_else(|| {
            self.notables.iter().find(|(id, _)| target == Target::Soldier(**id)).map(|(_, body)| *body)
        })
    }

    /// Each target, with the distance from a place to its edge.
    pub fn targets(&self, place: DVec2) -> Vec<(Target, f32)> {
        let mut soldiers: Vec<_> = self.notables.iter().collect();
        soldiers.sort_unstable_by_key(|(id, _)| **id);
        let regiments = self
            .regiments
            .numbered()
            .filter(|(_, regiment)| regiment.is_target() && !self.regiments.are_unseen())
            .map(|(number, regiment)| (Target::Regiment(number), regiment.gap(place)));
        regiments
            .chain(
                soldiers
                    .into_iter()
                    .map(|(id, body)| (Target::Soldier(*id), body.offset_to(place).length() - 60.0)),
            )
            .collect()
    }

    /// The way from a place to the nearest target that lies about in a direction, for a stick that cannot point exactly.
    pub fn along(&self, from: DVec2, way: Vec2) -> Option<Vec2> {
        let near = self
            .targets(from)
            .into_iter()
            .filter(|(_, gap)| *gap < SIGHT)
            .filter_map(|(target, _)| Some((self.find(target)?.place - from).as_vec2()));
        near.filter(|offset| offset.angle_to(way).abs() < 0.4)
            .min_by(|a, b| a.length().total_cmp(&b.length()))
    }

    /// The wing that is away, or the division, that stands at a place.
    pub fn corps_at(&self, warband: &Warband, place: DVec2) -> Option<Corps> {
        let away = |rider: &&crate::Trooper| {
            warband.wings[self.rules.troop(rider.kind).corps() as usize].order != Order::Follow
        };
        let rider =
            warband.riders.iter().filter(away).find(|rider| rider.body.offset_to(place).length() < 70.0);
        rider.map(|rider| self.rules.troop(rider.kind).corps()).or_else(|| {
            self.regiments
                .iter()
                .find(|own| {
                    own.stands()
                        && own.allied != warband.rival
                        && own.division.is_some()
                        && own.gap(place) < 40.0
                })?
                .division
        })
    }

    /// Those that the player has, each with where it is.
    pub fn corps(&self, warband: &Warband) -> impl Iterator<Item = (Corps, DVec2)> + Clone + use<> {
        let counts = warband.counts(&self.rules);
        let places = Corps::ALL.map(|corps| match warband.wing(corps) {
            Some(wing) => (counts[corps as usize] > 0).then_some(wing.standard.place),
            None => self.regiments.middle_of(!warband.rival, corps),
        });
        Corps::ALL.into_iter().zip(places).filter_map(|(corps, place)| Some((corps, place?)))
    }

    pub(crate) fn is_cover(&self, place: DVec2) -> bool {
        self.fire.hides(&self.terrain, place) || self.obstacles.way_out(place, WOOD).is_some()
    }

    pub(crate) fn is_fire_near(&self, place: DVec2) -> bool {
        self.fire.burns_within(place, SCORCHING)
    }

    /// The place to ride for, on the way to another, so as to go round the enemy and not through him.
    pub(crate) fn way_round(&self, from: DVec2, to: DVec2) -> DVec2 {
        let (ahead, length) = (to - from).as_vec2().normalize_and_length();
        let in_the_way =
            self.regiments.iter().filter(|regiment| regiment.is_target()).filter_map(|regiment| {
                let (offset, room) = ((regiment.place - from).as_vec2(), regiment.radius() + BERTH);
                let (along, aside) = (offset.dot(ahead), ahead.perp_dot(offset));
                let past = regiment.place - (ahead.perp() * (room * 1.2).copysign(aside)).as_dvec2();
                ((0.0..length).contains(&along) && aside.abs() < room && regiment.gap(to) > BERTH)
                    .then_some((along, past))
            });
        in_the_way.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(to, |(_, past)| past)
    }

    /// The first thing that bars a straight ride. Pikes bar only a charge.
    pub(crate) fn obstacle(&self, from: DVec2, way: Vec2, charging: bool) -> Option<Warning> {
        let steps = (way.length() / 70.0) as u16 + 1;
        let pikes = self.regiments.iter().filter(|regiment| {
            charging && regiment.is_target() && regiment.gap(from) > 0.0 && self.bestiary.bars(regiment, way)
        });
        (1..=steps).map(|step| from + (way * f32::from(step) / f32::from(steps)).as_dvec2()).find_map(
            |place| match self.terrain.at(place).ground {
                _ if pikes.clone().any(|regiment| regiment.gap(place) < 60.0) => Some(Warning::Pikes),
                Ground::Deep => Some(Warning::River),
                // A wing finds its own way through an opening in a wall.
                Ground::Cliff if self.terrain.walls().openings().next().is_none() => Some(Warning::Cliff),
                _ => None,
            },
        )
    }

    fn attack(
        &self,
        warband: &Warband,
        (corps, from): (Corps, DVec2),
        target: Target,
        feint: bool,
    ) -> Option<Plan> {
        let (to, regiment, wing) =
            (self.find(target)?.place, self.regiment(target), warband.wings.get(corps as usize));
        let (way, hidden) = ((to - from).as_vec2(), wing.is_some_and(crate::Wing::is_lying_low));
        let opening = match regiment.map_or(Tactic::Charge, |regiment| regiment.opening(way)) {
            _ if hidden && regiment.map_or(way.length(), |regiment| regiment.gap(from)) < SPRING => {
                Tactic::Ambush
            }
            Tactic::Charge if self.terrain.at(to).descent(way) > crate::fighting::STEEP => Tactic::Downhill,
            opening => opening,
        };
        let only_bows =
            warband.counts(&self.rules)[1] == 0 && regiment.is_some_and(|regiment| !regiment.is_firm());
        let (order, tactic) = match corps {
            _ if feint => (Order::Feint(target), None),
            Corps::Bows if opening != Tactic::Ambush && !only_bows => {
                (Order::Harass(target), Some(Tactic::Volley))
            }
            Corps::Guards if opening == Tactic::Charge => (Order::Harass(target), None),
            _ => (Order::Charge(target), Some(opening)),
        };
        let charging = matches!(order, Order::Charge(_));
        let lane = if charging { way } else { way.clamp_length_max((way.length() - 600.0).max(0.0)) };
        let warning = wing.and_then(|wing| {
            (wing.readiness() < 1.0)
                .then_some(Warning::Resting)
                .or_else(|| self.obstacle(from, lane, charging))
        });
        Some(Plan { corps: Some(corps), order, from, to, tactic, warning })
    }

    /// What a gesture of the player at `leader` would do, if anything.
    pub fn plan(&self, warband: &Warband, leader: DVec2, gesture: Gesture) -> Option<Plan> {
        if warband.rival {
            return self.plan_for_rival(warband, leader, gesture);
        }
        let wing = |corps: Corps| warband.wings.get(corps as usize);
        let meant = self
            .corps(warband)
            .filter(|(corps, _)| gesture.corps.map_or(wing(*corps).is_some(), |meant| meant == *corps));
        if gesture.corps.is_some() && meant.clone().next().is_none() {
            return None;
        }
        let recall = Plan::recall(gesture.corps, leader);
        // A wing that is busy, or that would waste its hiding place, is the last to be sent. So are the guards.
        let unwilling = |plan: &Plan| match plan.corps.and_then(wing) {
            Some(wing) if wing.order.target().is_some() || wing.is_lying_low() && plan.tactic != Some(Tactic::Ambush) => 7.0,
            _ if plan.corps == Some(Corps::Guards) => 3.0,
            _ => f32::from(gesture.feint && plan.corps == Some(Corps::Lances)),
        } * f32::from(gesture.corps.is_none());
        let best = |targets: &[(Target, f32)]| {
            let plans = targets.iter().flat_map(|(target, _)| {
                meant.clone().filter_map(|corps| self.attack(warband, corps, *target, gesture.feint))
            });
            plans.map(|plan| (plan.worth() - unwilling(&plan), plan)).max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let Some(at) = gesture.at else {
            let mut targets = self.targets(leader);
            let sight = match gesture.corps {
                Some(corps) if wing(corps).is_none() => f32::MAX / 2.0,
                _ if self.regiments.standing(Duty::Battle) > 0 => SIGHT * BATTLE_SIGHT,
                _ => SIGHT,
            };
            // A tap at an enemy who is just too far off must not call an ambush back.
            let idle = self.regiments.deploying || targets.iter().all(|(_, gap)| *gap > sight * 2.0);
            targets.retain(|(_, gap)| *gap < sight);
            return if idle {
                Some(recall)
            } else {
                best(&targets)
                    .filter(|(worth, _)| *worth > 0.0 || gesture.corps.is_some())
                    .map(|(_, plan)| plan)
            };
        };
        let to = leader + at.as_dvec2();
        if at.length() < SELF {
            return Some(recall);
        }
        if let Some(target) =
            self.targets(to).into_iter().filter(|(_, gap)| *gap < SNAP).min_by(|a, b| a.1.total_cmp(&b.1))
        {
            return best(&[target]).map(|(_, plan)| plan);
        }
        // Before a battle the ground is for the nearest division, and at other times for a wing that is free.
        let nearest = self
            .corps(warband)
            .filter(|(corps, _)| {
                wing(*corps).is_none() && gesture.corps.is_none() && self.regiments.deploying
            })
            .min_by(|a, b| a.1.distance(to).total_cmp(&b.1.distance(to)));
        let busy = |corps: Corps| {
            (
                corps == Corps::Guards,
                wing(corps).is_some_and(|wing| wing.order.target().is_some()),
                corps != Corps::Lances,
            )
        };
        let (corps, from) = nearest.or(meant.min_by_key(|(corps, _)| busy(*corps)))?;
        let to = self.regiments.allowed(true, to);
        let tactic = (wing(corps).is_some() && self.is_cover(to)).then_some(Tactic::Ambush);
        Some(Plan {
            corps: Some(corps),
            order: Order::Wait(to),
            from,
            to,
            tactic,
            warning: self.obstacle(from, (to - from).as_vec2(), false),
        })
    }
}
