//! Something that is thrown to the recipe's reach and comes back to the rider, through everyone both ways.

use keshik_content as content;
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Missile, Origin, Sort};

/// It is caught within this distance, and lost after this many ticks.
const CATCH: f32 = 50.0;
const LONGEST: u32 = 360;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Returning {
    /// Units a tick.
    #[serde(deserialize_with = "content::distance")]
    speed: f32,
    /// Radians between the throws.
    #[serde(deserialize_with = "content::not_negative")]
    fan: f32,
}

impl Default for Returning {
    fn default() -> Self {
        Self { speed: 16.0, fan: 0.5 }
    }
}

impl Delivery for Returning {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        let Some(mark) = field.mark(cast, origin, 0) else { return false };
        for index in 0..cast.count {
            let way = super::fanned(mark.offset.normalize_or(origin.ahead), index, self.fan);
            let cast = Cast { pierces: u32::MAX, ..field.prepare(cast, way * cast.reach, origin) };
            let mut missile = Missile::at(cast, origin.body.place, LONGEST);
            (missile.body.velocity, missile.width, missile.phase) =
                (way * self.speed, 26.0, cast.reach / self.speed);
            field.launch(missile);
        }
        true
    }

    /// The phase is the age at which it turns for home.
    fn fly(&self, missile: &mut Missile, field: &mut Field) -> bool {
        let (owner, homing) = (field.owner(&missile.cast), f32::from(missile.age) > missile.phase);
        let home = missile.body.offset_to(owner.place);
        // Whoever it struck last on the way out is struck again on the way back.
        if homing && f32::from(missile.age) <= missile.phase + 1.0 {
            missile.last = Default::default();
        }
        if homing {
            let wanted = home.normalize_or_zero() * self.speed + owner.velocity;
            missile.body.velocity = missile.body.velocity.lerp(wanted, 0.15);
        }
        missile.body.coast();
        missile.strike_passed(field);
        missile.lasts() && !(homing && home.length() < CATCH)
    }

    fn sort(&self) -> Sort {
        Sort::Ranged
    }
}
