//! What follows from a town's pieces: what stands on each tile, and what a road joins to the gate.

use std::collections::VecDeque;

use bevy::prelude::*;
use keshik_text::tr;

use crate::{
    Buildings, Town,
    buildings::Plan,
    town::{GATE, ROAD, Refusal},
};

/// North, east, south and west.
pub const WAYS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

/// A piece that has its place on the map.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// Its index among the town's pieces.
    pub piece: usize,
    /// Its index among the plans.
    pub plan: usize,
    /// Its top left tile.
    pub at: IVec2,
    /// Its width and height.
    pub tiles: IVec2,
    /// The road beside it, if that leads to the gate. The gate is its own door.
    pub door: Option<IVec2>,
}

/// What stands on each tile of a town, and what the roads reach.
#[derive(Resource, Debug, Default)]
pub struct Survey {
    /// The town's width and height, in tiles.
    pub size: IVec2,
    /// Each piece whose plan is known.
    pub sites: Vec<Site>,
    /// The tile in the middle of the gate.
    pub gate: IVec2,
    /// The index of the site on each tile.
    standing: Vec<Option<u32>>,
    /// The plans of the road, the wall and the gate.
    known: [Option<usize>; 3],
}

/// Each tile of a rectangle.
pub fn tiles(at: IVec2, size: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| at + IVec2::new(x, y)))
}

impl Survey {
    /// Surveys a town.
    pub fn new(town: &Town, plans: &Buildings) -> Self {
        let size = town.size.as_ivec2();
        let known = [ROAD, "wall", GATE].map(|key| plans.find(key).map(|plan| plan.index));
        let mut survey = Self {
            size,
            gate: size / 2,
            standing: vec![None; size.element_product() as usize],
            known,
            ..default()
        };
        for (piece, held) in town.pieces.iter().enumerate() {
            let at = held.at.as_ivec2();
            let Some(plan) =
                plans.find(&held.kind).filter(|plan| survey.admits(at, plan.tiles, None, plans).is_ok())
            else {
                continue;
            };
            for tile in tiles(at, plan.tiles) {
                survey.standing[(tile.y * size.x + tile.x) as usize] = Some(survey.sites.len() as u32);
            }
            if held.kind == GATE {
                survey.gate = at + plan.tiles / 2;
            }
            survey.sites.push(Site { piece, plan: plan.index, at, tiles: plan.tiles, door: None });
        }
        let steps = survey.steps_to(survey.gate);
        let doors: Vec<_> = (survey.sites.iter())
            .map(|site| {
                // The south side, where doors are drawn, is tried first.
                let around = [2, 1, 3, 0].into_iter().flat_map(|way| tiles(site.at + WAYS[way], site.tiles));
                around
                    .into_iter()
                    .find(|tile| survey.index(*tile).is_some_and(|index| steps[index] < u16::MAX))
            })
            .collect();
        survey.sites.iter_mut().zip(doors).for_each(|(site, door)| site.door = door);
        survey
    }

    /// A tile's number, row by row, if it is in the town.
    pub fn index(&self, tile: IVec2) -> Option<usize> {
        (tile.cmpge(IVec2::ZERO).all() && tile.cmplt(self.size).all())
            .then(|| (tile.y * self.size.x + tile.x) as usize)
    }

    /// What stands on a tile.
    pub fn at(&self, tile: IVec2) -> Option<&Site> {
        self.sites.get(self.standing[self.index(tile)?]? as usize)
    }

    /// Whether one of these stands on the map.
    pub fn shows(&self, plan: &Plan) -> bool {
        self.sites.iter().any(|site| site.plan == plan.index)
    }

    /// Whether there is road on a tile, or the arch of the gate.
    pub(crate) fn is_road(&self, tile: IVec2) -> bool {
        tile == self.gate || self.at(tile).is_some_and(|site| Some(site.plan) == self.known[0])
    }

    /// The frame of a joined piece.
    pub fn joins(&self, site: &Site) -> usize {
        let [road, wall, gate] = self.known;
        let like = |tile: IVec2| match self.at(tile).map(|other| other.plan) {
            _ if Some(site.plan) == road => self.is_road(tile) || self.index(tile).is_none(),
            Some(other) => other == site.plan || (Some(site.plan) == wall && Some(other) == gate),
            None => self.index(tile).is_none(),
        };
        (0..4).map(|way| usize::from(like(site.at + WAYS[way])) << way).sum()
    }

    /// For each tile, the steps along the roads to `goal`, or else the largest number.
    pub fn steps_to(&self, goal: IVec2) -> Vec<u16> {
        let (mut steps, mut queue) = (vec![u16::MAX; self.standing.len()], VecDeque::from([(goal, 0)]));
        while let Some((tile, count)) = queue.pop_front() {
            if let Some(index) =
                self.index(tile).filter(|index| steps[*index] == u16::MAX && self.is_road(tile))
            {
                steps[index] = count;
                queue.extend(WAYS.map(|way| (tile + way, count + 1)));
            }
        }
        steps
    }

    /// Whether something of this size can stand there, apart from the piece that is being `moved`.
    pub(crate) fn admits(
        &self,
        at: IVec2,
        size: IVec2,
        moved: Option<usize>,
        plans: &Buildings,
    ) -> Result<(), Refusal> {
        tiles(at, size).try_for_each(|tile| match self.at(tile).filter(|site| Some(site.piece) != moved) {
            Some(site) => Err(tr!("town-in-the-way", name = plans.list[site.plan].name.as_str())),
            None => self.index(tile).map(drop).ok_or_else(|| tr!("town-outside")),
        })
    }
}
