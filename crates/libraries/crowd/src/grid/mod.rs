//! A spatial index of circles that is rebuilt from scratch in linear time.
//!
//! Items are counting-sorted by cell, so the cells of one row are one slice of memory. Within a cell they
//! are ordered by place, so every search sees them the same way however they were fed in.

mod lattice;
mod sorting;

use std::ops::Range;

use bevy::{math::DVec2, prelude::*};
pub(crate) use lattice::Lattice;

/// Something that a [`Grid`] can hold.
pub trait GridItem: Copy + Sync {
    /// Half its width.
    fn radius(&self) -> f32;
    /// A number that no two items share. It orders those at the very same place.
    fn rank(&self) -> u32;
}

/// A rank and a radius.
impl GridItem for (u32, f32) {
    #[inline]
    fn radius(&self) -> f32 {
        self.1
    }

    fn rank(&self) -> u32 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    point: Vec2,
    radius: f32,
    index: u32,
}

/// Items at places, searchable by distance.
#[derive(Debug)]
pub struct Grid<T> {
    pub(crate) origin: DVec2,
    lattice: Lattice,
    widest: f32,
    /// Where each cell begins in `entries`, and where the last one ends.
    starts: Vec<u32>,
    /// The items, cell by cell, and three blanks so that any four in a row can be read at once.
    entries: Vec<Entry>,
    /// Each with its offset from `origin`.
    pub(crate) items: Vec<(Vec2, T)>,
    /// The cell of each item.
    cells: Vec<u32>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self {
            origin: DVec2::ZERO,
            lattice: Lattice::default(),
            widest: 0.0,
            starts: vec![0, 0],
            entries: Vec::new(),
            items: Vec::new(),
            cells: Vec::new(),
        }
    }
}

impl<T: GridItem> Grid<T> {
    /// How many items it holds.
    pub fn count(&self) -> usize {
        self.items.len()
    }

    /// The place, index and item of each whose radius is above `radius`, in the grid's own order.
    pub fn wider_than(&self, radius: f32) -> impl Iterator<Item = (DVec2, usize, &T)> {
        let wide = self.entries[..if self.widest > radius { self.count() } else { 0 }]
            .iter()
            .filter(move |entry| entry.radius > radius);
        wide.map(|entry| {
            (self.origin + entry.point.as_dvec2(), entry.index as usize, &self.items[entry.index as usize].1)
        })
    }

    /// Calls `visit` for each item whose centre is within `radius` of `place`, with the offset to it and the
    /// index at which it was fed in.
    #[inline]
    pub fn visit(&self, place: DVec2, radius: f32, mut visit: impl FnMut(Vec2, usize, &T)) {
        let centre = (place - self.origin).as_vec2();
        for row in self.rows(centre, radius) {
            for &Entry { point, index, .. } in &self.entries[row] {
                let offset = point - centre;
                if offset.length_squared() <= radius * radius {
                    visit(offset, index as usize, &self.items[index as usize].1);
                }
            }
        }
    }

