//! The shipped decks, and the word game as it is played.

use bevy::{input::ButtonState, prelude::*};
use keshik_scratch::{CardsPage, Library, ShownCard};
use keshik_screens::Screen;
use keshik_theme::Theme;

use super::player::Player;

#[test]
fn every_language_has_600_cards_in_its_topics_and_a_glyph_for_every_letter() {
    let content = crate::content();
    let (library, theme) = (Library::load(&content).unwrap(), Theme::load(&content).unwrap());
    assert!(library.codes().count() >= 8 && library.codes().next() == Some("en"));
    assert_eq!(theme.lacks("a馬龘"), Some('龘'));
    for deck in library.codes().map(|code| library.deck(code).unwrap()) {
        assert!(deck.cards().len() >= 600 && deck.warnings().is_empty());
        assert_eq!(deck.cards().iter().find_map(|card| theme.lacks(&card.word)), None);
        for topic in ["fruit", "animals", "plants", "activities", "food", "objects", "travel and places"] {
            assert!(deck.cards().iter().filter(|card| card.category == topic).count() >= 15, "{topic}");
        }
    }
}

/// The word under the foil, and the key that picks it or a wrong one.
fn answer(player: &mut Player, rightly: bool) -> (String, KeyCode) {
    let world = player.app.world_mut();
    let word = world.query::<&ShownCard>().single(world).unwrap().card().word.clone();
    let digit = player.beside(&word).parse::<usize>().unwrap() - usize::from(rightly);
    (word, [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4][digit % 4])
}

#[test]
fn a_round_by_keyboard_ends_with_the_missed_words_and_is_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Some(home.path()), 30);
    player.press("Scratch cards");
    player.tap(KeyCode::Enter);
    let mut missed = Vec::new();
    for rightly in [true, false, true, false, false] {
        let (word, key) = answer(&mut player, rightly);
        player.tap(key);
        assert!(player.words().contains("Scratch first"));
        player.key(KeyCode::ArrowRight, ButtonState::Pressed);
        player.wait(0.3);
        player.key(KeyCode::ArrowRight, ButtonState::Released);
        player.tap(key);
        assert!(player.words().contains(if rightly { "+9" } else { "Missed" }));
        missed.extend((!rightly).then_some(word));
        player.tap(KeyCode::Enter);
    }
    let review = player.words();
    assert!(review.contains("18 points") && missed.iter().all(|word| review.contains(word)), "{review}");
    player.tap(KeyCode::Escape);
    player.tap(KeyCode::Escape);
    assert_eq!(player.screen(), Screen::Title);

    drop(player);
    let mut player = Player::new(Some(home.path()), 30);
    player.press("Scratch cards");
    assert!(player.words().contains("best 18"));
    player.press("What you have learnt");
    assert!(missed.iter().all(|word| player.words().contains(word)));
    player.press("Back");
    player.press("Deutsch");
    assert!(!player.words().contains("best 18"));
}

#[test]
fn a_dropped_file_becomes_the_deck_and_a_bad_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(None, 30);
    player.press("Scratch cards");
    for (text, expected) in
        [("emoji,word\n🐎,mor'\n🐪,temee\n🐑,khoni\n🐐,yamaa", "0 of 4"), ("emoji,word", "at least four")]
    {
        let path_buf = folder.path().join("herd.csv");
        std::fs::write(&path_buf, text).unwrap();
        player
            .app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: player.window, path_buf });
        player.frames(3);
        assert!(
            [expected, "0 of 4", "herd"].iter().all(|words| player.words().contains(words)),
            "{}",
            player.words()
        );
    }
    assert_eq!(*player.get::<State<CardsPage>>().get(), CardsPage::Lobby);
}
