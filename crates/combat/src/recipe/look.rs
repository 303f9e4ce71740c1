//! How a recipe looks and sounds. Only the view reads it.

use bevy::prelude::*;
use keshik_core::content;
use serde::Deserialize;

use crate::impacts::Impact;

/// How a missile's art is carried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Motion {
    /// Point first.
    #[default]
    Point,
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
pub(crate) enum Stroke {
    Thrust,
    Sweep,
    Ring,
    Link,
    /// One side of a noose.
    Cord,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Look {
    pub(crate) art: Option<String>,
    pub(crate) sound: Option<String>,
    pub(crate) motion: Motion,
    pub(crate) impact: Impact,
    /// What the rider is seen to swing.
    pub(crate) held: Option<keshik_horse::Weapon>,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) size: f32,
    #[serde(deserialize_with = "content::colour")]
    pub(crate) tint: Srgba,
    /// The colour of the streak behind a missile.
    #[serde(deserialize_with = "content::colour")]
    pub(crate) trail: Srgba,
    /// How high it flies. Without this or `hover`, the further the higher.
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) arc: f32,
    /// A height that it keeps to.
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) hover: f32,
    /// Whether the archer is seen to draw it.
    pub(crate) drawn: bool,
    /// Whether it stays in the ground.
    pub(crate) sticks: bool,
    /// Whether a burst's ring shrinks instead of spreading.
    pub(crate) closes: bool,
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
