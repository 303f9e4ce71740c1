//! `keshik cards`: the word game in a window of its own, or its cards as a list.

use std::path::PathBuf;

use bevy::prelude::*;
use keshik_content::{Content, ContentError, Source};
use keshik_scratch::{CardsPage, Dealer, Deck, Library, ScratchPlugin};
use keshik_sound::{Music, SoundPlugin};
use keshik_theme::{Theme, ThemePlugin};

use crate::{desktop::print, failure::Failure};

#[derive(clap::Args)]
pub(crate) struct DeckArgs {
    /// Your own deck: a CSV file with the columns emoji, word and optionally category
    #[arg(long, global = true, value_name = "FILE")]
    deck: Option<PathBuf>,
    /// The language of the built-in deck, or the voice for your own
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
}

fn warn(deck: &Deck) {
    deck.warnings().iter().for_each(|warning| say!("keshik: warning: {warning}"));
}

impl DeckArgs {
    pub(crate) fn list(&self, content: &Content) -> Result<(), Failure> {
        let deck = match &self.deck {
            Some(path) => Deck::parse(&Source::open(path)?)?,
            None => Library::load(content)?.deck(self.language.as_deref().unwrap_or("en"))?,
        };
        warn(&deck);
        let words = deck.cards().iter().map(|card| card.word.as_str());
        if let Some((word, letter)) = Theme::load(content)?.unshowable(words) {
            say!(
                "keshik: warning: no font on this machine has `{letter}`, so `{word}` shows as boxes; install one for its script"
            );
        }
        deck.cards().iter().try_for_each(print)
    }

    pub(crate) fn dealer(&self, content: &Content, seed: u64) -> Result<Dealer, ContentError> {
        let mut dealer = Dealer::new(seed);
        match (&self.deck, self.language.as_deref()) {
            (Some(path), voice) => warn(dealer.open(path, voice.unwrap_or("en-US"))?),
            (None, Some(code)) => dealer.choose(&Library::load(content)?, code)?,
            (None, None) => {}
        }
        Ok(dealer)
    }
}

/// Opens the word game, and quits when it is left.
pub(crate) fn show(app: &mut App) {
    let quit = |mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success);
    app.add_plugins((ThemePlugin, ScratchPlugin, SoundPlugin))
        .insert_resource(Music::new("calm"))
        .insert_state(CardsPage::Lobby)
        .add_systems(OnEnter(CardsPage::Closed), quit);
}
