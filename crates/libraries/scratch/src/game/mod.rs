//! The word game: choose a deck, play a round, and look over what was missed and what is learnt.

mod learnt;
mod lobby;
mod round;

use bevy::prelude::*;
use keshik_save::Notice;
use keshik_theme::{colours, text, tile};

use crate::{Card, Dealer, Library, dealer::ActiveDeck, progress::Progress, speech::Say};

/// The page of the word game that is up. Set [`Lobby`](Self::Lobby) to open the game; leaving it sets
/// [`Closed`](Self::Closed).
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CardsPage {
    /// The game is not on screen.
    #[default]
    Closed,
    /// The choice of deck and topic.
    Lobby,
    /// Card after card, for three lives.
    Round,
    /// The score, and the words that were missed.
    Review,
    /// Every word that has been met.
    Learnt,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<CardsPage>().add_plugins((lobby::plugin, round::plugin, learnt::plugin));
}

/// A button's action that opens a page, or builds it again.
fn go(page: CardsPage) -> impl Fn(&mut World) + Clone {
    move |world| world.resource_mut::<NextState<CardsPage>>().set(page)
}

/// Gives a page the deck in play. If that cannot be read, it says so and closes the game.
fn with_active_deck(
    library: Res<Library>,
    progress: Res<Progress>,
    mut dealer: ResMut<Dealer>,
    mut commands: Commands,
) -> Option<ActiveDeck> {
    let active = dealer.active(&library, &progress.language);
    active
        .inspect_err(|fault| {
            commands.write_message(Notice(fault.to_string()));
            commands.queue(go(CardsPage::Closed));
        })
        .ok()
}

fn picture(card: &Card, side: f32, images: &mut Assets<Image>) -> impl Bundle + use<> {
    let image = images.add(card.picture.image(side as u32 * 2));
    (
        Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() },
        ImageNode::new(image),
        Pickable::IGNORE,
    )
}

/// A picture over its word, which is spoken when it is pressed.
fn flashcard(
    card: &Card,
    active: &ActiveDeck,
    size: Vec2,
    colour: Color,
    images: &mut Assets<Image>,
) -> impl Bundle + use<> {
    let say = Say { words: card.word.clone(), voice: active.voice.clone() };
    let longest = card.word.split(' ').map(|word| word.chars().count()).max().unwrap_or(1);
    let letters =
        (size.x * 1.55 / longest.max(card.word.chars().count() * 2 / 3) as f32).clamp(9.0, size.x / 8.0);
    (
        tile(size, move |world| _ = world.write_message(say.clone())),
        children![picture(card, size.y * 0.52, images), text(card.word.clone(), letters, colour)],
    )
}

/// Rows of things, this wide.
fn grid(width: f32) -> Node {
    Node {
        width: px(width),
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(8),
        align_items: AlignItems::Stretch,
        ..keshik_theme::row(8.0)
    }
}

fn note(words: impl Into<String>) -> impl Bundle {
    text(words.into(), 17.0, colours::FADED)
}
