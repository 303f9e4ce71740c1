#![doc = include_str!("../README.md")]

mod card;
mod cells;
mod columns;
mod cover;
mod dealer;
mod deck;
mod game;
mod library;
mod picture;
mod progress;
mod speech;

use bevy::prelude::*;
pub use card::{AskCard, CardColours, CardResult, ShownCard};
pub use cover::Cover;
pub use dealer::Dealer;
pub use deck::{Card, Deck};
pub use game::CardsPage;
pub use library::{Library, files};
pub use speech::Silent;

/// Runs single cards and the word game. It brings its own [`Library`], [`Dealer`] and theme, unless the app has them.
pub struct ScratchPlugin;

impl Plugin for ScratchPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Library>()
            .init_resource::<Dealer>()
            .init_resource::<keshik_save::SaveDir>()
            .add_message::<keshik_sound::Cue>()
            .add_systems(First, dealer::follow_seed)
            .add_plugins((
                keshik_theme::WidgetsPlugin,
                keshik_shared::CameraShiftPlugin,
                keshik_save::keep::<progress::Progress>,
                speech::plugin,
                card::plugin,
                game::plugin,
            ));
    }
}

/// The format of what the word game saves.
pub const SAVES: keshik_save::Format = keshik_save::Format::of::<progress::Progress>();
