//! Reads SVG as art. One SVG pixel is one unit.

use bevy::{color::ColorToPacked, math::Affine2, prelude::*};
use keshik_content::{ContentError, Source};
use resvg::usvg::{
    BlendMode, ClipPath, FillRule, Group, ImageHrefResolver, Node, Options, Paint, PaintOrder, Path,
    Resolvers, Tree,
    roxmltree::{Document, ParsingOptions},
    tiny_skia_path,
};

use super::{
    geometry::{affine, clip, convex, rings},
    survey::{DEEPEST, Survey},
};
use crate::{
    Art, Outline,
    art::{FURTHEST, MOST_CORNERS, MOST_FRAMES, bounds},
};

const MOST_DASHES: f32 = 20_000.0;

/// What a group hands down to what is in it.
#[derive(Clone)]
struct Inherited {
    placing: Affine2,
    opacity: f32,
    tag: String,
    /// Whatever is in no frame is in all of them.
    frame: Option<usize>,
    windows: Vec<Vec<Vec2>>,
}

struct Importer {
    survey: Survey,
    tolerance: f32,
    frames: Vec<Vec<Outline>>,
    corners: usize,
}

pub(crate) fn import(source: &Source) -> Result<(Art, Vec<String>), ContentError> {
    let parsing = ParsingOptions { allow_dtd: true, nodes_limit: 1_000_000, ..default() };
    let (text, unread) = super::colours::readable(source.text().trim_start());
    let xml = Document::parse_with_options(&text, parsing)
        .map_err(|error| source.fault(format!("this is not SVG: {error}")))?;
    let mut survey = Survey::new(&xml).map_err(|cause| source.fault(cause))?;
    survey
        .lost
        .extend(unread.then_some("a colour outside sRGB, with no plain colour beside it, is left out"));
    if survey.frames.len() > MOST_FRAMES {
        return Err(source.fault(format!("art may have at most {MOST_FRAMES} frames")));
    }
    // A frame that is a hidden layer is still a frame.
    let shown = survey
        .frames
        .keys()
        .filter(|id| !id.contains(['"', '\\']))
        .map(|id| format!("g[id=\"{id}\"] {{ display: inline !important }}"));
    let options = Options { style_sheet: Some(shown.collect()), max_depth: 2 * DEEPEST, ..default() };
    // No other file is ever read.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = Tree::from_xmltree(&xml, &options, &Resolvers { image_href })
        .map_err(|error| source.fault(format!("this is not SVG: {error}")))?;

    let point = |name: &str| {
        let (x, y) = xml.root_element().attribute(name)?.split_once(' ')?;
        Some(Vec2::new(x.parse().ok()?, y.parse().ok()?))
    };
    let (origin, size) =
        (point("data-origin").unwrap_or_default(), Vec2::new(tree.size().width(), tree.size().height()));
    let frames = vec![Vec::new(); survey.frames.len().max(1)];
    let mut importer =
        Importer { survey, tolerance: (size.max_element() / 4000.0).clamp(0.01, 0.25), frames, corners: 0 };
    let top = Inherited {
        placing: Affine2::from_translation(origin),
        opacity: 1.0,
        tag: String::new(),
        frame: None,
        windows: Vec::new(),
    };
    let past_limits = || {
        source.fault(format!(
            "art may have at most {MOST_CORNERS} corners, all within {FURTHEST} of the origin"
        ))
    };
    importer.group(tree.root(), top).ok_or_else(past_limits)?;
    if importer.corners == 0 {
        importer.survey.lost.insert("there is no shape in it");
    }
    // A drawing from another program stands on the middle of its foot.
    let foot =
        bounds(importer.frames.iter().flatten()).map(|all| Vec2::new(all.center().x, all.max.y).round());
    let art = Art::new(
        importer.frames,
        point("data-hot-spot").or(foot).unwrap_or_default(),
        Some(Rect::from_corners(origin, origin + size)),
    );
    Ok((
        art.map_err(|cause| source.fault(cause))?,
        importer.survey.lost.into_iter().map(String::from).collect(),
    ))
}

/// Whether two of the things in a group lie over each other, as far as their boxes tell.
fn overlaps(group: &Group) -> bool {
    let boxes: Vec<_> = group.children().iter().filter_map(Node::abs_stroke_bounding_box).take(300).collect();
    let layered = |node: &Node| match node {
        Node::Group(group) => overlaps(group),
        Node::Path(path) => path.fill().is_some() && path.stroke().is_some(),
        _ => false,
    };
    group.children().iter().any(layered)
        || (0..boxes.len())
            .any(|index| boxes[..index].iter().any(|other| other.intersect(&boxes[index]).is_some()))
}

