//! The story of a rules file that has no objectives: camps one after another, each freed by riding within its ring.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{SpawnPattern, SpawnQueue};
use keshik_run::{SeededRng, Telegraph};
use keshik_terrain::{Locomotion, Terrain};

use crate::{Chapter, Quest, StoryRules};

impl Quest {
    /// Whether a place is within the camp's ring.
    pub fn encloses(&self, place: DVec2, rules: &StoryRules) -> bool {
        ((place - self.camp).as_vec2() / Vec2::new(1.0, Telegraph::TILT)).length() < rules.ring
    }

    /// Places the next camp. The road runs mostly east or west, which is the way that a horse is fastest.
    pub(crate) fn place_camp(&mut self, rules: &StoryRules, rng: &SeededRng, terrain: &Terrain) {
        let east = 1f32.copysign(rng.fixed("road").unit() - 0.3);
        let way = Vec2::from_angle(rng.fixed("road").keyed(self.objectives_won.into()).within(-0.8..0.8))
            * Vec2::new(east, 0.5);
        // The first is nearer, so that a new player soon sees what the ride is for.
        let distance = rules.distance * if self.objectives_won == 0 { 0.55 } else { 1.0 };
        self.camp = terrain.open_near(self.camp + (way * distance).as_dvec2(), Locomotion::Foot);
    }
}

/// Calls out a camp's loose garrison, and its boss.
pub(crate) fn turn_out(chapter: &Chapter, camp: DVec2, ring: f32, summons: &mut SpawnQueue) {
    let garrison = chapter.garrison.iter().map(|(kind, count)| (kind, *count));
    for ((kind, count), side) in garrison.chain(chapter.boss.iter().map(|boss| (boss, 1))).zip(0u8..=u8::MAX)
    {
        let place = camp + (Vec2::from_angle(f32::from(side) * 2.4) * Vec2::new(0.5, 0.3) * ring).as_dvec2();
        summons.call(kind.get_ref(), count.into(), SpawnPattern::Knot, place, Vec2::X);
    }
}
