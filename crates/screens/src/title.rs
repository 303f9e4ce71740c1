//! The main menu.

use bevy::prelude::*;
use keshik_core::TICKS_PER_SECOND;
use keshik_scroller::{Line, Script, Scroller};
use keshik_theme::{Menu, button, chip, colours, column, over_scenery, row, screen, text};

use crate::{
    Screen,
    flow::go,
    grouped, minutes,
    records::Records,
    rides::{SavedRide, Plan, start, take_up},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), open);
}

/// Takes up the ride that was saved, or else starts the kind that the player last chose.
pub(crate) fn ride(world: &mut World) {
    if world.resource::<SavedRide>().ride.is_none() {
        world.resource_mut::<Plan>().horde = None;
        start(world);
    } else if take_up(world) {
        go(Screen::Pause)(world);
    }
}

fn muster(horde: bool) -> impl Fn(&mut World) {
    move |world| {
        world.resource_mut::<Plan>().horde = horde.then_some(10_000);
        go(Screen::Muster)(world);
    }
}

fn open(records: Res<Records>, aside: Res<SavedRide>, mut commands: Commands) {
    let name = Scroller::new(Script::sign(Line::new("Keshik", "gold"))).between(0.0, 0.4);
    commands.spawn((DespawnOnExit(Screen::Title), name));
    let caption = aside.ride.as_ref().map_or("Ride".into(), |ride| {
        format!("Continue {}", minutes(ride.ticks() as f32 / TICKS_PER_SECOND))
    });
    let first = commands.spawn(button(caption, ride)).id();
    let best = records.bests.iter().map(|best| best.score).max();
    let best = best.map_or(String::new(), |score| format!("Best score {}", grouped(score)));
    let mut menu = commands.spawn((
        Node {
            margin: UiRect { left: px(640), top: px(250), ..default() },
            align_items: AlignItems::Stretch,
            ..column(7.0)
        },
        children![
            button("Choose a ride", muster(false)),
            button("Karakorum", go(Screen::Town)),
            button("Horde", muster(true)),
            button("Scratch cards", go(Screen::Cards)),
            (
                row(8.0),
                children![
                    chip("Records", go(Screen::Records)),
                    chip("Settings", go(Screen::Settings)),
                    chip("Credits", go(Screen::Credits))
                ]
            ),
        ],
    ));
    if cfg!(not(target_family = "wasm")) {
        menu.with_child(chip("Quit", |world| _ = world.write_message(AppExit::Success)));
    }
    let menu =
        menu.with_child((text(best, 18.0, colours::FELT), over_scenery())).insert_children(0, &[first]).id();
    commands.spawn((DespawnOnExit(Screen::Title), Menu::default(), screen())).add_child(menu);
}
