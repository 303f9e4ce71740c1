//! Text drawn as a matrix of small sprites ("bobs") that wave, twist and roll, in one draw call.
//!
//! Insert the [`BobArt`] that [`BobArt::load`] reads and add [`ScrollerPlugin`]. Then spawn a [`Scroller`],
//! or write a [`Banner`] from any system. The font and the bobs come from a folder like the game's `assets/`, as
//! here, or from `keshik::content()`.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use keshik_content::{Content, ContentError};
//! use keshik_scroller::{BobArt, Line, Script, Scroller, ScrollerPlugin};
//!
//! fn greet(mut commands: Commands) {
//!     commands.spawn(Camera2d);
//!     commands.spawn(Scroller::new(Script::sign(Line::new("Hello", "rainbow"))));
//! }
//!
//! let mut content = Content::default();
//! content.override_from("assets".as_ref())?;
//! App::new()
//!     .insert_resource(BobArt::load(&content)?)
//!     .add_plugins((DefaultPlugins, ScrollerPlugin))
//!     .add_systems(Startup, greet)
//!     .run();
//! # Ok::<(), ContentError>(())
//! ```
//!
//! An effect is a plain function, so any crate can add one:
//!
//! ```
//! use keshik_content::Source;
//! use keshik_scroller::{Cell, Effects, Script, Scroller, Spot};
//!
//! fn staircase(cell: Cell) -> Spot {
//!     Spot::at(100.0 + cell.r() + cell.x * 3.0)
//! }
//!
//! let effects = Effects::default().with("staircase", staircase);
//! let text = "[[line]]\neffect = 'staircase'\ntile = 'blue'\ntext = 'Hello'";
//! let script = Script::parse(&Source::new("hello.toml", text.as_bytes())?, &effects)?;
//! let scroller = Scroller::new(script); // Spawn it.
//! # Ok::<(), keshik_content::ContentError>(())
//! ```
//!
//! The effect is that of ST Connexion's 1991 Atari ST screen *Let's Do The Twist Again*.

mod art;
mod banner;
mod effects;
mod font;
mod palette;
mod released;
mod ribbon;
mod script;
mod view;

pub use art::{BobArt, TILES};
pub use banner::Banner;
use bevy::prelude::*;
pub use effects::{Cell, Effect, Effects, Spot};
pub use font::BobFont;
pub use palette::Palette;
pub use released::*;
pub use ribbon::Ribbon;
pub use script::{Line, Script, ScriptLayer};
pub use view::Scroller;

/// Draws each [`Scroller`] and [`Banner`] in the 2D camera. It adds the blitter.
pub struct ScrollerPlugin;

impl Plugin for ScrollerPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<keshik_blitter::BlitterPlugin>() {
            app.add_plugins(keshik_blitter::BlitterPlugin);
        }
        app.add_plugins((view::plugin, banner::plugin));
    }
}
