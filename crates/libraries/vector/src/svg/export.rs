//! Writes art as SVG.

use std::fmt::Write;

use bevy::{color::ColorToPacked, prelude::*};

use crate::Art;

/// Text for the inside of an attribute. Characters that XML cannot hold are left out.
fn escaped(text: &str) -> String {
    let allowed = |c: &char| matches!(c, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..);
    text.chars()
        .filter(allowed)
        .map(|c| if "<>&\"'\t\n\r".contains(c) { format!("&#{};", u32::from(c)) } else { c.into() })
        .collect()
}

/// The first frame shows, and the others are hidden layers.
pub(crate) fn export(art: &Art) -> String {
    let page = art.page().unwrap_or_else(|| art.extent());
    let ([left, top], [width, height], [x, y]) =
        (page.min.to_array(), page.size().to_array(), art.hot_spot().to_array());
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"{left} {top} {width} {height}\" \
         data-origin=\"{left} {top}\" data-hot-spot=\"{x} {y}\">\n"
    );
    for (frame, shapes) in (1..).zip(art.frames()) {
        let hidden = if frame > 1 { " style=\"display:none\"" } else { "" };
        _ = writeln!(svg, "  <g id=\"frame-{frame}\" inkscape:groupmode=\"layer\"{hidden}>");
        for (run, shapes) in (1..).zip(shapes.chunk_by(|a, b| a.tag == b.tag)) {
            // Other editors show the id, which must be plain and unique; the label holds the tag as it is.
            let plain: String =
                shapes[0].tag.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
            _ = writeln!(
                svg,
                "    <g id=\"_{plain}-{frame}-{run}\" inkscape:label=\"{}\">",
                escaped(&shapes[0].tag)
            );
            for shape in shapes {
                let [r, g, b, opacity] = shape.colour.to_u8_array();
                let rule = if shape.nonzero { "nonzero" } else { "evenodd" };
                _ = write!(svg, "      <path fill=\"#{r:02x}{g:02x}{b:02x}\" fill-rule=\"{rule}\"");
                svg.extend(
                    (opacity < 255).then(|| format!(" fill-opacity=\"{:.4}\"", f32::from(opacity) / 255.0)),
                );
                svg += " d=\"";
                for ring in shape.rings().filter(|ring| !ring.is_empty()) {
                    svg.extend(ring.iter().enumerate().map(|(index, at)| {
                        format!("{}{} {}", if index == 0 { 'M' } else { 'L' }, at.x, at.y)
                    }));
                    svg += "Z";
                }
                svg += "\"/>\n";
            }
            svg += "    </g>\n";
        }
        svg += "  </g>\n";
    }
    svg + "</svg>\n"
}
