//! How a grid is rebuilt: a counting sort, in which each core takes a band of the cells.

use bevy::{math::DVec2, prelude::*};

use super::{Entry, Grid, GridItem, Lattice};
use crate::{parallel::pool, share_out};

/// Cells grow when there would be more than this many for each item, which keeps a rebuild linear.
const CELLS_PER_ITEM: f32 = 6.0;
/// Every band reads every item's cell, so many narrow bands gain nothing.
const ITEMS_PER_BAND: usize = 12_000;
const MOST_BANDS: usize = 8;

impl<T: GridItem> Grid<T> {
    /// Replaces the contents. `origin` is any place near the items, and `cell` the usual search radius.
    pub fn rebuild(&mut self, origin: DVec2, cell: f32, items: impl Iterator<Item = (DVec2, T)>) {
        self.rebuild_with(origin, cell, |list| {
            list.clear();
            list.extend(items.map(|(place, item)| ((place - origin).as_vec2(), item)));
        });
    }

    /// The same, but `fill` rewrites the list of items in place, each with its offset from `origin`.
    pub fn rebuild_with(&mut self, origin: DVec2, cell: f32, fill: impl FnOnce(&mut Vec<(Vec2, T)>)) {
        fill(&mut self.items);
        self.origin = origin;
        self.sort(cell, (self.count() / ITEMS_PER_BAND).min(pool().thread_num()).clamp(1, MOST_BANDS));
    }

    pub(super) fn sort(&mut self, cell: f32, bands: usize) {
        self.lay_out(cell, self.count().div_ceil(bands).max(1));
        let (lattice, items, cells) = (self.lattice, &self.items[..], &self.cells[..]);
        let (span, mut totals) = (lattice.count().div_ceil(bands), [0; MOST_BANDS]);
        self.starts.resize(lattice.count() + 1, 0);
        self.starts[lattice.count()] = items.len() as u32;
        let starts = &mut self.starts[..lattice.count()];

        let counts = starts.chunks_mut(span).zip((0..).step_by(span)).zip(&mut totals);
        share_out(
            counts.map(|((starts, first), total)| move || *total = Band { first, starts }.count(cells)),
        );

        self.entries.truncate(items.len());
        self.entries.resize(items.len() + 3, Entry::default());
        let (mut rest, mut placed) = (&mut self.entries[..], 0);
        let fills = starts.chunks_mut(span).zip((0..).step_by(span)).zip(totals);
        share_out(fills.map(|((starts, first), total)| {
            let (entries, before) = (rest.split_off_mut(..total as usize).unwrap_or_default(), placed);
            placed += total;
            move || Band { first, starts }.fill(entries, before, items, cells)
        }));
    }

    /// Fits the cells round the items, and finds each item's cell, `size` items to a job.
    fn lay_out(&mut self, cell: f32, size: usize) {
        let mut boxes = [(Vec4::ZERO, Vec4::ZERO); MOST_BANDS];
        let widen = |(low, high): (Vec4, Vec4), (lower, higher)| (low.min(lower), high.max(higher));
        share_out(self.items.chunks(size).zip(&mut boxes).map(|(items, bounds)| {
            let lanes = items.iter().map(|(point, item)| Vec4::new(point.x, point.y, item.radius(), 0.0));
            move || *bounds = lanes.map(|lanes| (lanes, lanes)).fold(*bounds, widen)
        }));
        let (low, high) = boxes.into_iter().fold(boxes[0], widen);
        let most = self.count() as f32 * CELLS_PER_ITEM + 1024.0;
        let lattice = Lattice::over(Rect { min: low.xy(), max: high.xy() }, cell, most);
        (self.lattice, self.widest) = (lattice, high.z);
        // The box changes shape every tick. A table that grew with it would move, and leave a hole its own size.
        self.starts.reserve((2 * most as usize).saturating_sub(self.starts.len()));

        self.cells.resize(self.items.len(), 0);
        share_out(self.items.chunks(size).zip(self.cells.chunks_mut(size)).map(|(items, cells)| {
            move || cells.iter_mut().zip(items).for_each(|(cell, item)| *cell = lattice.number(item.0) as u32)
        }));
    }
}

/// The cells from number `first` on.
struct Band<'a> {
    first: usize,
    starts: &'a mut [u32],
}

impl Band<'_> {
    #[inline]
    fn start(&mut self, cell: u32) -> Option<&mut u32> {
        self.starts.get_mut((cell as usize).wrapping_sub(self.first))
    }

    /// Counts the items in each cell, and gives their total.
    fn count(mut self, cells: &[u32]) -> u32 {
        self.starts.fill(0);
        cells.iter().filter_map(|cell| self.start(*cell).map(|count| *count += 1)).count() as u32
    }

    /// Turns the counts into starts, and lists the items. Earlier bands hold `before` items.
    fn fill<T: GridItem>(mut self, entries: &mut [Entry], before: u32, items: &[(Vec2, T)], cells: &[u32]) {
        let mut end = before;
        for start in self.starts.iter_mut() {
            end += *start;
            *start = end;
        }
        for (index, cell) in (0..).zip(cells) {
            if let Some(start) = self.start(*cell) {
                let (point, item) = &items[index as usize];
                *start -= 1;
                entries[(*start - before) as usize] = Entry { point: *point, radius: item.radius(), index };
            }
        }
        // Along a row of cells x only rises, so a cell needs sorting only where it does not.
        let (rank, mut at) = (|entry: &Entry| items[entry.index as usize].1.rank(), 1);
        while at < entries.len() {
            if entries[at - 1].point.x < entries[at].point.x {
                at += 1;
                continue;
            }
            let cell = cells[entries[at].index as usize];
            let [from, to] =
                [cell, cell + 1].map(|cell| (*self.start(cell).unwrap_or(&mut end) - before) as usize);
            entries[from..to]
                .sort_unstable_by(|a, b| a.point.x.total_cmp(&b.point.x).then_with(|| rank(a).cmp(&rank(b))));
            at = to;
        }
    }
}
