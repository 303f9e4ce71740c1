//! A horde that passes through the hero and wheels, with each enemy's goal on show.

mod shared;

use bevy::prelude::*;
use keshik_core::{Body, CameraShift, ControlsPlugin, CorePlugin, Mode, RunConfig, content::ContentError};
use keshik_decor::{DecorPlugin, DecorViewPlugin, Landscapes};
use keshik_enemies::{Bestiary, EnemiesPlugin, EnemiesViewPlugin, Enemy};
use keshik_horse::{HorsePlugin, HorseRules, HorseViewPlugin};
use keshik_stage::{Gallery, Placement, PoseCache, Stage, StageLayer, StagePlugin};
use shared::Hints;

fn main() -> Result<AppExit, ContentError> {
    let content = keshik::content();
    let mut gallery = Gallery::load(&content)?;
    Ok(shared::app("Enemy AI")?
        .insert_resource(Bestiary::load(&content, &gallery)?)
        .insert_resource(HorseRules::load(&content, &mut gallery)?)
        .insert_resource(Landscapes::load(&content, &gallery)?)
        .insert_resource(gallery)
        .add_plugins((CorePlugin, ControlsPlugin, StagePlugin, EnemiesPlugin, EnemiesViewPlugin))
        // Someone to chase, and trees to part around.
        .add_plugins((HorsePlugin, HorseViewPlugin, DecorPlugin, DecorViewPlugin))
        .add_systems(Startup, |mut commands: Commands| commands.queue(RunConfig::new(0, Mode::Horde(250))))
        .add_systems(
            Update,
            (tune, show_goals.run_if(|keys: Res<ButtonInput<KeyCode>>| keys.pressed(KeyCode::Tab))),
        )
        .run())
}

fn tune(
    keys: Res<ButtonInput<KeyCode>>,
    config: Res<RunConfig>,
    mut view: ResMut<CameraShift>,
    mut hints: Single<&mut Text, With<Hints>>,
    mut commands: Commands,
) {
    let Mode::Horde(count) = config.mode else { return };
    let mut muster =
        |count: u32| commands.queue(RunConfig::new(config.seed, Mode::Horde(count.clamp(1, 128_000))));
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::Digit1 => muster(count / 2),
            KeyCode::Digit2 => muster(count * 2),
            KeyCode::Digit3 => view.zoom = (view.zoom / 1.3).max(0.5),
            KeyCode::Digit4 => view.zoom = (view.zoom * 1.3).min(60.0),
            _ => {}
        }
    }
    hints.0 = format!("Arrows: ride\nHold Tab: show each enemy's goal\n1, 2: enemies {count}\n3, 4: zoom");
}

/// A line from each enemy to the place that it is riding for.
fn show_goals(enemies: Query<(&Enemy, &Body)>, cache: Res<PoseCache>, mut stage: ResMut<Stage>) {
    let block = cache.figure("block").pose(0);
    for (enemy, body) in &enemies {
        let way = body.offset_to(enemy.goal());
        let line = Placement {
            scale: Vec2::new(way.length() / 10.0, 0.25),
            angle: way.to_angle(),
            tint: Srgba::WHITE.with_alpha(0.4),
            ..Placement::at(body.place.midpoint(enemy.goal()))
        };
        stage.draw(StageLayer::Shadow, block, &line);
    }
}
