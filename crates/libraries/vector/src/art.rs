//! The editable art file.

use std::fmt::Write;

use bevy::prelude::*;
use keshik_content::{ContentError, Source};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers,
    math::point,
    path::{Path, Polygon},
};
use serde::{Deserialize, Deserializer, de::Error};

const VERSION: u32 = 1;
/// No corner may be further than this from the origin on either axis.
pub(crate) const FURTHEST: f32 = 100_000.0;
pub(crate) const MOST_CORNERS: usize = 200_000;
pub(crate) const MOST_FRAMES: usize = 256;
/// In bytes.
pub(crate) const LONGEST_TAG: usize = 128;

/// One filled shape.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Outline {
    /// The part of the figure that it belongs to.
    #[serde(default)]
    pub tag: String,
    /// The fill, with opacity.
    #[serde(deserialize_with = "keshik_content::colour")]
    pub colour: Srgba,
    /// The corners, with y down.
    #[serde(deserialize_with = "ring")]
    pub outline: Vec<Vec2>,
    /// Further rings, which cut holes where they lie inside it.
    #[serde(default, deserialize_with = "rings")]
    pub holes: Vec<Vec<Vec2>>,
    /// Whether only a ring that runs the other way round cuts a hole: the non-zero rule, not the even-odd.
    #[serde(default)]
    pub nonzero: bool,
}

impl Outline {
    /// An untagged shape.
    pub fn new(colour: Srgba, outline: Vec<Vec2>, holes: Vec<Vec<Vec2>>) -> Self {
        Self { tag: String::new(), colour, outline, holes, nonzero: false }
    }

    /// The outline, and then the holes.
    pub fn rings(&self) -> impl Iterator<Item = &Vec<Vec2>> {
        std::iter::once(&self.outline).chain(&self.holes)
    }

    /// The same, to change them.
    pub fn rings_mut(&mut self) -> impl Iterator<Item = &mut Vec<Vec2>> {
        std::iter::once(&mut self.outline).chain(&mut self.holes)
    }

    /// How lyon is to fill its [`path`](Self::path).
    pub fn fill_options(&self) -> FillOptions {
        if self.nonzero { FillOptions::non_zero() } else { FillOptions::even_odd() }.with_tolerance(0.01)
    }

    /// The triangles that lyon fills it with, once each corner is moved by `place`.
    pub fn triangles(&self, place: impl Fn(Vec2) -> Vec2) -> Vec<[Vec2; 3]> {
        let mut mesh: VertexBuffers<Vec2, u32> = VertexBuffers::new();
        let mut builder =
            BuffersBuilder::new(&mut mesh, |vertex: FillVertex| vertex.position().to_array().into());
        if FillTessellator::new()
            .tessellate_path(&self.path(place), &self.fill_options(), &mut builder)
            .is_err()
        {
            return Vec::new();
        }
        mesh.indices
            .as_chunks::<3>()
            .0
            .iter()
            .map(|triangle| triangle.map(|index| mesh.vertices[index as usize]))
            .collect()
    }

    /// Its lyon path, with each corner moved by `place`. Rings that lyon could choke on are left out.
    pub fn path(&self, place: impl Fn(Vec2) -> Vec2) -> Path {
        let mut path = Path::builder();
        for ring in self.rings() {
            let points: Vec<_> =
                ring.iter().map(|&corner| place(corner)).map(|at| point(at.x, at.y)).collect();
            if points.len() >= 3 && points.iter().all(|point| point.is_finite()) {
                path.add_polygon(Polygon { points: &points, closed: true });
            }
        }
        path.build()
    }
}

/// An animation: frames of shapes, each painted over those before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Art {
    hot_spot: Vec2,
    page: Option<Rect>,
    frames: Vec<Vec<Outline>>,
}

/// What a `.ron` file holds, before its limits are checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Art")]
struct Written {
    #[serde(rename = "version", deserialize_with = "version")]
    _version: u32,
    #[serde(default, deserialize_with = "corner")]
    hot_spot: Vec2,
    #[serde(default, deserialize_with = "page")]
    page: Option<Rect>,
    frames: Vec<Vec<Outline>>,
}

impl Art {
    /// Art of one frame, with its hot spot at the origin.
    pub fn still(shapes: Vec<Outline>) -> Self {
        Self { hot_spot: Vec2::ZERO, page: None, frames: vec![shapes] }
    }

