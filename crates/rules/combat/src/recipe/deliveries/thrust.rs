//! A point that spits those in a narrow lane, up to the recipe's count, and throws them aside.

use bevy::prelude::*;
use keshik_content as content;
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Origin, Sort, Stroke};

/// Half the lane's width, over its length.
const LANE: f32 = 0.24;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Thrust {
    /// The share of a gallop that it needs.
    #[serde(default, deserialize_with = "content::share_or_none")]
    gallop: f32,
}

impl Delivery for Thrust {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        let Some(mark) = field.mark(cast, origin, 0).filter(|_| origin.gallop >= self.gallop) else {
            return false;
        };
        let (ahead, place, crowd) = (mark.offset.normalize_or(origin.ahead), origin.body.place, field.crowd);
        let (cast, mut left) = (field.prepare(cast, ahead * cast.reach, origin), cast.count);
        crowd.touching(place, cast.reach, |offset, foe| {
            let aside = ahead.perp_dot(offset);
            if left > 0 && offset.dot(ahead) > 0.0 && aside.abs() < cast.reach * LANE + foe.radius {
                left -= 1;
                field.strike(
                    &cast,
                    foe,
                    place,
                    offset,
                    ahead.rotate(Vec2::new(1.0, 2f32.copysign(aside))).normalize(),
                );
            }
        });
        if left < cast.count {
            field.show(&cast, Stroke::Thrust, origin.body, ahead * cast.reach);
        }
        left < cast.count
    }

    fn launches(&self) -> bool {
        false
    }

    fn sort(&self) -> Sort {
        Sort::Melee
    }
}
