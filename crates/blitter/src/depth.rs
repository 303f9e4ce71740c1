//! Sorts quads by depth in linear time.

use crate::Quad;

/// Depths are told apart to this many steps between the least and the greatest.
const STEPS: usize = 4096;

/// A stable counting sort, with its buffers kept from frame to frame.
#[derive(Debug, Default)]
pub(crate) struct DepthSort {
    quads: Vec<Quad>,
    depths: Vec<f32>,
}

impl DepthSort {
    pub(crate) fn sort(&mut self, quads: &mut Vec<Quad>, depths: &mut Vec<f32>) {
        if depths.is_sorted() {
            return;
        }
        let (least, most) = depths.iter().fold((f32::MAX, f32::MIN), |(a, b), &d| (a.min(d), b.max(d)));
        let scale = (STEPS - 1) as f32 / (most - least);
        let step = |depth: f32| (((depth - least) * scale) as usize).min(STEPS - 1);

        let mut starts = [0u32; STEPS];
        depths.iter().for_each(|&depth| starts[step(depth)] += 1);
        starts.iter_mut().fold(0, |total, start| total + std::mem::replace(start, total));

        self.quads.resize(quads.len(), bytemuck::Zeroable::zeroed());
        self.depths.resize(depths.len(), 0.0);
        for (&quad, &depth) in quads.iter().zip(depths.iter()) {
            let slot = &mut starts[step(depth)];
            (self.quads[*slot as usize], self.depths[*slot as usize]) = (quad, depth);
            *slot += 1;
        }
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
        fn it_matches_a_stable_sort(depths in prop::collection::vec(-500i16..500, 0..400)) {
            let mut pairs: Vec<_> = (0..).zip(depths).map(|(i, depth)| {
                (Quad::new(Tile::default(), Vec2::splat(i as f32), Mat2::IDENTITY), f32::from(depth))
            }).collect();
            let (mut quads, mut depths): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
            DepthSort::default().sort(&mut quads, &mut depths);
            pairs.sort_by(|a, b| a.1.total_cmp(&b.1));
            let expected: Vec<_> = pairs.iter().map(|pair| pair.0).collect();
            prop_assert_eq!(bytemuck::cast_slice::<_, u8>(&quads), bytemuck::cast_slice::<_, u8>(&expected));
        }
    }
}
