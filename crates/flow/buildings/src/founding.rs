//! The town that a new player finds, and a finished one to show.

use bevy::{math::U8Vec2, prelude::*};
use keshik_shared::HashRng;

use crate::{
    Buildings, Town,
    buildings::Lie,
    survey::tiles,
    town::{GATE, ROAD},
};

/// The middle of the first town, from `FIRST_CORNER`. Open grass lies all round it.
const FIRST: [&str; 12] = [
    "  p   t          ~~ p   ",
    "t    p     +   t ~~~   t",
    "         g +      ~~    ",
    "   t       + b    ~~~ p ",
    "      ++++++++++   ~~   ",
    " p      g f+l      ~~ t ",
    "         g + g  ==  ~~  ",
    "  t        +    ==  ~~  ",
    "          l+l       ~~~ ",
    " p   #####G  #####   ~~t",
    "       t   +    p    ~~ ",
    "    p      +       t ~~~",
];
const FIRST_CORNER: IVec2 = IVec2::new(6, 14);
const FIRST_SIZE: U8Vec2 = U8Vec2::new(36, 26);
/// Enough for a well, however short the first ride.
const FIRST_SILVER: u64 = 20;
const KEY: [(char, &str); 11] = [
    ('+', ROAD),
    ('G', GATE),
    ('#', "wall"),
    ('~', "water"),
    ('=', "field"),
    ('g', "tent"),
    ('f', "fire"),
    ('l', "lantern"),
    ('t', "tree"),
    ('p', "pine"),
    ('b', "blossom"),
];
/// The tiles from one street of the showcase to the next.
const BLOCK: IVec2 = IVec2::new(8, 4);

impl Default for Town {
    fn default() -> Self {
        let mut town = Self { size: FIRST_SIZE, silver: FIRST_SILVER, pieces: Vec::new(), riders: 0 };
        for (y, row) in (0..).zip(FIRST) {
            for (x, mark) in (0..).zip(row.chars()) {
                KEY.iter()
                    .filter(|key| key.0 == mark)
                    .for_each(|key| town.put(key.1, FIRST_CORNER + IVec2::new(x, y)));
            }
        }
        // The river comes down from the north edge.
        for y in 0..FIRST_CORNER.y {
            let bend = [0, 0, 1, 1, 2, 2, 2, 1][(FIRST_CORNER.y - 1 - y) as usize % 8];
            tiles(IVec2::new(FIRST_CORNER.x + 17 + bend, y), IVec2::new(2, 1))
                .for_each(|tile| town.put("water", tile));
            town.put(
                if y % 3 == 0 { "pine" } else { "tree" },
                IVec2::new(if y % 4 == 0 { 28 + y % 7 } else { 1 + y * 7 % 20 }, y),
            );
        }
        town
    }
}

impl Town {
    /// A walled town of this many tiles each way, from 24 up, with every kind of building in it.
    pub fn showcase(plans: &Buildings, side: u8) -> Self {
        let mut town = Self { size: U8Vec2::splat(side.max(24)), silver: 0, pieces: Vec::new(), riders: 0 };
        let (size, mut dice) = (town.size.as_ivec2(), HashRng::default());
        let mut taken = vec![false; size.element_product() as usize];
        let mut place = |town: &mut Self, key: &str, at: IVec2| {
            let covered = tiles(at, plans.find(key).map_or(size, |plan| plan.tiles));
            let index = |tile: IVec2| (tile.y * size.x + tile.x) as usize;
            let fits = covered
                .clone()
                .all(|tile| tile.cmpge(IVec2::ZERO).all() && tile.cmplt(size).all() && !taken[index(tile)]);
            if fits {
                covered.for_each(|tile| taken[index(tile)] = true);
                town.put(key, at);
            }
            fits
        };
        let (gate, inside) = (IVec2::new(size.x / 2, size.y - 2), IRect::new(1, 1, size.x - 2, size.y - 3));
        place(&mut town, GATE, gate - IVec2::X);
        for tile in tiles(IVec2::ZERO, size) {
            let from_gate = tile - gate + IVec2::Y;
            let street = (from_gate.x % BLOCK.x == 0 || from_gate.y % BLOCK.y == 0) && inside.contains(tile);
            if street || (tile.x == gate.x && tile.y > gate.y) {
                place(&mut town, ROAD, tile);
            } else if !inside.contains(tile) {
                place(&mut town, if tile.y > gate.y { "water" } else { "wall" }, tile);
            }
        }

        // Buildings line the north side of each street, the grandest nearest to the middle of the town.
        let mut fronts: Vec<_> =
            tiles(IVec2::ONE, size - 3).filter(|tile| (gate.y - 2 - tile.y) % BLOCK.y == 0).collect();
        fronts.sort_by_key(|tile| (((*tile - size / 2 + 1) * IVec2::new(2, 3)).abs().element_sum(), tile.x));
        let signed = plans.list.iter().rev().filter(|plan| plan.perk.is_some() && plan.key != GATE);
        for plan in signed.cycle().take((size.element_product() as usize / 30).max(27)) {
            let spot = fronts
                .iter()
                .position(|front| place(&mut town, &plan.key, *front - IVec2::Y * (plan.tiles.y - 1)));
            spot.map(|spot| fronts.remove(spot));
        }
        let lesser: Vec<_> = plans
            .list
            .iter()
            .filter(|plan| plan.perk.is_none() && matches!(plan.lie, Lie::Standing | Lie::Flat))
            .collect();
        for tile in tiles(IVec2::ONE, size - 3) {
            let pond = (tile - IVec2::new(gate.x + 3, size.y / 2 - 2)).rem_euclid(IVec2::new(16, 12));
            let key = lesser.get(dice.below(lesser.len() * 9 / 8)).map_or("", |plan| &plan.key);
            place(&mut town, if pond.x < 3 && pond.y < 2 { "water" } else { key }, tile);
        }
        town
    }
}
