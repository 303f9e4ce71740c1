//! Scratch cards: rub the foil off a picture, and name it having rubbed as little as you dare.
//!
//! Insert the [`Library`] that [`Library::load`] reads, a [`Dealer`] and a `keshik_save::SaveDir`, and add
//! [`ScratchPlugin`] beside `keshik_theme::ThemePlugin`. Then either
//!
//! - write an [`AskCard`] to put one card before the player, and read its [`CardResult`]; or
//! - set the state [`CardsPage::Lobby`] to open the whole word game.
//!
//! The files come from a folder like the game's `assets/`, as here, or from `keshik::content()`.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use keshik_core::content::{Content, ContentError};
//! use keshik_scratch::{AskCard, CardResult, Dealer, Library, ScratchPlugin};
//! use keshik_theme::{Theme, ThemePlugin};
//!
//! fn ask(mut commands: Commands) {
//!     commands.spawn(Camera2d);
//!     commands.write_message(AskCard::new("What is it?", 100));
//! }
//!
//! fn pay(mut results: MessageReader<CardResult>) {
//!     results.read().for_each(|result| info!("won {}", result.prize));
//! }
//!
//! let mut content = Content::default();
//! content.override_from("assets".as_ref())?;
//! App::new()
//!     .add_plugins(DefaultPlugins)
//!     .insert_resource(Theme::load(&content)?)
//!     .insert_resource(Library::load(&content)?)
//!     .insert_resource(Dealer::new(7))
//!     .init_resource::<keshik_save::SaveDir>()
//!     .add_plugins((ThemePlugin, ScratchPlugin))
//!     .add_systems(Startup, ask)
//!     .add_systems(Update, pay)
//!     .run();
//! # Ok::<(), ContentError>(())
//! ```
//!
//! The example `scratch` shows both uses. The pictures are Twemoji, drawn from their outlines at the size shown.

mod card;
mod cover;
mod dealer;
mod deck;
mod game;
mod library;
mod picture;
mod progress;
mod speech;

use bevy::prelude::*;
pub use card::{AskCard, CardResult, ShownCard};
pub use cover::Cover;
pub use dealer::Dealer;
pub use deck::{Card, Deck};
pub use game::CardsPage;
pub use library::Library;
pub use speech::Silent;

/// Runs single cards and the word game.
pub struct ScratchPlugin;

impl Plugin for ScratchPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<keshik_sound::Cue>().add_plugins((
            keshik_save::keep::<progress::Progress>,
            speech::plugin,
            card::plugin,
            game::plugin,
        ));
    }
}
