//! Square cells over a box, numbered row by row.

use std::ops::Range;

use bevy::prelude::*;

/// A point outside the box belongs to the nearest cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    corner: Vec2,
    cells_per_unit: f32,
    size: UVec2,
}

impl Default for Lattice {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, cells_per_unit: 1.0, size: UVec2::ONE }
    }
}

impl Lattice {
    /// Cells of this side, or larger ones if that would make many more than `most`.
    pub(crate) fn over(bounds: Rect, side: f32, most: f32) -> Self {
        let extent = bounds.size();
        let side = side.max((extent.x * extent.y / most).sqrt()).max(extent.max_element() / most);
        Self { corner: bounds.min, cells_per_unit: 1.0 / side, size: (extent / side).as_uvec2() + 1 }
    }

    pub(crate) fn count(&self) -> usize {
        self.size.element_product() as usize
    }

    #[inline]
    fn cell(&self, point: Vec2) -> UVec2 {
        ((point - self.corner) * self.cells_per_unit)
            .as_ivec2()
            .clamp(IVec2::ZERO, self.size.as_ivec2() - 1)
            .as_uvec2()
    }

    #[inline]
    pub(crate) fn number(&self, point: Vec2) -> usize {
        let cell = self.cell(point);
        (cell.y * self.size.x + cell.x) as usize
    }

    /// The numbers of the cells under the square around a circle, a row at a time.
    #[inline]
    pub(crate) fn rows(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Range<usize>> {
        let (low, high) = (self.cell(centre - radius), self.cell(centre + radius));
        (low.y..high.y + 1).map(move |y| {
            let row = y * self.size.x;
            (row + low.x) as usize..(row + high.x + 1) as usize
        })
    }
}
