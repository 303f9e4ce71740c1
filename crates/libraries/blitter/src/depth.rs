//! Orders quads by depth in linear time.

/// The bits of a depth that each pass sorts by.
const DIGIT: u32 = 11;

/// A stable radix sort on the depths' bits, with its buffers kept from frame to frame.
#[derive(Debug, Default)]
pub(crate) struct DepthOrder {
    /// Each quad's key and index, from back to front. It is empty when they are in that order already.
    order: Vec<(u32, u32)>,
    spare: Vec<(u32, u32)>,
}

/// A number that is in the same order as the depth. Adding zero makes −0 the same as 0.
fn key(depth: f32) -> u32 {
    let bits = (depth + 0.0).to_bits();
    bits ^ ((bits.cast_signed() >> 31).cast_unsigned() | 1 << 31)
}

impl DepthOrder {
    pub(crate) fn find(&mut self, depths: &[f32]) {
        self.order.clear();
        if depths.is_sorted() {
            return;
        }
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
    }

    /// Fills `sorted` with the items in the order that was found, or empties it if they are in order.
    pub(crate) fn gather<T: Copy>(&self, items: &[T], sorted: &mut Vec<T>) {
        sorted.clear();
        sorted.extend(self.order.iter().map(|(_, index)| items[*index as usize]));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_matches_a_stable_sort_whatever_the_outliers(depths in prop::collection::vec(prop_oneof![20 => (-500i16..500).prop_map(f32::from), 1 => -1e9f32..1e9], 0..400)) {
            let (mut expected, mut order, mut sorted) = (Vec::from_iter(0..depths.len()), DepthOrder::default(), Vec::new());
            order.find(&depths);
            order.gather(&expected, &mut sorted);
            let found = if depths.is_sorted() { expected.clone() } else { sorted };
            expected.sort_by(|a, b| depths[*a].total_cmp(&depths[*b]));
            prop_assert_eq!(found, expected);
        }
    }
}
