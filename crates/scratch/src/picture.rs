//! Emoji, and their pictures.

use std::sync::LazyLock;

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::{tiny_skia, usvg};
use twemoji_assets::svg::SvgTwemojiAsset;

/// The side of the picture that the probe draws.
const PROBE: u32 = 12;

/// An emoji that has a picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Emoji {
    /// Its fully qualified spelling.
    pub(crate) text: &'static str,
    svg: &'static str,
}

/// Without the selectors for text or emoji style, which keyboards and programs add and drop at will.
fn bare(text: &str) -> String {
    text.replace(['\u{fe0e}', '\u{fe0f}'], "")
}

impl Emoji {
    pub(crate) fn find(text: &str) -> Option<Self> {
        static SPELLINGS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
            let toned =
                emojis::iter().flat_map(|emoji| emoji.skin_tones().into_iter().flatten().chain([emoji]));
            toned.map(|emoji| (bare(emoji.as_str()), emoji.as_str())).collect()
        });
        let bare = bare(text);
        let text = *SPELLINGS.get(&bare)?;
        let picture = SvgTwemojiAsset::from_emoji(text).or_else(|| SvgTwemojiAsset::from_emoji(&bare))?;
        Some(Self { text, svg: picture })
    }

    /// Premultiplied sRGB.
    fn draw(self, side: u32) -> Option<tiny_skia::Pixmap> {
        let tree = usvg::Tree::from_str(self.svg, &default(), &default()).ok()?;
        let mut pixels = tiny_skia::Pixmap::new(side, side)?;
        let scale = side as f32 / tree.size().width().max(tree.size().height());
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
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
        let blank =
            Emoji { text: "", svg: r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"/>"# };
        assert_eq!(blank.probe(), None);
    }
}
