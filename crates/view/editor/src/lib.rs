//! An editor for vector art: corners and edges, frames, tags and colours, tracing, and files in every
//! `keshik_vector::Format`.
//!
//! Insert a `keshik_theme::Theme` and a `keshik_save::SaveDir`, add [`EditorPlugin`] beside
//! `keshik_theme::ThemePlugin`, and spawn one `Camera2d` at the origin. Turn off the window's
//! `close_when_requested`, so that the editor can ask about unsaved work. See the example `editor`.

mod canvas;
mod dialogs;
mod docks;
mod document;
mod filing;
mod handles;
mod panels;
mod preview;
mod reference;
mod selection;
mod sketch;
mod strip;
mod tools;
mod tracing;
mod viewport;

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::ShapePlugin;
pub use document::Document;
pub use filing::open;

/// The player has asked to ride this art in the game.
#[derive(Message, Clone, Debug)]
pub struct RideIt(pub keshik_vector::Art);

/// The systems that show the [`Document`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Drawing;

/// Fills the window with the editor.
pub struct EditorPlugin;

impl Plugin for EditorPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<ShapePlugin>() {
            app.add_plugins(ShapePlugin);
        }
        app.add_plugins(keshik_blitter::BlitterPlugin);
        app.init_resource::<Document>()
            .init_resource::<keshik_theme::FixedLayout>()
            .add_message::<RideIt>()
            .add_plugins((canvas::plugin, handles::plugin, tools::plugin, panels::plugin, strip::plugin))
            .add_plugins((filing::plugin, preview::plugin));
    }
}

/// The format of its recovery file.
pub const SAVES: keshik_save::Format = keshik_save::Format::of::<filing::Recovery>();
