#![doc = include_str!("../README.md")]

mod art;
mod banner;
mod effects;
mod font;
mod palette;
mod ribbon;
mod script;
mod typefaces;
mod view;

pub use art::{BobArt, TILES, files};
pub use banner::Banner;
use bevy::prelude::*;
pub use effects::{Cell, Effect, Effects, Spot};
pub use font::BobFont;
pub use palette::Palette;
pub use ribbon::Ribbon;
pub use script::{Line, Script, ScriptLayer};
pub use view::{ScriptFinished, Scroller};

/// Draws each [`Scroller`] and [`Banner`]. It adds the blitter, and the built-in [`BobArt`] unless the app has its own.
pub struct ScrollerPlugin;

impl Plugin for ScrollerPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<BobArt>().add_plugins((
            keshik_blitter::BlitterPlugin,
            keshik_shared::CameraShiftPlugin,
            view::plugin,
            banner::plugin,
        ));
    }
}
