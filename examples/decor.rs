//! Wander a world with no edge. Swim its rivers, set its grass alight, and leap ten million units away and back.

mod shared;

use bevy::{math::DVec2, prelude::*};
use keshik_core::{
    Body, CameraShift, ControlsPlugin, CorePlugin, Hero, Land, RunConfig, content::ContentError,
};
use keshik_decor::{DecorPlugin, DecorViewPlugin, Landscapes, paint_map};
use keshik_horse::{HorsePlugin, HorseRules, HorseViewPlugin};
use keshik_stage::{Gallery, StagePlugin};
use keshik_terrain::{Crossroads, Terrain, Wildfire, Wind};
use shared::Hints;

const LEAP: f64 = 10_000_000.0;

#[derive(Component)]
struct Map;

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
        .add_systems(Update, start_at_a_ford)
        .add_systems(
            Update,
            (tune, toggle_map.run_if(|keys: Res<ButtonInput<KeyCode>>| keys.just_pressed(KeyCode::KeyM))),
        )
        .run())
}

fn start_at_a_ford(terrain: Res<Terrain>, mut hero: Single<&mut Body, Added<Hero>>) {
    let ford = (1..20).find_map(|column| terrain.geography().ford(Crossroads { column, lane: 0 }));
    hero.place = ford.unwrap_or_default() - DVec2::X * 300.0;
}

fn tune(
    (keys, config, terrain): (Res<ButtonInput<KeyCode>>, Res<RunConfig>, Res<Terrain>),
    mut hero: Single<&mut Body, With<Hero>>,
    (mut land, mut wind, mut fire, mut view): (
        ResMut<Land>,
        ResMut<Wind>,
        ResMut<Wildfire>,
        ResMut<CameraShift>,
    ),
    mut hints: Single<&mut Text, With<Hints>>,
    mut commands: Commands,
) {
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::Digit1 => wind.turned += 0.8,
            KeyCode::Digit2 => fire.spark(hero.place),
            KeyCode::Digit3 => view.zoom = (view.zoom / 1.3).max(0.5),
            KeyCode::Digit4 => view.zoom = (view.zoom * 1.3).min(4.0),
            KeyCode::Tab => land.0 += 1,
            KeyCode::PageUp => hero.place += DVec2::X * LEAP,
            KeyCode::PageDown => hero.place -= DVec2::X * LEAP,
            KeyCode::Enter => commands.queue(RunConfig::new(config.seed + 1, config.mode)),
            _ => {}
        }
    }
    let (place, ground, wind) =
        (hero.place, terrain.at(hero.place).ground, wind.way().to_angle().to_degrees());
    hints.0 = format!(
        "Arrows: ride ({:.0}, {:.0}: {ground:?})\nPage Up, Page Down: leap ten million units\nEnter: seed {}\n\
         Tab: another land\n1: turn the wind ({wind:.0}°)\n2: light the tall grass here\n3, 4: zoom\nM: map",
        place.x, place.y, config.seed
    );
}

fn toggle_map(
    shown: Option<Single<Entity, With<Map>>>,
    (terrain, landscapes, view): (Res<Terrain>, Res<Landscapes>, Res<CameraShift>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if let Some(shown) = shown {
        return commands.entity(*shown).despawn();
    }
    let map = paint_map(terrain.geography(), &landscapes, view.centre(), UVec2::new(960, 540), 90.0);
    commands.spawn((Map, keshik_theme::screen(), ImageNode::new(images.add(map)), GlobalZIndex(-1)));
}
