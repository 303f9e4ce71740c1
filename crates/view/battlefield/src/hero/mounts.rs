//! The mounts that are drawn from a skeleton, as `mounts.toml` describes them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use keshik_content::{Content, ContentError};
use keshik_gallop::{Breed, Horse, Pose};
use keshik_stage::Gallery;

/// Each breed that has no art of its own name to stand in its place.
#[derive(Resource, Clone, Debug)]
pub struct Mounts(pub(crate) BTreeMap<String, Breed>);

impl Mounts {
    /// Reads the file, and adds each mount's picture and the archer's moving parts to the gallery.
    ///
    /// # Errors
    /// When the file is wrong, or the archer lacks a tag that the rig needs.
    pub fn load(content: &Content, gallery: &mut Gallery) -> Result<Self, ContentError> {
        super::rig::cut_parts(gallery)?;
        let mut breeds: BTreeMap<String, Breed> = content.source("mounts.toml")?.toml()?;
        let drawn = |name: &str| {
            ["ron", "kart"]
                .map(|ending| format!("art/{name}.{ending}"))
                .iter()
                .any(|path| if name == "horse" { content.is_overridden(path) } else { content.has(path) })
        };
        breeds.retain(|name, _| !drawn(name));
        for (name, breed) in breeds.iter().filter(|(name, _)| *name != "horse") {
            let mut horse = Horse::default();
            (horse.velocity, horse.breed, horse.rider, horse.banner) =
                (Vec2::ZERO, breed.clone(), None, None);
            gallery.insert(name, keshik_vector::Art::still(horse.outlines(&Pose::default())));
        }
        Ok(Self(breeds))
    }
}
