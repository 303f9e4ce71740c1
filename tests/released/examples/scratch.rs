//! Ask for one scratch card and read its result, or open the whole word game.

mod shared;

use bevy::prelude::*;
use keshik_core::content::Fault;
use keshik_save::Home;
use keshik_scratch::{AskCard, CardResult, CardsPage, Dealer, Library, ScratchPlugin, ShownCard};
use keshik_sound::{Songbook, SoundPlugin};
use shared::Hints;

fn main() -> Result<AppExit, Fault> {
    let content = keshik::content();
    Ok(shared::app("Scratch cards")?
        .insert_resource(Library::load(&content)?)
        .insert_resource(Dealer::new(std::process::id().into()))
        // The default home saves nothing. `Home::of_player()` keeps what has been learnt.
        .init_resource::<Home>()
        .add_plugins(ScratchPlugin)
        // Optional: it plays the rasp and the chimes.
        .insert_resource(Songbook::load(&content)?)
        .add_plugins(SoundPlugin)
        .add_systems(Startup, |mut cards: MessageWriter<AskCard>| {
            _ = cards.write(AskCard::new("A single card", 100))
        })
        .add_systems(
            Update,
            (report, ask.run_if(in_state(CardsPage::Closed).and_then(not(any_with_component::<ShownCard>)))),
        )
        .run())
}

fn ask(
    keys: Res<ButtonInput<KeyCode>>,
    mut cards: MessageWriter<AskCard>,
    mut page: ResMut<NextState<CardsPage>>,
) {
    if keys.just_pressed(KeyCode::F1) {
        cards.write(AskCard::new("A single card", 100));
    } else if keys.just_pressed(KeyCode::F2) {
        page.set(CardsPage::Lobby);
    }
}

fn report(mut results: MessageReader<CardResult>, mut hints: Single<&mut Text, With<Hints>>) {
    for result in results.read() {
        let word = result.card.as_ref().map_or("", |card| &card.word);
        hints.0 = format!(
            "The card was \"{word}\", and won {}.\nF1: another card\nF2: the whole word game",
            result.prize
        );
    }
}
