//! A freed camp: its story, the trader's scratch card, and the shop.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_core::{Choice, Health, Hero, Mode, PlayerInput, RunConfig};
use keshik_scratch::{AskCard, CardResult, ShownCard};
use keshik_stage::PoseCache;
use keshik_story::{Quest, StoryRules, Trader};
use keshik_theme::{Menu, OnBack, button, colours, column, each, heading, panel, row, text, tile, wrapped};
use keshik_warband::Warband;

use crate::{
    Screen, dimmed,
    flow::{choose, go},
    settings::Settings,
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
    (quest, story_rules, config, warband): (Res<Quest>, Res<StoryRules>, Res<RunConfig>, Res<Warband>),
    (settings, cache): (Res<Settings>, Res<PoseCache>),
    trader: Trader,
    mut commands: Commands,
) {
    let chapter = story_rules.chapter(quest.freed().saturating_sub(1));
    let mut card = AskCard::new("The trader's card", trader.prize());
    (card.unit, card.quiz) = ("silver".into(), settings.quiz);
    card.note = if settings.quiz {
        "Name the picture. The foil that is left is yours."
    } else {
        "Scratch it. The foil that is left is yours."
    }
    .into();
    let enter_tent = move |world: &mut World| {
        let tidings: Vec<_> = world.query_filtered::<Entity, With<Tidings>>().iter(world).collect();
        tidings.into_iter().for_each(|page| _ = world.despawn(page));
        world.write_message(card.clone());
    };
    let story = config.mode != Mode::Endless;
    let companion = chapter.companion.as_ref().filter(|_| quest.freed() as usize <= story_rules.chapters.len());
    let riders = format!(
        "{} now ride with you{}.",
        warband.count(),
        companion.map_or(String::new(), |name| format!(", and {name} leads them"))
    );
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
                heading(format!("{} is free", chapter.name), 42.0, colours::LACQUER),
                wrapped(
                    620.0,
                    text(if story { chapter.lines.clone() } else { String::new() }, 21.0, colours::INK)
                ),
                text(riders, 18.0, colours::SKY.darker(0.08)),
                button("To the trader's tent", enter_tent),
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

fn claim(mut results: MessageReader<CardResult>, mut input: ResMut<PlayerInput>) {
    if let Some(result) = results.read().last() {
        input.choice = Some(Choice::Claim(result.prize.min(u16::MAX.into()) as u16));
    }
}

fn open_shop(
    health: Single<&Health, With<Hero>>,
    trader: Trader,
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    let stalls = commands.spawn(Node { align_items: AlignItems::Stretch, ..row(12.0) }).id();
    for (index, stall) in (0..).zip(trader.stalls()) {
        let affordable = stall.price.is_some_and(|price| price <= trader.purse());
        let price = stall.price.map_or("Sold".into(), |price| format!("{price} silver"));
        commands
            .spawn((
                tile(Vec2::new(220.0, 250.0), choose(Choice::Take(index))),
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
    let means =
        format!("{} silver  ·  health {:.0} of {:.0}", trader.purse(), health.left.ceil(), health.full);
    let panel = commands
        .spawn((
            panel(),
            children![heading("The trader", 40.0, colours::LACQUER), heading(means, 22.0, colours::INK)],
        ))
        .add_child(stalls)
        .with_child(text(
            "Spend freely: the town gets all the silver that you won, spent or not.",
            16.0,
            colours::FADED,
        ))
        .with_child(button("Ride on", choose(Choice::Skip)))
        .id();
    commands
        .spawn((DespawnOnExit(Screen::Shop), Menu::sudden(), OnBack::new(go(Screen::Pause)), dimmed()))
        .add_child(panel);
}
