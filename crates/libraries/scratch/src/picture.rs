//! Emoji, and their pictures.

use std::sync::{LazyLock, Mutex};

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::{tiny_skia, usvg};
use twemoji_assets::svg::SvgTwemojiAsset;

/// The side of the picture that the probe draws.
const PROBE: u32 = 12;

/// The most emoji that stand side by side on a card.
const MOST: usize = 3;

/// An emoji that has a picture, or a few of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Emoji {
    /// Its fully qualified spelling.
    pub(crate) text: &'static str,
    /// Those that are not empty are drawn.
    svgs: [&'static str; MOST],
}

/// Without the selectors for text or emoji style, which keyboards and programs add and drop at will.
fn bare(text: &str) -> String {
    text.replace(['\u{fe0e}', '\u{fe0f}', ' '], "")
}

impl Emoji {
    pub(crate) fn find(text: &str) -> Option<Self> {
        static JOINED: LazyLock<Mutex<HashSet<&str>>> = LazyLock::new(default);
        let (bare, mut parts) = (bare(text), Vec::new());
        let mut rest = bare.trim_matches(['\u{200c}', '\u{200d}']);
        while !rest.is_empty() && parts.len() < MOST {
            // No emoji is longer than this many bytes.
            let (end, part) =
                (1..=rest.len().min(40)).rev().find_map(|end| Some((end, Self::one(rest.get(..end)?)?)))?;
            rest = &rest[end..];
            parts.push(part);
        }
        if parts.len() < 2 || !rest.is_empty() {
            return parts.pop().filter(|_| rest.is_empty());
        }
        let (text, mut joined) =
            (parts.iter().map(|part| part.text).collect::<String>(), JOINED.lock().ok()?);
        let text = joined.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
        joined.insert(text);
        Some(Self {
            text,
            svgs: std::array::from_fn(|index| parts.get(index).map_or("", |part| part.svgs[0])),
        })
    }

    fn one(bare: &str) -> Option<Self> {
        static SPELLINGS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
            let toned =
                emojis::iter().flat_map(|emoji| emoji.skin_tones().into_iter().flatten().chain([emoji]));
            toned.map(|emoji| (self::bare(emoji.as_str()), emoji.as_str())).collect()
        });
        let text = *SPELLINGS.get(bare)?;
        let picture = SvgTwemojiAsset::from_emoji(text).or_else(|| SvgTwemojiAsset::from_emoji(bare))?;
        Some(Self { text, svgs: [picture, "", ""] })
    }

    /// Premultiplied sRGB.
    fn draw(self, side: u32) -> Option<tiny_skia::Pixmap> {
        let (mut pixels, svgs) =
            (tiny_skia::Pixmap::new(side, side)?, self.svgs.iter().filter(|svg| !svg.is_empty()));
        let each = side as f32 / svgs.clone().count() as f32;
        for (index, svg) in (0u8..).zip(svgs) {
            let tree = usvg::Tree::from_str(svg, &default(), &default()).ok()?;
            let scale = each / tree.size().width().max(tree.size().height());
            let placing = tiny_skia::Transform::from_scale(scale, scale)
                .post_translate(each * f32::from(index), (side as f32 - each) / 2.0);
            resvg::render(&tree, placing, &mut pixels.as_mut());
        }
        Some(pixels)
    }

    /// Draws it small, and gives its mean colour. `None` when it comes out blank.
    pub(crate) fn probe(self) -> Option<Oklaba> {
        let pixels = self.draw(PROBE)?;
        let sum: Vec4 =
            pixels.data().as_chunks::<4>().0.iter().map(|pixel| Vec4::from(pixel.map(f32::from))).sum();
        (sum.w > 0.0).then(|| Srgba::from_vec4(sum / sum.w).into())
    }

    /// Its picture, this many pixels square.
    pub(crate) fn image(self, side: u32) -> Image {
        let side = side.clamp(8, 2048);
        let straight = |pixel: &tiny_skia::PremultipliedColorU8| {
            let colour = pixel.demultiply();
            [colour.red(), colour.green(), colour.blue(), colour.alpha()]
        };
        let mut bytes: Vec<u8> = self
            .draw(side)
            .map(|pixels| pixels.pixels().iter().flat_map(straight).collect())
            .unwrap_or_default();
        bytes.resize((side * side * 4) as usize, 0);
        let size = Extent3d { width: side, height: side, depth_or_array_layers: 1 };
        Image::new(
            size,
            TextureDimension::D2,
            bytes,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_emoji_of_unicode_has_a_picture() {
        let all = emojis::iter().flat_map(|emoji| emoji.skin_tones().into_iter().flatten().chain([emoji]));
        let lacking: Vec<_> = all
            .filter(|emoji| emoji.unicode_version().major() <= 17 && Emoji::find(emoji.as_str()).is_none())
            .map(emojis::Emoji::as_str)
            .collect();
        assert_eq!(lacking, [""; 0]);
    }

    #[test]
    fn the_probe_sees_colour_and_finds_a_blank_picture() {
        let apple = Srgba::from(Emoji::find("🍎").unwrap().probe().unwrap());
        assert!(apple.red > 0.7 && apple.green < 0.35);
        let blank = Emoji {
            text: "",
            svgs: [r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"/>"#, "", ""],
        };
        assert_eq!(blank.probe(), None);
    }
}
