//! The packed form, `.kart`: a small table of frames, tags and colours, and then the outlines at about a byte
//! a corner.
//!
//! Corners lie on a grid of 10 units. A byte is one step of the pen, with `dx` in its high four bits and `dy` in
//! its low four, each from −8 to 7. The byte 0, a step that goes nowhere, lowers the pen or lifts it.
//!
//! ```text
//!   11      00    21      0f      00
//!   (1,1)   down  (3,2)   (3,1)   up, which ends the ring
//! ```

use bevy::{color::ColorToPacked, math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    Art, Outline,
    art::{LONGEST_TAG, MOST_CORNERS},
};

const MAGIC: &[u8] = b"KART";
const VERSION: u8 = 1;
const GRID: f32 = 10.0;
/// The most bytes in a file.
const LARGEST: usize = 1 << 20;
const PEN: u8 = 0;

/// What shapes share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Style {
    tag: u32,
    colour: [u8; 4],
    holes: u32,
    nonzero: bool,
}

/// It is written by postcard, and the steps follow it to the end of the file.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Table {
    hot_spot: [f32; 2],
    page: Option<[f32; 4]>,
    tags: Vec<String>,
    styles: Vec<Style>,
    /// The style of each shape of each frame.
    frames: Vec<Vec<u32>>,
}

/// Moves the pen to a point, given in steps of the grid. The steps of a long line follow the line itself, and
/// not the one between its rounded ends.
fn travel(pen: &mut DVec2, to: DVec2, steps: &mut Vec<u8>) {
    let (from, whole) = (std::mem::replace(pen, to), |point: DVec2| point.round().as_ivec2());
    let fewest = |way: DVec2| (way / 7.0).max(way / -8.0).max_element();
    let count = if fewest((whole(to) - whole(from)).as_dvec2()) <= 1.0 {
        1
    } else {
        (fewest(to - from) + 1e-6) as u32 + 1
    };
    let stop = |step: u32| {
        whole(if step == count { to } else { from + (to - from) * f64::from(step) / f64::from(count) })
    };
    let ways = (0..count).map(|step| stop(step + 1) - stop(step)).filter(|way| *way != IVec2::ZERO);
    steps.extend(ways.map(|way| (way.x << 4 | way.y & 0xf) as u8));
}

fn pack_ring(ring: &[Vec2], pen: &mut DVec2, steps: &mut Vec<u8>) {
    let mut corners: Vec<_> = ring.iter().map(|corner| corner.as_dvec2() / f64::from(GRID)).collect();
    // The ring closes by itself. Neighbours that round to one place merge too, since no step lies between them.
    while corners.len() > 1 && corners[corners.len() - 1].round() == corners[0].round() {
        corners.pop();
    }
    // The way there is not drawn, so it need not follow any line.
    *pen = pen.round();
    travel(pen, corners[0].round(), steps);
    *pen = corners[0];
    steps.push(PEN);
    for corner in corners {
        if steps.len() <= LARGEST {
            travel(pen, corner, steps);
        }
    }
    steps.push(PEN);
}

fn unpack_ring(steps: &mut impl Iterator<Item = u8>, pen: &mut IVec2) -> Option<Vec<Vec2>> {
    let mut ring = Vec::new();
    loop {
        match steps.next()? {
            PEN if !ring.is_empty() => return Some(ring),
            PEN => ring.push(pen.as_vec2() * GRID),
            step => {
                *pen += IVec2::new((step.cast_signed() >> 4).into(), (step.cast_signed() << 4 >> 4).into());
                ring.extend((!ring.is_empty()).then(|| pen.as_vec2() * GRID));
            }
        }
    }
}

fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> u32 {
    // Shapes mostly share a style with one not long before them.
    let near =
        list.iter().enumerate().rev().take(256).find(|(_, known)| **known == item).map(|(index, _)| index);
    near.unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    }) as u32
}

impl Art {
    /// Its `.kart` file. Rings with no corners are left out.
    ///
    /// # Errors
    /// When that would be larger than 1 MiB, or split its long lines into too many corners.
    pub fn pack(&self) -> Result<Vec<u8>, String> {
        let page = self.page().map(|page| [page.min.x, page.min.y, page.max.x, page.max.y]);
        let (mut table, mut pen, mut steps) =
            (Table { hot_spot: self.hot_spot().into(), page, ..default() }, DVec2::ZERO, Vec::new());
        for shapes in self.frames() {
            let mut styles = Vec::new();
            for shape in shapes {
                let rings: Vec<_> = shape.rings().filter(|ring| !ring.is_empty()).collect();
                let Some(holes) = rings.len().checked_sub(1) else { continue };
                let (tag, colour) =
                    (index_in(&mut table.tags, shape.tag.clone()), shape.colour.to_u8_array());
                styles.push(index_in(
                    &mut table.styles,
                    Style { tag, colour, holes: holes as u32, nonzero: shape.nonzero },
                ));
                for ring in rings {
                    pack_ring(ring, &mut pen, &mut steps);
                    if steps.len() > LARGEST {
                        return Err("packed, the art would be larger than 1 MiB".into());
                    }
                }
            }
            table.frames.push(styles);
        }
        let file =
            [MAGIC, &[VERSION], &postcard::to_stdvec(&table).map_err(|error| error.to_string())?, &steps]
                .concat();
        // No file is made that could not be read again.
        if file.len() > MOST_CORNERS { Self::unpack(&file).map(|_| file) } else { Ok(file) }
    }

