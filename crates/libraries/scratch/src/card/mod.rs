//! One card, from the asking to the result.

mod colours;
mod face;
mod flakes;
mod layout;
mod rubbing;

use bevy::prelude::*;
pub use colours::CardColours;
use keshik_save::Notice;
use keshik_sound::Cue;
use keshik_text::tr;
pub(crate) use layout::{GREEN, table};

use crate::{Card, Cover, Dealer, Library, dealer::Question, progress::Progress, speech::Say};

/// Puts a card before the player, in place of any other card. Spawn it, or write it as a message. It fills the
/// window, unless it is spawned as the child of a UI node.
#[derive(Message, Component, Clone, Debug, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct AskCard {
    /// The words above it.
    pub title: String,
    /// A lesser line under the title.
    pub note: String,
    /// What a card with all its foil would be worth.
    pub prize: u32,
    /// What the prize is counted in.
    pub unit: String,
    /// Whether the picture must be named. If not, one scratch wins what is left.
    pub quiz: bool,
    /// The category to draw from. An empty one is the whole deck.
    pub topic: String,
    /// The emoji to draw from, if the deck has any of them. An empty list is all.
    pub among: Vec<String>,
    /// What is won with at least so much of the prize left. Each is listed, and fades once it is out of reach.
    pub stakes: Vec<(u32, String)>,
    /// The colours of its words and buttons.
    pub colours: CardColours,
    /// The UI node that it is fitted into.
    pub within: Option<Entity>,
}

impl AskCard {
    /// A word question for up to this many points.
    pub fn new(title: impl Into<String>, prize: u32) -> Self {
        Self {
            title: title.into(),
            note: String::new(),
            prize,
            unit: tr!("cards-unit-points"),
            quiz: true,
            topic: String::new(),
            among: Vec::new(),
            stakes: Vec::new(),
            colours: default(),
            within: None,
        }
    }

    /// The same, in these colours.
    #[must_use]
    pub fn coloured(self, colours: CardColours) -> Self {
        Self { colours, ..self }
    }
}

/// How a card ended. It is written once for each card, when the player has seen the answer and moved on.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct CardResult {
    /// The card, unless the deck could not be read.
    pub card: Option<Card>,
    /// Whether the word was right.
    pub right: bool,
    /// `floor(prize * share still covered)`, or 0 for a wrong word.
    pub prize: u32,
}

/// The card that is up. Despawn its entity to take it away with no result.
#[derive(Component, Debug)]
pub struct ShownCard {
    pub(crate) asked: AskCard,
    question: Question,
    deck: String,
    voice: String,
    cover: Cover,
    /// The parts of the cover that the GPU has yet to see.
    touched: Vec<URect>,
    /// The index of the word that was picked.
    answer: Option<usize>,
}

impl ShownCard {
    /// Scratches it, in the [`Cover`]'s units, as a player's stroke does.
    pub fn scratch(&mut self, from: Vec2, to: Vec2) {
        if self.answer.is_none() {
            self.touched.extend(Some(self.cover.scratch(from, to)).filter(|touched| !touched.is_empty()));
        }
    }

    /// The card under the foil.
    pub fn card(&self) -> &Card {
        &self.question.card
    }

    /// Takes the card that is up off the screen, as it is.
    pub fn set_aside(world: &mut World) -> Option<Self> {
        let entity = world.query_filtered::<Entity, With<Self>>().single(world).ok()?;
        let card = world.entity_mut(entity).take();
        world.despawn(entity);
        card
    }

    /// Puts it up again.
    pub fn put_back(self, world: &mut World) {
        let touched = vec![URect::new(0, 0, Cover::SIDE, Cover::SIDE)];
        layout::spawn(&mut world.commands(), Self { touched, ..self });
        world.flush();
    }

    fn can_answer(&self) -> bool {
        self.answer.is_none() && self.cover.share() < 1.0
    }

    fn is_right(&self, word: usize) -> bool {
        !self.asked.quiz || self.question.words.get(word) == Some(&self.question.card.word)
    }

    /// The result, once there is one.
    pub fn result(&self) -> Option<CardResult> {
        let right = self.is_right(self.answer?);
        Some(CardResult {
            card: Some(self.card().clone()),
            right,
            prize: self.cover.prize(self.asked.prize) * u32::from(right),
        })
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<AskCard>()
        .add_message::<CardResult>()
        .add_systems(PreUpdate, (take_spawned, deal).chain())
        .add_plugins((face::plugin, flakes::plugin, layout::plugin, rubbing::plugin));
}

fn take_spawned(
    spawned: Query<(Entity, &AskCard, Option<&ChildOf>)>,
    mut asks: MessageWriter<AskCard>,
    mut commands: Commands,
) {
    for (entity, asked, parent) in &spawned {
        asks.write(AskCard { within: parent.map(ChildOf::parent).or(asked.within), ..asked.clone() });
        commands.entity(entity).despawn();
    }
}

fn deal(
    mut asks: MessageReader<AskCard>,
    shown: Query<Entity, With<ShownCard>>,
    library: Res<Library>,
    progress: Res<Progress>,
    mut dealer: ResMut<Dealer>,
    mut commands: Commands,
) {
    let Some(asked) = asks.read().last().cloned() else { return };
    shown.iter().for_each(|card| commands.entity(card).despawn());
    match dealer.active(&library, &progress.language) {
        Ok(active) => {
            let question =
                dealer.deal(&active.deck, (&asked.topic, &asked.among), progress.of(&active.key), &library);
            let (cover, touched) = (Cover::default(), Vec::new());
            layout::spawn(
                &mut commands,
                ShownCard {
                    asked,
                    question,
                    deck: active.key,
                    voice: active.voice,
                    cover,
                    touched,
                    answer: None,
                },
            );
        }
        Err(fault) => {
            commands.write_message(Notice(fault.to_string()));
            commands.write_message(CardResult { card: None, right: false, prize: 0 });
        }
    }
}

fn answer(world: &mut World, word: usize) {
    let Ok(mut card) = world.query::<&mut ShownCard>().single_mut(world) else { return };
    if !card.can_answer() || word >= card.question.words.len() {
        return;
    }
    card.answer = Some(word);
    let (right, emoji, deck) =
        (card.is_right(word), card.card().emoji, card.asked.quiz.then(|| card.deck.clone()));
    let say = Say { words: card.card().word.clone(), voice: card.voice.clone() };
    if let Some(deck) = deck {
        world.resource_mut::<Progress>().decks.entry(deck).or_default().note(emoji, right);
        world.write_message(say);
    }
    world.write_message(Cue::new(if right { "right" } else { "wrong" }));
}

fn move_on(world: &mut World) {
    let Ok((entity, card)) = world.query::<(Entity, &ShownCard)>().single(world) else { return };
    if let Some(result) = card.result() {
        world.despawn(entity);
        world.write_message(result);
    }
}
