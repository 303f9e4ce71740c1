//! Every word that the player has met: those to practise first, and then those learnt.

use bevy::prelude::*;
use keshik_text::tr;
use keshik_theme::{FirstFocus, Menu, OnBack, button, colours, heading, panel, row};

use super::{CardsPage, flashcard, go, grid, note, with_active_deck};
use crate::{
    card::{GREEN, table},
    dealer::ActiveDeck,
    progress::Progress,
};

const A_PAGE: usize = 24;

/// Counts up without end, and wraps round the pages that there are.
#[derive(Resource, Default)]
struct Leaf(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Leaf>()
        .add_systems(OnEnter(CardsPage::Lobby), |mut leaf: ResMut<Leaf>| leaf.0 = 0)
        .add_systems(OnEnter(CardsPage::Learnt), with_active_deck.pipe(open));
}

fn open(
    In(active): In<Option<ActiveDeck>>,
    progress: Res<Progress>,
    leaf: Res<Leaf>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Some(active) = active else { return };
    let known = progress.of(&active.key);
    let mut met: Vec<_> = active
        .deck
        .cards
        .iter()
        .filter(|card| known.is_due(card.emoji) || known.is_learnt(card.emoji))
        .collect();
    met.sort_by_key(|card| std::cmp::Reverse(known.weight(card.emoji)));
    let due = met.iter().filter(|card| known.is_due(card.emoji)).count();
    let pages = met.len().div_ceil(A_PAGE).max(1);

    let root = commands
        .spawn((
            DespawnOnExit(CardsPage::Learnt),
            Menu::default(),
            OnBack::new(go(CardsPage::Lobby)),
            table(),
        ))
        .id();
    commands.spawn((panel(), ChildOf(root))).with_children(|page| {
        page.spawn(heading(
            tr!("cards-learnt", learnt = met.len() - due, total = active.deck.cards.len()),
            40.0,
            colours::LACQUER,
        ));
        page.spawn(note(match met.len() {
            0 => tr!("cards-none-met"),
            _ => tr!("cards-to-practise", count = due),
        }));
        page.spawn(grid(1080.0)).with_children(|grid| {
            for card in met.iter().skip(leaf.0 % pages * A_PAGE).take(A_PAGE) {
                let colour = if known.is_due(card.emoji) { colours::LACQUER } else { GREEN };
                grid.spawn(flashcard(card, &active, Vec2::new(127.0, 122.0), colour, &mut images));
            }
        });
        page.spawn(row(12.0)).with_children(|buttons| {
            if pages > 1 {
                let turn = |world: &mut World| {
                    world.resource_mut::<Leaf>().0 += 1;
                    go(CardsPage::Learnt)(world);
                };
                buttons.spawn((
                    FirstFocus,
                    button(tr!("cards-page", page = leaf.0 % pages + 1, pages = pages), turn),
                ));
            }
            buttons.spawn((FirstFocus, button(tr!("back"), go(CardsPage::Lobby))));
        });
    });
}
