//! A beast that hunts by itself within the recipe's reach of the rider, and comes to heel when no one is there.

use keshik_content as content;
use keshik_run::ticks;
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Missile, Origin, Sort};

/// The share of the way to the velocity that it wants, that it turns in a tick.
const AGILITY: f32 = 0.16;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Companion {
    #[serde(deserialize_with = "content::seconds")]
    seconds: f32,
    /// Units a tick.
    #[serde(deserialize_with = "content::distance")]
    speed: f32,
}

impl Default for Companion {
    fn default() -> Self {
        Self { seconds: 6.0, speed: 14.0 }
    }
}

impl Delivery for Companion {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        for index in 0..cast.count {
            let cast = Cast { pierces: u32::MAX, ..field.prepare(cast, origin.ahead, origin) };
            let mut beast =
                Missile { width: 22.0, ..Missile::at(cast, origin.body.place, ticks(self.seconds)) };
            beast.body.velocity = super::fanned(origin.ahead, index, 0.9) * self.speed;
            field.launch(beast);
        }
        true
    }

    fn fly(&self, beast: &mut Missile, field: &mut Field) -> bool {
        let (home, reach) = (beast.body.offset_to(field.owner(&beast.cast).place), beast.cast.reach);
        let prey = field.crowd.nearest(beast.body.place, reach, |offset, foe| {
            foe.id != beast.last && offset.distance(home) < reach
        });
        let wanted = prey.map_or(home / 120.0, |(offset, _)| offset).clamp_length_max(1.0) * self.speed;
        beast.body.velocity = beast.body.velocity.lerp(wanted, AGILITY);
        beast.body.coast();
        beast.strike_passed(field);
        // It may bite the same enemy again, once it has had time to turn.
        if beast.age.is_multiple_of(30) {
            beast.last = Default::default();
        }
        beast.lasts()
    }

    fn sort(&self) -> Sort {
        Sort::Placed
    }
}
