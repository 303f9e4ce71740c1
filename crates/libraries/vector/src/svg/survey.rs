//! What must be learnt from an SVG's own XML, before usvg reduces it to paths.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use resvg::usvg::roxmltree::{Document, Node, NodeId};

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
const SERIF: &str = "http://www.serif.com/";
const XLINK: &str = "http://www.w3.org/1999/xlink";
/// The deepest nesting, and the most elements and bytes of attributes once every `use` is expanded.
pub(super) const DEEPEST: u32 = 200;
const MOST_ELEMENTS: u64 = 200_000;
const MOST_BYTES: u64 = 32 << 20;

#[derive(Debug, Default)]
pub(super) struct Survey {
    /// The index of the frame that each of these groups is, by its id.
    pub(super) frames: BTreeMap<String, usize>,
    /// The tag that each of these groups gives its shapes, by its id.
    pub(super) tags: HashMap<String, String>,
    pub(super) lost: BTreeSet<&'static str>,
}

/// What editors call things, before a number.
const MADE_UP: [&str; 14] = [
    "",
    "g",
    "group",
    "layer",
    "svg",
    "path",
    "rect",
    "rectangle",
    "circle",
    "ellipse",
    "polygon",
    "polyline",
    "line",
    "vector",
];

/// Figma calls any container `Frame 7`. A frame of art is `frame-7`.
fn is_figmas_frame(name: &str) -> bool {
    name.strip_prefix("Frame ").is_some_and(|number| number.parse::<u32>().is_ok())
}

/// What a person has called a group or a shape, unless that is only a name that an editor made up.
fn name(group: Node) -> Option<String> {
    let made_up = |name: &&str| {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || " _-".contains(c)).to_lowercase();
        !name.is_empty() && MADE_UP.contains(&&*stem) || is_figmas_frame(name)
    };
    group
        .attribute((INKSCAPE, "label"))
        .or(group.attribute("data-name"))
        .or(group.attribute((SERIF, "id")))
        .or(group.attribute("id"))
        .filter(|name| !made_up(name) || group.has_attribute((INKSCAPE, "label")) && is_figmas_frame(name))
        .map(unescaped)
}

/// Illustrator writes a sign that an id cannot hold, and `_` too, as `_x5F_`.
fn unescaped(name: &str) -> String {
    let mut parts = name.split("_x");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escape = part
            .split_once('_')
            .filter(|(code, _)| code.len() >= 2)
            .and_then(|(code, rest)| Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, rest)));
        plain += &escape.map_or_else(|| format!("_x{part}"), |(sign, rest)| format!("{sign}{rest}"));
    }
    plain
}

fn frame_number(name: &str) -> Option<u32> {
    name.to_lowercase().strip_prefix("frame")?.trim_start_matches([' ', '_', '-']).parse().ok()
}

/// The elements and bytes that an element comes to. `None` when it is nested too deeply or uses itself.
fn weight(
    node: Node,
    depth: u32,
    ids: &HashMap<&str, Node>,
    known: &mut HashMap<NodeId, (u64, u64)>,
) -> Option<(u64, u64)> {
    if let Some(weight) = known.get(&node.id()) {
        return Some(*weight);
    }
    let link =
        node.attribute("href").or(node.attribute((XLINK, "href"))).filter(|_| node.has_tag_name("use"));
    let used = link.and_then(|link| ids.get(link.trim().strip_prefix('#')?)).copied();
    let bytes = if node.has_tag_name("image") {
        0
    } else {
        node.attributes().map(|attribute| attribute.value().len() as u64).sum()
    };
    let mut sum = (1u64, bytes);
    for child in node.children().filter(Node::is_element).chain(used) {
        let (elements, bytes) = weight(child, Some(depth + 1).filter(|depth| *depth < DEEPEST)?, ids, known)?;
        sum = (sum.0.saturating_add(elements), sum.1.saturating_add(bytes));
    }
    known.insert(node.id(), sum);
    Some(sum)
}

impl Survey {
    pub(super) fn new(xml: &Document) -> Result<Self, String> {
        let ids = xml.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        match weight(xml.root_element(), 0, &ids, &mut HashMap::new()) {
            Some((..=MOST_ELEMENTS, ..=MOST_BYTES)) => {}
            Some(_) => {
                return Err(format!(
                    "an SVG may come to at most {MOST_ELEMENTS} elements and 32 MiB, with each `use` expanded"
                ));
            }
            None => {
                return Err(format!("the SVG is nested more than {DEEPEST} deep, or an element uses itself"));
            }
        }
        let (mut survey, mut frames) = (Self::default(), BTreeSet::new());
        for node in xml.descendants().filter(Node::is_element) {
            let lost = match node.tag_name().name() {
                "text" | "flowRoot" => "text is left out; turn it into paths first",
                "image" => "images are left out",
                "foreignObject" => "foreign objects are left out",
                "animate" | "animateTransform" | "animateMotion" | "set" => {
                    "animation is left out; use groups named frame-1, frame-2 and so on"
                }
                "use"
                    if node
                        .attributes()
                        .any(|link| link.name() == "href" && !link.value().trim().starts_with('#')) =>
                {
                    "whatever is used from other files is left out"
                }
                "g" | "path" | "rect" | "circle" | "ellipse" | "polygon" | "polyline" | "line" => {
                    let Some((id, name)) = node.attribute("id").zip(name(node)) else { continue };
                    if node.has_tag_name("g")
                        && frame_number(&name).is_none()
                        && name.rsplit_once(" copy").is_some_and(|(first, _)| frame_number(first).is_some())
                    {
                        survey.lost.insert("a layer such as `frame-1 copy` is no frame, so it shows in all of them; name it frame-2, frame-3 and so on");
                    }
                    match frame_number(&name).filter(|_| {
                        node.has_tag_name("g")
                            && node
                                .ancestors()
                                .skip(1)
                                .filter_map(self::name)
                                .all(|outer| frame_number(&outer).is_none())
                    }) {
                        Some(number) => _ = frames.insert((number, id)),
                        None => {
                            _ = survey.tags.insert(
                                id.to_owned(),
                                name[..name.floor_char_boundary(crate::art::LONGEST_TAG)].to_owned(),
                            )
                        }
                    }
                    continue;
                }
                _ => continue,
            };
            survey.lost.insert(lost);
        }
        survey.frames = frames.into_iter().zip(0..).map(|((_, id), index)| (id.to_owned(), index)).collect();
        Ok(survey)
    }
}
