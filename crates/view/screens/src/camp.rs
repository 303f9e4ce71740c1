//! A freed camp: its story, and the trader's scratch card.

use bevy::prelude::*;
use keshik_run::{Choice, PerPlayer, RunConfig};
use keshik_scratch::{CardResult, ShownCard};
use keshik_stage::PoseCache;
use keshik_story::{Quest, StoryRules, Trader};
use keshik_text::tr;
use keshik_theme::{Menu, OnBack, button, colours, each, heading, panel, row, text, wrapped};
use keshik_warband::Warband;

use crate::{
    Screen,
    screen::{choose, go},
    settings::Settings,
    widgets::dimmed,
};

#[derive(Component)]
struct Tidings;

/// The card that a pause has interrupted.
#[derive(Resource, Default)]
struct Waiting(Option<ShownCard>);

pub(crate) fn plugin(app: &mut App) {
    let take_card = |cards: Query<Entity, With<ShownCard>>, mut commands: Commands| {
        cards.iter().for_each(|card| commands.entity(card).despawn())
    };
    let (fresh, forget) =
        (|waiting: Res<Waiting>| waiting.0.is_none(), |mut waiting: ResMut<Waiting>| waiting.0 = None);
    app.init_resource::<Waiting>()
        .add_systems(OnEnter(Screen::Camp), (tell.run_if(fresh), take_up).chain())
        .add_systems(OnEnter(Screen::Title), forget)
        .add_systems(OnEnter(Screen::Results), forget)
        .add_systems(OnExit(Screen::Camp), take_card)
        .add_systems(OnEnter(Screen::Chest), (crate::chest::ask.run_if(fresh), take_up).chain())
        .add_systems(OnExit(Screen::Chest), take_card)
        .add_systems(OnEnter(Screen::Shop), crate::shop::open)
        .add_systems(Update, claim.run_if(in_state(Screen::Camp).or_else(in_state(Screen::Chest))));
}

fn take_up(world: &mut World) {
    world.spawn((DespawnOnExit(**world.resource::<State<Screen>>()), OnBack::new(step_back)));
    if let Some(card) = world.resource_mut::<Waiting>().0.take() {
        card.put_back(world);
    }
}

fn tell(
    (quest, story_rules, config): (Res<Quest>, Res<StoryRules>, Res<RunConfig>),
    warbands: Query<&PerPlayer<Warband>>,
    (settings, cache, room): (Res<Settings>, Res<PoseCache>, Res<keshik_theme::Room>),
    (trader, party): (Trader, Res<keshik_run::Party>),
    mut commands: Commands,
) {
    let Some(trader) = party.asked().and_then(|(member, _)| trader.table(member.entity)) else { return };
    let chapter = story_rules.chapter(quest.objectives_won().saturating_sub(1));
    let mut card = crate::chest::card(tr!("camp-card"), trader.prize(), &settings);
    card.unit = tr!("silver-unit");
    card.note = if settings.quiz { tr!("camp-card.quiz") } else { tr!("camp-card.plain") };
    let enter_tent = move |world: &mut World| {
        let tidings: Vec<_> = world.query_filtered::<Entity, With<Tidings>>().iter(world).collect();
        tidings.into_iter().for_each(|page| _ = world.despawn(page));
        world.write_message(card.clone());
    };
    let story = !config.mode.rules().loops;
    let companion =
        chapter.companion.as_ref().filter(|_| quest.objectives_won() as usize <= story_rules.chapters.len());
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
    let picture = commands
        .spawn((Node { align_items: AlignItems::End, ..row(10.0) }, each(scene.collect::<Vec<_>>())))
        .id();
    commands.queue(move |world: &mut World| {
        if let Some(report) = crate::report::latest(world) {
            world.entity_mut(picture).despawn_children().add_child(report);
        }
    });
    let panel = commands.spawn(panel()).id();
    commands.spawn((DespawnOnExit(Screen::Camp), Tidings, Menu::sudden(), dimmed())).add_child(panel);
    commands
        .entity(panel)
        .with_child(heading(tr!("camp-free", place = &*chapter.name), 38.0, colours::LACQUER))
        .with_child(wrapped(
            720.0,
            text(if story { chapter.lines.clone() } else { String::new() }, 19.0, colours::INK),
        ))
        .with_child(text(riders, 18.0, colours::SKY.darker(0.08)))
        .with_child(button(tr!("camp-to-the-trader"), enter_tent))
        // On a phone the way on comes before what may have to be scrolled.
        .insert_child(if room.is_small() { 4 } else { 0 }, picture);
}

/// Pauses, with the card as it is. One that has been answered is settled instead.
fn step_back(world: &mut World) {
    match world.query::<&ShownCard>().iter(world).find_map(ShownCard::result) {
        Some(result) => _ = world.write_message(result),
        None => {
            world.resource_mut::<Waiting>().0 = ShownCard::set_aside(world);
            go(Screen::Pause)(world);
        }
    }
}

fn claim(mut results: MessageReader<CardResult>, mut commands: Commands) {
    if let Some(result) = results.read().last() {
        commands.queue(choose(Choice::Claim(result.prize.min(u16::MAX.into()) as u16)));
    }
}
