//! All the vector art, by name.

use std::{collections::BTreeMap, f32::consts::TAU, sync::Arc};

use bevy::prelude::*;
use keshik_content::{Content, ContentError, References};
use keshik_vector::{Art, Outline};

use crate::budget::Cost;

/// World units to one unit of art. A horse is drawn 1,000 long, and is 110 long in the world.
pub const ART_SCALE: f32 = 0.11;

/// The widest or tallest that a figure may be drawn, in the art's units.
const LARGEST_FIGURE: f32 = 6000.0;
/// A file that takes more of the atlas than this leaves other mods no room, and costs over 100 MB of the GPU's memory.
const LARGEST_SHARE: f32 = 0.25;

/// Art by name. Besides the files it has three white marks to tint: a `disc` and a `ring` of radius 100
/// world units, and a `block` 10 units square.
#[derive(Resource, Clone, Debug)]
pub struct Gallery(pub(crate) BTreeMap<String, Arc<Art>>);

impl Gallery {
    /// Reads every `art/*.ron` and `art/*.kart`, and names each after its file. Of two with one name, the
    /// packed one is used.
    ///
    /// # Errors
    /// With the first file that is malformed or too large, or with the largest when there is too much art in all.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let circle = |radius: f32, corners: u8| {
            let turn = |corner: u8| (f32::from(corner) + 0.5) / f32::from(corners) * TAU;
            (0..corners).map(|corner| Vec2::from_angle(turn(corner)) * radius / ART_SCALE).collect()
        };
        let mut gallery = Self(BTreeMap::new());
        for (name, outline, holes) in [
            ("disc", circle(100.0, 64), vec![]),
            ("ring", circle(100.0, 64), vec![circle(93.0, 64)]),
            ("block", circle(50f32.sqrt(), 4), vec![]),
        ] {
            gallery.insert(name, Art::still(vec![Outline::new(Srgba::WHITE, outline, holes)]));
        }
        let files = ["ron", "kart"]
            .into_iter()
            .flat_map(|ending| content.names("art", ending).map(move |name| (name, ending)));
        let (mut total, mut dearest) = (Cost::default(), (0.0, String::new()));
        for (name, ending) in files {
            let path = format!("art/{name}.{ending}");
            let art = if ending == "ron" {
                Art::parse(&content.source(&path)?)?
            } else {
                content.decode(&path, Art::unpack)?
            };
            if (0..art.frames().len()).any(|frame| art.bounds(frame).size().max_element() > LARGEST_FIGURE) {
                return Err(
                    content.fault(&path, format!("a figure may be at most {LARGEST_FIGURE} units across"))
                );
            }
            let cost = Cost::of(&art);
            total.0 += cost.0;
            if cost.0.x > LARGEST_SHARE {
                content.slip(
                    &path,
                    "one file may take at most a quarter of the atlas; use fewer or smaller frames",
                );
            }
            if cost.0.max_element() > dearest.0 {
                dearest = (cost.0.max_element(), path);
            }
            if let Some(cause) = total.excess() {
                return Err(content.fault(&dearest.1, cause));
            }
            gallery.insert(name, art);
        }
        Ok(gallery)
    }

    /// Adds art, or replaces that of the same name.
    pub fn insert(&mut self, name: &str, art: Art) {
        self.0.insert(name.to_owned(), Arc::new(art));
    }

    /// How much of the room that there is for art it takes, from 0 to 1.
    pub fn fullness(&self) -> f32 {
        self.0.values().map(|art| Cost::of(art).0).sum::<Vec3>().max_element()
    }

    /// All the art, with its names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<Art>)> {
        self.0.iter().map(|(name, art)| (name.as_str(), art))
    }

    /// The art of this name.
    pub fn get(&self, name: &str) -> Option<&Arc<Art>> {
        self.0.get(name)
    }

    /// Checks a data file's reference to art, which may need a shape of some tag in its first frame.
    ///
    /// # Errors
    /// Says what is missing.
    pub fn check(&self, name: &str, tag: Option<&str>) -> Result<(), String> {
        match name.split_once('/').and_then(|(sheet, _)| Some((sheet, self.get(sheet)?))) {
            Some((sheet, art)) => {
                let names: Vec<_> = frame_names(sheet, art).collect();
                References::find(name, "picture", names.iter().map(String::as_str))?
            }
            None => References::find(name, "art", self.0.keys().map(String::as_str))?,
        };
        let lacking =
            tag.filter(|tag| self.get(&name.to_lowercase()).and_then(|art| art.anchor(0, tag)).is_none());
        lacking.map_or(Ok(()), |tag| Err(format!("a figure's first frame needs a shape tagged `{tag}`")))
    }
}

/// Each frame's own name: that of the art, and the tag of the frame's first shape.
pub(crate) fn frame_names(sheet: &str, art: &Art) -> impl Iterator<Item = String> {
    art.frames()
        .iter()
        .map(move |shapes| format!("{sheet}/{}", shapes.first().map_or("", |shape| &shape.tag)))
}
