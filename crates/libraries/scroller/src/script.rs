//! What a scroller says, and the file that it comes from.

use std::collections::BTreeMap;

use bevy::prelude::*;
use keshik_content::{ContentError, Source};
use serde::Deserialize;
use toml::Spanned;

use crate::{Effect, Effects, Palette, TILES, art::PEARL, effects};

const VERSION: u32 = 1;
const MOST_LAYERS: usize = 16;
const SCALES: std::ops::RangeInclusive<f32> = 0.05..=8.0;

/// Some text, with its look.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line {
    /// It is shown in capitals. An empty text is a pause.
    pub text: String,
    /// How it moves.
    pub effect: Effect,
    /// An index into [`TILES`].
    pub tile: usize,
    /// The colours that flow through it.
    pub palette: Palette,
}

impl Line {
    /// Waving pearls, in the built-in palette of this name or else in white.
    pub fn new(text: impl Into<String>, palette: &str) -> Self {
        let found = Palette::built_in().find(|(name, _)| *name == palette);
        if found.is_none() && !["", "none"].contains(&palette) {
            warn!("there is no palette `{palette}`, so the line is white");
        }
        let palette = found.unwrap_or_default().1;
        Self { text: text.into(), effect: effects::wave, tile: PEARL, palette }
    }
}

/// Lines that follow each other in a loop.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ScriptLayer {
    /// The lines, in order.
    pub lines: Vec<Line>,
    /// Its size. A smaller layer also passes more slowly, and so seems further off.
    pub scale: f32,
    /// Moves it down, in the stage's pixels.
    pub drop: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// With this, a line does not scroll: it stands in the middle for so many seconds, shrunk to fit.
    pub hold: Option<f32>,
}

impl ScriptLayer {
    /// Full size, and scrolling.
    pub fn new(lines: Vec<Line>) -> Self {
        Self { lines, scale: 1.0, drop: 0.0, opacity: 1.0, hold: None }
    }
}

/// Layers of text. The first is in front.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Script {
    /// The layers.
    pub layers: Vec<ScriptLayer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptFile {
    version: Option<Spanned<u32>>,
    #[serde(default)]
    line: Vec<LineTable>,
    #[serde(default)]
    layer: Vec<Spanned<LayerTable>>,
    #[serde(default)]
    palettes: BTreeMap<String, Vec<Colour>>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Colour(#[serde(deserialize_with = "keshik_content::colour")] Srgba);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LineTable {
    effect: Spanned<String>,
    tile: Spanned<String>,
    text: String,
    palette: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LayerTable {
    #[serde(default)]
    line: Vec<LineTable>,
    scale: Option<f32>,
    drop: Option<f32>,
    opacity: Option<f32>,
    hold: Option<f32>,
}

impl Script {
    /// These layers, the first in front.
    pub fn new(layers: Vec<ScriptLayer>) -> Self {
        Self { layers }
    }

    /// One line that stands still and twists.
    pub fn sign(line: Line) -> Self {
        Self::new(vec![ScriptLayer {
            hold: Some(f32::INFINITY),
            ..ScriptLayer::new(vec![Line { effect: effects::twist, ..line }])
        }])
    }

    /// Reads a TOML script: `[[line]]` tables for the front layer, and `[[layer]]` tables for others.
    ///
    /// # Errors
    /// When it is malformed or empty, or names an effect, tile or palette that there is not.
    pub fn parse(source: &Source, effects: &Effects) -> Result<Self, ContentError> {
        let file: ScriptFile = source.toml()?;
        if let Some(version) = file.version.filter(|version| *version.get_ref() != VERSION) {
            return Err(source
                .fault_at(version.span().start, format!("this Keshik reads scripts of version {VERSION}")));
        }
        let own = file.palettes.iter().map(|(name, colours)| {
            (name.as_str(), Palette::new(colours.iter().map(|colour| colour.0).collect()))
        });
        let mut palettes: Vec<_> = own.collect();
        Palette::built_in().for_each(|palette| palettes.push(palette));
        let line = |table: LineTable| {
            let effect =
                source.refer(&table.effect, "effect", effects.all().iter().map(|effect| effect.0))?;
            let tile = source.refer(&table.tile, "tile", TILES.into_iter())?;
            let palette = table
                .palette
                .map(|name| source.refer(&name, "palette", palettes.iter().map(|palette| palette.0)));
            let palette = palette.transpose()?.map(|index| palettes[index].1.clone()).unwrap_or_default();
            Ok(Line { text: table.text, effect: effects.all()[effect].1, tile, palette })
        };
        let layer = |lines: Vec<LineTable>| {
            lines.into_iter().map(line).collect::<Result<_, ContentError>>().map(ScriptLayer::new)
        };

        let mut layers = Vec::from_iter(Some(layer(file.line)?).filter(|front| !front.lines.is_empty()));
        for table in file.layer {
            let (start, table) = (table.span().start, table.into_inner());
            let within = |name: &str, value: Option<f32>, range: std::ops::RangeInclusive<f32>| match value {
                Some(value) if !range.contains(&value) => Err(source.fault_at(
                    start,
                    format!("this layer's {name} is not from {} to {}", range.start(), range.end()),
                )),
                _ => Ok(value),
            };
            if table.line.is_empty() || layers.len() == MOST_LAYERS {
                let cause = format!("a script has at most {MOST_LAYERS} layers, each with a [[layer.line]]");
                return Err(source.fault_at(start, cause));
            }
            layers.push(ScriptLayer {
                scale: within("scale", table.scale, SCALES)?.unwrap_or(1.0),
                drop: within("drop", table.drop, -2000.0..=2000.0)?.unwrap_or(0.0),
                opacity: within("opacity", table.opacity, 0.0..=1.0)?.unwrap_or(1.0),
                hold: within("hold", table.hold, 0.5..=f32::INFINITY)?,
                ..layer(table.line)?
            });
        }
        if layers.is_empty() {
            return Err(source.fault("the script is empty; add a [[line]] with an effect, a tile and a text"));
        }
        Ok(Self { layers })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../samples/script-v1.toml");

    fn parse(text: &str) -> Result<Script, String> {
        Script::parse(&Source::new("s.toml", text.as_bytes()).unwrap(), &Effects::default())
            .map_err(|fault| fault.to_string())
    }

    #[test]
    fn the_version_1_sample_opens_whole() {
        let [front, back] = &parse(SAMPLE).unwrap().layers[..] else { panic!("two layers") };
        assert_eq!((&*front.lines[0].text, front.lines[0].tile, &*front.lines[1].text), ("Ride", 1, ""));
        assert_eq!((back.scale, back.drop, back.opacity, back.hold), (0.5, -90.0, 0.4, Some(3.0)));
        assert_eq!(back.lines[0].palette, Palette::new(vec![Srgba::RED, Srgba::BLUE]));
    }

    #[test]
    fn mistakes_give_their_line_and_the_valid_names() {
        for (from, to, expected) in [
            (
                "\"sine\"",
                "\"sign\"",
                "s.toml:4:10: there is no effect `sign`; choose from still, sine, sine-fast",
            ),
            ("\"blue\"", "\"mongolia\"", "s.toml:5:8: there is no tile `mongolia`; choose from yellow, blue"),
            ("scale = 0.5", "scale = 0", "scale is not from 0.05 to 8"),
            ("scale = 0.5", "scale = nan", "scale is not from"),
            ("version = 1", "version = 2", "version 1"),
            (SAMPLE, "# Nothing", "the script is empty"),
        ] {
            let message = parse(&SAMPLE.replacen(from, to, 1)).unwrap_err();
            assert!(message.contains(expected), "{message}");
        }
    }
}
