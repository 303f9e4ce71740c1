//! Every part that a recipe may name.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::{Charge, Delivery, Effect, RecipeReader, Targeting, aims, charges, deliveries, effects};

/// Makes a part from its settings. The reader is for a part that holds a recipe of its own.
pub(super) type Maker<T> = fn(toml::Value, &mut RecipeReader) -> Result<Box<T>, String>;

/// The parts, by name. The default has the game's own.
#[derive(Clone, Debug)]
pub struct Parts {
    pub(super) charges: BTreeMap<&'static str, Maker<dyn Charge>>,
    pub(super) aims: BTreeMap<&'static str, Maker<dyn Targeting>>,
    pub(super) deliveries: BTreeMap<&'static str, Maker<dyn Delivery>>,
    pub(super) effects: BTreeMap<&'static str, Maker<dyn Effect>>,
}

impl Default for Parts {
    fn default() -> Self {
        let none = Self { charges: [].into(), aims: [].into(), deliveries: [].into(), effects: [].into() };
        effects::add(deliveries::add(aims::add(charges::add(none))))
    }
}

pub(super) fn read<T: DeserializeOwned>(settings: toml::Value) -> Result<T, String> {
    settings.try_into().map_err(|error| error.message().to_owned())
}

impl Parts {
    /// Adds a value for `charge`, or replaces one. A part that is named with no settings gets an empty table.
    #[must_use]
    pub fn with_charge<T: Charge + DeserializeOwned + 'static>(mut self, name: &'static str) -> Self {
        self.charges.insert(name, |settings, _| Ok(Box::new(read::<T>(settings)?)));
        self
    }

    /// The same for `aim`.
    #[must_use]
    pub fn with_aim<T: Targeting + DeserializeOwned + 'static>(mut self, name: &'static str) -> Self {
        self.aims.insert(name, |settings, _| Ok(Box::new(read::<T>(settings)?)));
        self
    }

    /// The same for `deliver`.
    #[must_use]
    pub fn with_delivery<T: Delivery + DeserializeOwned + 'static>(mut self, name: &'static str) -> Self {
        self.deliveries.insert(name, |settings, _| Ok(Box::new(read::<T>(settings)?)));
        self
    }

    /// The same for `hit`.
    #[must_use]
    pub fn with_effect<T: Effect + DeserializeOwned + 'static>(mut self, name: &'static str) -> Self {
        self.effects.insert(name, |settings, _| Ok(Box::new(read::<T>(settings)?)));
        self
    }

    /// The name of every part.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.charges
            .keys()
            .chain(self.aims.keys())
            .chain(self.deliveries.keys())
            .chain(self.effects.keys())
            .copied()
    }
}
