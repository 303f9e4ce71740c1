//! The way round water and cliffs to the nearest player, worked out once for everyone.
//!
//! A coarse grid around the players is flooded from them. Where the way found is longer than it would be over open
//! ground, the cell points along it. Anywhere else it points nowhere, and a figure makes straight for its goal.

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};
use keshik_run::{Clock, Party};
use serde::{Deserialize, Serialize};

use crate::{Locomotion, Terrain, window::cell_of};

/// The grid's size, in cells of twice the terrain's.
const SIZE: IVec2 = IVec2::new(84, 56);
/// The ticks between floods.
const REFRESH: u32 = 24;
/// The cost of a step and of a diagonal one, and how many times that it costs on blocked ground.
const STEP: [u16; 2] = [5, 7];
const BLOCKED: u16 = 30;
const NEIGHBOURS: [IVec2; 8] = [
    IVec2::X,
    IVec2::NEG_X,
    IVec2::Y,
    IVec2::NEG_Y,
    IVec2::ONE,
    IVec2::NEG_ONE,
    IVec2::new(1, -1),
    IVec2::new(-1, 1),
];
const STRAIGHT_ON: u8 = u8::MAX;

/// Where the players were at the latest flood. The rest follows from that, and so is not saved.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Paths {
    sources: Vec<I64Vec2>,
    #[serde(skip)]
    flooded: Flooded,
}

#[derive(Clone, Debug, Default)]
struct Flooded {
    from: Vec<I64Vec2>,
    /// The one land that there was, if there was one.
    land: Option<usize>,
    corner: I64Vec2,
    /// For each [`Locomotion`], an index in [`NEIGHBOURS`] for each cell. It is empty if nothing is in the way.
    ways: [Vec<u8>; 2],
    blocked: Vec<bool>,
    costs: Vec<u16>,
    /// The cells to visit, by their cost modulo the number of lists.
    queue: Vec<Vec<IVec2>>,
}

fn index(cell: IVec2) -> Option<usize> {
    (cell.cmpge(IVec2::ZERO) & cell.cmplt(SIZE)).all().then(|| (cell.y * SIZE.x + cell.x) as usize)
}

fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| IVec2::new(x, y)))
}

impl Paths {
    /// The way to go from a place, of length 1, if the straight way to the players is barred.
    #[inline]
    pub fn detour(&self, place: DVec2, locomotion: Locomotion) -> Option<Vec2> {
        let cell = (cell_of(place) >> 1i64)
            .saturating_sub(self.flooded.corner)
            .clamp(I64Vec2::NEG_ONE, SIZE.as_i64vec2());
        let way = self.flooded.ways[locomotion as usize].get(index(cell.as_ivec2())?)?;
        NEIGHBOURS.get(usize::from(*way)).map(|way| way.as_vec2().normalize())
    }

    fn flood(&mut self, terrain: &Terrain) {
        let flooded = &mut self.flooded;
        flooded.from.clone_from(&self.sources);
        flooded.land = terrain.geography().only;
        flooded.corner =
            self.sources.first().copied().unwrap_or_default().saturating_sub(SIZE.as_i64vec2() / 2);
        for locomotion in [Locomotion::Foot, Locomotion::Horse] {
            let corner = flooded.corner;
            let blocked = cells().map(|cell| {
                let first = corner.wrapping_add(cell.as_i64vec2()).wrapping_mul(I64Vec2::splat(2));
                [I64Vec2::ZERO, I64Vec2::ONE]
                    .into_iter()
                    .any(|part| terrain.cell(first.wrapping_add(part)).ground.blocks(locomotion))
            });
            flooded.blocked.clear();
            flooded.blocked.extend(blocked);
            flooded.ways[locomotion as usize].clear();
            if flooded.blocked.contains(&true) {
                flooded.lead(locomotion);
            }
        }
    }
}

impl Flooded {
    fn sources(&self) -> impl Iterator<Item = IVec2> + Clone {
        let within =
            |source: &I64Vec2| source.saturating_sub(self.corner).clamp(I64Vec2::ZERO, SIZE.as_i64vec2() - 1);
        self.from.iter().map(move |source| within(source).as_ivec2())
    }

    /// Dijkstra's search, with a list for each cost in place of a heap.
    fn lead(&mut self, locomotion: Locomotion) {
        let (mut ways, mut queue) =
            (std::mem::take(&mut self.ways[locomotion as usize]), std::mem::take(&mut self.queue));
        ways.resize(self.blocked.len(), STRAIGHT_ON);
        queue.resize_with(256, Vec::new);
        self.costs.clear();
        self.costs.resize(self.blocked.len(), u16::MAX);
        queue[0].extend(self.sources());
        queue[0].iter().filter_map(|source| index(*source)).for_each(|source| self.costs[source] = 0);
        let (mut waiting, mut cost) = (queue[0].len(), 0u16);
        while waiting > 0 {
            while let Some(cell) = queue[usize::from(cost % 256)].pop() {
                waiting -= 1;
                if index(cell).is_none_or(|at| self.costs[at] != cost) {
                    continue;
                }
                for (way, step) in (0u8..).zip(NEIGHBOURS) {
                    let Some(next) = index(cell - step) else { continue };
                    let through =
                        cost + STEP[usize::from(way / 4)] * if self.blocked[next] { BLOCKED } else { 1 };
                    if through < self.costs[next] {
                        (self.costs[next], ways[next], waiting) = (through, way, waiting + 1);
                        queue[usize::from(through % 256)].push(cell - step);
                    }
                }
            }
            cost += 1;
        }
        for ((cell, way), cost) in cells().zip(&mut ways).zip(&self.costs) {
            let open = self.sources().map(|source| {
                let apart = (source - cell).abs();
                apart.max_element() * i32::from(STEP[0]) + apart.min_element() * i32::from(STEP[1] - STEP[0])
            });
            if open.min().is_some_and(|open| i32::from(*cost) <= open + 2) {
                *way = STRAIGHT_ON;
            }
        }
        (self.ways[locomotion as usize], self.queue) = (ways, queue);
    }
}

pub(crate) fn refresh(party: Res<Party>, clock: Res<Clock>, terrain: Res<Terrain>, mut paths: ResMut<Paths>) {
    if terrain.geography().is_flat() {
        return paths.flooded.ways.iter_mut().for_each(Vec::clear);
    } else if clock.tick().is_multiple_of(REFRESH) {
        paths.sources.clear();
        paths.sources.extend(party.standing().map(|member| cell_of(member.body.place) >> 1i64));
    }
    if paths.sources != paths.flooded.from || paths.flooded.land != terrain.geography().only {
        paths.flood(&terrain);
    }
}
