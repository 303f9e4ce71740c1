//! A finished town to walk round and rebuild, with silver to spare. Nothing is saved.

use bevy::prelude::*;
use keshik_content::ContentError;
use keshik_save::SaveDir;
use keshik_theme::ThemePlugin;
use keshik_town::{Daylight, Plans, Town, TownPage, TownPlugin, Walkers};

#[derive(Component)]
struct Hints;

fn main() -> Result<AppExit, ContentError> {
    let plans = Plans::load(&keshik::content())?;
    let mut town = Town::showcase(&plans, 32);
    town.deposit(5000);
    Ok(App::new()
        .add_plugins((DefaultPlugins, ThemePlugin))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
            commands.spawn((
                Hints,
                Text::default(),
                TextFont::from_font_size(14.0),
                BackgroundColor(Color::BLACK),
            ));
        })
        .insert_resource(plans)
        .init_resource::<SaveDir>()
        .add_plugins(TownPlugin)
        .insert_resource(town)
        .insert_state(TownPage::Map)
        .add_systems(OnEnter(TownPage::Closed), |mut exits: MessageWriter<AppExit>| {
            _ = exits.write(AppExit::Success)
        })
        .add_systems(Update, tune)
        .run())
}

fn tune(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    walkers: Res<Walkers>,
    mut daylight: ResMut<Daylight>,
    mut hints: Single<&mut Text, With<Hints>>,
) {
    if keys.pressed(KeyCode::Digit1) {
        daylight.hour = (daylight.hour + time.delta_secs() * 3.0) % 24.0;
    }
    hints.0 = format!(
        "Drag, arrows: pan\nWheel: zoom\nHold the key left of 1: plain text\nV: style\nHold 1: hurry the clock ({:02.0}:00)\n{} in the streets",
        daylight.hour.floor(),
        walkers.abroad()
    );
}
