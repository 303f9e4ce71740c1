//! Colours that flow through the text.

use bevy::prelude::*;

const NAMED: [(&str, &[u32]); 5] = [
    ("gold", &[0xfff6c8, 0xffd24a, 0xf0a020, 0xffd24a]),
    ("fire", &[0xffe060, 0xff8a2a, 0xff4028, 0xff8a2a]),
    ("sky", &[0xf4efe2, 0x7cc4ff, 0x2f7fd1, 0x7cc4ff]),
    ("dusk", &[0xffc08a, 0xf0668a, 0x9a5ad0, 0x5a6ae0, 0xf0668a]),
    ("rainbow", &[0xff5050, 0xffb030, 0xf8f050, 0x50e070, 0x40c0ff, 0xb070ff]),
];

/// A loop of colours that multiplies the bobs'. The default leaves them as they are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Palette(Vec<Srgba>);

impl Palette {
    /// These colours, each fading into the next and the last into the first.
    pub fn new(colours: Vec<Srgba>) -> Self {
        Self(colours)
    }

    /// The palettes built in, with their names: `gold`, `fire`, `sky`, `dusk` and `rainbow`.
    pub fn built_in() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        let colour = |rgb: &u32| Srgba::rgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, *rgb as u8);
        NAMED.into_iter().map(move |(name, colours)| (name, Self(colours.iter().map(colour).collect())))
    }

    /// The colour this many turns round the loop.
    pub(crate) fn at(&self, turns: f64) -> Srgba {
        let place = turns.rem_euclid(1.0) * self.0.len() as f64;
        let colour = |step: usize| self.0[(place as usize + step) % self.0.len()];
        if self.0.is_empty() { Srgba::WHITE } else { colour(0).mix(&colour(1), place.fract() as f32) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_palette_fades_from_colour_to_colour_and_loops() {
        let palette = Palette::new(vec![Srgba::RED, Srgba::BLUE]);
        let between = Srgba::rgb(0.5, 0.0, 0.5);
        assert_eq!(
            [0.0, 0.25, 0.5, -0.25, 3.0].map(|turns| palette.at(turns)),
            [Srgba::RED, between, Srgba::BLUE, between, Srgba::RED]
        );
        assert_eq!(Palette::default().at(0.3), Srgba::WHITE);
    }
}
