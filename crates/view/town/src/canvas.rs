//! The town as a sheet of characters: the ground for the cache, and everything for a text file.

use std::fmt::Write;

use bevy::prelude::*;
use keshik_buildings::{Lie, Site, Survey, Town, tiles};
use keshik_shared::HashRng;

use crate::{
    Detail, Plans,
    drawing::{Cell, Drawing},
};

pub(crate) struct Canvas {
    /// The tiles that it covers.
    area: IRect,
    detail: Detail,
    pub(crate) size: IVec2,
    pub(crate) cells: Vec<Option<Cell>>,
}

/// For each tile of the ground: the look and frame of its grass and of what lies on that, and whether it is
/// the town's land.
pub(crate) fn ground(
    area: IRect,
    survey: &Survey,
    plans: &Plans,
) -> Vec<(usize, Option<(usize, usize)>, bool)> {
    let tile = |tile: IVec2| {
        // Roads and rivers run on beyond the town's land.
        let edge = tile.clamp(IVec2::ZERO, (survey.size - 1).max(IVec2::ZERO));
        let site = survey.at(edge).filter(|site| {
            plans.list[site.plan].lie == Lie::Ground && (edge.x == tile.x || edge.y == tile.y)
        });
        let outward = if edge.x != tile.x { 0b1010 } else { 0b0101 };
        let laid = site.map(|site| (site.plan, survey.joins(site) | if edge == tile { 0 } else { outward }));
        (HashRng::default().keyed(tile.x.into()).keyed(tile.y.into()).below(16), laid, edge == tile)
    };
    tiles(area.min, area.size()).map(tile).collect()
}

/// The sites above the ground that can show in an area, from the back to the front.
pub(crate) fn standing<'a>(
    area: IRect,
    survey: &'a Survey,
    plans: &'a Plans,
) -> impl Iterator<Item = &'a Site> {
    let reach = plans.list.iter().fold(IVec2::ZERO, |most, plan| most.max(plan.tiles)) + IVec2::new(1, 2);
    let area = IRect::from_corners(area.min - IVec2::X * reach.x, area.max + IVec2::new(2, reach.y))
        .intersect(IRect::from_corners(IVec2::ZERO, survey.size));
    let feet = tiles(area.min, area.size())
        .filter_map(|tile| survey.at(tile).filter(|site| tile == site.at + IVec2::Y * (site.tiles.y - 1)));
    feet.filter(|site| plans.list[site.plan].lie != Lie::Ground)
}

impl Canvas {
    pub(crate) fn ground(area: IRect, detail: Detail, survey: &Survey, plans: &Plans) -> Self {
        let size = area.size() * detail.tile();
        let mut canvas = Self { area, detail, size, cells: vec![None; size.element_product() as usize] };
        for (tile, (grass, laid, _)) in tiles(area.min, area.size()).zip(ground(area, survey, plans)) {
            for (look, frame) in [(plans.grass(), grass)].into_iter().chain(laid) {
                canvas.stamp(plans.looks[look].at(detail), frame, tile + IVec2::Y);
            }
        }
        canvas
    }

    /// Draws with the bottom left corner on a tile's top left.
    fn stamp(&mut self, drawing: &Drawing, frame: usize, foot: IVec2) {
        let corner = (foot - self.area.min) * self.detail.tile() - IVec2::Y * drawing.size.y as i32;
        for (at, cell) in drawing.cells(frame).map(|(at, cell)| (at + corner, cell)) {
            if at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all() {
                let under = &mut self.cells[(at.y * self.size.x + at.x) as usize];
                *under = Some(cell.over(*under));
            }
        }
    }

    /// Its rows, in which every character takes as many columns as it has cells.
    fn text(&self, colours: bool) -> String {
        let mut text = String::new();
        for row in self.cells.chunks(self.size.x.max(1) as usize) {
            let mut last = None;
            for (x, cell) in row.iter().enumerate() {
                let half = |x: usize, tail: bool| {
                    row.get(x)
                        .copied()
                        .flatten()
                        .filter(|cell| cell.is_wide() && cell.tail == tail)
                        .map(|cell| cell.character)
                };
                // Half of a sign, cut by a roof or the edge, is left blank.
                let character = match cell {
                    Some(cell) if cell.tail && half(x.wrapping_sub(1), false) == Some(cell.character) => {
                        continue;
                    }
                    Some(cell)
                        if !cell.is_wide() || (!cell.tail && half(x + 1, true) == Some(cell.character)) =>
                    {
                        cell.character
                    }
                    _ => ' ',
                };
                let paint = cell.map(|cell| (cell.ink, cell.paper.unwrap_or_default())).filter(|_| colours);
                if let Some(([r, g, b], [red, green, blue])) =
                    paint.filter(|_| std::mem::replace(&mut last, paint) != paint)
                {
                    _ = write!(text, "\x1b[38;2;{r};{g};{b};48;2;{red};{green};{blue}m");
                }
                text.push(character);
            }
            text += if colours { "\x1b[0m\n" } else { "\n" };
        }
        text
    }
}

/// An area as text, with ANSI `colours` or without.
pub(crate) fn text(area: IRect, detail: Detail, colours: bool, survey: &Survey, plans: &Plans) -> String {
    let mut canvas = Canvas::ground(area, detail, survey, plans);
    for site in standing(area, survey, plans) {
        let frame = if plans.list[site.plan].lie == Lie::Joined { survey.joins(site) } else { 0 };
        canvas.stamp(plans.looks[site.plan].at(detail), frame, site.at + IVec2::Y * site.tiles.y);
    }
    canvas.text(colours)
}

/// The whole town as lines of equal width, with ANSI `colours` or without.
pub fn to_text(town: &Town, plans: &Plans, detail: Detail, colours: bool) -> String {
    // There is room above for the roofs of the first row.
    let area = IRect::from_corners(IVec2::NEG_Y * 2, town.size.as_ivec2());
    text(area, detail, colours, &Survey::new(town, plans), plans)
}
