//! A ring on the ground at each mark, which strikes all within it at once. It waits until it can catch someone.

use bevy::prelude::*;
use keshik_run::Body;
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Origin, Sort, Stroke};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Burst {}

impl Delivery for Burst {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        (0..cast.count).fold(false, |struck, index| {
            let Some(mark) = field.mark(cast, origin, index) else { return struck };
            let (place, mut caught) = (origin.body.place + mark.offset.as_dvec2(), false);
            let cast = field.prepare(cast, mark.offset, origin);
            super::on_ground(field, place, cast.reach, |field, offset, foe| {
                field.strike(&cast, foe, place, offset, offset.normalize_or_zero());
                caught = true;
            });
            if caught {
                field.show(&cast, Stroke::Ring, Body::at(place), Vec2::X * cast.reach);
            }
            struck || caught
        })
    }

    fn launches(&self) -> bool {
        false
    }

    fn sort(&self) -> Sort {
        Sort::Melee
    }
}
