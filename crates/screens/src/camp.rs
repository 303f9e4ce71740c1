//! A freed camp: its story, the trader's scratch card, and the shop.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_core::{Choice, Chooser, Health, Party, PerPlayer, RunConfig};
use keshik_scratch::{AskCard, CardResult, ShownCard};
use keshik_stage::PoseCache;
use keshik_story::{Quest, StoryRules, Trader};
use keshik_text::tr;
use keshik_theme::{Menu, OnBack, button, colours, column, each, heading, panel, row, text, tile, wrapped};
use keshik_warband::Warband;

use crate::{
    Screen,
    screen::{choose, go},
    settings::Settings,
    widgets::{dimmed, player_tag},
};

#[derive(Component)]
struct Tidings;

pub(crate) fn plugin(app: &mut App) {
    let take_card = |cards: Query<Entity, With<ShownCard>>, mut commands: Commands| {
        cards.iter().for_each(|card| commands.entity(card).despawn())
    };
    app.add_systems(OnEnter(Screen::Camp), tell)
        .add_systems(OnExit(Screen::Camp), take_card)
        .add_systems(OnEnter(Screen::Shop), open_shop)
        .add_systems(Update, claim.run_if(in_state(Screen::Camp)));
}

fn tell(
    (quest, story_rules, config): (Res<Quest>, Res<StoryRules>, Res<RunConfig>),
    warbands: Query<&PerPlayer<Warband>>,
    (settings, cache): (Res<Settings>, Res<PoseCache>),
    trader: Trader,
    mut commands: Commands,
) {
    let chapter = story_rules.chapter(quest.freed().saturating_sub(1));
    let mut card = AskCard::new(tr!("camp-card"), trader.prize());
    (card.unit, card.quiz) = (tr!("silver-unit"), settings.quiz);
    card.note = if settings.quiz { tr!("camp-card.quiz") } else { tr!("camp-card.plain") };
    let enter_tent = move |world: &mut World| {
        let tidings: Vec<_> = world.query_filtered::<Entity, With<Tidings>>().iter(world).collect();
        tidings.into_iter().for_each(|page| _ = world.despawn(page));
        world.write_message(card.clone());
    };
    let story = !config.mode.rules().loops;
    let companion =
        chapter.companion.as_ref().filter(|_| quest.freed() as usize <= story_rules.chapters.len());
    let troops = tr!("camp-troops", count = warbands.iter().map(|warband| warband.count()).sum::<usize>());
    let riders = companion
        .map_or(troops.clone(), |name| format!("{troops} {}", tr!("camp-companion", name = &**name)));
    let scene = ["camp/hut", "camp/ger", "camp/banner", "camp/trader", "camp/cart"]
        .into_iter()
        .zip([80.0, 130.0, 140.0, 140.0, 90.0])
        .map(|(name, side)| {
            let (node, image) = cache.icon(name, side);
            (Node { margin: UiRect::ZERO, ..node }, image)
        });
    commands.spawn((DespawnOnExit(Screen::Camp), OnBack::new(step_back)));
    commands.spawn((
        (DespawnOnExit(Screen::Camp), Tidings, Menu::sudden(), dimmed()),
        children![(
            panel(),
            children![
                (Node { align_items: AlignItems::End, ..row(10.0) }, each(scene.collect::<Vec<_>>())),
                heading(tr!("camp-free", place = &*chapter.name), 42.0, colours::LACQUER),
                wrapped(
                    620.0,
                    text(if story { chapter.lines.clone() } else { String::new() }, 21.0, colours::INK)
                ),
                text(riders, 18.0, colours::SKY.darker(0.08)),
                button(tr!("camp-to-the-trader"), enter_tent),
            ],
        )],
    ));
}

/// Pauses. A pause deals the card afresh, so one that has been answered is settled instead.
fn step_back(world: &mut World) {
    match world.query::<&ShownCard>().iter(world).find_map(ShownCard::result) {
        Some(result) => _ = world.write_message(result),
        None => go(Screen::Pause)(world),
    }
}

fn claim(mut results: MessageReader<CardResult>, mut commands: Commands) {
    if let Some(result) = results.read().last() {
        commands.queue(choose(Choice::Claim(result.prize.min(u16::MAX.into()) as u16)));
    }
}

fn open_shop(
    healths: Query<&Health>,
    (party, chooser): (Res<Party>, Res<Chooser>),
    trader: Trader,
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    let Some(health) = party.entity(chooser.0).and_then(|player| healths.get(player).ok()) else { return };
    let last = party.last().is_some_and(|last| last.player == chooser.0);
    let stalls = commands.spawn(Node { align_items: AlignItems::Stretch, ..row(12.0) }).id();
    for (index, stall) in (0..).zip(trader.stalls()) {
        let affordable = stall.price.is_some_and(|price| price <= trader.purse());
        let price = stall.price.map_or(tr!("shop-sold"), |price| tr!("silver", amount = price));
        commands
            .spawn((
                tile(Vec2::new(202.0, 230.0), choose(Choice::Take(index))),
                ChildOf(stalls),
                children![
                    (cache.icon(stall.icon, 76.0), Pickable::IGNORE),
                    heading(stall.name.to_owned(), 22.0, colours::INK),
                    (
                        Node { flex_grow: 1.0, ..column(0.0) },
                        Pickable::IGNORE,
                        children![text(stall.gives.join("\n"), 17.0, colours::INK)]
                    ),
                    heading(price, 23.0, if affordable { colours::LACQUER } else { colours::FADED }),
                ],
            ))
            .insert_if(InteractionDisabled, || !affordable);
    }
    let means = tr!(
        "shop-means",
        silver = trader.purse(),
        health = health.left.ceil().max(0.0),
        full = health.full.round()
    );
    let panel = commands
        .spawn((
            panel(),
            children![
                (
                    row(14.0),
                    children![player_tag(chooser.0, &party), heading(tr!("shop"), 40.0, colours::LACQUER)]
                ),
                heading(means, 22.0, colours::INK)
            ],
        ))
        .add_child(stalls)
        .with_child(text(tr!("shop-advice"), 16.0, colours::FADED))
        .with_child(button(if last { tr!("ride-on") } else { tr!("shop-next") }, choose(Choice::Skip)))
        .id();
    commands
        .spawn((
            DespawnOnExit(Screen::Shop),
            Menu::sudden().of(chooser.0),
            OnBack::new(go(Screen::Pause)),
            dimmed(),
        ))
        .add_child(panel);
}
