//! Arrows in a fan, which strike whoever is in their way.

use keshik_content as content;
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Missile, Origin, Sort, missile::ARROW_SPEED};

/// How far a ricochet looks for its next mark, and the share of its damage that it keeps.
const RICOCHET: f32 = 260.0;
const REBOUND: f32 = 0.8;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Shot {
    /// Units a tick.
    #[serde(deserialize_with = "content::distance")]
    speed: f32,
    /// Radians between the arrows.
    #[serde(deserialize_with = "content::not_negative")]
    fan: f32,
    /// How far they fly, where that is not a little past the mark.
    #[serde(deserialize_with = "content::distance_or_none")]
    range: f32,
    /// Whether they pass through enemies and trees, in a lane as wide as the recipe's reach.
    through: bool,
}

impl Default for Shot {
    fn default() -> Self {
        Self { speed: ARROW_SPEED, fan: 0.085, range: 0.0, through: false }
    }
}

impl Delivery for Shot {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        let Some(mark) = field.mark(cast, origin, 0).map(|mark| mark.lead(self.speed)) else { return false };
        for index in 0..cast.count {
            let way = super::fanned(mark.normalize_or(origin.ahead), index, self.fan);
            let cast = field.prepare(cast, way * mark.length(), origin);
            let past_the_mark = mark.length() + 160.0 + cast.pierces as f32 * 90.0;
            let range = if self.range > 0.0 { self.range } else { past_the_mark };
            let mut arrow = Missile::along(cast, origin.body.place, way * range, self.speed);
            arrow.last = origin.spared;
            if self.through {
                (arrow.width, arrow.cast.pierces) = (cast.reach, u32::MAX);
            }
            field.launch(arrow);
        }
        true
    }

    fn fly(&self, arrow: &mut Missile, field: &mut Field) -> bool {
        arrow.body.coast();
        if !arrow.strike_passed(field) {
            return arrow.lasts()
                && (self.through || field.obstacles.way_out(arrow.body.place, arrow.width).is_none());
        }
        let next = || field.crowd.nearest(arrow.body.place, RICOCHET, |_, foe| foe.id != arrow.last);
        let Some((way, _)) = (arrow.cast.bounces > 0).then(next).flatten() else { return false };
        arrow.body.velocity = way.normalize_or_zero() * self.speed;
        (arrow.cast.bounces, arrow.cast.damage) = (arrow.cast.bounces - 1, arrow.cast.damage * REBOUND);
        arrow.life = arrow.age.saturating_add((RICOCHET / self.speed) as u16 + 3);
        true
    }

    fn reach_is_width(&self) -> bool {
        self.through
    }

    fn sort(&self) -> Sort {
        Sort::Ranged
    }
}