    /// Art of these frames. The `page` is the size of the picture, if it is not just the box around the shapes.
    ///
    /// # Errors
    /// Names the limit that it is past: 256 frames, 200,000 corners, or 100,000 units from the origin.
    pub fn new(frames: Vec<Vec<Outline>>, hot_spot: Vec2, page: Option<Rect>) -> Result<Self, String> {
        let corners = || frames.iter().flatten().flat_map(Outline::rings).flatten().copied();
        let others = page.into_iter().flat_map(|page| [page.min, page.max]).chain([hot_spot]);
        if !(1..=MOST_FRAMES).contains(&frames.len()) {
            Err(format!("art needs from 1 to {MOST_FRAMES} frames"))
        } else if corners().count() > MOST_CORNERS {
            Err(format!("art may have at most {MOST_CORNERS} corners"))
        } else if !corners().chain(others).all(|corner| corner.abs().cmple(Vec2::splat(FURTHEST)).all()) {
            Err(format!("every corner must be within {FURTHEST} of the origin"))
        } else if frames.iter().flatten().any(|shape| shape.tag.len() > LONGEST_TAG) {
            Err(format!("a tag may be at most {LONGEST_TAG} bytes long"))
        } else {
            Ok(Self { hot_spot, page, frames })
        }
    }

    /// Reads a `.ron` art file.
    ///
    /// # Errors
    /// When it is malformed, or past the limits of [`new`](Self::new).
    pub fn parse(source: &Source) -> Result<Self, ContentError> {
        let Written { frames, hot_spot, page, .. } = source.ron()?;
        Self::new(frames, hot_spot, page).map_err(|cause| source.fault(cause))
    }

    /// Its `.ron` file, with one shape on each line.
    pub fn to_ron(&self) -> String {
        let list = |items: Vec<String>| format!("[{}]", items.join(", "));
        let point = |point: &Vec2| format!("({}, {})", point.x, point.y);
        let ring = |ring: &Vec<Vec2>| list(ring.iter().map(point).collect());
        let mut text = format!("(\n    version: {VERSION},\n    hot_spot: {},\n", point(&self.hot_spot));
        text.extend(self.page.map(|page| format!("    page: {},\n", ring(&vec![page.min, page.max]))));
        text += "    frames: [\n";
        for shapes in &self.frames {
            text += "        [\n";
            for shape in shapes {
                let fields = [
                    ron::to_string(&shape.tag)
                        .ok()
                        .filter(|_| !shape.tag.is_empty())
                        .map(|tag| format!("tag: {tag}")),
                    Some(format!("colour: \"{}\"", shape.colour.to_hex().to_lowercase())),
                    Some(format!("outline: {}", ring(&shape.outline))),
                    (!shape.holes.is_empty())
                        .then(|| format!("holes: {}", list(shape.holes.iter().map(ring).collect()))),
                    shape.nonzero.then(|| "nonzero: true".into()),
                ];
                _ = writeln!(
                    text,
                    "            ({}),",
                    fields.into_iter().flatten().collect::<Vec<_>>().join(", ")
                );
            }
            text += "        ],\n";
        }
        text + "    ],\n)\n"
    }

    /// The size of the picture, if it has one of its own.
    pub fn page(&self) -> Option<Rect> {
        self.page
    }

    /// The box of whole units around all the frames, in the art's own coordinates.
    pub fn extent(&self) -> Rect {
        let around = bounds(self.frames.iter().flatten()).unwrap_or_default();
        Rect::from_corners(around.min.floor(), around.max.ceil().max(around.min.floor() + 1.0))
    }

    /// The frames. There is at least one.
    pub fn frames(&self) -> &[Vec<Outline>] {
        &self.frames
    }

    /// The point that is put on a figure's place.
    pub fn hot_spot(&self) -> Vec2 {
        self.hot_spot
    }

    /// The middle of the shapes with this tag, from the hot spot. Other art is pinned there.
    pub fn anchor(&self, frame: usize, tag: &str) -> Option<Vec2> {
        let tagged = self.frames.get(frame)?.iter().filter(|shape| shape.tag == tag);
        Some(bounds(tagged)?.center() - self.hot_spot)
    }

