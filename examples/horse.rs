//! Ride the vector horse, and tune its momentum as you go.

mod shared;

use bevy::prelude::*;
use keshik_core::{
    Aim, Body, CameraShift, ControlsPlugin, CorePlugin, Hero, PerPlayer, PlayerInput, RunConfig,
    content::ContentError,
};
use keshik_decor::{DecorPlugin, DecorViewPlugin, Landscapes};
use keshik_horse::{HorsePlugin, HorseRules, HorseViewPlugin};
use keshik_stage::{Gallery, StagePlugin};
use shared::Hints;

fn main() -> Result<AppExit, ContentError> {
    let content = keshik::content();
    let mut gallery = Gallery::load(&content)?;
    Ok(shared::app("Vector horse")?
        .insert_resource(HorseRules::load(&content, &mut gallery)?)
        .insert_resource(Landscapes::load(&content, &gallery)?)
        .insert_resource(gallery)
        .add_plugins((CorePlugin, ControlsPlugin, StagePlugin, HorsePlugin, HorseViewPlugin))
        // Only so that there is ground to ride over.
        .add_plugins((DecorPlugin, DecorViewPlugin))
        .add_systems(Startup, |mut commands: Commands, mut view: ResMut<CameraShift>| {
            commands.queue(RunConfig::default());
            view.zoom = 0.6;
        })
        .add_systems(Update, (draw_the_bow, tune))
        .run())
}

/// In the game, `keshik_combat` does this.
fn draw_the_bow(
    input: Single<&PerPlayer<PlayerInput>>,
    time: Res<Time>,
    mut aim: Single<&mut Aim, With<Hero>>,
) {
    aim.direction = input.aim();
    aim.draw = if aim.direction.is_some() { (time.elapsed_secs() % 1.5).min(1.0) } else { 0.4 };
}

fn tune(
    keys: Res<ButtonInput<KeyCode>>,
    hero: Single<&Body, With<Hero>>,
    mut horse_rules: ResMut<HorseRules>,
    mut view: ResMut<CameraShift>,
    mut time: ResMut<Time<Virtual>>,
    mut hints: Single<&mut Text, With<Hints>>,
) {
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::Digit1 => horse_rules.top_speed = (horse_rules.top_speed - 80.0).max(80.0),
            KeyCode::Digit2 => horse_rules.top_speed = (horse_rules.top_speed + 80.0).min(2000.0),
            KeyCode::Digit3 => horse_rules.brake = (horse_rules.brake - 0.008).max(0.8),
            KeyCode::Digit4 => horse_rules.brake = (horse_rules.brake + 0.008).min(0.996),
            KeyCode::Digit5 => view.zoom = (view.zoom / 1.3).max(0.25),
            KeyCode::Digit6 => view.zoom = (view.zoom * 1.3).min(2.0),
            _ => {}
        }
    }
    time.set_relative_speed(if keys.pressed(KeyCode::Tab) { 0.15 } else { 1.0 });
    hints.0 = format!(
        "Arrows: ride ({:.0} units a second)\nSpace: spur\nMouse: aim\nHold Tab: slow motion\n\
         1, 2: top speed {:.0}\n3, 4: momentum {:.3}\n5, 6: zoom",
        hero.ground_speed(),
        horse_rules.top_speed,
        horse_rules.brake
    );
}
