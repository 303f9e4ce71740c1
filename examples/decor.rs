//! Wander a world with no edge. Swim its rivers, set its grass alight, and leap ten million units away and back.

mod shared;

use bevy::{math::DVec2, prelude::*};
use keshik_battlefield::{BattlefieldPlugin, Mounts, paint_map};
use keshik_career::{Rules, RulesPlugin};
use keshik_content::ContentError;
use keshik_input::PlayerInputPlugin;
use keshik_run::{Body, Hero, RunConfig};
use keshik_stage::{Gallery, RideCamera, StagePlugin};
use keshik_terrain::{Crossroads, Landscapes, Terrain, Wildfire, Wind};
use shared::Hints;

const LEAP: f64 = 10_000_000.0;

#[derive(Component)]
struct Map;

fn main() -> Result<AppExit, ContentError> {
    let content = keshik::content();
    let mut gallery = Gallery::load(&content)?;
    let mut app = shared::app("Scrolling decor")?;
    Rules::load(&content, &mut default()).map_err(|mut faults| faults.remove(0))?.install(app.world_mut());
    Ok(app
        .insert_resource(Mounts::load(&content, &mut gallery)?)
        .insert_resource(gallery)
        .add_plugins((RulesPlugin, PlayerInputPlugin, StagePlugin, BattlefieldPlugin))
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
        ResMut<keshik_terrain::LandWanted>,
        ResMut<Wind>,
        ResMut<Wildfire>,
        ResMut<RideCamera>,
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
            KeyCode::Tab => land.0 = Some(land.0.map_or(1, |land| land + 1)),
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
    (terrain, landscapes, view): (Res<Terrain>, Res<Landscapes>, Res<RideCamera>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if let Some(shown) = shown {
        return commands.entity(*shown).despawn();
    }
    let map = paint_map(terrain.geography(), &landscapes, view.centre(), UVec2::new(960, 540), 90.0);
    commands.spawn((Map, keshik_theme::screen(), ImageNode::new(images.add(map)), GlobalZIndex(-1)));
}