    /// Reads a `.kart` file.
    ///
    /// # Errors
    /// When it is not one, is damaged or cut short, or is past the limits.
    pub fn unpack(bytes: &[u8]) -> Result<Self, String> {
        let (table, steps) = match bytes.strip_prefix(MAGIC) {
            _ if bytes.len() > LARGEST => return Err("packed art may be at most 1 MiB".into()),
            Some([VERSION, rest @ ..]) => {
                postcard::take_from_bytes::<Table>(rest).map_err(|_| "the file is damaged or cut short")?
            }
            Some([other, ..]) => {
                return Err(format!("this Keshik reads packed art of version {VERSION}, not {other}"));
            }
            _ => return Err("this is not packed art".into()),
        };
        let (mut steps, mut pen) = (steps.iter().copied(), IVec2::ZERO);
        let mut shape = |style: &u32| {
            let Style { tag, colour, holes, nonzero } = *table.styles.get(*style as usize)?;
            let tag = table.tags.get(tag as usize).filter(|tag| tag.len() <= LONGEST_TAG)?.clone();
            let outline = unpack_ring(&mut steps, &mut pen)?;
            let holes = (0..holes).map(|_| unpack_ring(&mut steps, &mut pen)).collect::<Option<_>>()?;
            Some(Outline { tag, colour: Srgba::from_u8_array(colour), outline, holes, nonzero })
        };
        let frames: Option<_> =
            table.frames.iter().map(|styles| styles.iter().map(&mut shape).collect()).collect();
        let frames = frames.filter(|_| steps.next().is_none()).ok_or("the file is damaged or cut short")?;
        let page = table.page.map(|[left, top, right, bottom]| Rect {
            min: Vec2::new(left, top),
            max: Vec2::new(right, bottom),
        });
        Self::new(frames, table.hot_spot.into(), page)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    fn still(corners: &[(f32, f32)]) -> Art {
        Art::still(vec![Outline::new(
            Srgba::BLACK,
            corners.iter().copied().map(Vec2::from).collect(),
            Vec::new(),
        )])
    }

    fn corners() -> impl Strategy<Value = Vec<(f32, f32)>> {
        prop_oneof![
            vec((-3000f32..3000.0, -3000f32..3000.0), 1..30),
            vec((-14f32..14.0, -14f32..14.0), 1..30)
        ]
    }

    #[test]
    fn the_example_in_the_rules_packs_to_its_five_bytes() {
        let packed = still(&[(10.0, 10.0), (12.0, 9.0), (30.0, 20.0), (30.0, 10.0)]).pack().unwrap();
        assert!(packed.ends_with(&[0x11, 0x00, 0x21, 0x0f, 0x00]), "{packed:x?}");
    }

    #[test]
    fn the_version_1_sample_opens_whole() {
        let art = Art::unpack(include_bytes!("../samples/art-v1.kart")).unwrap();
        assert_eq!(art.to_ron(), include_str!("../samples/art-v1.ron").replace("40.5", "40"));
    }

    proptest! {
        #[test]
        fn every_corner_comes_back_in_order_within_half_a_step(corners in corners()) {
            let art = Art::unpack(&still(&corners).pack().unwrap()).unwrap();
            let ring = &art.frames()[0][0].outline;
            let mut closed = ring.iter().chain(&ring[..1]).peekable();
            for corner in corners {
                while closed.next_if(|back| (**back - Vec2::from(corner)).abs().max_element() > 5.001).is_some() {}
                prop_assert!(closed.peek().is_some(), "{corner:?} is lost");
            }
        }

        #[test]
        fn the_steps_of_a_long_line_stay_within_one_step_of_it(x in -9e4f32..9e4, y in -9e4f32..9e4) {
            let art = Art::unpack(&still(&[(3.0, -4.0), (x, y)]).pack().unwrap()).unwrap();
            let line = Segment2d::new(Vec2::new(3.0, -4.0), Vec2::new(x, y));
            prop_assert!(art.frames()[0][0].outline.iter().all(|step| line.closest_point(*step).distance(*step) <= GRID));
        }

        #[test]
        fn packing_twice_changes_nothing(corners in corners()) {
            let once = still(&corners).pack().unwrap();
            prop_assert_eq!(Art::unpack(&once).unwrap().pack().unwrap(), once);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20_000))]
        #[test]
        fn no_bytes_make_the_reader_panic_or_give_more_corners_than_they_hold(
            changes in vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), Just(0xff), Just(0)]), 0..6),
            tail in vec(any::<u8>(), 0..4),
            cut in 0..4usize,
        ) {
            let mut bytes = include_bytes!("../samples/art-v1.kart").to_vec();
            changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
            bytes.splice(bytes.len() - cut.., tail);
            if let Ok(art) = Art::unpack(&bytes) {
                prop_assert!(art.frames().iter().flatten().flat_map(Outline::rings).flatten().count() < bytes.len());
            }
        }
    }
}
