//! Effects that act only on some enemies.

use keshik_content as content;
use keshik_run::Status;
use serde::Deserialize;

use crate::recipe::{Blow, Effect, Field, RecipeReader, Role, parts::read};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Condition {
    Burning,
    Bleeding,
    Tangled,
    Chilled,
    /// It stands in water or marsh.
    Wet,
    Captain,
    Mounted,
    /// It is moving away from the blow.
    Behind,
    /// The blow is critical.
    Critical,
    /// The player is in tall grass.
    Hidden,
}

impl Condition {
    fn holds(self, blow: &Blow, field: &Field) -> bool {
        let has = |status| blow.foe.statuses.has(status);
        match self {
            Self::Burning => has(Status::Burning),
            Self::Bleeding => has(Status::Bleeding),
            Self::Tangled => has(Status::Tangled),
            Self::Chilled => has(Status::Chilled),
            Self::Wet => field.terrain.at(blow.place).ground.is_wet(),
            Self::Captain => blow.foe.captain,
            Self::Mounted => blow.foe.mounted,
            Self::Behind => blow.foe.velocity.dot(blow.direction) > 0.5,
            Self::Critical => blow.cast.critical,
            Self::Hidden => field.fire.hides(field.terrain, field.owner(&blow.cast).place),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    is: Condition,
    hit: Vec<toml::Value>,
}

#[derive(Debug)]
pub(super) struct When(Condition, Vec<Box<dyn Effect>>);

impl When {
    pub(super) fn read(settings: toml::Value, reader: &mut RecipeReader) -> Result<Box<dyn Effect>, String> {
        let Settings { is, hit } = read(settings)?;
        Ok(Box::new(Self(is, reader.effects(hit, &mut Vec::new())?)))
    }
}

impl Effect for When {
    fn role(&self) -> Role {
        [Role::Deals, Role::Repeats, Role::Uses, Role::Multiplies]
            .into_iter()
            .find(|role| self.1.iter().any(|effect| effect.role() == *role))
            .unwrap_or(Role::Other)
    }

    fn apply(&self, blow: &mut Blow, field: &mut Field) {
        if self.0.holds(blow, field) {
            self.1.iter().for_each(|effect| effect.apply(blow, field));
        }
    }
}

/// Multiplies the damage so far.
#[derive(Debug, Deserialize)]
pub(super) struct Times(#[serde(deserialize_with = "content::positive")] f32);

impl Effect for Times {
    fn role(&self) -> Role {
        Role::Multiplies
    }

    fn apply(&self, blow: &mut Blow, _: &mut Field) {
        blow.damage *= self.0;
    }
}
