//! How a recipe looks and sounds. Only the view reads it.

use bevy::prelude::*;
use keshik_content as content;
use serde::Deserialize;

/// How a missile's art is carried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    /// Point first.
    #[default]
    Point,
    /// It turns end over end.
    Spin,
    /// Beak first and the right way up, going through its frames.
    Wings,
    /// On the ground, going through its frames.
    Run,
    /// With its top trailing behind.
    Flame,
    /// Flickering copies fill its radius.
    Blaze,
    /// A few copies lie within its radius.
    Strewn,
    /// It stands on the ground.
    Planted,
}

/// The shape of a blow that lands at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A straight line.
    Thrust,
    /// An arc.
    Sweep,
    /// A circle that spreads.
    Ring,
    /// A line from one enemy to the next.
    Link,
    /// One side of a noose.
    Cord,
}

/// The names and numbers by which a view shows a recipe.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// The art of its missile.
    pub art: Option<String>,
    /// The sound of its use.
    pub sound: Option<String>,
    /// How its missile moves.
    pub motion: Motion,
    /// What its hits throw up.
    pub impact: Impact,
    /// What the rider is seen to swing.
    pub held: Option<HeldWeapon>,
    /// What its art is scaled by.
    #[serde(deserialize_with = "content::positive")]
    pub size: f32,
    /// What its art is coloured by.
    #[serde(deserialize_with = "content::colour")]
    pub tint: Srgba,
    /// The colour of the streak behind a missile.
    #[serde(deserialize_with = "content::colour")]
    pub trail: Srgba,
    /// How high it flies. Without this or `hover`, the further the higher.
    #[serde(deserialize_with = "content::not_negative")]
    pub arc: f32,
    /// A height that it keeps to.
    #[serde(deserialize_with = "content::not_negative")]
    pub hover: f32,
    /// Whether the archer is seen to draw it.
    pub(crate) drawn: bool,
    /// Whether it stays in the ground.
    pub sticks: bool,
    /// Whether a burst's ring shrinks instead of spreading.
    pub closes: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            art: None,
            sound: None,
            motion: default(),
            impact: default(),
            held: None,
            size: 1.25,
            tint: Srgba::WHITE,
            trail: Srgba::NONE,
            arc: 0.0,
            hover: 0.0,
            drawn: false,
            sticks: false,
            closes: false,
        }
    }
}

/// The mark of a hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is its name")]
pub enum Impact {
    /// A few sparks fly on.
    #[default]
    Spark,
    /// A long streak goes through.
    Pierce,
    /// A bright line lies across.
    Cut,
    /// A ring and dust. When it is critical, it holds the picture.
    Blunt,
    Embers,
    Frost,
    /// A flash that lights the field.
    Flash,
    Feathers,
    None,
}

/// What a rider is seen to swing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is its name")]
pub enum HeldWeapon {
    Bow,
    Crossbow,
    Lance,
    Javelin,
    Sabre,
    Axe,
    Mace,
    Rope,
    Horn,
    Stick,
    Hand,
}
