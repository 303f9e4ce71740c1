//! The foil on a card, and how much of it is left.

use bevy::prelude::*;

/// Half the width of a stroke.
const RADIUS: f32 = 9.0;
/// The foil thins over this many units on each side of a stroke's edge.
const SOFTNESS: f32 = 2.0;
/// A point with at least this much foil is covered.
const HALF: u8 = 128;

/// A square of foil, as one byte for each unit: 255 is untouched and 0 is bare.
#[derive(Clone, Debug)]
pub struct Cover {
    foil: Vec<u8>,
    covered: u32,
}

impl Default for Cover {
    fn default() -> Self {
        Self { foil: vec![255; (Self::SIDE * Self::SIDE) as usize], covered: Self::SIDE * Self::SIDE }
    }
}

impl Cover {
    /// The side of a card, in its own units.
    pub const SIDE: u32 = 300;

    /// Erases along a line 18 wide with round caps, and gives the rectangle that it touched.
    pub fn scratch(&mut self, from: Vec2, to: Vec2) -> URect {
        if !(from.is_finite() && to.is_finite()) {
            return URect::default();
        }
        let (way, reach) = (to - from, RADIUS + SOFTNESS);
        let within = |point: Vec2| point.as_uvec2().min(UVec2::splat(Self::SIDE));
        let touched = URect::from_corners(within(from.min(to) - reach), within(from.max(to) + reach + 1.0));
        let along = |offset: Vec2| (offset.dot(way) / way.length_squared().max(1e-6)).clamp(0.0, 1.0);
        for y in touched.min.y..touched.max.y {
            // Only the part of the stroke that comes near this row, so a long diagonal costs its own area.
            let middle = y as f32 + 0.5;
            let x_at = |y: f32, level: f32| {
                from.x
                    + way.x * if way.y.abs() < 1e-3 { level } else { ((y - from.y) / way.y).clamp(0.0, 1.0) }
            };
            let (a, b) = (x_at(middle - reach, 0.0), x_at(middle + reach, 1.0));
            for x in (a.min(b) - reach) as u32..((a.max(b) + reach + 1.0) as u32).min(Self::SIDE) {
                let offset = Vec2::new(x as f32 + 0.5, middle) - from;
                let left =
                    (((offset - way * along(offset)).length() - RADIUS) / SOFTNESS * 128.0 + 128.0) as u8;
                let foil = &mut self.foil[(y * Self::SIDE + x) as usize];
                self.covered -= u32::from(*foil >= HALF && left < HALF);
                *foil = left.min(*foil);
            }
        }
        touched
    }

    /// The share that is still covered, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.covered as f32 / self.foil.len() as f32
    }

    /// What is left of a prize: `floor(full * share)`.
    pub fn prize(&self, full: u32) -> u32 {
        (u64::from(full) * u64::from(self.covered) / self.foil.len() as u64) as u32
    }

    /// The foil in a rectangle, row by row. Whatever lies off the card is left out.
    pub fn patch(&self, area: URect) -> Vec<u8> {
        let area = area.intersect(URect::new(0, 0, Self::SIDE, Self::SIDE));
        let mut patch = Vec::with_capacity(area.size().element_product() as usize);
        for y in area.min.y..area.max.y {
            patch.extend_from_slice(
                &self.foil[(y * Self::SIDE + area.min.x) as usize..][..area.width() as usize],
            );
        }
        patch
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;
    use proptest::prelude::*;

    use super::*;

    fn distance(point: DVec2, from: DVec2, to: DVec2) -> f64 {
        let ends = point.distance(from).min(point.distance(to));
        let beside = (point - from).dot(to - from) > 0.0 && (point - to).dot(from - to) > 0.0;
        if beside { (point - from).perp_dot((to - from).normalize()).abs() } else { ends }
    }

    fn point() -> impl Strategy<Value = Vec2> {
        // Whole multiples of 50 make level, upright and zero-length strokes common.
        let coordinate = || prop_oneof![-60f32..360.0, (0..4u8).prop_map(|step| f32::from(step) * 50.0)];
        (coordinate(), coordinate()).prop_map(Vec2::from)
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(96))]

        #[test]
        fn a_point_is_bare_when_it_is_within_9_of_a_stroke(points in prop::collection::vec(point(), 2..6)) {
            let (mut cover, mut mirror) = (Cover::default(), Cover::default().foil);
            for stroke in points.windows(2) {
                let touched = cover.scratch(stroke[0], stroke[1]);
                let places = (touched.min.y..touched.max.y).flat_map(|y| (touched.min.x..touched.max.x).map(move |x| y * 300 + x));
                places.zip(cover.patch(touched)).for_each(|(place, foil)| mirror[place as usize] = foil);
            }
            prop_assert!(mirror == cover.foil, "the patches miss a change");
            prop_assert_eq!(cover.covered as usize, cover.foil.iter().filter(|foil| **foil >= HALF).count());
            for (index, foil) in (0..).zip(&cover.foil) {
                let point = IVec2::new(index % 300, index / 300).as_dvec2() + 0.5;
                let nearest = points.windows(2).map(|s| distance(point, s[0].as_dvec2(), s[1].as_dvec2())).fold(f64::MAX, f64::min);
                prop_assert!((nearest - 9.0).abs() < 0.002 || (*foil < HALF) == (nearest < 9.0), "{point} is {nearest} away");
            }
        }
    }

    #[test]
    fn the_prize_is_rounded_down_and_wild_strokes_do_no_harm() {
        let mut cover = Cover::default();
        for wild in [f32::NAN, f32::INFINITY, 1e30, -1e9] {
            cover.scratch(Vec2::splat(wild), Vec2::splat(wild));
        }
        assert_eq!(cover.prize(10), 10);
        cover.scratch(Vec2::new(-20.0, 50.0), Vec2::new(320.0, 50.0));
        assert_eq!((cover.share(), cover.prize(10), cover.prize(100)), (0.94, 9, 94));
    }
}
