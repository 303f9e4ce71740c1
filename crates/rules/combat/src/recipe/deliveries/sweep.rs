//! A cut through half a circle, towards each mark.

use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Origin, Sort, Stroke};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sweep {}

impl Delivery for Sweep {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        let (place, crowd) = (origin.body.place, field.crowd);
        (0..cast.count).fold(false, |struck, index| {
            let Some(mark) = field.mark(cast, origin, index) else { return struck };
            let side = mark.offset.normalize_or(origin.ahead);
            let cut = field.prepare(cast, side * cast.reach, origin);
            crowd.touching(place, cut.reach, |offset, foe| {
                if offset.dot(side) >= 0.0 {
                    field.strike(&cut, foe, place, offset, side);
                }
            });
            field.show(&cut, Stroke::Sweep, origin.body, side * cut.reach);
            true
        })
    }

    fn launches(&self) -> bool {
        false
    }

    fn sort(&self) -> Sort {
        Sort::Melee
    }
}
