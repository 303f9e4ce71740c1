//! Names from earlier releases, which programs may still use, and the weapon styles that mods may still name.

use bevy::prelude::*;
use keshik_core::mirror_first_player;
use serde::{Deserialize, Serialize};

use crate::{Build, Experience, Guard};
#[doc(hidden)]
pub use crate::{Build as Kit, OfferText as Prospectus};

/// One of the eight weapons of version 1. A weapon with a `style` has that weapon's recipe.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    Bow,
    Lance,
    Sabre,
    Lasso,
    Fire,
    Falcon,
    Caltrops,
    Whistle,
}

impl Style {
    pub(crate) fn named(key: &str) -> Option<Self> {
        toml::Value::from(key).try_into().ok()
    }

    pub(crate) fn recipe(self) -> toml::Value {
        let styles: toml::Table = include_str!("styles.toml").parse().expect("the styles are TOML");
        styles[&format!("{self:?}").to_lowercase()].clone()
    }
}

impl crate::Offer {
    #[doc(hidden)]
    pub fn prospectus(
        &self,
        build: &Build,
        armoury: &crate::Armoury,
        boosts: &keshik_core::Boosts,
    ) -> Prospectus {
        self.text(build, armoury, boosts)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        mirror_first_player::<Build>,
        mirror_first_player::<Experience>,
        mirror_first_player::<Guard>,
    ));
}
