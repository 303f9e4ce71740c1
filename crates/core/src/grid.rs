//! A spatial index that is rebuilt from scratch in linear time.
//!
//! Items are counting-sorted by cell, so the cells of one row are one slice of memory. Within a cell they
//! are in their own order, so every search sees them the same way however they were fed in.

use std::ops::Range;

use bevy::{math::DVec2, prelude::*};

/// Cells grow when there would be more than this many for each item, which keeps a rebuild linear.
const CELLS_PER_ITEM: f32 = 6.0;

/// Items at places, searchable by distance.
#[derive(Debug)]
pub struct Grid<T> {
    origin: DVec2,
    corner: Vec2,
    cells_per_unit: f32,
    size: UVec2,
    /// Where each cell begins in `entries`, and where the last one ends.
    starts: Vec<u32>,
    /// Offsets from `origin`, cell by cell, each with the index of its item.
    entries: Vec<(Vec2, u32)>,
    items: Vec<(Vec2, T)>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self {
            origin: DVec2::ZERO,
            corner: Vec2::ZERO,
            cells_per_unit: 1.0,
            size: UVec2::ONE,
            starts: vec![0, 0],
            entries: Vec::new(),
            items: Vec::new(),
        }
    }
}

impl<T> Grid<T> {
    /// Replaces the contents. `origin` is any place near the items, `cell` the usual search radius, and
    /// `order` a key that no two items share.
    pub fn rebuild(
        &mut self,
        origin: DVec2,
        cell: f32,
        items: impl Iterator<Item = (DVec2, T)>,
        order: impl Fn(&T) -> u32,
    ) {
        self.origin = origin;
        self.items.clear();
        let (mut low, mut high) = (Vec2::ZERO, Vec2::ZERO);
        items.for_each(|(place, item)| {
            let point = (place - origin).as_vec2();
            (low, high) = (low.min(point), high.max(point));
            self.items.push((point, item));
        });
        let extent = high - low;
        let most_cells = self.items.len() as f32 * CELLS_PER_ITEM + 1024.0;
        let cell = cell.max((extent.x * extent.y / most_cells).sqrt()).max(extent.max_element() / most_cells);
        (self.corner, self.cells_per_unit) = (low, 1.0 / cell);
        self.size = (extent / cell).as_uvec2() + 1;

        let mut starts = std::mem::take(&mut self.starts);
        starts.clear();
        starts.resize(self.size.element_product() as usize + 1, 0);
        for (point, _) in &self.items {
            starts[self.cell_index(*point)] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(self.items.len(), (Vec2::ZERO, 0));
        for (index, (point, _)) in self.items.iter().enumerate() {
            let start = &mut starts[self.cell_index(*point)];
            *start -= 1;
            self.entries[*start as usize] = (*point, index as u32);
        }
        for cell in starts.windows(2).filter(|cell| cell[1] - cell[0] > 1) {
            self.entries[cell[0] as usize..cell[1] as usize]
                .sort_unstable_by_key(|(_, index)| order(&self.items[*index as usize].1));
        }
        self.starts = starts;
    }

    /// How many items it holds.
    pub fn count(&self) -> usize {
        self.items.len()
    }

    /// The place of the item that was fed in at this index, and the item.
    pub fn get(&self, index: usize) -> (DVec2, &T) {
        let (point, item) = &self.items[index];
        (self.origin + point.as_dvec2(), item)
    }

    /// Calls `visit` for each item within `radius` of `place`, with the offset to it and its index.
    #[inline]
    pub fn visit(&self, place: DVec2, radius: f32, mut visit: impl FnMut(Vec2, usize, &T)) {
        let centre = (place - self.origin).as_vec2();
        for row in self.rows(centre, radius) {
            for &(point, index) in &self.entries[row] {
                let offset = point - centre;
                if offset.length_squared() <= radius * radius {
                    visit(offset, index as usize, &self.items[index as usize].1);
                }
            }
        }
    }

    /// The nearest item within `radius` of `place` that `accept` takes, and the offset to it.
    pub fn nearest(
        &self,
        place: DVec2,
        radius: f32,
        accept: impl Fn(Vec2, &T) -> bool,
    ) -> Option<(Vec2, &T)> {
        // Widening by steps keeps a search in a dense crowd short.
        [0.25, 0.5, 1.0].into_iter().find_map(|share| {
            let mut best: Option<(Vec2, usize)> = None;
            self.visit(place, radius * share, |offset, index, item| {
                if best.is_none_or(|(held, _)| offset.length_squared() < held.length_squared())
                    && accept(offset, item)
                {
                    best = Some((offset, index));
                }
            });
            best.map(|(offset, index)| (offset, &self.items[index].1))
        })
    }

    fn cell(&self, point: Vec2) -> UVec2 {
        ((point - self.corner) * self.cells_per_unit).as_uvec2().min(self.size - 1)
    }

    fn cell_index(&self, point: Vec2) -> usize {
        let cell = self.cell(point);
        (cell.y * self.size.x + cell.x) as usize
    }

    fn rows(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Range<usize>> {
        let (low, high) = (self.cell(centre - radius), self.cell(centre + radius));
        (low.y..high.y + 1).map(move |y| {
            let start = |x: u32| self.starts[(y * self.size.x + x) as usize] as usize;
            start(low.x)..start(high.x + 1)
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn found(points: impl Iterator<Item = (DVec2, u32)>, place: DVec2, radius: f32) -> Vec<u32> {
        let (mut grid, mut found) = (Grid::default(), Vec::new());
        grid.rebuild(DVec2::ZERO, 40.0, points, |id| *id);
        grid.visit(place, radius, |_, _, id| found.push(*id));
        found
    }

    proptest! {
        #[test]
        fn a_search_finds_what_a_scan_finds_in_an_order_that_ignores_the_feed(
            points in prop::collection::vec((-300..300, -300..300), 0..300),
            (x, y, radius) in (-400..400, -400..400, 0..200),
        ) {
            let points: Vec<_> = points.iter().map(|&(x, y)| IVec2::new(x, y).as_dvec2()).zip(0..).collect();
            let (place, radius) = (IVec2::new(x, y).as_dvec2(), radius as f32);
            let mut forwards = found(points.iter().copied(), place, radius);
            prop_assert_eq!(&forwards, &found(points.iter().rev().copied(), place, radius));
            forwards.sort_unstable();
            let scan = points.iter().filter(|(point, _)| point.distance(place) <= radius.into());
            prop_assert_eq!(forwards, scan.map(|(_, id)| *id).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_far_straggler_does_not_inflate_the_grid() {
        let mut grid = Grid::default();
        grid.rebuild(DVec2::ZERO, 40.0, [(DVec2::ZERO, 0), (DVec2::splat(1e7), 1)].into_iter(), |id| *id);
        assert!(grid.starts.len() < 2000);
    }
}
