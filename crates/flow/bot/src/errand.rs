//! What the bots are after: a road, a find, an objective, or a regiment's rear.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_enemies::{Boss, Duty, Regiment, Regiments};
use keshik_run::{Body, Fallen, Health, RunConfig, SeededRng};
use keshik_story::{Finds, Goal, Quest, StoryRules, Task, WaymarkKind};

/// The most that the skilled bot adds to its way for a find.
const DETOUR: f64 = 1500.0;

/// A place, and how far from it to be.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub(super) place: DVec2,
    pub(super) distance: f32,
}

fn go(place: DVec2) -> Errand {
    Errand { place, distance: 0.0 }
}

/// The pointers, the banners and the bosses: what a player sees of where to go.
#[derive(SystemParam)]
pub(super) struct Signs<'w, 's> {
    bosses: Query<'w, 's, &'static Body, With<Boss>>,
    fallen: Query<'w, 's, &'static Body, With<Fallen>>,
    regiments: Res<'w, Regiments>,
    siege: Res<'w, keshik_enemies::Siege>,
    quest: Res<'w, Quest>,
    finds: Res<'w, Finds>,
    rules: Res<'w, StoryRules>,
    config: Res<'w, RunConfig>,
    rng: Res<'w, SeededRng>,
}

impl Signs<'_, '_> {
    /// The nearest enemy regiment that still stands, if its edge is within this range.
    pub(super) fn regiment(&self, from: DVec2, range: f32) -> Option<&Regiment> {
        let gap = |regiment: &&Regiment| regiment.place().distance(from) as f32 - regiment.radius();
        let hostile = self.regiments.iter().filter(|regiment| regiment.is_target());
        hostile.filter(|regiment| gap(regiment) < range).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Where the pointer to the nearest objective points.
    pub(super) fn nearest_objective(&self, from: DVec2) -> Option<DVec2> {
        let marks = self.quest.waymarks(&self.finds, &self.rules);
        let places = marks.filter(|mark| !matches!(mark.kind, WaymarkKind::Find(..))).map(|mark| mark.place);
        let boss = self.bosses.iter().next().map(|boss| boss.place);
        let boss = boss.filter(|_| self.quest.task() == Task::Warlord || self.quest.siege() >= 1.0);
        boss.or(places.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from))))
            .or(self.regiment(from, f32::MAX).map(Regiment::place))
    }

    /// It has a whim at each fork, and is wary of the greatest threat.
    fn road(&self) -> Option<DVec2> {
        let mut whims = self.rng.fixed("whims").keyed(self.quest.objectives_won().into());
        let roads = self.quest.waymarks(&self.finds, &self.rules).filter_map(|mark| match mark.kind {
            WaymarkKind::Road(threat) => Some((whims.unit() + f32::from(threat) * 0.15, mark.place)),
            _ => None,
        });
        roads.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    fn find(&self, from: DVec2, to: DVec2, health: &Health) -> Option<Errand> {
        let worthwhile = self.quest.waymarks(&self.finds, &self.rules).filter_map(|mark| {
            let WaymarkKind::Find(guarded, price) = mark.kind else { return None };
            let detour = from.distance(mark.place) + mark.place.distance(to) - from.distance(to);
            let hale = health.share() > 0.6 || !guarded && price >= 0;
            (hale && detour < DETOUR).then_some((mark.place, guarded))
        });
        let (place, guarded) = worthwhile.min_by(|a, b| a.0.distance(from).total_cmp(&b.0.distance(from)))?;
        let guards = self.regiment(place, 900.0).filter(|guards| guarded && guards.duty() == Duty::Guard);
        Some(guards.map_or(go(place), |guards| round_behind(guards, from, 200.0)))
    }

    /// What the skilled bot is after, when its best weapon has this range.
    pub(super) fn errand(&self, from: DVec2, health: &Health, range: f32) -> Option<Errand> {
        if let Some(friend) = self.fallen.iter().next() {
            return Some(go(friend.place));
        }
        let walls = self.siege.walls;
        if walls.stand() && walls.openings().next().is_none() {
            let (gate, out) = walls.ways()[0];
            return Some(Errand { place: gate + (out * 120.0).as_dvec2(), distance: 120.0 });
        }
        let place = self.road().or(self.nearest_objective(from))?;
        let harry = || {
            let regiment = self.regiment(place, 60.0);
            regiment.map_or(Errand { place, distance: range }, |regiment| round_behind(regiment, from, range))
        };
        Some(match (self.quest.task(), self.quest.goal()) {
            (Task::Journey, _) => self.find(from, place, health).unwrap_or(go(place)),
            (Task::Roam, _) if !self.config.mode.rules().mortal => return None,
            _ if self.bosses.iter().any(|boss| boss.place.distance(place) < 30.0) => {
                Errand { place, distance: range + 130.0 }
            }
            (Task::Siege, None) => Errand { place, distance: range },
            (_, Some(Goal::Herd | Goal::Engines)) => go(place),
            (_, Some(Goal::Caravan | Goal::Messenger)) if self.regiment(place, 0.0).is_none() => {
                Errand { place, distance: range * 0.6 }
            }
            _ => harry(),
        })
    }
}

/// The next place on a ride round a regiment to its rear.
fn round_behind(regiment: &Regiment, from: DVec2, range: f32) -> Errand {
    let out = (from - regiment.place()).as_vec2().normalize_or(Vec2::X);
    let turn = out.angle_to(-regiment.facing()).clamp(-0.9, 0.9);
    let offset = Vec2::from_angle(turn).rotate(out) * (regiment.radius() * 0.8 + range);
    Errand { place: regiment.place() + offset.as_dvec2(), distance: 60.0 }
}
