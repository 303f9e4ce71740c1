//! Hits that leave a status, and hits that profit by one.

use keshik_content as content;
use keshik_run::{Affliction, Status};
use serde::Deserialize;

use crate::recipe::{Blow, Effect, Field, Role};

/// Gives the status of this index in [`Status::ALL`].
#[derive(Debug, Deserialize)]
pub(super) struct Inflict<const STATUS: usize>(Dose);

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Dose {
    #[serde(deserialize_with = "content::seconds")]
    seconds: f32,
    #[serde(deserialize_with = "content::positive")]
    chance: f32,
    /// The share of the recipe's damage that burning or bleeding does each second.
    #[serde(deserialize_with = "content::not_negative")]
    share: f32,
}

impl Default for Dose {
    fn default() -> Self {
        Self { seconds: 2.0, chance: 1.0, share: 0.3 }
    }
}

impl<const STATUS: usize> Effect for Inflict<STATUS> {
    fn role(&self) -> Role {
        if matches!(Status::ALL[STATUS], Status::Burning | Status::Bleeding) {
            Role::Uses
        } else {
            Role::Other
        }
    }

    fn apply(&self, blow: &mut Blow, field: &mut Field) {
        if field.dice.unit() < self.0.chance {
            field.afflictions.push(Affliction {
                target: blow.foe.entity,
                status: Status::ALL[STATUS],
                seconds: self.0.seconds,
                damage: blow.cast.damage * self.0.share,
                by: blow.cast.by,
            });
        }
    }
}

/// Multiplies the damage so far, to an enemy who has a status.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Against {
    status: Status,
    #[serde(deserialize_with = "content::positive")]
    times: f32,
}

impl Effect for Against {
    fn role(&self) -> Role {
        Role::Multiplies
    }

    fn apply(&self, blow: &mut Blow, _: &mut Field) {
        if blow.foe.statuses.has(self.status) {
            (blow.damage, blow.cast.critical) = (blow.damage * self.times, true);
        }
    }
}

/// The hit is fire, and the recipe lights the tall grass where it strikes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Kindle {}

impl Effect for Kindle {
    fn apply(&self, blow: &mut Blow, field: &mut Field) {
        blow.burning = true;
        field.fire.spark(blow.place);
    }
}
