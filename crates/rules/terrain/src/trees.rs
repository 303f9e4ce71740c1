//! Trees, by a sliding window.
//!
//! A fixed pool of groves is placed once, in a window around the hero. A grove that falls off one side
//! jumps to the other, and its cell changes by one:
//!
//! ```text
//!   cell −1           cell 0            cell +1
//!   ·  ·  ·  ·   ┌────────────────┐   ·  ·  ·  ·
//!             ♣ ←│     hero →     │← ♣
//!   ·  ·  ·  ·   └────────────────┘   ·  ·  ·  ·
//! ```
//!
//! Its trees are then drawn again from its slot and cell, so no two groves are alike and riding back finds
//! the same one. The jump is judged on the grove's home, before any offset, or it would flip back and forth.

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};
use keshik_run::{HashRng, Obstacles, Party, RunConfig, SeededRng};
use serde::{Deserialize, Serialize};

use crate::{Geography, Ground, Landscapes, Terrain, land::Charted};

/// A grove further than this from the hero vertically, or twice this horizontally, jumps.
const REACH: f64 = 1900.0;
const WINDOW: DVec2 = DVec2::new(4.0 * REACH, 2.0 * REACH);
/// How far a grove can stray from its home.
const STRAY: f32 = 700.0;
const MOST_IN_A_GROVE: usize = 7;
/// No tree grows this near to where a run starts.
const CLEARING: f64 = 330.0;
/// The most times that the window is stretched each way, to cover a horde's field.
const WIDEST: f64 = 10.0;

/// The place and radius of each tent that blocks the way.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
pub struct Tents(pub Vec<(DVec2, f32)>);

/// One tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tree {
    /// Where its trunk stands.
    pub place: DVec2,
    /// About 1.
    pub size: f32,
    /// Which frame of its land's art it is.
    pub kind: u8,
    /// Whether it is drawn the other way round.
    pub mirrored: bool,
    /// Its index among the [`Landscapes`].
    pub land: usize,
}

#[derive(Debug)]
struct Grove {
    /// A land has the groves whose rank is below its number of groves.
    rank: f32,
    dice: HashRng,
    home: DVec2,
    cell: Option<I64Vec2>,
    trees: [Option<Tree>; MOST_IN_A_GROVE],
}

impl Grove {
    fn grow(&mut self, cell: I64Vec2, window: DVec2, (geography, groves): (&Geography, &[u8])) {
        let mut dice = self.dice.keyed(cell.x).keyed(cell.y);
        let middle = self.home + cell.as_dvec2() * window + (dice.square() * STRAY).as_dvec2();
        let count = 1 + (dice.unit() * dice.unit() * MOST_IN_A_GROVE as f32) as usize;
        let (kind, turn) = (dice.bits() as u8, dice.unit() * 6.0);
        let land = geography.blend(middle).main();
        let count =
            if groves.get(land).is_some_and(|groves| self.rank < f32::from(*groves)) { count } else { 0 };
        self.cell = Some(cell);
        self.trees = std::array::from_fn(|index| {
            // A sunflower spiral leaves a horse's width between trunks.
            let outward = Vec2::from_angle(turn + index as f32 * 2.4) * (index as f32).sqrt();
            let place = middle + (outward * Vec2::new(150.0, 100.0) + dice.square() * 30.0).as_dvec2();
            let kind = if dice.unit() < 0.7 { kind } else { dice.bits() as u8 };
            let tree = Tree { place, size: dice.within(0.75..1.15), kind, mirrored: dice.unit() < 0.5, land };
            let has_soil = || {
                let survey = geography.survey(place);
                matches!(survey.ground(), Ground::Plain | Ground::Grass)
                    && survey.road.max(survey.water).max(survey.cliff).max(-survey.clearing - 200.0) < -60.0
            };
            (index < count && place.length() > CLEARING && has_soil()).then_some(tree)
        });
    }
}

/// The pool. It follows from the seed and the hero's place, so it is never saved.
#[derive(Resource, Debug, Default)]
pub struct Woods {
    groves: Vec<Grove>,
    window: DVec2,
    /// The edition of the terrain and the stretch that it was planted for, and the tents that stand in it.
    planted: (u32, f64),
    tents: Tents,
}