    /// Only the shapes with these tags, with the hot spot moved by `pivot`.
    #[must_use]
    pub fn part(&self, tags: &[&str], pivot: Vec2) -> Self {
        let keep = |frame: &Vec<Outline>| {
            frame.iter().filter(|shape| tags.contains(&&*shape.tag)).cloned().collect()
        };
        Self { hot_spot: self.hot_spot + pivot, page: None, frames: self.frames.iter().map(keep).collect() }
    }

    /// The box around a frame, from the hot spot.
    pub fn bounds(&self, frame: usize) -> Rect {
        let around = self.frames.get(frame).and_then(|shapes| bounds(shapes.iter()));
        around.map_or_else(Rect::default, |rect| {
            Rect::from_corners(rect.min - self.hot_spot, rect.max - self.hot_spot)
        })
    }
}

pub(crate) fn bounds<'a>(shapes: impl Iterator<Item = &'a Outline>) -> Option<Rect> {
    let corners = shapes.flat_map(Outline::rings).flatten().filter(|corner| corner.is_finite());
    corners.map(|&corner| Rect::from_corners(corner, corner)).reduce(|a, b| a.union(b))
}

fn version<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    match u32::deserialize(from)? {
        VERSION => Ok(VERSION),
        other => Err(Error::custom(format!("this Keshik reads art of version {VERSION}, not {other}"))),
    }
}

fn corner<'de, D: Deserializer<'de>>(from: D) -> Result<Vec2, D::Error> {
    let (x, y) = <(f32, f32)>::deserialize(from)?;
    if x.abs() <= FURTHEST && y.abs() <= FURTHEST {
        Ok(Vec2::new(x, y))
    } else {
        Err(Error::custom(format!("({x}, {y}) is not within {FURTHEST} of the origin")))
    }
}

fn page<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Rect>, D::Error> {
    match ring(from)?[..] {
        [min, max] => Ok(Some(Rect::from_corners(min, max))),
        _ => Err(Error::custom("a page is two opposite corners")),
    }
}

fn ring<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec2>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Corner(#[serde(deserialize_with = "corner")] Vec2);
    Ok(Vec::<Corner>::deserialize(from)?.into_iter().map(|corner| corner.0).collect())
}

fn rings<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec<Vec2>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Ring(#[serde(deserialize_with = "ring")] Vec<Vec2>);
    Ok(Vec::<Ring>::deserialize(from)?.into_iter().map(|ring| ring.0).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../samples/art-v1.ron");

    fn parse(text: &str) -> Result<Art, String> {
        Art::parse(&Source::new("a.ron", text.as_bytes()).unwrap()).map_err(|fault| fault.to_string())
    }

    #[test]
    fn the_version_1_sample_opens_whole() {
        let art = parse(SAMPLE).unwrap();
        assert_eq!(art.frames().len(), 2);
        assert_eq!(art.frames()[0][0].holes[0][1], Vec2::new(30.0, 10.0));
        assert_eq!(art.frames()[1][0].colour, Srgba::rgba_u8(255, 0, 0, 128));
        assert_eq!(art.anchor(0, "saddle"), Some(Vec2::new(0.0, -45.0)));
        assert_eq!(art.part(&["saddle"], Vec2::ZERO).frames()[0].len(), 1);
    }

    #[test]
    fn art_saves_as_it_was_written_whatever_its_tags_hold() {
        let mut art = parse(SAMPLE).unwrap();
        assert_eq!(art.to_ron(), SAMPLE);
        (art.frames[0][0].tag, art.frames[0][0].nonzero, art.page) =
            ("a\"), \\\n".into(), true, Some(Rect::new(0.0, 0.0, 9.5, 9.0)));
        assert_eq!(parse(&art.to_ron()), Ok(art));
    }

    #[test]
    fn bad_art_is_refused_at_its_line() {
        for (from, to, expected) in [
            ("(40, 40)", "(NaN, 40)", "a.ron:6:"),
            ("(40, 40)", "(inf, 40)", "a.ron:6:"),
            ("#8a5632", "bay", "`bay` is not a colour"),
            ("version: 1", "version: 2", "version 1, not 2"),
        ] {
            let message = parse(&SAMPLE.replacen(from, to, 1)).unwrap_err();
            assert!(message.contains(expected), "{message}");
        }
    }
}
