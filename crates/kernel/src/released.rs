//! Names from earlier releases, which programs may still use.

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::ledger::{Entry, enter};

/// As [`SavedState`](crate::SavedState), but state that a snapshot lacks starts from its default.
#[doc(hidden)]
pub trait StateApp {
    fn state_resource<R: Resource + Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self;

    fn state_component<C: Component + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self;
}

impl StateApp for App {
    fn state_resource<R: Resource + Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        enter(self.init_resource::<R>(), name, Entry { optional: true, ..Entry::resource::<R>() })
    }

    fn state_component<C: Component + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        enter(self, name, Entry { optional: true, ..Entry::component::<C>() })
    }
}
