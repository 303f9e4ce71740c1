//! The choice of language and topic, and decks that are dropped on the window.

use bevy::prelude::*;
use keshik_save::Notice;
use keshik_text::tr;
use keshik_theme::{FirstFocus, Menu, OnBack, Theme, button, colours, heading, panel, row, text, tile};

use super::{CardsPage, go, grid, note, picture, round::Round, with_active_deck};
use crate::{Dealer, Library, card::table, dealer::ActiveDeck, progress::Progress};

/// A deck with more topics than fit offers its first, and the mix.
const MOST_TOPICS: usize = 11;
const MOST_NOTICES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(CardsPage::Lobby), with_active_deck.pipe(open))
        .add_systems(OnEnter(CardsPage::Closed), |mut first: ResMut<keshik_theme::FirstScript>| {
            first.0 = None
        })
        .add_systems(Update, take_dropped.run_if(not(in_state(CardsPage::Closed))));
}

fn choose(world: &mut World, code: Option<&str>) {
    world.resource_scope(|world, mut dealer: Mut<Dealer>| {
        match code.map(|code| (code, dealer.choose(world.resource(), code))) {
            Some((code, Ok(()))) => world.resource_mut::<Progress>().language = code.to_owned(),
            Some((_, Err(fault))) => _ = world.write_message(Notice(fault.to_string())),
            None => dealer.choose_own(),
        }
    });
    go(CardsPage::Lobby)(world);
}

fn open(
    In(active): In<Option<ActiveDeck>>,
    library: Res<Library>,
    dealer: Res<Dealer>,
    progress: Res<Progress>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Some(active) = active else { return };
    let unshowable = theme.unshowable(active.deck.cards.iter().map(|card| card.word.as_str()));
    commands.insert_resource(keshik_theme::FirstScript(active.voice.split('-').next().map(str::to_owned)));
    let unshowable = unshowable.map(|(word, letter)| {
        let code = format!("{:04X}", u32::from(letter));
        tr!("cards-font-lacks", code = code, word = word.to_string())
    });
    for warning in active.deck.warnings().iter().take(MOST_NOTICES).map(ToString::to_string).chain(unshowable)
    {
        commands.write_message(Notice(warning));
    }

    let root = commands
        .spawn((
            DespawnOnExit(CardsPage::Lobby),
            Menu::default(),
            OnBack::new(go(CardsPage::Closed)),
            table(),
        ))
        .id();
    commands.spawn((panel(), ChildOf(root))).with_children(|page| {
        page.spawn(heading(tr!("cards-title"), 44.0, colours::LACQUER));
        page.spawn(grid(1040.0)).with_children(|decks| {
            let built_in =
                library.shelves.iter().map(|(language, _)| (language.code.clone(), &language.name, true));
            for (key, name, built_in) in
                built_in.chain(dealer.own.iter().map(|own| (own.key.clone(), &own.name, false)))
            {
                let chosen = key == active.key;
                let name = text(
                    name.chars().take(14).collect::<String>(),
                    15.0,
                    if chosen { colours::LACQUER } else { colours::INK },
                );

                let mut deck = decks.spawn((
                    tile(Vec2::new(108.0, 38.0), move |world| choose(world, built_in.then_some(&key))),
                    children![name],
                ));
                deck.insert_if(Outline::new(px(3), px(0), colours::GOLD), || chosen);
            }
        });

        let (known, cards) = (progress.of(&active.key), &active.deck.cards);
        let mix = ("", cards.iter().find(|card| card.emoji == "🎲").unwrap_or(&cards[0]));
        let topics = active.deck.topics().into_iter().take(MOST_TOPICS).map(|card| (&*card.category, card));
        page.spawn(Node { margin: UiRect::vertical(px(8)), ..grid(1040.0) }).with_children(|grid| {
            for (topic, emblem) in [mix].into_iter().chain(topics) {
                let within: Vec<_> =
                    cards.iter().filter(|card| topic.is_empty() || card.category == topic).collect();
                let learnt = within.iter().filter(|card| known.is_learnt(card.emoji)).count();
                let standing = match known.best.get(topic).copied() {
                    Some(best) => {
                        tr!("cards-topic-learnt-best", learnt = learnt, total = within.len(), best = best)
                    }
                    None => tr!("cards-topic-learnt", learnt = learnt, total = within.len()),
                };
                let name = if topic.is_empty() { tr!("cards-mix") } else { topic.to_owned() };
                let chosen = topic.to_owned();
                let play = move |world: &mut World| {
                    world.insert_resource(Round::on(&chosen));
                    go(CardsPage::Round)(world);
                };
                let labels = children![
                    picture(emblem, 62.0, &mut images),
                    heading(
                        name.chars().take(18).collect::<String>(),
                        if name.len() > 12 { 16.0 } else { 22.0 },
                        colours::INK
                    ),
                    text(standing, 14.0, colours::FADED),
                ];
                grid.spawn((tile(Vec2::new(165.0, 136.0), play), labels))
                    .insert_if(FirstFocus, || topic.is_empty());
            }
        });
        page.spawn((
            row(12.0),
            children![
                button(tr!("cards-show-learnt"), go(CardsPage::Learnt)),
                button(tr!("back"), go(CardsPage::Closed))
            ],
        ));
        if cfg!(not(target_family = "wasm")) {
            page.spawn(note(tr!("cards-own-deck")));
        }
    });
}

fn take_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    library: Res<Library>,
    progress: Res<Progress>,
    mut dealer: ResMut<Dealer>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let voice =
            dealer.active(&library, &progress.language).map(|active| active.voice).unwrap_or_default();
        match dealer.open(path_buf, &voice) {
            Ok(_) => commands.queue(go(CardsPage::Lobby)),
            Err(fault) => _ = commands.write_message(Notice(fault.to_string())),
        }
    }
}
