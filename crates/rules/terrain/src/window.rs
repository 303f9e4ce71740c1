//! The cells around the players, kept so that sampling the land is one read from memory.
//!
//! The window wraps round in its array, so that sliding it surveys only the cells that come into it. Outside the
//! window a cell is surveyed on the spot, and so no result depends on where the window is.

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};
use keshik_run::share_out;

use crate::{CELL, Cell, Geography, Locomotion, Walls, noise::split};

/// The land, ready to sample.
#[derive(Resource, Debug, Default)]
pub struct Terrain {
    geography: Geography,
    walls: Walls,
    cells: Vec<Cell>,
    size: I64Vec2,
    /// The window's first cell, and where in the array that is.
    low: I64Vec2,
    wrap: I64Vec2,
}

/// The cell that a place is in.
#[inline]
pub(crate) fn cell_of(place: DVec2) -> I64Vec2 {
    I64Vec2::new(split(place.x * (1.0 / CELL)).0, split(place.y * (1.0 / CELL)).0)
}

pub(crate) fn middle_of(cell: I64Vec2) -> DVec2 {
    (cell.as_dvec2() + 0.5) * CELL
}

impl Terrain {
    /// With no window yet.
    pub fn new(geography: Geography) -> Self {
        Self { geography, ..default() }
    }

    /// The world that it is a window on.
    pub fn geography(&self) -> &Geography {
        &self.geography
    }

    /// The walls that stand on it.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// Puts up walls in place of any others. The next slide surveys the whole window again.
    pub(crate) fn build(&mut self, walls: Walls) {
        (self.walls, self.size) = (walls, I64Vec2::ZERO);
    }

    /// Moves the window so that it reaches `reach` each way from `centre`.
    pub fn slide(&mut self, centre: DVec2, reach: Vec2) {
        let half = (reach.as_dvec2() / CELL).as_i64vec2() + 1;
        let (low, size) = (cell_of(centre.clamp(DVec2::splat(-1e15), DVec2::splat(1e15))) - half, half * 2);
        if self.geography.is_flat() || (low, size) == (self.low, self.size) {
            return;
        }
        // The old window, which is none if the size has changed.
        let (from, to) = if size == self.size { (self.low, self.low + size) } else { (low, low) };
        (self.low, self.size, self.wrap) = (low, size, low.rem_euclid(size));
        self.cells.resize(size.element_product() as usize, Cell::default());
        let (geography, walls, wrap) = (&self.geography, self.walls, self.wrap);
        let refill = move |row: &mut [Cell], number: i64| {
            let y = low.y + (number - wrap.y).rem_euclid(size.y);
            let kept = if (from.y..to.y).contains(&y) {
                from.x.clamp(low.x, low.x + size.x)..to.x.clamp(low.x, low.x + size.x)
            } else {
                low.x..low.x
            };
            for x in (low.x..kept.start).chain(kept.end..low.x + size.x) {
                let place = middle_of(I64Vec2::new(x, y));
                row[x.rem_euclid(size.x) as usize] =
                    walls.cell(place).unwrap_or_else(|| geography.cell(place));
            }
        };
        let rows = if (from - low).abs().max_element() < 8 && from != to { size.y } else { 16 };
        let bands = self.cells.chunks_mut((size.x * rows) as usize).zip((0..).step_by(rows as usize));
        share_out(bands.map(|(band, first)| {
            move || {
                band.chunks_mut(size.x as usize).zip(first..).for_each(|(row, number)| refill(row, number))
            }
        }));
    }

    /// The cell that a place is in.
    #[inline(always)]
    pub fn at(&self, place: DVec2) -> Cell {
        self.cell(cell_of(place))
    }

    #[inline(always)]
    pub(crate) fn cell(&self, cell: I64Vec2) -> Cell {
        let index = |cell: i64, low: i64, wrap: i64, size: i64| {
            let within = cell.wrapping_sub(low);
            ((within as u64) < size as u64)
                .then(|| if within + wrap >= size { within + wrap - size } else { within + wrap })
        };
        match (
            index(cell.x, self.low.x, self.wrap.x, self.size.x),
            index(cell.y, self.low.y, self.wrap.y, self.size.y),
        ) {
            (Some(x), Some(y)) => self.cells[(y * self.size.x + x) as usize],
            _ => self.outside(cell),
        }
    }

    #[cold]
    fn outside(&self, cell: I64Vec2) -> Cell {
        let land =
            || if self.geography.is_flat() { Cell::default() } else { self.geography.cell(middle_of(cell)) };
        self.walls.cell(middle_of(cell)).unwrap_or_else(land)
    }

    /// This place, or else the nearest on a spiral around it where a figure can stand.
    pub fn open_near(&self, place: DVec2, locomotion: Locomotion) -> DVec2 {
        let spiral =
            (0..600u16).map(|step| Vec2::from_angle(f32::from(step) * 2.4) * f32::from(step).sqrt() * 45.0);
        spiral
            .map(|offset| place + offset.as_dvec2())
            .find(|place| !self.at(*place).ground.blocks(locomotion))
            .unwrap_or(place)
    }
}
