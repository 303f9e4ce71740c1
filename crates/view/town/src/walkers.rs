//! The people and beasts in the streets. Each goes from door to door by the shortest road, and home at night.

use bevy::prelude::*;
use keshik_buildings::{Lie, Survey, WAYS};
use keshik_shared::HashRng;

use crate::{Daylight, Plans};

/// The most doors that walkers make for. Each keeps a map of the way to it.
const MOST_DOORS: usize = 48;
const MOST_WALKERS: usize = 2000;
/// Tiles a second.
const PACE: std::ops::Range<f32> = 0.28..0.5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Walker {
    /// Its index among the looks.
    pub(crate) look: usize,
    pub(crate) faces_left: bool,
    /// Tiles covered, which sets its frame.
    pub(crate) walked: f32,
    pub(crate) indoors: bool,
    from: IVec2,
    to: IVec2,
    /// From 0 at `from` to 1 at `to`.
    along: f32,
    pace: f32,
    /// Where it keeps to within the road.
    lane: Vec2,
    goal: usize,
    home: usize,
}

impl Walker {
    /// Where its feet are, in tiles.
    pub(crate) fn place(&self) -> Vec2 {
        self.from.as_vec2().lerp(self.to.as_vec2(), self.along.min(1.0)) + self.lane
    }
}

/// Everyone in the town.
#[derive(Resource, Debug, Default)]
pub struct Walkers {
    /// How many there should be, in place of a number that grows with the town.
    pub wanted: Option<usize>,
    pub(crate) list: Vec<Walker>,
    /// Each door, and the steps to it from every tile. Homes come first.
    doors: Vec<(IVec2, Vec<u16>)>,
    homes: usize,
    dice: HashRng,
}

impl Walkers {
    /// How many are out of doors.
    pub fn abroad(&self) -> usize {
        self.list.iter().filter(|walker| !walker.indoors).count()
    }
}

pub(crate) fn settle(
    survey: Res<Survey>,
    plans: Res<Plans>,
    town: Res<keshik_buildings::Town>,
    mut walkers: ResMut<Walkers>,
) {
    let Walkers { wanted, list, doors, homes, dice } = &mut *walkers;
    let lived_in = |home: bool| {
        let plans = &plans;
        let sites = survey.sites.iter().filter(move |site| {
            let plan = &plans.list[site.plan];
            plan.lie == Lie::Standing && if home { plan.home } else { plan.perk.is_some() }
        });
        sites.filter_map(|site| site.door).collect::<Vec<_>>()
    };
    let (dwellings, trades) = (lived_in(true), lived_in(false));
    let spread = |doors: &[IVec2]| {
        doors.iter().copied().step_by(doors.len().div_ceil(MOST_DOORS / 2).max(1)).collect::<Vec<_>>()
    };
    *homes = spread(&dwellings).len();
    *doors = [spread(&dwellings), spread(&trades)]
        .concat()
        .into_iter()
        .map(|door| (door, survey.steps_to(door)))
        .collect();
    let Some((_, steps)) = doors.first().filter(|_| !plans.walkers().is_empty()) else { return list.clear() };

    let joined = |tile: IVec2| survey.index(tile).is_some_and(|index| steps[index] < u16::MAX);
    let roads: Vec<_> = survey.sites.iter().map(|site| site.at).filter(|tile| joined(*tile)).collect();
    list.retain(|walker| joined(walker.from) && joined(walker.to) && walker.look < plans.looks.len());
    // One in five of the warband is out riding.
    let riders = (town.riders.div_ceil(5) as usize).min(roads.len() / 2);
    let count = wanted.unwrap_or(dwellings.len() + trades.len() * 2 + riders).min(MOST_WALKERS);
    list.resize_with(if roads.is_empty() { 0 } else { count }, || {
        let from = roads[dice.below(roads.len())];
        Walker {
            look: plans.walkers().start + dice.below(plans.walkers().len()),
            faces_left: false,
            walked: dice.unit(),
            indoors: false,
            from,
            to: from,
            along: 1.0,
            pace: dice.within(PACE),
            lane: Vec2::new(0.5, 0.65) + dice.square() * Vec2::new(0.36, 0.4),
            goal: dice.below(MOST_DOORS),
            home: dice.below(MOST_DOORS),
        }
    });
    list.iter_mut().take(riders).for_each(|walker| walker.look = plans.walkers().start + plans.rider);
}

pub(crate) fn walk(
    survey: Res<Survey>,
    daylight: Res<Daylight>,
    time: Res<Time>,
    mut walkers: ResMut<Walkers>,
) {
    let (Walkers { list, doors, homes, dice, .. }, night) = (&mut *walkers, daylight.is_night());
    for walker in list {
        // They come out again one by one.
        walker.indoors &= night || dice.unit() > time.delta_secs() * 0.4;
        let stride = time.delta_secs() * walker.pace * if night { 2.0 } else { 1.0 };
        (walker.along, walker.walked) = (walker.along + stride, (walker.walked + stride) % 64.0);
        if walker.along < 1.0 || walker.indoors {
            continue;
        }
        let (door, steps) =
            &doors[if night { walker.home % (*homes).max(1) } else { walker.goal % doors.len() }];
        (walker.from, walker.along) = (walker.to, walker.along.fract());
        if walker.from == *door {
            (walker.indoors, walker.goal) = (night, dice.below(doors.len()));
        } else {
            let nearness = |way: &IVec2| {
                (survey.index(walker.from + *way).map_or(u16::MAX, |index| steps[index]), dice.below(4))
            };
            let way = WAYS.into_iter().min_by_key(nearness).unwrap_or_default();
            (walker.to, walker.faces_left) =
                (walker.from + way, if way.x == 0 { walker.faces_left } else { way.x < 0 });
        }
    }
}
