//! Reads recipes from data, and keeps them by a name that outlives a save.

use std::{collections::BTreeMap, sync::Arc};

use keshik_run::{HashRng, fnv};
use serde::{Deserialize, Serialize};

use super::{
    Charge, Delivery, Effect, Look, Parts, Role, Targeting,
    parts::{Maker, read},
};

/// The most effects in one `hit`, and the most recipes within one weapon or passive.
const MOST_EFFECTS: usize = 16;
const MOST_NESTED: i64 = 16;
/// A change has these names for the warband's arrows, and for those of its volley.
const WARBAND: [&str; 2] = ["troops", "volley"];

/// A hash of the key of a recipe's owner, and of its place within that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RecipeId(u64);

impl RecipeId {
    /// The plain arrow that troops shoot.
    pub(crate) const ARROW: Self = Self(0);
    /// An arrow of a volley.
    pub(crate) const VOLLEY: Self = Self(1);
}

#[derive(Debug)]
pub(crate) struct Recipe {
    pub(crate) charge: Box<dyn Charge>,
    pub(crate) aim: Box<dyn Targeting>,
    pub(crate) deliver: Box<dyn Delivery>,
    pub(crate) hit: Vec<Box<dyn Effect>>,
    /// What is set off where one of its missiles comes down.
    pub(crate) lands: Option<RecipeId>,
    pub(crate) look: Look,
    /// The names of its parts, and of the statuses that it gives.
    names: Vec<String>,
}

impl Recipe {
    fn slips(&self) -> impl Iterator<Item = &'static str> + use<> {
        let first = |role: Role| self.hit.iter().position(|effect| effect.role() == role);
        let uses_damage = first(Role::Deals).or(first(Role::Uses)).is_some() || self.lands.is_some();
        let slips = [
            (
                self.lands.is_some() && !self.deliver.launches(),
                "`lands` needs a delivery that flies or lies, and this one strikes at once",
            ),
            (
                first(Role::Multiplies).is_some_and(|at| first(Role::Deals).is_none_or(|dealt| at < dealt)),
                "`times` and `against` multiply the damage so far, so put \"damage\" before them in `hit`",
            ),
            (
                first(Role::Scales).is_some() && !uses_damage,
                "this `hit` multiplies a damage that nothing deals; add \"damage\"",
            ),
            (
                first(Role::Repeats).is_some(),
                "an `endless` split multiplies until it meets the limits of a tick, where the rest fizzle",
            ),
        ];
        slips.into_iter().filter_map(|(holds, cause)| holds.then_some(cause))
    }

    pub(crate) fn has(&self, part: &str) -> bool {
        self.names.iter().any(|name| name == part)
    }
}

/// What each level of a passive does to every recipe that has a part.
#[derive(Debug)]
pub(crate) struct Change {
    pub(crate) has: String,
    /// The share that it adds to the damage.
    pub(crate) damage: f32,
    pub(crate) count: u8,
    /// Effects that follow the recipe's own. They come once, whatever the level.
    pub(crate) add: Vec<Box<dyn Effect>>,
}

/// Every recipe.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recipes(BTreeMap<RecipeId, Arc<Recipe>>);

