//! Hits that set off a recipe where they land.

use keshik_content as content;
use serde::Deserialize;

use super::always;
use crate::recipe::{Blow, Cast, Effect, Field, Origin, RecipeId, RecipeReader, Role, parts::read};

fn from_the_victim(blow: &Blow) -> Origin {
    Origin { spared: blow.foe.id, ..Origin::at(blow.place, blow.direction) }
}

/// Uses the same recipe again from the victim. What has split does not split again, unless it is `endless`.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Split {
    count: u8,
    /// The share of the damage that each piece has.
    #[serde(deserialize_with = "content::positive")]
    share: f32,
    endless: bool,
}

impl Default for Split {
    fn default() -> Self {
        Self { count: 2, share: 0.5, endless: false }
    }
}

impl Effect for Split {
    fn role(&self) -> Role {
        if self.endless { Role::Repeats } else { Role::Other }
    }

    fn apply(&self, blow: &mut Blow, field: &mut Field) {
        if self.endless || blow.cast.depth == 0 {
            let (damage, count) = (blow.cast.damage * self.share, self.count);
            field.set_off(
                Cast { damage, count, pierces: 0, bounces: 0, offspring: true, ..blow.cast },
                from_the_victim(blow),
            );
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings<R> {
    recipe: R,
    #[serde(default = "always", deserialize_with = "content::positive")]
    chance: f32,
    /// The share of the damage that it has.
    #[serde(default = "always", deserialize_with = "content::positive")]
    share: f32,
    count: Option<u8>,
    /// Its own reach, where that is not the first recipe's.
    #[serde(default, deserialize_with = "content::distance_or_none")]
    reach: f32,
}

/// Uses another recipe from the victim.
#[derive(Debug)]
pub(super) struct Then(Settings<RecipeId>);

impl Then {
    pub(super) fn read(settings: toml::Value, reader: &mut RecipeReader) -> Result<Box<dyn Effect>, String> {
        let Settings { recipe, chance, share, count, reach } = read(settings)?;
        Ok(Box::new(Self(Settings { recipe: reader.recipe(recipe)?, chance, share, count, reach })))
    }
}

impl Effect for Then {
    fn role(&self) -> Role {
        Role::Uses
    }

    fn apply(&self, blow: &mut Blow, field: &mut Field) {
        let Settings { recipe, chance, share, count, reach } = self.0;
        if field.dice.unit() < chance {
            let reach = if reach > 0.0 { reach } else { blow.cast.reach };
            let cast = Cast::new(recipe, blow.cast.by, blow.cast.damage * share, count.unwrap_or(1), reach);
            field.set_off(Cast { depth: blow.cast.depth, offspring: true, ..cast }, from_the_victim(blow));
        }
    }
}