impl Woods {
    /// A window that is stretched holds more groves, though fewer for its area.
    fn plant(rng: &SeededRng, groves: u8, stretch: f64) -> Self {
        let (trees, window) = (rng.fixed("trees"), WINDOW * stretch);
        let grove = |slot: u32| {
            let mut dice = trees.keyed(slot.into());
            Grove {
                rank: (f64::from(slot) / stretch / stretch.sqrt()) as f32,
                home: dice.square().as_dvec2() * window,
                dice,
                cell: None,
                trees: default(),
            }
        };
        Self {
            groves: (0..(f64::from(groves) * stretch * stretch.sqrt()) as u32).map(grove).collect(),
            window,
            ..default()
        }
    }

    /// Slides the window to the hero, and tells whether any grove jumped.
    fn slide(&mut self, hero: DVec2, lands: (&Geography, &[u8])) -> bool {
        let mut jumped = false;
        for grove in &mut self.groves {
            let cell = ((hero - grove.home) / self.window).round().as_i64vec2();
            if grove.cell != Some(cell) {
                grove.grow(cell, self.window, lands);
                jumped = true;
            }
        }
        jumped
    }

    /// Every tree around the players.
    pub fn trees(&self) -> impl Iterator<Item = &Tree> {
        self.groves.iter().flat_map(|grove| grove.trees.iter().flatten())
    }
}

pub(crate) fn follow_party(
    (party, config, rng, tents): (Res<Party>, Res<RunConfig>, Res<SeededRng>, Res<Tents>),
    (landscapes, terrain, charted): (Res<Landscapes>, Res<Terrain>, Res<Charted>),
    mut groves: Local<Vec<u8>>,
    (mut woods, mut obstacles): (ResMut<Woods>, ResMut<Obstacles>),
) {
    groves.clear();
    groves.extend((0..landscapes.count()).map(|land| landscapes.at(land).groves));
    let planted = (charted.edition(), (f64::from(config.mode.field().y) * 1.3 / REACH).clamp(1.0, WIDEST));
    if woods.planted != planted {
        *woods =
            Woods { planted, ..Woods::plant(&rng, groves.iter().copied().max().unwrap_or(0), planted.1) };
    }
    if woods.slide(party.centre().place, (terrain.geography(), &groves))
        || woods.tents != *tents
        || config.is_changed()
    {
        woods.tents.clone_from(&tents);
        let trunks = woods.trees().map(|tree| (tree.place, tree.size * landscapes.at(tree.land).trunk));
        // The origin depends on what stands there alone, so that a restored run rounds the places the same way.
        let origin = woods.trees().map(|tree| tree.place).chain(tents.iter().map(|tent| tent.0)).next();
        obstacles.replace(origin.unwrap_or_default(), trunks.chain(tents.iter().copied()));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn slide(woods: &mut Woods, hero: DVec2) -> bool {
        woods.slide(hero, (&Geography::default(), &[u8::MAX]))
    }

    fn trees_at(woods: &mut Woods, hero: DVec2) -> Vec<Tree> {
        slide(woods, hero);
        woods.trees().copied().collect()
    }

    proptest! {
        #[test]
        fn riding_far_and_back_finds_the_same_trees(seed: u64, x in -1e7..1e7, y in -1e7..1e7) {
            let mut woods = Woods::plant(&SeededRng::new(seed), 40, 1.0);
            let before = trees_at(&mut woods, DVec2::ZERO);
            for step in 1..=20 {
                let hero = DVec2::new(x, y) * f64::from(step) / 20.0;
                slide(&mut woods, hero);
                prop_assert_eq!(woods.groves.len(), 40);
                for grove in &woods.groves {
                    let from_hero = (grove.home + grove.cell.unwrap().as_dvec2() * WINDOW - hero).abs();
                    prop_assert!(from_hero.x <= 2.0 * REACH + 1e-6 && from_hero.y <= REACH + 1e-6);
                }
                prop_assert!(!slide(&mut woods, hero), "a grove flipped back");
            }
            prop_assert_eq!(before, trees_at(&mut woods, DVec2::ZERO));
        }
    }

    #[test]
    fn a_whole_window_further_on_no_tree_is_repeated() {
        let mut woods = Woods::plant(&SeededRng::new(7), 60, 1.0);
        let (here, step) = (trees_at(&mut woods, DVec2::ZERO), DVec2::new(WINDOW.x, 0.0));
        let there = trees_at(&mut woods, step);
        assert!(here.len() > 60);
        assert!(here.iter().all(|a| there.iter().all(|b| (b.place - step).distance(a.place) > 0.01)));
    }
}
