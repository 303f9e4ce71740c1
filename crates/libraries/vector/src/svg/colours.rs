//! Colours that usvg cannot read. A browser that cannot read one skips its declaration, and so falls back on the plain
//! colour that editors write before it. usvg takes the last, and paints black.

const UNREAD: [&str; 9] =
    ["light-dark(", "color(", "lab(", "lch(", "oklab(", "oklch(", "hwb(", "color-mix(", "var("];
const PAINTS: [&str; 4] = ["fill", "stroke", "stop-color", "color"];

/// The SVG with each `light-dark(A, B)` as `A`, which is what a page shows by default.
fn in_daylight(svg: &str) -> String {
    let mut parts = svg.split("light-dark(");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let mut depth = 0;
        let mut ends = part.char_indices().filter(|(_, sign)| {
            depth += i32::from(*sign == '(') - i32::from(*sign == ')');
            depth < 0 || depth == 0 && *sign == ','
        });
        kept.extend(
            ends.next()
                .zip(ends.next())
                .map_or(["light-dark(", part], |((comma, _), (end, _))| [&part[..comma], &part[end + 1..]]),
        );
    }
    kept
}

/// The SVG without each such declaration, and whether any of them had no fallback.
pub(super) fn readable(svg: &str) -> (String, bool) {
    let (mut kept, mut lost) = (String::with_capacity(svg.len()), false);
    for tag in in_daylight(svg).split_inclusive(['>', '}']) {
        let (mut plain, mut before) = (Vec::new(), "");
        for part in tag.split_inclusive([';', '"', '\'', '{']) {
            let declared = part.split_once(':').map(|(name, value)| (name.trim(), value.trim_start(), false));
            let given = before
                .strip_suffix("=\"")
                .and_then(|name| name.rsplit(' ').next())
                .map(|name| (name, part, true));
            before = part;
            match given.into_iter().chain(declared).find(|(name, ..)| PAINTS.contains(name)) {
                Some((name, value, attribute)) if UNREAD.iter().any(|start| value.starts_with(start)) => {
                    lost |= !plain.contains(&name);
                    kept +=
                        if attribute { part } else { part.trim_start_matches(|sign| !"\"'}".contains(sign)) };
                    continue;
                }
                Some((name, ..)) => plain.push(name),
                None => {}
            }
            kept += part;
        }
    }
    (kept, lost)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_colour_gives_way_to_its_fallback_or_is_reported() {
        let figma = r##"<rect fill="#C87832" style="fill:#C87832;fill:color(display-p3 0.7 0.4 0.2);fill-opacity:1;"/>"##;
        assert_eq!(
            readable(figma),
            (r##"<rect fill="#C87832" style="fill:#C87832;fill-opacity:1;"/>"##.into(), false)
        );
        assert_eq!(
            readable("<style>a{fill:red;fill:oklch(1 0 0)}</style>"),
            ("<style>a{fill:red;}</style>".into(), false)
        );
        assert!(
            readable(r#"<rect style="stroke:lab(5 5 5)"/>"#).1 && readable(r#"<rect fill="var(--a)"/>"#).1
        );
    }
}