    /// Calls `visit`, with the offset to it, for each item that a circle touches.
    #[inline]
    pub fn touching(&self, place: DVec2, radius: f32, mut visit: impl FnMut(Vec2, &T)) {
        let centre = (place - self.origin).as_vec2();
        for row in self.rows(centre, radius + self.widest) {
            for entry in &self.entries[row] {
                let (offset, reach) = (entry.point - centre, radius + entry.radius);
                if offset.length_squared() <= reach * reach {
                    visit(offset, &self.items[entry.index as usize].1);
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

    /// The index at which the item at this `position` in the grid's own order was fed in.
    #[inline]
    pub fn index_at(&self, position: usize) -> usize {
        self.entries[position].index as usize
    }

    /// For the item at this `position` in the grid's own order: its index, and about how far it must move to
    /// get clear of its neighbours. Radii count only up to `most`.
    ///
    /// Going through the positions in turn reads memory in order. Four neighbours are weighed at a time.
    #[inline]
    pub fn clearance(&self, position: usize, most: f32) -> (usize, Vec2) {
        let own = self.entries[position];
        let radius = own.radius.min(most);
        let (mut push_x, mut push_y) = (Vec4::ZERO, Vec4::ZERO);
        for row in self.rows(own.point, radius + most) {
            let mut first = row.start;
            while first < row.end {
                let four = &self.entries[first..first + 4];
                let lanes =
                    |part: fn(&Entry) -> f32| Vec4::from_array(std::array::from_fn(|i| part(&four[i])));
                let (x, y) =
                    (own.point.x - lanes(|entry| entry.point.x), own.point.y - lanes(|entry| entry.point.y));
                let reach = lanes(|entry| entry.radius).min(Vec4::splat(most)) + radius;
                let (reach, distance) = (reach * reach, x * x + y * y);
                // Near the edge this is depth over distance, with no square root.
                let weight = (reach - distance).max(Vec4::ZERO) / (distance * 1.6 + reach * 0.4 + 1e-3);
                let in_row =
                    Vec4::new(0.0, 1.0, 2.0, 3.0).cmplt(Vec4::splat((row.end - first) as i32 as f32));
                let weight = Vec4::select(in_row, weight, Vec4::ZERO);
                (push_x, push_y) = (push_x + x * weight, push_y + y * weight);
                first += 4;
            }
        }
        // The order of the sum is spelt out, so that it rounds alike on every processor.
        let sum = |lanes: Vec4| (lanes.x + lanes.y) + (lanes.z + lanes.w);
        (own.index as usize, Vec2::new(sum(push_x), sum(push_y)))
    }

    #[inline]
    fn rows(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Range<usize>> {
        let start = |cell: usize| self.starts[cell] as usize;
        self.lattice.rows(centre, radius).map(move |cells| start(cells.start)..start(cells.end))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn grid(points: impl Iterator<Item = (u32, (f32, f32))>) -> Grid<(u32, f32)> {
        let mut grid = Grid::default();
        grid.rebuild(
            DVec2::ZERO,
            40.0,
            points.map(|(rank, point)| (Vec2::from(point).as_dvec2(), (rank, 20.0))),
        );
        grid
    }

    fn points() -> impl Strategy<Value = Vec<(f32, f32)>> {
        prop::collection::vec((-300f32..300.0, -90f32..90.0), 0..120)
    }

    proptest! {
        #[test]
        fn a_search_finds_what_looking_at_everything_finds(points in points(), x in -400f32..400.0, radius in 0f32..200.0) {
            let (centre, mut found) = (Vec2::new(x, 10.0), Vec::new());
            grid((0..).zip(points.clone())).visit(centre.as_dvec2(), radius, |_, index, _| found.push(index));
            found.sort_unstable();
            let within = |index: &usize| (Vec2::from(points[*index]) - centre).length_squared() <= radius * radius;
            prop_assert_eq!(found, (0..points.len()).filter(within).collect::<Vec<_>>());
        }

        #[test]
        fn the_order_of_feeding_changes_no_search_and_no_push(points in points()) {
            let ranked: Vec<_> = (0..).zip(points.iter().chain(&points).copied()).collect();
            let [forward, backward] = [grid(ranked.iter().copied()), grid(ranked.iter().copied().rev())].map(|grid| {
                let mut seen = Vec::new();
                grid.visit(DVec2::ZERO, 1000.0, |_, _, item| seen.push(item.0));
                (seen, (0..grid.count()).map(|position| grid.clearance(position, 28.0).1).collect::<Vec<_>>())
            });
            prop_assert_eq!(forward, backward);
        }

        #[test]
        fn any_number_of_bands_sorts_by_cell_then_x_then_rank(points in points(), bands in 1usize..=8) {
            let mut grid = grid((0..).zip(points.iter().chain(&points).copied()));
            let starts = grid.starts.clone();
            grid.sort(40.0, bands);
            let keys = grid.entries[..grid.count()].iter().map(|entry| (grid.lattice.number(entry.point), entry.point.x, entry.index));
            prop_assert!(keys.is_sorted_by(|a, b| a < b));
            prop_assert_eq!(grid.starts, starts);
        }

        #[test]
        fn each_neighbour_pushes_exactly_once(points in points()) {
            let all = grid((0..).zip(points.clone()));
            for position in 0..all.count() {
                let (index, push) = all.clearance(position, 28.0);
                let alone = |other: &(f32, f32)| {
                    let pair = grid([(0, points[index]), (1, *other)].into_iter());
                    (0..2).map(|position| pair.clearance(position, 28.0)).find(|(index, _)| *index == 0).unwrap().1
                };
                let near = points.iter().filter(|other| (other.0 - points[index].0).abs() < 41.0);
                prop_assert!(push.abs_diff_eq(near.map(alone).sum(), 0.01));
            }
        }
    }

    #[test]
    fn a_far_straggler_does_not_inflate_the_grid() {
        assert!(grid([(0, (0.0, 0.0)), (1, (1e7, 1e7))].into_iter()).starts.len() < 2000);
    }

    #[test]
    fn a_shallow_overlap_is_pushed_by_its_depth() {
        let (index, push) = grid([(0, (0.0, 0.0)), (1, (38.0, 0.0))].into_iter()).clearance(0, 28.0);
        assert!(index == 0 && push.abs_diff_eq(Vec2::new(-2.0, 0.0), 0.1), "{push}");
    }
}
