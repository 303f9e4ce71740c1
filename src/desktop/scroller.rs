//! `keshik scroller`: a script in a window of its own, or its bobs as numbers.

use std::{
    ops::Range,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use keshik_content::{Content, ContentError, Source, read_file};
use keshik_scroller::{BobArt, BobFont, Effects, Ribbon, Script, Scroller, ScrollerPlugin};
use keshik_sound::{Music, SoundPlugin};
use keshik_theme::{OnBack, ThemePlugin};
use serde::Serialize;

use crate::{
    desktop::{print, watch},
    failure::Failure,
};

const NIGHT: Color = Color::srgb_u8(0x0d, 0x0e, 0x24);

#[derive(clap::Args)]
pub(crate) struct BobsArgs {
    /// A 120 × 102 picture [default: the game's font]
    #[arg(long, value_name = "PNG")]
    font: Option<PathBuf>,
    /// [default: the game's script]
    #[arg(long, value_name = "TOML")]
    pub(super) script: Option<PathBuf>,
    /// From frame A, up to but not including B
    #[arg(long, value_name = "A..B", value_parser = frame_range)]
    frames: Range<u64>,
}

fn frame_range(text: &str) -> Result<Range<u64>, &'static str> {
    let range =
        text.split_once("..").and_then(|(from, to)| Some(from.trim().parse().ok()?..to.trim().parse().ok()?));
    range.filter(|range| range.start <= range.end).ok_or("give two frames, the earlier first, such as 0..60")
}

/// The user's script, or else the game's.
pub(crate) fn script(path: Option<&Path>, content: &Content) -> Result<Script, ContentError> {
    Script::parse(
        &path.map_or_else(|| content.source("scroller/demo.toml"), Source::open)?,
        &Effects::default(),
    )
}

/// Shows a script over a night sky.
pub(crate) fn show(app: &mut App, script: Script) {
    app.add_plugins((ThemePlugin, ScrollerPlugin, SoundPlugin))
        .insert_resource(ClearColor(NIGHT))
        .insert_resource(Music::new("chip"));
    app.world_mut()
        .spawn((Scroller::new(script), OnBack::new(|world| _ = world.write_message(AppExit::Success))));
}

/// Shows the script afresh each time that its file is saved.
pub(crate) fn follow(app: &mut App, path: PathBuf) -> Result<(), Failure> {
    Ok(watch::on_change(app, &path.clone(), move |world| {
        let script = script(Some(&path), &Content::default())?;
        world
            .query::<&mut Scroller>()
            .iter_mut(world)
            .for_each(|mut scroller| *scroller.script_mut() = script.clone());
        Ok(())
    })?)
}

pub(crate) fn print_bobs(args: BobsArgs, content: &Content) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Frame {
        frame: u64,
        tile: &'static str,
        bobs: Vec<[i64; 2]>,
    }
    let font = match &args.font {
        Some(path) => {
            BobFont::from_png(&read_file(path)?).map_err(|cause| ContentError::new(path.display(), cause))?
        }
        None => BobArt::load(content)?.font().clone(),
    };
    let ribbon = Ribbon::new(&script(args.script.as_deref(), content)?.layers[0].lines, &font);
    Ribbon::warning([&ribbon]).inspect(|warning| say!("keshik: warning: {warning}"));
    args.frames.into_iter().try_for_each(|frame| {
        let (tile, bobs) = ribbon.stage(frame);
        print(&Frame { frame, tile, bobs })
    })
}