impl Recipes {
    /// A missile may outlive its recipe, if the files are reloaded while it flies.
    pub(crate) fn get(&self, id: RecipeId) -> Option<&Recipe> {
        self.0.get(&id).map(|recipe| &**recipe)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Recipe> {
        self.0.values().map(|recipe| &**recipe)
    }

    pub(crate) fn with_arrows(parts: &Parts) -> Self {
        let (mut book, mut read) = (Self::default(), Self::default());
        let arrows = toml::toml! {
            [troops]
            deliver = "shot"
            hit = ["damage", { shove = 5 }]
            look = { art = "arrow", trail = "#ffffff4d", sticks = true }

            [volley]
            deliver = "lob"
            hit = ["damage", { dread = 0.12 }]
            look = { art = "arrow", trail = "#7cc4ff40", tint = "#28508c", size = 1.25, arc = 1250, sticks = true }
        };
        for (id, key) in [RecipeId::ARROW, RecipeId::VOLLEY].into_iter().zip(WARBAND) {
            let own = RecipeReader::new(parts, &mut read, key).recipe(arrows[key].clone());
            // What changes a player's own shots does not change these.
            let arrow = own.ok().and_then(|own| Arc::into_inner(read.0.remove(&own)?));
            book.0.extend(arrow.map(|arrow| (id, Arc::new(Recipe { names: vec![key.into()], ..arrow }))));
        }
        book
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecipeData {
    charge: Option<toml::Value>,
    aim: Option<toml::Value>,
    deliver: toml::Value,
    #[serde(default)]
    hit: Vec<toml::Value>,
    lands: Option<toml::Value>,
    #[serde(default)]
    look: Look,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChangeData {
    has: String,
    #[serde(default, deserialize_with = "keshik_content::not_negative")]
    damage: f32,
    #[serde(default)]
    count: u8,
    #[serde(default)]
    add: Vec<toml::Value>,
}

/// Reads the recipes of one weapon or passive into a [`Recipes`].
pub(crate) struct RecipeReader<'a> {
    parts: &'a Parts,
    book: &'a mut Recipes,
    owner: HashRng,
    count: i64,
    /// The art that they name, for the caller to check.
    pub(crate) art: Vec<String>,
    /// The name of every part that they have, for the caller to take.
    pub(crate) named: Vec<String>,
    /// What in them would do nothing, for the caller to tell.
    pub(crate) slips: Vec<&'static str>,
}

impl<'a> RecipeReader<'a> {
    pub(crate) fn new(parts: &'a Parts, book: &'a mut Recipes, owner: &str) -> Self {
        let owner = HashRng::default().keyed(fnv(owner.as_bytes()).cast_signed());
        Self { parts, book, owner, count: 0, art: Vec::new(), named: Vec::new(), slips: Vec::new() }
    }

    pub(crate) fn recipe(&mut self, data: toml::Value) -> Result<RecipeId, String> {
        self.count += 1;
        if self.count > MOST_NESTED {
            return Err(format!("there may be at most {MOST_NESTED} recipes within one another"));
        }
        let (id, parts, mut names) = (RecipeId(self.owner.keyed(self.count).bits()), self.parts, Vec::new());
        let data: RecipeData = read(data)?;
        self.art.extend(data.look.art.clone());
        let recipe = Recipe {
            charge: self.part("charge", &parts.charges, data.charge.unwrap_or("time".into()), &mut names)?,
            aim: self.part("aim", &parts.aims, data.aim.unwrap_or("here".into()), &mut names)?,
            deliver: self.part("delivery", &parts.deliveries, data.deliver, &mut names)?,
            hit: self.effects(data.hit, &mut names)?,
            lands: data.lands.map(|lands| self.recipe(lands)).transpose()?,
            look: data.look,
            names,
        };
        self.slips.extend(recipe.slips());
        self.book.0.insert(id, Arc::new(recipe));
        Ok(id)
    }

    pub(crate) fn change(&mut self, data: toml::Value) -> Result<Change, String> {
        let ChangeData { has, damage, count, add } = read(data)?;
        let has = has.trim().to_lowercase();
        self.check(&has)?;
        Ok(Change { has, damage, count, add: self.effects(add, &mut Vec::new())? })
    }

    /// Checks a reference to a part.
    pub(crate) fn check(&self, part: &str) -> Result<(), String> {
        let names = || self.parts.names().chain(WARBAND);
        if names().any(|name| name == part) {
            Ok(())
        } else {
            Err(format!("there is no part `{part}`; choose from {}", listed(names())))
        }
    }

    pub(super) fn effects(
        &mut self,
        list: Vec<toml::Value>,
        names: &mut Vec<String>,
    ) -> Result<Vec<Box<dyn Effect>>, String> {
        if list.len() > MOST_EFFECTS {
            return Err(format!("a hit may have at most {MOST_EFFECTS} effects"));
        }
        let makers = &self.parts.effects;
        list.into_iter().map(|effect| self.part("effect", makers, effect, names)).collect()
    }

    /// Reads `"name"` or `{ name = settings }`.
    fn part<T: ?Sized>(
        &mut self,
        what: &str,
        makers: &BTreeMap<&'static str, Maker<T>>,
        data: toml::Value,
        names: &mut Vec<String>,
    ) -> Result<Box<T>, String> {
        let named = match data {
            toml::Value::String(name) => Some((name, toml::Table::new().into())),
            toml::Value::Table(table) if table.len() == 1 => table.into_iter().next(),
            _ => None,
        };
        let (name, settings) =
            named.ok_or_else(|| format!("each {what} is a \"name\" or {{ name = settings }}"))?;
        let name = name.trim().to_lowercase();
        let make = makers.get(&*name).ok_or_else(|| {
            format!("there is no {what} `{name}`; choose from {}", listed(makers.keys().copied()))
        })?;
        let part = make(settings, self).map_err(|cause| format!("in `{name}`: {cause}"));
        self.named.push(name.clone());
        names.push(name);
        part
    }
}

fn listed(names: impl Iterator<Item = &'static str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}
