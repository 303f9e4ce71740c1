//! Wander a world with no edge. Leap ten million units away and back, and find the same trees.

mod shared;

use bevy::{math::DVec2, prelude::*};
use keshik_core::{
    Body, CameraShift, ControlsPlugin, CorePlugin, Hero, Land, RunConfig, content::ContentError,
};
use keshik_decor::{DecorPlugin, DecorViewPlugin, Landscapes};
use keshik_horse::{HorsePlugin, HorseRules, HorseViewPlugin};
use keshik_stage::{Gallery, StagePlugin};
use shared::Hints;

const LEAP: f64 = 10_000_000.0;

fn main() -> Result<AppExit, ContentError> {
    let content = keshik::content();
    let mut gallery = Gallery::load(&content)?;
    Ok(shared::app("Scrolling decor")?
        .insert_resource(Landscapes::load(&content, &gallery)?)
        .insert_resource(HorseRules::load(&content, &mut gallery)?)
        .insert_resource(gallery)
        .add_plugins((CorePlugin, ControlsPlugin, StagePlugin, DecorPlugin, DecorViewPlugin))
        // The decor follows any entity with `Hero` and `Body`. The horse is a ready one.
        .add_plugins((HorsePlugin, HorseViewPlugin))
        .add_systems(Startup, |mut commands: Commands| commands.queue(RunConfig::default()))
        .add_systems(Update, tune)
        .run())
}

fn tune(
    keys: Res<ButtonInput<KeyCode>>,
    config: Res<RunConfig>,
    mut hero: Single<&mut Body, With<Hero>>,
    mut landscapes: ResMut<Landscapes>,
    mut land: ResMut<Land>,
    mut view: ResMut<CameraShift>,
    mut hints: Single<&mut Text, With<Hints>>,
    mut commands: Commands,
) {
    let mut landscape = landscapes.of(*land).clone();
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::Digit1 => landscape.groves = landscape.groves.saturating_sub(35),
            KeyCode::Digit2 => landscape.groves = landscape.groves.saturating_add(35),
            KeyCode::Digit3 => landscape.wind = (landscape.wind - 0.15).max(0.0),
            KeyCode::Digit4 => landscape.wind = (landscape.wind + 0.15).min(1.2),
            KeyCode::Digit5 => view.zoom = (view.zoom / 1.3).max(0.5),
            KeyCode::Digit6 => view.zoom = (view.zoom * 1.3).min(3.0),
            KeyCode::Tab => land.0 += 1,
            KeyCode::PageUp => hero.place += DVec2::X * LEAP,
            KeyCode::PageDown => hero.place -= DVec2::X * LEAP,
            KeyCode::Enter => commands.queue(RunConfig::new(config.seed + 1, config.mode)),
            _ => {}
        }
        if *key != KeyCode::Tab {
            *landscapes.of_mut(*land) = landscape.clone();
        }
    }
    hints.0 = format!(
        "Arrows: ride ({:.0}, {:.0})\nPage Up, Page Down: leap ten million units\nEnter: seed {}\nTab: another land\n\
         1, 2: groves {}\n3, 4: wind {:.2}\n5, 6: zoom",
        hero.place.x, hero.place.y, config.seed, landscape.groves, landscape.wind
    );
}
