//! The warband's rules, as `warband.toml` describes them.

use bevy::prelude::*;
use keshik_content as content;
use keshik_content::{Content, ContentError, References};
use keshik_run::{Corps, Curve};
use serde::Deserialize;
use toml::Spanned;

/// What a wing's formation multiplies.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tactics {
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) arrows: f32,
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) lances: f32,
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) losses: f32,
    #[serde(deserialize_with = "content::distance")]
    pub(crate) range: f32,
    /// The share of a player's blows that a whole ring of troops turns aside.
    #[serde(default, deserialize_with = "content::share_or_none")]
    pub(crate) escort: f32,
}

/// A kind of troop, and what it multiplies. The default is the horse archer.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Troop {
    pub(crate) key: String,
    /// The art of its rider, if that is not the archer.
    pub art: Option<Spanned<String>>,
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) arrows: f32,
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) lances: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) health: f32,
    /// Whether it stands against the enemy, where others give way.
    pub(crate) holds: bool,
    /// Whether it rounds up loose horses, and shoots for banners.
    pub(crate) scouts: bool,
}

impl Troop {
    /// The wing that it rides in.
    pub fn corps(&self) -> Corps {
        match () {
            () if self.holds => Corps::Guards,
            () if self.arrows < self.lances / 2.0 => Corps::Lances,
            () => Corps::Bows,
        }
    }
}

impl Default for Troop {
    fn default() -> Self {
        Self {
            key: "archers".into(),
            art: None,
            arrows: 1.0,
            lances: 1.0,
            health: 1.0,
            holds: false,
            scouts: false,
        }
    }
}

/// The contents of `warband.toml`.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WarbandRules {
    pub(crate) riders: u16,
    pub(crate) health: Curve,
    pub(crate) damage: Curve,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) seconds: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) mending: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) companion: f32,
    /// The chance that a fallen horseman's horse can be rounded up.
    #[serde(default, deserialize_with = "content::share_or_none")]
    pub(crate) strays: f32,
    /// Any more bows than this take turns to shoot, until a volley is ordered.
    pub(crate) at_will: Option<std::num::NonZeroU16>,
    wedge: Tactics,
    crescent: Tactics,
    circle: Tactics,
    #[serde(default, rename = "troop")]
    pub(crate) troops: Vec<Troop>,
}

impl WarbandRules {
    /// Reads the file, and notes the art that it names.
    ///
    /// # Errors
    /// When it is wrong.
    pub fn load(content: &Content, art: &mut References) -> Result<Self, ContentError> {
        let source = content.source("warband.toml")?;
        let mut rules: Self = source.toml()?;
        rules.troops.iter().flat_map(|troop| &troop.art).for_each(|name| art.note(&source, name));
        rules.troops.resize(rules.troops.len().clamp(1, u8::MAX.into()), Troop::default());
        Ok(rules)
    }

    /// The key of each kind of troop.
    pub fn troops(&self) -> impl Iterator<Item = &str> {
        self.troops.iter().map(|troop| troop.key.as_str())
    }

    /// The name of the art of the rider of each kind of troop.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.troops.iter().map(|troop| troop.art.as_ref().map_or("archer", |art| art.get_ref()))
    }

    /// The kind of troop at this index.
    pub fn troop(&self, kind: u8) -> &Troop {
        self.troops.get(usize::from(kind)).unwrap_or(&self.troops[0])
    }

    pub(crate) fn tactics(&self, wing: Corps) -> Tactics {
        match wing {
            Corps::Lances => self.wedge,
            Corps::Bows => self.crescent,
            _ => self.circle,
        }
    }
}
