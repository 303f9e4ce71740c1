//! Scratch a card, name its picture, and be dealt another. F2 opens the whole word game.

use bevy::prelude::*;
use keshik_scratch::{AskCard, CardResult, CardsPage, ScratchPlugin, ShownCard};

fn main() -> AppExit {
    let table_is_clear = in_state(CardsPage::Closed)
        .and_then(not(any_with_component::<ShownCard>.or_else(any_with_component::<AskCard>)));
    App::new()
        .add_plugins((DefaultPlugins, ScratchPlugin))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Camera2d))
        .add_systems(Update, (deal.run_if(table_is_clear), open_word_game))
        .run()
}

fn deal(mut results: MessageReader<CardResult>, mut won: Local<u32>, mut commands: Commands) {
    *won += results.read().map(|result| result.prize).sum::<u32>();
    commands.spawn(AskCard::new(format!("What is it? You have won {}", *won), 100));
}

fn open_word_game(
    keys: Res<ButtonInput<KeyCode>>,
    cards: Query<Entity, With<ShownCard>>,
    mut page: ResMut<NextState<CardsPage>>,
    mut commands: Commands,
) {
    if keys.just_pressed(KeyCode::F2) {
        cards.iter().for_each(|card| commands.entity(card).despawn());
        page.set(CardsPage::Lobby);
    }
}
