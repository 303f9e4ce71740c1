//! What an app says about its landscape, and what it can ask.

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_blitter::{Quads, YUp};
use keshik_shared::{HashRng, SeededRng};

use crate::{cells, patchiness};

/// A search gives nothing if it would cover more cells than this, and so a layer too fine to see is not drawn.
const MOST_CELLS: f32 = 1e6;

/// A whole steppe: ground, grass, trees and clouds. Each is a child, and all but the ground are a [`Scatter`].
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component, Default)]
#[require(Transform, Visibility)]
pub struct Decor {
    /// The ground's colour.
    pub ground: Color,
    /// Multiplies every length. At 1, a tree is about 150 units tall.
    pub scale: f32,
}

impl Default for Decor {
    fn default() -> Self {
        Self { ground: Color::srgb_u8(0xc9, 0xc2, 0x80), scale: 1.0 }
    }
}

/// One picture, strewn over the endless ground. The z of its `Transform` says what it covers, unless it is `Standing`.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component)]
#[require(Quads::new(default()), YUp)]
pub struct Scatter {
    /// It tells this layer's props from others', and gives the layer its own dice.
    pub name: String,
    /// The picture, whose foot is the middle of its bottom edge.
    pub image: Handle<Image>,
    /// How many pictures stand side by side in the image.
    pub frames: u32,
    /// Their height in units, which varies by a fifth.
    pub height: f32,
    /// The ground is cut into squares of this side, and each may have one.
    pub spacing: f32,
    /// The share of the squares that do, from 0 to 1. They gather in patches.
    pub density: f32,
    /// How fast it passes: 1 is the ground, less is far below or behind, and more is near the camera.
    pub parallax: f32,
    /// The radians that the wind bends it by.
    pub sway: f32,
    /// Multiplies its colours.
    pub colour: Color,
}

impl Scatter {
    /// On the ground, about three heights apart.
    pub fn new(name: impl Into<String>, image: Handle<Image>, height: f32) -> Self {
        Self {
            name: name.into(),
            image,
            frames: 1,
            height,
            spacing: height * 2.0,
            density: 0.4,
            parallax: 1.0,
            sway: 0.0,
            colour: Color::WHITE,
        }
    }

    /// Those whose feet are in an area.
    pub fn props(&self, rng: &SeededRng, area: Rect) -> impl Iterator<Item = Prop<'_>> {
        let (seed, spacing) = (rng.fixed(&self.name), Vec2::splat(self.spacing));
        let sane = self.spacing > 0.0 && (area.size() / spacing + 2.0).element_product() < MOST_CELLS;
        let all = sane
            .then(|| cells(seed, spacing.as_dvec2(), area.center().as_dvec2(), area.half_size().as_dvec2()));
        all.into_iter().flatten().filter_map(move |(cell, mut dice): (_, HashRng)| {
            let place = (cell.as_vec2() + dice.square() * 0.9) * spacing;
            let chance =
                self.density + (patchiness(seed, cell, 5) - 0.5) * 4.0 * self.density * (1.0 - self.density);
            (dice.unit() < chance && area.contains(place)).then(|| Prop {
                name: &self.name,
                place,
                height: self.height * dice.within(0.8..1.2),
                frame: dice.below(self.frames as usize) as u32,
                mirrored: dice.unit() < 0.5,
            })
        })
    }
}

/// One thing in the landscape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop<'a> {
    /// That of its [`Scatter`].
    pub name: &'a str,
    /// Where its foot is.
    pub place: Vec2,
    /// In units.
    pub height: f32,
    /// Which of the image's pictures it shows.
    pub frame: u32,
    /// Whether that is flipped.
    pub mirrored: bool,
}

/// Asks what stands where, in view or not.
#[derive(SystemParam)]
pub struct Scenery<'w, 's> {
    layers: Query<'w, 's, &'static Scatter>,
    rng: Res<'w, SeededRng>,
}

impl Scenery<'_, '_> {
    /// Everything on the ground within `radius` of a place.
    pub fn near(&self, place: Vec2, radius: f32) -> impl Iterator<Item = Prop<'_>> {
        let area = Rect::from_center_half_size(place, Vec2::splat(radius));
        let ground = self.layers.iter().filter(|layer| layer.parallax == 1.0);
        ground
            .flat_map(move |layer| layer.props(&self.rng, area))
            .filter(move |prop| prop.place.distance(place) <= radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_has_the_same_props_from_any_view_and_others_with_another_seed() {
        let (trees, area) =
            (Scatter::new("tree", default(), 50.0), Rect::new(9000.0, -500.0, 12000.0, 2500.0));
        let seen = |seed, from: Rect| {
            trees
                .props(&SeededRng::new(seed), from)
                .filter(|prop| area.contains(prop.place))
                .collect::<Vec<_>>()
        };
        assert!((250..480).contains(&seen(1, area).len()));
        assert!(seen(1, area) == seen(1, area.inflate(777.0)) && seen(1, area) != seen(2, area));
        assert_eq!(Scatter { spacing: 0.0, ..trees.clone() }.props(&default(), area).count(), 0);
    }
}
