//! Where each man of a regiment stands. The captain, `*`, has slot 0.
//!
//! ```text
//!    line     column     square    wedge     screen
//!    ···                 ·····     ·          ·  ·
//!    ···     ········    ·····     ···         ·
//!   *··· →  *········ →  ··*·· →  *····· →   *·  · →
//!    ···     ········    ·····     ···         ·
//!    ···                 ·····     ·          ·  ·
//! ```

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The shape that a regiment holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[serde(rename_all = "lowercase")]
pub enum Formation {
    /// Wide and shallow.
    #[default]
    Line,
    /// Narrow and deep, for the road and the ford.
    Column,
    /// It has no flank or rear, and hardly moves.
    Square,
    /// Point first.
    Wedge,
    /// Loose and wide, for those who shoot.
    Screen,
}

/// A formation of a certain size.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Shape {
    /// Which formation.
    pub formation: Formation,
    files: u16,
    ranks: u16,
    spacing: f32,
}

impl Shape {
    /// For this many slots, of men of this radius.
    pub fn new(formation: Formation, slots: u16, radius: f32) -> Self {
        let (breadth, spacing) = match formation {
            Formation::Line => (3.6, 2.25),
            Formation::Column => (0.25, 2.25),
            Formation::Square => (1.0, 2.2),
            Formation::Wedge => (4.0, 2.3),
            Formation::Screen => (3.0, 3.2),
        };
        let files = ((f32::from(slots) * breadth).sqrt() as u16).max(1);
        let ranks = if formation == Formation::Wedge {
            slots.isqrt() + 1
        } else {
            slots.saturating_sub(1).div_ceil(files)
        };
        Self { formation, files, ranks, spacing: spacing * radius }
    }

    /// Half its depth and half its width.
    pub fn half(&self) -> Vec2 {
        Vec2::new(self.ranks.into(), self.files.into()) * self.spacing / 2.0
    }

    /// A slot's offset from the middle, with x to the front.
    #[inline(always)]
    pub fn offset(&self, slot: u16) -> Vec2 {
        let (files, middle) = (self.files.max(1), (self.ranks / 2).saturating_mul(self.files));
        let man = match (self.formation, slot) {
            // In a square the captain changes places with the man in the middle.
            (Formation::Square, 0) => middle,
            (Formation::Square, _) if slot - 1 == middle => self.ranks.saturating_mul(files),
            (_, 0) => return Vec2::new(-self.half().x - self.spacing * 0.7, 0.0),
            _ => slot - 1,
        };
        let (rank, file) = if self.formation == Formation::Wedge {
            (man.isqrt(), man - man.isqrt() * man.isqrt())
        } else {
            (man / files, man % files)
        };
        // From the middle outward, left and right in turn.
        let aside = f32::from(file.div_ceil(2)) * if file % 2 == 0 { 1.0 } else { -1.0 };
        let stagger = if self.formation == Formation::Screen { f32::from(rank % 2) * 0.5 } else { 0.0 };
        Vec2::new(f32::from(self.ranks) / 2.0 - 0.5 - f32::from(rank), aside + stagger) * self.spacing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_men_share_a_place_and_each_formation_has_its_own_outline() {
        use Formation::*;
        let outline = |formation, men| {
            let shape = Shape::new(formation, men, 20.0);
            let places: Vec<_> = (0..men).map(|slot| shape.offset(slot)).collect();
            assert!(
                (0..places.len())
                    .all(|man| places[..man].iter().all(|other| other.distance(places[man]) > 40.0))
            );
            let size = places.iter().fold(Rect::default(), |bounds, place| bounds.union_point(*place)).size();
            size.y / size.x
        };
        for men in [40, 97, 1000] {
            let [line, column, square, wedge, _] =
                [Line, Column, Square, Wedge, Screen].map(|formation| outline(formation, men));
            assert!(
                line > 2.0 && column < 0.35 && (0.65..1.2).contains(&square) && (1.1..2.1).contains(&wedge)
            );
        }
    }
}
