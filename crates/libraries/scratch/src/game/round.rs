//! A round: up to twenty cards on three lives, and then the words that were missed.

use bevy::prelude::*;
use keshik_text::tr;
use keshik_theme::{FirstFocus, Menu, OnBack, PointerOnly, button, colours, heading, panel, row};

use super::{CardsPage, flashcard, go, note, with_active_deck};
use crate::{AskCard, Card, CardResult, ShownCard, card::table, dealer::ActiveDeck, progress::Progress};

const LIVES: usize = 3;
const CARDS: u32 = 20;
const PRIZE: u32 = 10;

#[derive(Resource, Debug, Default)]
pub(super) struct Round {
    topic: String,
    played: u32,
    score: u32,
    missed: Vec<Card>,
    lost: usize,
}

impl Round {
    pub(super) fn on(topic: &str) -> Self {
        Self { topic: topic.to_owned(), ..default() }
    }

    fn count(&mut self, result: CardResult) {
        (self.played, self.score) = (self.played + 1, self.score + result.prize);
        self.lost += usize::from(!result.right);
        let fresh = result
            .card
            .filter(|card| !result.right && self.missed.iter().all(|missed| missed.emoji != card.emoji));
        self.missed.extend(fresh);
    }

    fn standing(lost: usize, score: u32) -> String {
        tr!("cards-lives-and-score", lives = LIVES.saturating_sub(lost), score = score)
    }

    fn ask(&self) -> AskCard {
        let title = tr!("cards-number", number = self.played + 1, total = CARDS);
        AskCard {
            note: Self::standing(self.lost, self.score),
            topic: self.topic.clone(),
            ..AskCard::new(title, PRIZE)
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Round>()
        .add_systems(OnEnter(CardsPage::Round), begin)
        .add_systems(PostUpdate, count)
        .add_systems(Update, restate.run_if(in_state(CardsPage::Round)))
        .add_systems(OnExit(CardsPage::Round), put_away)
        .add_systems(OnEnter(CardsPage::Review), with_active_deck.pipe(review));
}

fn begin(mut round: ResMut<Round>, mut commands: Commands) {
    *round = Round::on(&round.topic);
    commands.write_message(round.ask());
    let corner = Node { position_type: PositionType::Absolute, right: px(6), top: px(6), ..row(30.0) };
    // A thumb that is scratching can stray onto Back, so that only offers to end the round.
    let end = (keshik_theme::chip(tr!("cards-end-round"), go(CardsPage::Review)), PointerOnly);
    let end = commands.spawn((Node::default(), Visibility::Hidden, Pickable::IGNORE, children![end])).id();
    let offer = move |world: &mut World| {
        world.get_mut::<Visibility>(end).into_iter().for_each(|mut shown| shown.toggle_inherited_hidden())
    };
    let back = (keshik_theme::chip(tr!("back"), offer), PointerOnly);
    commands
        .spawn((DespawnOnExit(CardsPage::Round), corner, GlobalZIndex(6), Pickable::IGNORE))
        .add_child(end)
        .with_child(back);
    // The table stays between one card and the next.
    commands
        .spawn((DespawnOnExit(CardsPage::Round), table(), OnBack::new(go(CardsPage::Review))))
        .insert(GlobalZIndex(4));
}

/// The lives and the score change at the answer, and not only with the next card.
fn restate(mut card: Single<&mut ShownCard, Changed<ShownCard>>, round: Res<Round>) {
    if let Some(result) = card.result() {
        card.asked.note =
            Round::standing(round.lost + usize::from(!result.right), round.score + result.prize);
    }
}

fn count(
    mut results: MessageReader<CardResult>,
    page: Res<State<CardsPage>>,
    mut round: ResMut<Round>,
    mut commands: Commands,
) {
    for result in results.read().filter(|_| *page.get() == CardsPage::Round) {
        round.count(result.clone());
        if round.lost >= LIVES || round.played == CARDS || result.card.is_none() {
            commands.queue(go(CardsPage::Review));
        } else {
            commands.write_message(round.ask());
        }
    }
}

/// A card that was answered still counts when the round is left early.
fn put_away(cards: Query<(Entity, &ShownCard)>, mut round: ResMut<Round>, mut commands: Commands) {
    for (entity, card) in &cards {
        card.result().into_iter().for_each(|result| round.count(result));
        commands.entity(entity).despawn();
    }
}

fn review(
    In(active): In<Option<ActiveDeck>>,
    round: Res<Round>,
    mut progress: ResMut<Progress>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Some(active) = active else { return };
    let best = progress.of(&active.key).best.get(&round.topic).copied().unwrap_or(0);
    if round.score > best {
        progress.decks.entry(active.key.clone()).or_default().best.insert(round.topic.clone(), round.score);
    }
    let named = round.played as usize - round.lost;
    let standing = if round.score > best {
        tr!("cards-named-new-best", named = named, played = round.played)
    } else {
        tr!("cards-named", named = named, played = round.played, best = best)
    };
    let root = commands
        .spawn((DespawnOnExit(CardsPage::Review), Menu::sudden(), OnBack::new(go(CardsPage::Lobby)), table()))
        .id();
    commands.spawn((panel(), ChildOf(root))).with_children(|page| {
        page.spawn(heading(tr!("cards-score", score = round.score), 60.0, colours::INK));
        page.spawn(heading(standing, 25.0, colours::LACQUER));
        page.spawn(note(if round.missed.is_empty() {
            tr!("cards-missed-nothing")
        } else {
            tr!("cards-missed-some")
        }));
        page.spawn(row(12.0)).with_children(|missed| {
            for card in &round.missed {
                missed.spawn(flashcard(card, &active, Vec2::splat(210.0), colours::INK, &mut images));
            }
        });
        page.spawn((
            row(12.0),
            children![
                (FirstFocus, button(tr!("cards-play-again"), go(CardsPage::Round))),
                button(tr!("cards-another-topic"), go(CardsPage::Lobby))
            ],
        ));
    });
}