impl Importer {
    /// `None` when the art is past the limits.
    fn group(&mut self, group: &Group, mut own: Inherited) -> Option<()> {
        own.placing *= affine(group.transform());
        own.opacity *= group.opacity().get();
        own.frame = self.survey.frames.get(group.id()).copied().or(own.frame);
        own.tag = self.survey.tags.get(group.id()).cloned().unwrap_or(own.tag);
        let window = group.clip_path().map(|clip| self.window(clip, own.placing));
        let losses = [
            (group.mask().is_some(), "masks are left out"),
            (!group.filters().is_empty(), "filters are left out"),
            (group.blend_mode() != BlendMode::Normal, "blend modes are left out"),
            (window == Some(None), "clip paths that are not one convex shape are left out"),
            (
                group.opacity().get() < 1.0 && overlaps(group),
                "a group's opacity goes to each shape in it, so they show through each other",
            ),
        ];
        self.survey.lost.extend(losses.into_iter().filter(|(holds, _)| *holds).map(|(_, loss)| loss));
        own.windows.extend(window.flatten());
        group.children().iter().try_for_each(|child| match child {
            Node::Group(group) => self.group(group, own.clone()),
            Node::Path(path) if path.is_visible() => {
                let tag = self.survey.tags.get(path.id()).unwrap_or(&own.tag).clone();
                self.path(path, &Inherited { tag, ..own.clone() })
            }
            _ => Some(()),
        })
    }

    fn window(&self, clip: &ClipPath, placing: Affine2) -> Option<Vec<Vec2>> {
        let (mut group, mut placing) = (clip.root(), placing * affine(clip.transform()));
        loop {
            placing *= affine(group.transform());
            match group.children() {
                [Node::Group(inner)] if inner.clip_path().is_none() => group = inner,
                [Node::Path(path)] if clip.clip_path().is_none() => {
                    let [ring] = rings(path.data(), placing, self.tolerance)?.try_into().ok()?;
                    return convex(ring);
                }
                _ => return None,
            }
        }
    }

    fn path(&mut self, path: &Path, own: &Inherited) -> Option<()> {
        let fill = path.fill().map(|fill| {
            (path.data().clone(), fill.paint(), fill.opacity().get(), fill.rule() == FillRule::NonZero)
        });
        let fineness = (own.placing.matrix2.x_axis.length().max(own.placing.matrix2.y_axis.length())
            / 4.0
            / self.tolerance)
            .min(1000.0);
        let stroke = path.stroke().and_then(|stroke| {
            let (pen, points) = (stroke.to_tiny_skia(), path.data().points());
            let length: f32 =
                points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| a.distance(*b)).sum();
            let fine = stroke.dasharray().is_some_and(|dashes| {
                length / dashes.iter().sum::<f32>() * dashes.len() as f32 > MOST_DASHES
            });
            self.survey.lost.extend(fine.then_some("very fine dashes are drawn as a solid line"));
            let dashed =
                pen.dash.as_ref().filter(|_| !fine).and_then(|dash| path.data().dash(dash, fineness));
            Some((
                dashed.as_ref().unwrap_or(path.data()).stroke(&pen, fineness)?,
                stroke.paint(),
                stroke.opacity().get(),
                true,
            ))
        });
        let layers =
            if path.paint_order() == PaintOrder::FillAndStroke { [fill, stroke] } else { [stroke, fill] };
        layers.into_iter().flatten().try_for_each(|(path, paint, opacity, nonzero)| {
            let colour = self.colour(paint);
            let colour =
                Srgba::from_u8_array(colour.with_alpha(colour.alpha * opacity * own.opacity).to_u8_array());
            self.add(&path, colour, nonzero, own)
        })
    }

    fn colour(&mut self, paint: &Paint) -> Srgba {
        let stops = match paint {
            Paint::Color(colour) => return Srgba::rgb_u8(colour.red, colour.green, colour.blue),
            Paint::LinearGradient(gradient) => gradient.stops(),
            Paint::RadialGradient(gradient) => gradient.stops(),
            Paint::Pattern(_) => {
                self.survey.lost.insert("patterns are drawn as plain grey");
                return Srgba::gray(0.5);
            }
        };
        self.survey.lost.insert("gradients are drawn in their mean colour");
        let colours = stops.iter().map(|stop| {
            Srgba::rgb_u8(stop.color().red, stop.color().green, stop.color().blue)
                .with_alpha(stop.opacity().get())
        });
        Srgba::from_vec4(colours.map(Srgba::to_vec4).sum::<Vec4>() / stops.len().max(1) as f32)
    }

    fn add(
        &mut self,
        path: &tiny_skia_path::Path,
        colour: Srgba,
        nonzero: bool,
        own: &Inherited,
    ) -> Option<()> {
        let clipped = rings(path, own.placing, self.tolerance)?
            .into_iter()
            .map(|ring| own.windows.iter().fold(ring, |ring, window| clip(ring, window)));
        let mut rings = clipped.filter(|ring| ring.len() >= 3);
        let Some(outline) = rings.next() else { return Some(()) };
        let shape = Outline { tag: own.tag.clone(), colour, outline, holes: rings.collect(), nonzero };
        let frames = own.frame.map_or(0..self.frames.len(), |frame| frame..frame + 1);
        self.corners = Some(self.corners + shape.rings().map(Vec::len).sum::<usize>() * frames.len())
            .filter(|corners| *corners <= MOST_CORNERS)?;
        self.frames[frames].iter_mut().for_each(|frame| frame.push(shape.clone()));
        Some(())
    }
}
