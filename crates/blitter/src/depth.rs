//! Sorts quads by depth in linear time.

use crate::Quad;

/// The bits of a depth that each pass sorts by.
const DIGIT: u32 = 11;

/// A stable radix sort on the depths' bits, with its buffers kept from frame to frame.
#[derive(Debug, Default)]
pub(crate) struct DepthSort {
    /// Each quad's key and index.
    order: Vec<(u32, u32)>,
    spare: Vec<(u32, u32)>,
    quads: Vec<Quad>,
    depths: Vec<f32>,
}

/// A number that is in the same order as the depth. Adding zero makes −0 the same as 0.
fn key(depth: f32) -> u32 {
    let bits = (depth + 0.0).to_bits();
    bits ^ ((bits.cast_signed() >> 31).cast_unsigned() | 1 << 31)
}

impl DepthSort {
    pub(crate) fn sort(&mut self, quads: &mut Vec<Quad>, depths: &mut Vec<f32>) {
        if depths.is_sorted() {
            return;
        }
        self.order.clear();
        self.order.extend(depths.iter().map(|depth| key(*depth)).zip(0..));
        self.spare.resize(depths.len(), (0, 0));
        for shift in (0..u32::BITS).step_by(DIGIT as usize) {
            let (digit, mut starts) = (|key: u32| (key >> shift) as usize % (1 << DIGIT), [0u32; 1 << DIGIT]);
            self.order.iter().for_each(|(key, _)| starts[digit(*key)] += 1);
            starts.iter_mut().fold(0, |total, start| total + std::mem::replace(start, total));
            for &entry in &self.order {
                let slot = &mut starts[digit(entry.0)];
                self.spare[*slot as usize] = entry;
                *slot += 1;
            }
            std::mem::swap(&mut self.order, &mut self.spare);
        }
        self.quads.clear();
        self.quads.extend(self.order.iter().map(|(_, index)| quads[*index as usize]));
        self.depths.clear();
        self.depths.extend(self.order.iter().map(|(_, index)| depths[*index as usize]));
        std::mem::swap(quads, &mut self.quads);
        std::mem::swap(depths, &mut self.depths);
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;
    use proptest::prelude::*;

    use super::*;
    use crate::Tile;

    proptest! {
        #[test]
        fn it_matches_a_stable_sort_whatever_the_outliers(depths in prop::collection::vec(prop_oneof![20 => (-500i16..500).prop_map(f32::from), 1 => -1e9f32..1e9], 0..400)) {
            let mut pairs: Vec<_> = (0..).zip(depths).map(|(i, depth)| {
                (Quad::new(Tile::default(), Vec2::splat(i as f32), Mat2::IDENTITY), depth)
            }).collect();
            let (mut quads, mut depths): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
            DepthSort::default().sort(&mut quads, &mut depths);
            pairs.sort_by(|a, b| a.1.total_cmp(&b.1));
            let expected: Vec<_> = pairs.iter().map(|pair| pair.0).collect();
            prop_assert_eq!(bytemuck::cast_slice::<_, u8>(&quads), bytemuck::cast_slice::<_, u8>(&expected));
        }
    }
}
