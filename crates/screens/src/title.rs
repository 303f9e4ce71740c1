//! The main menu.

use bevy::prelude::*;
use keshik_scroller::{Line, Script, Scroller};
use keshik_theme::{Menu, button, colours, column, over_scenery, screen, text};

use crate::{
    Screen,
    flow::{go, start_ride},
    grouped,
    records::Records,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), open);
}

fn open(records: Res<Records>, mut commands: Commands) {
    let best = if records.best_score > 0 {
        format!("Best score {}", grouped(records.best_score))
    } else {
        String::new()
    };
    commands.spawn((
        DespawnOnExit(Screen::Title),
        Scroller::new(Script::sign(Line::new("Keshik", "gold"))).between(0.0, 0.42),
    ));
    commands.spawn((
        DespawnOnExit(Screen::Title),
        Menu::default(),
        screen(),
        children![(
            Node { margin: UiRect { left: px(620), top: px(200), ..default() }, ..column(10.0) },
            children![
                button("Ride", start_ride),
                button("Scratch cards", go(Screen::Cards)),
                button("Credits", go(Screen::Credits)),
                button("Quit", |world| _ = world.write_message(AppExit::Success)),
                (text(best, 18.0, colours::FELT), over_scenery()),
            ],
        ),],
    ));
}
