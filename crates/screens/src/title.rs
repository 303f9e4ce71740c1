//! The main menu.

use bevy::prelude::*;
use keshik_theme::{Menu, button, colours, column, heading, over_scenery, screen, text};

use crate::{Screen, flow::start_ride, grouped, records::Records};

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
        Menu::default(),
        screen(),
        children![
            (
                Node { position_type: PositionType::Absolute, top: px(30), ..default() },
                heading("Keshik", 150.0, colours::GOLD),
                over_scenery()
            ),
            (
                Node { margin: UiRect { left: px(620), top: px(200), ..default() }, ..column(10.0) },
                children![
                    button("Ride", start_ride),
                    button("Quit", |world| _ = world.write_message(AppExit::Success)),
                    (text(best, 18.0, colours::FELT), over_scenery()),
                ],
            ),
        ],
    ));
}
