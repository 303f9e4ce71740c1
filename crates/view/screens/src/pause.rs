//! The pause, asked for or forced.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::WindowFocused};
use keshik_career::conclude;
use keshik_combat::{Armoury, Build, Carried, Offer};
use keshik_controls::{Action, Controls};
use keshik_run::{Boosts, Outcome, Party, PerPlayer, RunConfig};
use keshik_stage::PoseCache;
use keshik_text::tr;
use keshik_theme::{Menu, OnBack, button, chip, colours, column, heading, panel, row, text, wrapped};

use crate::{
    Screen,
    picture_grid::{Entry, hint, pane, picture_grid},
    screen::{go, with_input},
    widgets::{difficulty_name, dimmed, mode_name, player_tag},
};

const BUILD: f32 = 520.0;

/// Marks the pause's page, which the question before ending a ride replaces.
#[derive(Component)]
struct Page;

pub(crate) fn plugin(app: &mut App) {
    // The map is painted to fit, so a phone that is turned needs another.
    let turned = resource_changed::<keshik_theme::Room>.and_then(in_state(Screen::Pause));
    app.add_systems(Update, (go(Screen::Pause).run_if(turned), pause).chain())
        .add_systems(OnEnter(Screen::Pause), open);
}

fn pause(
    (controls, screen, outcome): (Res<Controls>, Res<State<Screen>>, Res<Outcome>),
    mut focus: MessageReader<WindowFocused>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut next: ResMut<NextState<Screen>>,
) {
    let tapped = controls.all().tapped(Action::Pause);
    let unfocused = focus.read().last().is_some_and(|window| !window.focused);
    let unplugged = connections.read().filter(|pad| pad.disconnected()).count() > 0;
    match screen.get() {
        Screen::Ride if (tapped || unfocused || unplugged) && *outcome == Outcome::Running => {
            next.set(Screen::Pause)
        }
        Screen::Pause if tapped && !controls.all().tapped(Action::Back) => next.set(Screen::Ride),
        _ => {}
    }
}

fn end(next: Screen) -> impl Fn(&mut World) {
    move |world| {
        conclude(world);
        go(next)(world);
    }
}

fn page(back: Screen) -> impl Bundle {
    (Page, DespawnOnExit(Screen::Pause), Menu::default(), OnBack::new(go(back)), dimmed())
}

fn ask_to_end(world: &mut World) {
    let pages: Vec<_> = world.query_filtered::<Entity, With<Page>>().iter(world).collect();
    pages.into_iter().for_each(|page| _ = world.despawn(page));
    let ride_on = button(tr!("ride-on"), go(Screen::Ride));
    let question = children![
        heading(tr!("pause-end.question"), 36.0, colours::LACQUER),
        wrapped(460.0, text(tr!("pause-end.about"), 18.0, colours::INK)),
        (row(14.0), children![ride_on, button(tr!("pause-end.yes"), end(Screen::Results))]),
    ];
    world.spawn((page(Screen::Ride), children![(panel(), question)]));
}

fn open(
    players: Query<(&PerPlayer<Build>, &PerPlayer<Boosts>)>,
    (party, armoury, config, cache): (Res<Party>, Res<Armoury>, Res<RunConfig>, Res<PoseCache>),
    room: Res<keshik_theme::Room>,
    mut commands: Commands,
) {
    let body = commands.spawn(Node { align_items: AlignItems::Start, ..row(24.0) }).id();
    let mut buttons = commands.spawn((
        row(10.0),
        children![button(tr!("ride-on"), go(Screen::Ride)), button(tr!("settings"), go(Screen::Settings))],
    ));
    if party.viewers.is_some() {
        buttons.with_child(button(tr!("online"), go(Screen::Lobby)));
    } else if config.mode.rules().saved {
        buttons
            .with_child(button(tr!("pause-save"), go(Screen::Title)))
            .with_child(button(tr!("pause-end"), ask_to_end));
    } else {
        buttons.with_child(button(tr!("to-the-title"), end(Screen::Title)));
    }
    let (buttons, width) = (buttons.id(), (room.size().x - 140.0).clamp(200.0, 540.0));
    commands.spawn((crate::map::map(Vec2::new(width, width * 0.8), 20_000.0), ChildOf(body)));
    let builds =
        commands.spawn((column(6.0), ChildOf(body), children![pane(Vec2::new(BUILD, 150.0), hint())])).id();
    for member in party.iter() {
        let Ok((build, boosts)) = players.get(member.entity) else { continue };
        let entry = |offer: fn(String) -> Offer, held: Carried| {
            let text = Entry::from(offer(held.key.into()).text_at(held.level, &armoury, boosts));
            Entry { corner: if held.level == 0 { String::new() } else { held.level.to_string() }, ..text }
        };
        let all = Entry {
            icon: "icons/helmet".into(),
            name: tr!("pause-boosts"),
            about: boosts.describe(1.0).join(" · "),
            ..default()
        };
        let shelves: [Vec<_>; 3] = [
            build.weapons(&armoury).map(|held| entry(Offer::Weapon, held)).collect(),
            build.passives(&armoury).map(|held| entry(Offer::Passive, held)).chain([all]).collect(),
            build.relics(&armoury).map(|held| entry(Offer::Relic, held)).collect(),
        ];
        let (shelves, side) =
            if party.len() > 1 { (vec![shelves.concat()], 30.0) } else { (shelves.into(), 46.0) };
        let player = member.player;
        let mut head = commands.spawn((row(8.0), ChildOf(builds), children![player_tag(player, &party)]));
        if party.len() > 1 && party.viewers.is_none() {
            head.with_child(chip(tr!("pause-leave"), move |world| {
                with_input(world, player, |input| input.leave = true);
                go(Screen::Ride)(world);
            }));
        }
        for entries in shelves {
            commands.entity(builds).with_child(picture_grid(entries, (side, BUILD), &cache));
        }
    }
    let about = tr!(
        "pause-about",
        mode = if config.engagement.is_some() { tr!("mode-campaign") } else { mode_name(config.mode) },
        difficulty = if config.rank > 0 {
            tr!("rank", rank = config.rank)
        } else {
            difficulty_name(config.difficulty)
        },
        seed = config.seed.to_string()
    );
    let title = children![heading(tr!("pause"), 44.0, colours::LACQUER), text(about, 16.0, colours::FADED)];
    let panel = commands.spawn((panel(), children![(row(20.0), title)])).add_children(&[buttons, body]).id();
    commands.spawn(page(Screen::Ride)).add_child(panel);
}
